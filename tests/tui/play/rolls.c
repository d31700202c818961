/* Attacks, saves and checks by their forms, with the program's dice and the table's. */
#include "tui/table.h"

static void set_ambush(void)
{
    table_set_mid_evening();
    run("add Wraith --npc --hp 30 --attacks 1d6 --drains 1");
    run("add Ghoul --npc --count 2 --hp 9");
}

FIXTURE(set_ambush, table_clear)

#define MENU(words) "m" words ENTER
#define AS_WRAITH "/wr" ENTER

static const struct {
    const char *before, *keys, *recorded;
} FILLINGS[] = {
    {NULL, MENU("attack") "19" ENTER, "Brom hits Wraith (rolls 19"},
    {NULL, MENU("attack") "g2" TAB "19" ENTER, "Brom hits Ghoul 2 (rolls 19"},
    {"attack Brom g2 --roll 1", MENU("attack") "19" ENTER, "Brom hits Ghoul 2 (rolls 19"},
    {NULL, AS_WRAITH MENU("attack") "m19,4" ENTER, "Wraith hits Mira (rolls 19"},
    {NULL, MENU("attack") TAB TAB TAB "h" ENTER, "Brom hits Wraith (by Luck)"},
    {"attack Mira g1 --roll 19", MENU("land") "3" ENTER, "Ghoul 1 takes 3"},
    {NULL, "h1d8" TAB TAB "Mira" TAB "max" ENTER, "Mira spends 1 Luck on full damage"},
    {NULL, MENU("saving") "p3" ENTER, "Brom fails to save against poison (rolls 3"},
    {NULL, MENU("ability c") "con4" ENTER, "(rolls 4, needs 15 or less)"},
    {NULL, MENU("add an e") "bless" TAB "6 rounds" TAB "1" ENTER, "bless"},
    {"effect add Brom bless", MENU("end an e") "b" ENTER, "bless ends"},
    {NULL, MENU("equip a sh") RIGHT ENTER, "Brom takes up a"},
    {"shield equip Mira small-metal", MENU("shield r") "1" ENTER, "Mira's shield fails"},
};

TEST_EACH(a_form_records_its_roll, FILLINGS)
{
    if (FILLINGS[_i].before)
        run("%s", FILLINGS[_i].before);
    table_open((TerminalSetup){0});
    press(FILLINGS[_i].keys);
    assert_contains(run("log --last 4"), FILLINGS[_i].recorded);
}

TEST(a_form_offers_only_the_luck_that_fits_its_roll)
{
    table_open((TerminalSetup){0});
    press(MENU("saving"));
    await_text(dm, "save ◆1, any-save ◆2, impossible-save ◆2");
    await_no_text(dm, "natural-20");
}

TEST(a_hit_waits_for_a_shield_unless_its_damage_is_typed_too)
{
    run("shield equip Mira small-metal");
    table_open((TerminalSetup){0});
    press(AS_WRAITH MENU("attack") "m19" ENTER);
    sheet("Mira", "hp.current=17");
    press("u" MENU("attack") "m19,4");
    await_text(dm, "Mira takes 4");
}

TEST(a_reroll_takes_two_keys_or_the_tables_die)
{
    run("save Brom spell --roll 1");
    table_open((TerminalSetup){0});
    await_text(dm, "y reroll-save ◆ 1 · Brom failed a save against spell");
    press("y");
    await_text(dm, "Brom once more rolls to save against spell");
    press(ENTER);
    await_text(dm, "Brom rolls again and");
    assert_contains(run("log --last 1"), "Brom rolls again");
    press("uy20" ENTER);
    await_text(dm, "✓ Brom rolls again and");
    assert_contains(run("log --last 1"), "rolls again and saves against spell (rolls 20");
    await_no_text(dm, "y reroll-save");
}

TEST(nobody_goes_first_before_initiative_is_rolled)
{
    table_open((TerminalSetup){0});
    press(MENU("start a f"));
    await_text(dm, "A fight begins");
    await_no_text(dm, "goes first");
    press(ENTER);
    await_text(dm, "goes first");
}

TEST(a_fatal_blow_is_deflected_by_burning_life)
{
    run("set Mira luck 0");
    table_open((TerminalSetup){0});
    press("jd40" ENTER);
    await_text(dm, "y deflect ◆ 1 burns 1 Life · Mira took 40 damage and died");
    press("y" ENTER); /* which spends nothing until the new damage is given */
    press("5" ENTER);
    sheet("Mira", "hp.current=12 life.lost.burned=1");
}

TEST(an_offer_is_no_obstacle_and_stays_among_the_others)
{
    table_open((TerminalSetup){0});
    await_text(dm, "y stop-bleeding ◆ 1 · Osk is bleeding");
    press("d3" ENTER);
    await_text(dm, "Y 2 more");
    press("Ystop" ENTER);
    assert_contains(run("log --last 1"), "Osk spends 1 Luck on stopping the bleeding");
}

TEST(the_shield_comes_between_a_hit_and_its_damage)
{
    run("shield equip Mira buckler");
    run("attack Wraith Mira --hold --roll 20");
    table_open((TerminalSetup){0});
    await_text(dm, "y shield roll · Mira is hit");
    press("y1" ENTER "y4" ENTER);
    assert_contains(run("log --last 3"), "Mira takes 4");
}

TEST(a_death_is_announced_a_round_ahead)
{
    run("advance 4 rounds");
    table_open((TerminalSetup){0});
    await_text(dm, "When this round ends, Osk bleeds to death");
    press("y");
    await_no_text(dm, "When this round ends");
}

TEST(a_death_by_a_waiting_hit_is_announced)
{
    run("attack Wraith Mira --hold --damage 4d10 --roll 20");
    table_open((TerminalSetup){0});
    await_text(dm, "When this round ends, Mira may die of the hit that waits");
    press("y4" ENTER);
    await_no_text(dm, "When this round ends");
}

TEST(a_poor_blow_is_rolled_again_from_the_offer)
{
    run("attack Brom Wraith --damage 1d8 --roll 19,1");
    table_open((TerminalSetup){0});
    await_text(dm, "y reroll-damage ◆ 1 · Brom dealt");
    press("y8" ENTER);
    assert_contains(run("log --last 1"), "instead of");
}
