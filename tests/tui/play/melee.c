/* Fights with whole groups of monsters, and the keys that they take. */
#include <string.h>

#include "tui/table.h"

static void set_party(void)
{
    campaign_start_with_party();
    run("add Osk" HUMAN "--class cleric:5 --hp 29 --life 12 --luck 8");
    run("add Tamsin" HUMAN "--class thief:5 --hp 22 --life 11 --luck 5");
    run("add Wystan" HUMAN "--class ranger:4 --hp 31 --life 14 --luck 6");
}

FIXTURE(set_party, table_clear)

/* All the foes act first, and the party after them. */
static void start_fight(void)
{
    run("fight start --sides --roll 9,1");
}

static void open_fight(void)
{
    table_launch((TerminalSetup){0});
    await_text(dm, "m menu");
}

static void face_skeletons(void)
{
    run("add Skeleton --like skeleton --count 26 --hp 5");
    start_fight();
}

static void face_sixty(void)
{
    run("add Wight --like wight --hp 20 --notes 'Wears the abbot ring, and parleys for it.'");
    run("add Skeleton --like skeleton --count 26 --hp 5");
    run("add Zombie --like zombie --count 20 --hp 9");
    run("add Ghoul --like ghoul --count 8 --hp 9");
    start_fight();
}

TEST(a_fight_of_sixty_fits_with_the_monsters_briefing)
{
    face_sixty();
    run("damage s1-5 5");
    run("damage s6 2");
    open_fight();
    await_screen(dm, "fight/fight-of-sixty", "parleys for it");
}

TEST(the_party_stays_in_view_while_an_open_group_scrolls)
{
    face_sixty();
    open_fight();
    press("j" RIGHT);
    await_text(dm, "Skeleton 3");
    await_text(dm, "Wystan");
    press("jjjjjjjjjjjjjjjjjjjj");
    await_no_text(dm, "Skeleton 3");
    await_text(dm, "Brom");
    await_text(dm, "Wystan");
    press("1");
    await_text(dm, "Skeleton 21");
    await_text(dm, "Brom");
    press(LEFT);
    await_text(dm, "Skeleton ×26, 26 up");
}

TEST(the_party_stays_in_view_under_the_news_of_a_mass_attack)
{
    run("add Ghoul --like ghoul --count 8 --hp 9");
    run("add Skeleton --like skeleton --count 26 --hp 5");
    run("add Orc --like orc --count 20 --hp 5");
    run("effect add Brom cursed --saves -20");
    start_fight();
    open_fight();
    run("damage orc1-7 5");
    await_text(dm, "M check morale");
    press("abr" TAB "8" ENTER);
    await_text(dm, "had that effect already");
    await_text(dm, "Wystan");
}

TEST(damage_to_a_folded_group_goes_on_to_the_next_alive)
{
    face_skeletons();
    open_fight();
    press("1Gd5" ENTER "d5" ENTER "d2" ENTER);
    await_text(dm, "Skeleton ×26, 24 up");
    sheet("Skeleton 3", "hp.current=3");
}

TEST(a_mark_on_a_folded_group_takes_all_who_live)
{
    face_skeletons();
    run("damage s1-2 5");
    open_fight();
    press(" ");
    await_text(dm, "24 marked");
    press("k ");
    await_no_text(dm, "marked");
}

TEST(twenty_six_attack_three_in_ten_keys_and_take_one_turn)
{
    face_skeletons();
    open_fight();
    press("abr,mi,os" ENTER);
    await_no_text(dm, "Attack together");
    assert_contains(printed("log --last 200"), "Skeleton 9");
    ck_assert_ptr_null(strstr(printed("log --kind attack --last 200"), "Tamsin"));
    press("n");
    await_no_text(dm, "Skeleton 2's turn");
    await_text(dm, " ✓   1  Skeleton ×26");
}

TEST(a_morale_check_that_is_offered_is_one_key)
{
    run("add Orc --like orc --count 26 --hp 5");
    start_fight();
    run("damage orc1-7 5");
    open_fight();
    await_text(dm, "M check morale · Orc: a quarter are down, 19 to check");
    press("M");
    await_no_text(dm, "M check morale");
    assert_contains(printed("log --kind morale"), "Orc 26");
}

TEST(the_fight_ends_and_its_spoils_are_shared_in_two_keys)
{
    run("encounter add Crypt '2 skeleton' --treasure '500 gp'");
    run("encounter run Crypt");
    run("damage s1-2 50");
    open_fight();
    await_text(dm, "E end the fight · no foe stands: 130 XP, and 500 gp");
    press("E");
    await_text(dm, "Brom gains 26 experience");
    await_no_text(dm, "is retired");
    press(ENTER);
    await_text(dm, "No fight is running");
    sheet("Brom", "gold=100");
    assert_contains(printed("log"), "Brom gains 26 experience");
}

TEST(the_priest_turns_whoever_is_selected_and_the_turned_leave_with_the_fight)
{
    run("add Skeleton --like skeleton --count 2 --hp 5");
    start_fight();
    open_fight();
    press("T" ENTER);
    await_text(dm, "Osk faces the undead");
    press("E");
    await_text(dm, "Retire beaten");
    press(ENTER);
    await_text(dm, "No fight is running");
    campaign("characters.length=5");
}

TEST(a_failed_turning_says_so_and_the_helpless_are_not_counted_as_up)
{
    run("add Wight --like wight");
    start_fight();
    run("effect add Brom held --helpless");
    open_fight();
    press("T2" ENTER);
    await_text(dm, "✗ Osk fails to turn the undead");
    await_text(dm, "party 4 of 5 up");
}

TEST(a_henchman_is_counted_with_the_party_and_is_nobodys_likely_target)
{
    run("add Bob --npc --hd 2 --hp 10 --player Ann");
    run("add Orc --npc --hd 1 --hp 30");
    run("fight start --sides --roll 1,9");
    open_fight();
    await_text(dm, "party 6 of 6 up");
    press("a2" ENTER);
    await_text(dm, "Brom misses Orc");
}

TEST(between_fights_r_rests_as_on_any_screen)
{
    face_skeletons();
    open_fight();
    await_text(dm, "r round");
    run("fight end");
    await_no_text(dm, "r round");
    press("r1d" ENTER);
    await_text(dm, "Day 2");
}

TEST(each_answers_the_blow_that_hit_him_before_the_rest_land)
{
    face_skeletons();
    run("shield equip Brom small-metal");
    open_fight();
    press("abr,mi,os" TAB "6" ENTER);
    await_text(dm, "Z land 6 hits · 2 on Brom, 2 on Mira, 2 on Osk");
    press("y8" ENTER);
    await_text(dm, "Z land 5 hits · 1 on Brom");
    press("Z");
    await_no_text(dm, "Z land");
    press("Ymira: def" ENTER ENTER);
    sheet("Mira", "luck.current=12");
}

TEST(long_notes_are_a_key_away)
{
    Text notes = {.arena = &test_arena};
    for (int i = 0; i < 40; i++)
        text_add(&notes, "It remembers. ");
    run("add Wight --like wight --notes '%sThe key is under the lid.'", text_string(&notes));
    start_fight();
    open_fight();
    await_text(dm, "= more");
    press("=");
    await_text(dm, "under the lid");
}

TEST(a_wight_hits_and_drains_in_four_keys)
{
    run("add Wight --like wight");
    run("effect add Wight sure --hit 20");
    start_fight();
    open_fight();
    await_text(dm, "drains 1 level");
    /* A 1 always misses. */
    for (int tries = 0; tries < 8 && number_in("show Brom", "life.current") == 12; tries++)
        press("abr" ENTER);
    sheet("Brom", "life.current=11");
}

TEST(a_hit_that_the_table_rolled_brings_what_rides_on_it)
{
    run("add Wight --like wight");
    start_fight();
    open_fight();
    press("Dbr" TAB "4" ENTER);
    sheet("Brom", "life.current=11 hp.current=32");
}

TEST(a_party_that_flees_is_not_paid_the_treasure)
{
    run("encounter add Crypt '2 skeleton' --treasure '500 gp'");
    run("encounter run Crypt");
    run("damage s1 50");
    open_fight();
    press("E");
    await_text(dm, "Brom gains 13 experience");
    press(ENTER);
    await_text(dm, "No fight is running");
    sheet("Brom", "gold=0");
}

TEST(a_mass_attack_is_reported_by_its_tally)
{
    face_skeletons();
    open_fight();
    press(":attack s1-3 Brom --roll 2,15,1,2" ENTER);
    await_text(dm, "✓ 1 of 3 attacks hit");
}

TEST(a_folded_groups_turn_falls_on_its_first_whatever_each_rolled)
{
    face_skeletons();
    run("initiative s1-22 5");
    open_fight();
    press("d5" ENTER "d2" ENTER);
    await_text(dm, "Skeleton ×26, 25 up");
    sheet("Skeleton 2", "hp.current=3");
}
