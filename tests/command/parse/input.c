/* What is bad input, and the limits. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *const MISTAKES[] = {
    "fly",
    "luck",
    "luck fly",
    "damage",
    "damage Brom",
    "damage Brom lots",
    "damage Brom -3",
    "heal Brom -1",
    "damage Brom 1 2",
    "damage Brom 1000001",
    "damage Brom 1001d6",
    "damage Brom d1!",
    "damage Brom 2d6 --roll 13",
    "damage Brom 2d6 --roll x",
    "damage Brom 1 --permanent",
    "damage Brom 1 --note",
    "damage Brom 4 --half Mira",
    "damage Brom,Nobody 1",
    "damage '' 1",
    "drain Brom -1",
    "drain Brom 1 --for 3",
    "age Brom -5",
    "advance",
    "advance 3",
    "advance 1d6h",
    "advance -1 day",
    "advance 10001 years --yes",
    "rest 1 day Nobody",
    "rest 1 day Brom --others fast",
    "restore Brom everything",
    "set Brom colour red",
    "set Brom name Mira",
    "set Brom hp lots",
    "add Osk",
    "add Osk --race human",
    "add Osk --npc",
    "add '' --npc --hp 1",
    "add A,B --npc --hp 1",
    "add 'A\tB' --npc --hp 1",
    "add 'A\xFF' --npc --hp 1",
    "add Osk --race troll --class cleric:1",
    "add Osk --race elf --class cook:1",
    "add Osk --race elf --class cleric:1/priest:2",
    "add Osk --race elf --class cleric:1 --hp 9/5",
    "add Osk --race elf --class cleric:1 --con 26",
    "add Osk --race elf --class cleric:1 --lost luck:1",
    "add Osk --race elf --class cleric:1 --luck -1",
    "note",
    "note '\xFF'",
    "log --last x",
    "undo x",
    "help fly",
};

TEST_EACH(bad_input_changes_nothing, MISTAKES)
{
    ck_assert_str_ne(rejected("%s", MISTAKES[_i]), "");
}

TEST(a_rolled_amount_below_zero_is_zero)
{
    run("damage Brom 5");
    run("damage Brom 1d4-3 --roll 1");
    run("heal Brom 1d4-3 --roll 1");
    sheet("Brom", "hp.current=35");
}

TEST(a_total_that_is_not_needed_is_ignored)
{
    run("damage Brom 5 --roll 99");
    sheet("Brom", "hp.current=35");
}

TEST(the_ledger_says_who_rolled)
{
    run("damage Brom 2d6+1d4 --roll 7");
    answer("entries.0.rolls.0.dice=2d6 entries.0.rolls.0.total=7 entries.0.rolls.0.by=table "
           "entries.0.rolls.1.by=program");
    int rolled = number_in(NULL, "entries.0.rolls.1.total");
    sheet("Brom", "hp.current=%d", 33 - rolled);
}

TEST(a_note_may_be_64_kib)
{
    run("note %060000d", 0);
    rejected("note %065537d", 0);
    rejected("damage Brom 1 --note %065537d", 0);
}

TEST(ten_thousand_years_is_one_step)
{
    run("advance 10000 years --yes");
    campaign("clock.minute=5256000000 characters.0.age.years=120 characters.1.age.years=500");
}

TEST(five_hundred_may_be_in_play)
{
    Text script = {.arena = &test_arena};
    for (int i = 3; i <= 500; i++)
        text_add(&script, "add 'Rat %d' --npc --hp 1\n", i);
    run("run '%s'", campaign_file("rats", text_string(&script)));
    assert_contains(rejected("add Osk --npc --hp 1"), "500");
    run("retire r3");
    run("add Osk --npc --hp 1");
}
