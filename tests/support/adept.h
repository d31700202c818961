/* An adept for the scratch campaign. */
#ifndef LUCKBOOK_TESTS_ADEPT_H
#define LUCKBOOK_TESTS_ADEPT_H

#include "support/campaign.h"

/* Sana: 60 hit points, 12 Life, 2 Luck, 300 gp, CON 15 and CHA 13. */
static inline void add_adept(int level)
{
    run("add Sana" HUMAN "--class adept:%d --con 15 --cha 13 --hp 60 --life 12 --luck 2 --gold 300",
        level);
}

#endif
