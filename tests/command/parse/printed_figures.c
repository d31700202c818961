/* Fractions, ranges and figures, as they are printed. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    const char *typed;
    int minutes;
} LENGTHS[] = {{"'1½ hours'", 90}, {"½ hour", 30},     {"1/2 day", 720}, {"1 1/2 turns", 15},
               {"1-1/2 h", 90},    {"2 ¼ hours", 135}, {"1d ½h", 1470},  {"3/2 hours", 90}};

TEST_EACH(T2_a_fraction_of_a_unit_passes_that_much_time, LENGTHS)
{
    run("note slip");
    run("damage Brom 1");
    run("effect add Brom calm --for %s", LENGTHS[_i].typed);
    run("undo %d", number_in("log --kind damage", "0.id"));
    sheet("Brom", "effects.0.due_in=%d", LENGTHS[_i].minutes);
    run("advance %s", LENGTHS[_i].typed);
    campaign("clock.minute=%d", LENGTHS[_i].minutes);
}

static const char *const MISREADABLE[] = {"advance 1½ rounds",   "advance '1d4+½ hours'",
                                          "advance 1/0 days",    "advance '10² days'",
                                          "advance 1.5 hours",   "damage Brom 1½",
                                          "set Brom ac 6½",      "set Brom ac ½",
                                          "set Brom attacks 1½", "add Imp --npc --hd '1½ hp'",
                                          "gold Brom +⅓cp",      "set Brom hp 1½"};

TEST_EACH(a_fraction_is_never_read_as_other_digits, MISREADABLE)
{
    rejected("%s", MISREADABLE[_i]);
}

TEST(I5_a_fraction_of_a_coin_comes_as_smaller_ones)
{
    run("gold Brom '+1½ gp'");
    sheet("Brom", "coins.gp=1 coins.sp=5");
}

TEST(a_range_of_hit_dice_is_a_choice_to_be_made)
{
    assert_contains(rejected("add Hydra --npc --hd 5-12"), "range of Hit Dice");
    rejected("add Hydra --npc --hd '2–4*' --hp 9");
    run("add Goblin --npc --hd 1-1 --roll 5");
    sheet("Goblin", "hp.max=4");
    run("add Runt --npc --hd 2d8-4 --roll 10");
    sheet("Runt", "hp.max=6");
    assert_contains(printed("import %s", campaign_file("m.csv", "Name,HD,AC\nHydra,5-12,5\n")),
                    "5-12");
    assert_contains(printed("log Hydra"), "5d8");
    ck_assert_int_ge(number_in("show Hydra", "hp.max"), 5);
}

TEST(a_range_inside_a_sum_is_remarked_on)
{
    assert_contains(printed("damage Brom 1-6+6"), "type 1d6+6.");
    sheet("Brom", "hp.current=39");
    assert_contains(printed("roll 3-18+2"), "type 3d6+2.");
    assert_contains(rejected("damage Brom 3-18+2"), "type 3d6+2.");
    run("damage Brom 1d8-2+9-1 --roll 1");
    answer("remarks.length=0");
}

TEST(an_attack_of_1_to_1_deals_1)
{
    run("add Rat --npc --hp 2 --attacks '1-1/1-2/1-1 + poison'");
    sheet("Rat", "'attacks.0=\"1\"' attacks.1=1d2 'attacks.2=\"1\"'");
}

TEST(a_bare_x_gets_what_to_type)
{
    assert_contains(rejected("roll 2d6x10"), "\"2d6 x 10\"");
}

TEST(thac0_saves_and_percentages_are_taken_as_printed)
{
    run("add Orc --npc --hp 5 --thac0 '17 [+2]' --saves 'D12 W13 P14 B15 S16'");
    sheet("Orc", "thac0=17 saves.poison=12 saves.petrify=14 saves.spell=16");
    run("set Brom thac0 15 [+4]");
    run("set Brom saves '12, 13, 14, 15, 16'");
    sheet("Brom", "thac0=15 saves.wand=13 saves.breath=15");
    rejected("set Brom saves '12, 13, 14, 15'");
    run("field stealth Brom --skill 50%% --roll 50");
    answer("entries.0.success=true");
}

TEST(a_misspelt_option_is_not_published)
{
    assert_contains(rejected("note the wight waits –secrte"), "--secret");
    rejected("note 'the wight waits —secert'");
    rejected("note the wight waits -sec");
    run("note the wight waits —not yet —seen");
    run("note -- the wight waits –secrte");
}

static const char *const NOTES[][2] = {
    {"note 'Tis the night, the dwarves' hall", "'Tis the night, the dwarves' hall"},
    {"note 'Twas the dwarves'", "'Twas the dwarves'"},
    {"note he said 'run away' twice --by 'the DM'", "he said 'run away' twice"},
    {"note found key # 4 in hall # 2 --secret", "found key # 4 in hall # 2"},
    {"note 'all of it' --secret # 4 aside", "all of it"},
    {"note 'all of it' # 4 aside", "all of it"},
    {"note 'it'\\''s' whole", "it's whole"},
};

TEST_EACH(a_note_in_a_script_keeps_its_punctuation, NOTES)
{
    run("run %s", campaign_file("notes.txt", NOTES[_i][0]));
    answer("\"entries.0.text=%s\" remarks.length=0", NOTES[_i][1]);
}

TEST(a_note_that_a_comment_cuts_short_is_remarked_on)
{
    assert_contains(
        printed("run %s", campaign_file("notes.txt", "heal Brom 1 # no\nnote the # mark")),
        "line 2 ends at a #");
}
