/* Two casters and their foes, for the scratch campaign. */
#ifndef LUCKBOOK_TESTS_RULES_MAGIC_CASTERS_H
#define LUCKBOOK_TESTS_RULES_MAGIC_CASTERS_H

#include "support/campaign.h"

/* The game is falgorna. Mira is a wizard and Osk a cleric, both of level 5, with 30 hit points, 20
 * Life and 20 Luck. Orc 1 and Orc 2 have 60 hit points and 9 Luck, and save against spells on 17.
 */
static inline void campaign_start_with_casters(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Mira" HUMAN "--class wizard:5 --hp 30 --life 20 --luck 20");
    run("add Osk" HUMAN "--class cleric:5 --hp 30 --life 20 --luck 20");
    run("add Orc --npc --count 2 --hd 1 --hp 60 --luck 9");
}

#endif
