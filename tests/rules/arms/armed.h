/* An armed party for the scratch campaign. */
#ifndef LUCKBOOK_TESTS_RULES_ARMS_ARMED_H
#define LUCKBOOK_TESTS_RULES_ARMS_ARMED_H

#include "support/campaign.h"

static inline void wield(const char *name, const char *item)
{
    run("item add %s '%s'", name, item);
    run("equip %s '%s'", name, item);
}

/* The game is falgorna. Brann: fighter 5 with 20 Luck, STR 18/76 and DEX 16, whose long sword +1
 * has THAC0 13 and 1d8+5. Orc: Armor Class 6. Ogre: Armor Class 5, and large. Both have 200 hit
 * points. */
static inline void campaign_start_armed(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Brann" HUMAN "--class fighter:5 --hp 44 --life 14 --luck 20 --str 18/76 --dex 16");
    run("add Orc --npc --hd 1 --hp 200 --ac 6");
    run("add Ogre --npc --hd 4+1 --hp 200 --ac 5");
    run("set Ogre size L");
    wield("Brann", "long sword +1");
}

/* Of an attack that misses, the least die that would have hit. */
#define needs(number, attack) assert_contains(printed(attack " --roll 2"), "needs " #number ")")

#endif
