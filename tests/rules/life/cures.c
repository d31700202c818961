/* Rule L12: the nine causes of lost Life, and what cures each. */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    const char *name;
    const char *cures; /* each between spaces */
} CAUSES[] = {
    {"drain", " restoration "},
    {"unnatural_age", " youth "},
    {"necrotic", " rest heal restoration "},
    {"enervation", " heal restoration "},
    {"revival", " divine "},
    {"death_magic", ""},
    {"casting", ""},
    {"burned", ""},
    {"natural_age", ""},
};

static const char *const CURES[] = {"rest", "heal", "restoration", "youth", "divine"};

static void lose_to_every_cause(void)
{
    run("add Osk --race human --class cleric:5 --age 44 --death-age 120 --hp 30 --life 40 --lost "
        "death_magic:1");
    run("advance 1 year");
    run("kill Osk");
    run("raise Osk --resurrect");
    run("age Osk 10");
    run("damage Osk 1 --necrotic --drain 1");
    run("drain Osk 1 --for '1 month'");
    run("cast Osk permanency");
    run("luck convert Osk 1");
}

TEST_EACH(L12_each_cure_returns_its_own_causes_and_no_other, CURES)
{
    lose_to_every_cause();
    int lost[COUNT_OF(CAUSES)];
    for (int i = 0; i < COUNT_OF(CAUSES); i++) {
        lost[i] = number_in("show Osk", FORMAT("life.lost.%s", CAUSES[i].name));
        ck_assert_int_gt(lost[i], 0);
    }
    run("%s", text_equal(CURES[_i], "rest") ? "rest 1 week" : FORMAT("restore Osk %s", CURES[_i]));
    int life = 41;
    for (int i = 0; i < COUNT_OF(CAUSES); i++) {
        int left = strstr(CAUSES[i].cures, FORMAT(" %s ", CURES[_i])) ? 0 : lost[i];
        sheet("Osk", "life.lost.%s=%d", CAUSES[i].name, left);
        life -= left;
    }
    sheet("Osk", "life.earned=41 life.current=%d", life);
}

TEST(L12_heal_returns_hit_points_but_no_level)
{
    run("drain Brom 2 --for 2h");
    run("damage Brom 27");
    run("restore Brom heal");
    sheet("Brom",
          "status=up hp.current=24 life.current=12 classes.0.effective=3 timer.enervation=120");
    run("drain Brom 1 --for 3h");
    run("advance 2h");
    sheet("Brom", "life.current=11 life.lost.enervation=1 classes.0.effective=4");
}

TEST(L12_one_restoration_returns_every_level_but_heals_no_wound)
{
    run("damage Brom 5 --drain 1");
    run("drain Brom 1 --permanent");
    run("drain Brom 1 --for 1h");
    run("restore Brom restoration");
    sheet("Brom", "life.current=12 classes.0.effective=5 hp.current=35 timers=[]");
}

TEST(L12_divine_intervention_leaves_a_final_death_final)
{
    run("kill Mira");
    run("raise Mira");
    run("death-spell Mira");
    run("restore Mira divine");
    sheet("Mira", "status=dead final=true life.lost.revival=0");
    refused("L10", "raise Mira");
}

TEST(L12_a_casting_with_nothing_to_return_is_recorded)
{
    for (int i = 1; i < COUNT_OF(CURES); i++) {
        run("restore Brom %s", CURES[i]);
        answer("entries.length=1 entries.0.character=Brom");
    }
}

TEST(L12_a_limited_restoration_first_returns_what_nothing_else_would)
{
    run("rules set life.restoration_most 1");
    run("drain Brom 2");
    run("drain Brom 1 --permanent");
    run("advance 1 hour");
    run("restore Brom restoration");
    sheet("Brom", "classes.0.effective=3 life.lost.drain=2 timer.level=1380");
    run("advance 2 days");
    sheet("Brom", "classes.0.effective=5");
}
