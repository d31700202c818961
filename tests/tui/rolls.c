/* Attacks, saves and checks by their forms, with the program's dice and the table's. */
#include "table.h"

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
    {NULL, MENU("saving") "p3" ENTER, "Brom fails to save against poison (rolls 3"},
    {NULL, MENU("ability c") "con4" ENTER, "(rolls 4, needs 15 or less)"},
    {NULL, MENU("add an e") "bless" TAB "6 rounds" TAB "1" ENTER, "bless"},
    {"effect add Brom bless", MENU("end an e") "b" ENTER, "bless ends"},
    {NULL, MENU("equip") RIGHT ENTER, "Brom takes up a"},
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
