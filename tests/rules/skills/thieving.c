#include "support/campaign.h"

static void start(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Pip --race halfling --class thief:1 --hp 6 --life 9 --luck 3 --str 10 --dex 18");
    run("add Vex" HUMAN "--class thief:5 --hp 22 --life 20 --luck 9 --dex 14");
    run("add Hob" HUMAN "--class fighter:1 --hp 8 --life 8 --luck 1");
}

FIXTURE(start, campaign_finish)

static void wear(const char *name, const char *armor)
{
    run("item add %s '%s'", name, armor);
    run("equip %s '%s'", name, armor);
}

TEST(p3_a_skill_is_its_base_with_race_dexterity_and_armor)
{
    sheet("Pip", "skills.hide=35 skills.climb=55 skills.open-locks=30 skills.read-languages=0");
    wear("Pip", "leather");
    sheet("Pip", "skills.hide=30 skills.climb=45 skills.pick-pockets=30");
    wear("Pip", "studded leather");
    sheet("Pip", "skills.hide=10 skills.climb=15 skills.traps=5");
    run("ability drain Pip dex 12");
    sheet("Pip", "skills.hide=0 skills.open-locks=0 skills.hear-noise=10");
    sheet("Hob", "skills={}");
}

TEST(p3_the_sheet_explains_each_figure_and_says_that_points_wait)
{
    run("skill raise Pip hide 20");
    const char *text = printed("show Pip");
    assert_contains(text, "40 to spend");
    assert_contains(text, "a thief starts at 5, points +20, halfling +15, DEX 18 +10, no armor +5");
    run("level Pip");
    sheet("Pip", "skill_points=70");
}

TEST(p3_points_beyond_the_book_get_a_remark_and_no_skill_passes_95)
{
    assert_contains(run("skill raise Pip climb 31"), "at most 30");
    assert_contains(run("skill raise Pip climb 30"), "1 more point than Pip has earned");
    sheet("Pip", "skills.climb=95 skill_points=-1");
    run("skill raise Pip climb -51");
    sheet("Pip", "skills.climb=65 skill_points=50");
    refused("P3", "skill raise Pip climb -11");
    refused("P3", "skill raise Hob climb 5");
    rejected("skill raise Pip juggling 5");
    rejected("skill raise Pip hide 0");
}

TEST(p3_a_drain_shrinks_the_points_and_rounds_down)
{
    run("skill raise Vex open-locks 50");
    run("drain Vex 2");
    sheet("Vex", "skills.open-locks=43 skill_points=130");
    run("advance 2 days");
    sheet("Vex", "skills.open-locks=60");
}

TEST(p3_a_typed_figure_is_shown_now_and_then_follows_play)
{
    run("skill set Vex 'Hide in Shadows' 70%%");
    sheet("Vex", "skills.hide=70 skill_points=120");
    wear("Vex", "leather");
    sheet("Vex", "skills.hide=65");
    run("drain Vex 2");
    sheet("Vex", "skills.hide=45");
    run("skill set Vex hide 52");
    run("skill set Vex climb 20");
    run("skill set Vex traps 99");
    sheet("Vex", "skills.hide=52 skills.climb=20 skills.traps=99");
    run("skill drop Vex climb");
    sheet("Vex", "skills.climb=60");
    rejected("skill set Vex hide 101");
}

TEST(p3_anyone_may_be_given_a_figure)
{
    refused("P3", "check Hob climb");
    run("skill set Hob climb 40");
    run("check Hob climb --roll 40");
    answer("entries.0.success=true");
    run("skill drop Hob climb");
    sheet("Hob", "skills={}");
    refused("P3", "skill drop Hob climb");
}

TEST(p3_a_bard_has_four_skills)
{
    run("add Lute" HUMAN "--class bard:3 --hp 12 --dex 13");
    wear("Lute", "chain mail");
    sheet("Lute",
          "skills='{\"pick-pockets\":0,\"hear-noise\":15,\"climb\":25,\"read-languages\":5}' "
          "skill_points=50");
    refused("P3", "skill raise Lute hide 5");
}

TEST(p3_a_ranger_has_his_table_and_no_use_of_it_in_heavy_armor)
{
    run("add Ash --race elf --class ranger:5 --hp 40 --life 20 --dex 17");
    wear("Ash", "studded leather");
    sheet("Ash", "skills='{\"move-silently\":50,\"hide\":46}' skill_points=0");
    run("drain Ash 1");
    sheet("Ash", "skills.hide=40");
    wear("Ash", "chain mail");
    sheet("Ash", "skills.hide=0");
    run("add Old" HUMAN "--class ranger:16 --hp 90 --dex 18");
    sheet("Old", "skills.hide=99");
}

TEST(p3_a_skill_succeeds_on_d100_at_most_its_figure)
{
    run("check Pip hide --roll 35");
    answer("entries.0.success=true entries.0.rolls.0.dice=1d100");
    run("check Pip hide in shadows --roll 36");
    answer("entries.0.success=false");
    run("check Pip hid --bonus 10 --roll 45");
    answer("entries.0.success=true");
    assert_contains(run("check party hide --roll 1,00"), "lack of that skill: Hob");
    answer("entries.length=2 entries.1.success=false");
    assert_contains(rejected("check Pip hied"), "Did you mean hide?");
}

TEST(c3_caps_stealth_only_where_the_field_is_on)
{
    run("skill set Vex hide 90");
    run("check Vex hide --roll 90");
    answer("entries.0.success=true");
    run("rules set parts.field on");
    run("check Vex hide --bonus 5 --roll 79");
    answer("entries.0.success=false");
    run("field stealth Vex --roll 78");
    answer("entries.0.success=true");
    assert_contains(printed("show Vex"), "90%, now 78%");
}

TEST(c3_field_stealth_reads_the_sheet_unless_the_game_is_all)
{
    run("rules set parts.field on");
    run("field stealth Pip --roll 36");
    answer("entries.0.success=false");
    run("rules game all");
    run("field stealth Pip --roll 94");
    answer("entries.0.success=true");
    run("field stealth Pip --skill move-silently --roll 41");
    answer("entries.0.success=false");
}

TEST(p3_luck_that_fits_a_check_fits_a_skill)
{
    run("check Vex hide --luck check");
    answer("entries.0.success=true");
    run("check Vex climb --roll 71");
    run("luck spend Vex reroll-check --roll 70");
    answer("entries.0.success=true entries.0.rolls.0.dice=1d100");
    refused("K7", "luck spend Vex reroll-check");
    run("check Vex read-languages --roll 1");
    assert_contains(run("luck spend Vex reroll-check"), "no roll would pass");
}

TEST(b4_the_labyrinths_luck_fits_a_skill_and_a_20_on_d100_is_not_natural)
{
    run("rules game labyrinth");
    run("set Vex luck 16");
    run("check Vex climb --luck bonus --roll 72");
    answer("entries.0.success=true");
    run("check Vex hide --roll 20");
    run("luck spend Vex reroll --roll 20");
    run("luck spend Vex reroll --roll 10");
    answer("entries.0.success=true");
    sheet("Vex", "luck.current=11");
}
