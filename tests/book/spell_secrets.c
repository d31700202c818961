/* An NPC's spells, planted under a name that nothing else has, reach no seat. */
#include <string.h>

#include "support/campaign.h"

static void set_table(void)
{
    campaign_start_with_party();
    run("rules game falgorna --yes");
    run("rules set parts.adept on");
    run("spell define zzbolt --class wizard --level 1 --damage 7d3 --save half");
    run("spell define zzgrip --class wizard --level 1 --duration '5 rounds' --save negates");
    run("spell define zzskin --class wizard --level 1 --duration '5 rounds'");
    run("add Witch --npc --class wizard:9 --hp 30 --life 20");
    run("spell learn Witch zzbolt,zzgrip,zzskin");
    run("spell prepare Witch 'zzbolt x2,zzgrip,zzskin'");
}

FIXTURE(set_table, campaign_finish)

static void expect_untold_by(const char *reading)
{
    enum { BEFORE = 200 };
    static const char *const PLANTED[] = {"zzbolt", "zzgrip", "zzskin", "7d3"};
    const char *heard = heard_from(reading);
    for (int i = 0; i < COUNT_OF(PLANTED); i++) {
        const char *told = strstr(heard, PLANTED[i]);
        ck_assert_msg(!told, "%s tells: %.400s", reading,
                      told && told - heard > BEFORE ? told - BEFORE : heard);
    }
}

static void expect_nothing_told(void)
{
    static const char *const READINGS[] = {"log",       "log Witch",     "show",   "show Witch",
                                           "show Brom", "show Mira",     "timers", "fight",
                                           "recap",     "luck menu Brom"};
    sit("Brom");
    for (int i = 0; i < COUNT_OF(READINGS); i++)
        expect_untold_by(READINGS[i]);
    spectate();
    for (int i = 0; i < COUNT_OF(READINGS); i++)
        expect_untold_by(READINGS[i]);
    sit(NULL);
}

TEST(seats_see_that_an_npc_casts_and_not_what)
{
    run("fight start");
    run("cast Witch zzbolt --on Brom,Mira --roll 10,2,20");
    run("cast Witch zzgrip --on Brom --roll 20");
    run("cast Witch zzskin --on Witch");
    expect_nothing_told();
    run("fight end");
    run("rest 1 day");
    expect_nothing_told();
    sit("Brom");
    ck_assert(strstr(printed("log"), "Witch casts a spell"));
}

TEST(an_npcs_things_and_lost_spells_are_untold)
{
    run("item add Witch 'wand of zzbolt' --charges 3");
    run("item use Witch wand --on Brom --roll 10,2");
    run("charm add Witch zzskin");
    run("charm use Witch zzskin");
    run("drain Witch 8");
    expect_nothing_told();
}

TEST(the_rule_of_an_npcs_casting_does_not_tell_that_it_cost_life)
{
    run("cast Witch wish --free");
    sit("Brom");
    ck_assert(!strstr(heard_from("log"), "wish"));
    ck_assert(!strstr(heard_from("log"), "L8"));
}

TEST(a_hidden_caster_is_not_seen_to_cast)
{
    run("hide Witch");
    run("cast Witch zzbolt --on Brom --roll 10,2");
    expect_nothing_told();
    sit("Brom");
    ck_assert(!strstr(heard_from("log"), "casts"));
}
