/* N7: the spoils in uncommon cases, and corrections that can't be made. */
#include "support/cases.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const Case SPOILS[] = {
    {"encounter add Den '1 orc' --treasure 'a gem, a map'; encounter run Den; kill orc",
     "fight end --loot", .says = "Still to hand out, with item add: a gem, a map",
     .brom = "gold=0"},
    {"encounter add Den '1 orc' --treasure '10 gp, map 3'; encounter run Den; kill orc",
     "fight end --loot", .says = "with item add: map 3", .brom = "gold=5"},
    {"encounter add Den '1 orc' --treasure '2d6 gp'; encounter run Den; kill orc",
     "fight end --loot --roll 13", .says = "13", .fails = ERROR_INPUT},
    {"encounter add Den '1 orc' --treasure '10 gp'; set Brom share 0; set Mira share 0; encounter "
     "run Den; kill orc",
     "fight end --loot", .says = "None of them has a share", .fails = ERROR_REFUSED},
    {"encounter add Den '1 orc'; set Brom share 0; set Mira share 0; encounter run Den; kill orc",
     "fight end --award", .says = "None of them has a share", .fails = ERROR_REFUSED},
    {"encounter add Den '1 orc' --treasure '10 gp'; encounter run Den; kill orc; kill Brom; kill "
     "Mira",
     "fight end --loot --award", .says = "The treasure: 10 gp", .brom = "gold=0"},
};

TEST_EACH(N7_treasure_is_shared_as_far_as_it_is_coins, SPOILS)
{
    play_case(&SPOILS[_i]);
}

static const Case REFUSALS[] = {
    {.command = "set Brom death-age 20",
     .says = "must be above the age of 20",
     .fails = ERROR_REFUSED},
    {.command = "set Brom xp 1/2/3", .says = "class", .fails = ERROR_INPUT},
    {.command = "add Orc --npc --hd 1 --attacks 'claw 1d'", .says = "1d", .fails = ERROR_INPUT},
    {"add Orc --npc --hd 1 --hp 5", "xp Orc,Brom 100 --split", .says = "Orc",
     .fails = ERROR_REFUSED},
    {"retire Mira; add Mira --npc --hd 1", "recall Mira", .says = "Mira", .fails = ERROR_REFUSED},
};

TEST_EACH(a_sheet_is_refused_what_it_cannot_hold, REFUSALS)
{
    play_case(&REFUSALS[_i]);
}
