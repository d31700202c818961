/* House rules that are oddly written, or that leave a table's rows out of step. */
#include "support/cases.h"

static void start_with_a_cleric(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Osk" HUMAN "--class cleric:5 --hp 29 --life 20 --luck 9");
}

FIXTURE(start_with_a_cleric, campaign_finish)

static const Case FAULTS[] = {
    {.command = "rules change 'rate.swift.like=nothing'", .says = "no rate", .fails = ERROR_INPUT},
    {.command = "rules change 'race.-x.like=elf'", .says = "36 bytes", .fails = ERROR_INPUT},
    {.command = "rules change 'likeness=elf; race.ogre.life=2d6'",
     .says = "likeness",
     .fails = ERROR_INPUT},
    {.command = "rules change 'gamer=yes'", .says = "gamer", .fails = ERROR_INPUT},
    {.command = "rules change 'game.name=chess'", .says = "game.name", .fails = ERROR_INPUT},
    {.command = "rules change 'luck.hit=3; nothing.at.all=3'",
     .says = "nothing.at.all",
     .fails = ERROR_INPUT},
    {.command = "rules set hp.monsters_bleed maybe", .says = "on or off", .fails = ERROR_INPUT},
    {.command = "rules change 'undead.revenant.hit_dice=8'",
     .says = "lacks results",
     .fails = ERROR_INPUT},
    {.command = "rules change 'rate.swift.remove=no'", .says = "swift", .fails = ERROR_INPUT},
    {.command = "rules set arms.rate_levels 1,7", .says = "they must match", .fails = ERROR_INPUT},
    {.command = "rules change 'turning.levels=1,2,3; undead.ghoul.results=4 T'",
     .says = "they must match",
     .fails = ERROR_INPUT},
    {.command = "rules change 'race.ogre.mature=old; race.ogre.life=d1!'",
     .says = "race.ogre.life",
     .fails = ERROR_INPUT},
    {.command = "rules change 'race.ogre.like=orge; race.ogre.life=2d6'",
     .says = "no race",
     .fails = ERROR_INPUT},
};

TEST_EACH(an_odd_change_is_rejected_with_its_cause, FAULTS)
{
    play_case(&FAULTS[_i]);
}

static const Case LISTINGS[] = {
    {.command = "rules show p5", .says = "turning.affected", .omits = "hp.bleed"},
    {.command = "rules show lineage", .omits = "hp.bleed"},
    {"rules remove race orc", "rules change 'race.orc.remove=yes; hp.bleed=2'", .says = "hp.bleed"},
};

TEST_EACH(settings_are_listed_by_rule_or_by_kind, LISTINGS)
{
    play_case(&LISTINGS[_i]);
}
