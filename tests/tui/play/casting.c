/* Spells on the screen: what is left, the sheet's page, and the keys that a casting takes. */
#include <string.h>

#include "tui/table.h"

/* It is Mira's turn; then come Osk, who is hurt, and six ghouls. */
static void start_fight(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Mira" HUMAN "--class wizard:7 --hp 22 --life 27 --luck 9 --int 16");
    run("add Osk" HUMAN "--class cleric:5 --hp 29 --life 12 --luck 4");
    run("add Ghoul --npc --count 6 --hd 2 --hp 60");
    run("spell learn Mira 'sleep,magic missile,armor,fireball,enervation'");
    run("spell prepare Mira 'sleep x2,magic missile,armor,fireball,enervation'");
    run("item add Mira 'wand of frost' --spell 'ice storm' --charges 7");
    run("damage Osk 10");
    run("fight start --roll 1,2,3,4,5,6,7,8");
}

FIXTURE(start_fight, table_clear)

static void open_fight(void)
{
    table_launch((TerminalSetup){0});
    await_text(dm, "m menu");
}

static const struct {
    int most_keys;
    const char *keys, *recorded;
} JOBS[] = {
    {4, "z1" ENTER, "Mira casts sleep on Ghoul 1"},
    {4, "zm" ENTER ENTER, "Mira casts magic missile on Ghoul 1"},
    {4, "z3" ENTER, "Mira casts armor"},
    {5, "jzb" ENTER ENTER, "Osk casts bless"},
    {8, "zf" ENTER "g1-6" ENTER, "Ghoul 6 takes"},
    {15, "zf" ENTER "g1-6" TAB "21" TAB "g2" ENTER, "Ghoul 2 saves and takes 10"},
    {4, "zw" ENTER ENTER, "wand of frost"},
};

TEST_EACH(a_casting_takes_few_keys, JOBS)
{
    ck_assert_int_le((int)strlen(JOBS[_i].keys), JOBS[_i].most_keys);
    open_fight();
    press(JOBS[_i].keys);
    assert_contains(printed("log"), JOBS[_i].recorded);
}

TEST(a_fireball_shows_its_outcome_first_and_crosses_itself_off)
{
    open_fight();
    await_text(dm, "spells 4/0/1/1");
    await_text(dm, "sleep x2, magic missile, armor, fireball");
    press("z");
    await_screen(dm, "fight/spell-picker", "Mira casts");
    press("f" ENTER "g1-2");
    await_screen(dm, "forms/form-cast-spell", "7d6");
    press(ENTER);
    await_text(dm, "spells 4/0/0/1");
    press("u");
    await_text(dm, "spells 4/0/1/1");
}

TEST(the_page_tells_ready_from_spent_and_drained_and_enter_casts)
{
    run("cast Mira sleep --on g1");
    run("drain Mira 1");
    open_fight();
    press("0");
    await_screen(dm, "sheet/sheet-spells", "slot returns in 1 day");
    press(ENTER "g2" ENTER);
    await_text(dm, "2 spent");
}

TEST(a_spell_that_he_lacks_is_cast_by_the_dms_say)
{
    open_fight();
    press("zany" ENTER "lightning b" ENTER ENTER);
    assert_contains(printed("log"), "Mira casts lightning bolt");
    await_text(dm, "spells 4/0/1/1");
}

TEST(the_picker_keeps_its_caster_when_another_screen_moves_the_turn_on)
{
    open_fight();
    press("z");
    run("next");
    press("1" ENTER);
    assert_contains(printed("log"), "Mira casts sleep");
}

TEST(the_marked_are_the_targets)
{
    open_fight();
    press("Gk  gzf" ENTER ENTER);
    assert_contains(printed("log"), "Mira casts fireball on Ghoul 5, Ghoul 6");
}

TEST(enter_on_a_free_slot_opens_the_daily_list)
{
    open_fight();
    press("0jjj");
    await_text(dm, "Enter prepare");
    press(ENTER);
    await_text(dm, "daily list");
}
