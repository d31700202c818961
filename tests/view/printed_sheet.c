/* What the printed sheet says. How it lies on paper is in browser.c. */
#include <string.h>

#include "support/program.h"

static void start_with_a_fighter(void)
{
    campaign_start_with_party();
    run("add Brann" HUMAN "--class fighter:5 --hp 44 --life 14 --luck 9");
    run("item add Brann 'long sword'");
}

FIXTURE(start_with_a_fighter, campaign_finish)

static const char *page(void)
{
    return strstr(printed("sheet Brann --format html"), "<article");
}

/* From the abilities down: all that stands below the pencil boxes and what is passing. */
static const char *numbers(void)
{
    return strstr(page(), "<section class=abilities>");
}

TEST(a_drained_character_keeps_his_true_maximum_and_levels)
{
    const char *before = numbers();
    run("drain Brann 2");
    assert_contains(page(), "<b>44</b><small>maximum");
    assert_contains(page(), "at most 28 while drained");
    assert_contains(page(), "long sword THAC0 18");
    ck_assert(text_equal(numbers(), before));
    assert_contains(printed("sheet Brann"), "**Maximum**: 44");
}

TEST(an_effect_is_listed_and_changes_no_number)
{
    const char *before = numbers();
    run("effect add Brann prayer --hit 1 --ac 2 --saves 3 --damage 4 --for 1h");
    ck_assert(text_equal(numbers(), before));
    assert_contains(page(), "<h2>For now</h2> <p><b>prayer</b>");
}

TEST(a_secret_effect_leaves_no_trace)
{
    const char *before = page();
    run("effect add Brann curse --hit -2 --saves -2 --secret");
    ck_assert(text_equal(page(), before));
}

TEST(an_unidentified_thing_keeps_its_name_bonus_and_charges_secret)
{
    run("item add Brann 'dagger +3' --unidentified 'black knife' --charges 37");
    sit("Brann");
    assert_contains(page(), "black knife");
    ck_assert(!strstr(page(), "+3"));
    ck_assert(!strstr(page(), "37"));
}

TEST(a_monster_is_printed_without_its_figures)
{
    run("add Ogre --npc --hd 4+1 --hp 77 --ac 5");
    const char *ogre = strstr(printed("sheet Ogre --format html"), "<article");
    ck_assert(!strstr(ogre, "77"));
    ck_assert(!strstr(ogre, "THAC0"));
    assert_contains(printed("sheet Ogre --dm --format html"), "<b>77</b>");
}

TEST(each_arrow_has_a_box_to_tick)
{
    run("item add Brann 'flight arrow' --count 2");
    assert_contains(page(), "<b>2</b> <span class=ticks><span></span><span></span></span></li>");
}

TEST(G3_movement_is_not_printed_once_load_is_off)
{
    assert_contains(page(), "Movement");
    run("rules set parts.load off");
    ck_assert(!strstr(page(), "Movement"));
}

static const char *page_of_spells(const char *arguments)
{
    const char *first = strstr(printed("sheet %s --format html", arguments), "<article");
    return strstr(first + 1, "<article");
}

TEST(a_caster_who_keeps_spells_has_a_page_with_a_box_for_each_slot)
{
    ck_assert_ptr_null(page_of_spells("Mira"));
    run("spell learn Mira 'magic missile,web,fireball'");
    run("spell prepare Mira 'magic missile x2'");
    run("cast Mira 'magic missile' --on Brann");
    const char *spells = page_of_spells("Mira");
    assert_contains(spells, "<span class=spent></span><span class=ready></span></div></th>"
                            "<th><b>magic missile</b>");
    assert_contains(spells, "2 × 1d4+1 damage");
    assert_contains(spells, "<span></span></div></th><th></th>");
    assert_contains(spells, "in the book</small></th><th>web");
    assert_contains(spells, "fireball (3rd)");
    assert_contains(printed("sheet Mira"), "magic missile x2, 1 free");
}

TEST(a_campaigns_own_spell_is_printed_as_text)
{
    run("spell define '<b>zap' --class wizard --level 1 --damage 3d7");
    run("spell learn Mira '<b>zap'");
    assert_contains(page_of_spells("Mira"), "&#60;b&#62;zap");
    assert_contains(page_of_spells("Mira"), "3d7 damage");
}

TEST(an_npcs_spells_are_printed_only_for_the_dm)
{
    run("add Lich --npc --hd 11 --hp 50");
    run("spell prepare Lich fireball");
    ck_assert(!strstr(printed("sheet Lich --format html"), "fireball"));
    assert_contains(page_of_spells("Lich --dm"), "10d6 damage");
}

TEST(that_he_is_resting_is_not_printed)
{
    run("damage Brann 9");
    run("rest 1h");
    ck_assert_ptr_null(strstr(page(), "Resting"));
}
