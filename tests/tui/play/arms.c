/* Weapons, skills and loot on the screen, in a fight of the game falgorna. */
#include <string.h>

#include "tui/table.h"

/* It is Brann's turn; then come Pip, Osk and four ghouls. Brann attacked Ghoul 2 last round. */
static void start_fight(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Brann" HUMAN "--class fighter:5 --hp 44 --life 14 --luck 9 --str 18/76 --dex 16 "
        "--con 16 --int 10 --wis 9 --cha 11");
    run("add Pip" HUMAN "--class thief:4 --hp 16 --life 9 --luck 3 --str 10 --dex 18");
    run("add Osk" HUMAN "--class cleric:5 --hp 29 --life 12 --luck 4");
    run("add Ghoul --npc --count 4 --hd 2 --hp 40 --ac 6 --undead");
    run("item add Brann 'long sword +1'");
    run("item add Brann,Pip dagger");
    run("item add Brann 'long bow'");
    run("item add Brann 'flight arrow' --count 12");
    run("item add Brann 'chain mail'");
    run("equip Brann 'chain mail'");
    run("equip Brann 'long sword +1'");
    run("equip Pip dagger");
    run("skill add Brann 'long sword' --specialist");
    run("fight start --roll 1,2,3,4,5,6,7");
    run("attack Brann g2 --roll 2");
    run("round --roll 1,2,3,4,5,6,7");
}

FIXTURE(start_fight, table_clear)

static void open_as(const char *options, int columns)
{
    table_launch((TerminalSetup){
        .arguments = FORMAT("-f %s %s", campaign_path(), options), .columns = columns, .rows = 24});
    await_text(dm, "m menu");
}

static const struct {
    int turns_on; /* from Brann's */
    int most_keys;
    const char *keys, *recorded;
} JOBS[] = {
    {0, 2, "a" ENTER, "Ghoul 2"},
    {0, 10, "ag3" TAB "15,4" ENTER, "Ghoul 3 takes 11"},
    {0, 4, "W1", "dagger"},
    {0, 4, "Wlo" ENTER, "long bow"},
    {1, 4, "Km" ENTER, "silently"},
    {1, 4, "Khi" ENTER, "shadows"},
    {1, 4, "Khe" ENTER, "noise"},
    {2, 4, "T" ENTER, "Ghoul"},
    {0, 4 + sizeof "1200" - 1, "$1200" ENTER, "400 gp"},
    {0, 4 + sizeof "3000" - 1, "%3000" ENTER, "1000"},
};

TEST_EACH(a_common_job_takes_few_keys, JOBS)
{
    for (int i = 0; i < JOBS[_i].turns_on; i++)
        run("next");
    run("note before");
    open_as("", 80);
    ck_assert_int_le((int)strlen(JOBS[_i].keys), JOBS[_i].most_keys);
    press(JOBS[_i].keys);
    assert_contains(strstr(printed("log --last 12"), "before"), JOBS[_i].recorded);
}

static const struct {
    const char *keys, *name, *outcome;
} ATTACKS[] = {
    {"a" UP "m" UP "long b" DOWN DOWN "18,5" ENTER, "Ghoul 2", "hp.current=35"},
    {"ja" UP UP UP " " DOWN DOWN DOWN "g1" TAB "18,3" ENTER, "Ghoul 1", "hp.current=34"},
    {"2j" ENTER "18,3" ENTER, "Ghoul 2", "hp.current=33"},
};

TEST_EACH(an_attack_takes_another_weapon_a_range_or_a_backstab, ATTACKS)
{
    open_as("", 80);
    press(ATTACKS[_i].keys);
    sheet(ATTACKS[_i].name, "%s", ATTACKS[_i].outcome);
}

TEST(the_fight_shows_the_weapon_in_hand_and_the_attacks_left)
{
    open_as("", 80);
    await_text(dm, "Brann  long sword +1 1d8+7 · THAC0 12 · 2 attacks left");
    press("a2" ENTER);
    await_text(dm, "1 attack left");
    press("W3");
    await_text(dm, "no weapon in hand");
}

TEST(two_weapons_of_one_name_are_told_apart)
{
    run("item add Pip dagger --plus 2");
    open_as("", 80);
    press("jW1");
    sheet("Pip", "weapons.0.damage=1d4+2");
}

static const char *const SEATS[] = {"", "--seat Brann"};

TEST_EACH(the_first_page_has_what_a_fight_needs, SEATS)
{
    static const char *const NEEDED[] = {"44/44",
                                         "14/14",
                                         "LUCK",
                                         "Armor Class",
                                         "Poison",
                                         "Spell",
                                         "THAC0 12, 1d8+7/1d12+7, 3/2",
                                         "long bow",
                                         "dagger",
                                         "specialist -1"};
    open_as(SEATS[_i], 80);
    press("2");
    for (int i = 0; i < COUNT_OF(NEEDED); i++)
        assert_contains(terminal_text(dm), NEEDED[i]);
}

TEST_EACH(many_weapons_scroll_and_leave_the_saves_in_sight, SEATS)
{
    for (int plus = 1; plus <= 5; plus++) {
        run("item add Brann 'spear +%d'", plus);
        run("item add Brann 'club +%d'", plus);
    }
    open_as(SEATS[_i], 80);
    press("2jjjjjjjjjjjj");
    await_text(dm, "▸ club +5");
    assert_contains(terminal_text(dm), "Armor Class");
    assert_contains(terminal_text(dm), "Spell");
}

TEST(a_weapons_line_follows_a_drain_and_gives_all_its_reasons)
{
    open_as("", 80);
    press("2");
    run("drain Brann 2");
    await_text(dm, "THAC0 14, 1d8+7");
    press("=");
    await_text(dm, "Rule I3");
}

TEST(a_wide_party_screen_adds_the_numbers_of_a_fight)
{
    open_as("", 120);
    press("1");
    await_text(dm, "AC THAC0  POI WND PET BRE SPL  MOVE");
    await_text(dm, " 3    12   11  13  12  13  14    12");
}

TEST(the_stash_shows_on_the_party_screen_and_beside_his_gear)
{
    run("gold stash +12");
    run("item give Brann dagger stash");
    open_as("", 80);
    press("1");
    await_text(dm, "Stash  12 gp, dagger");
    await_text(dm, "7 opens it");
    press("7");
    await_text(dm, "The stash");
}

TEST(the_footer_says_what_enter_does_on_the_selected_row)
{
    open_as("", 80);
    press("2g");
    await_text(dm, "Enter attack");
    press("jjjj");
    await_text(dm, "Enter edit");
}
