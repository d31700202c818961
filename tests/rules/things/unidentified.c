/* I8: an unidentified item works by its true numbers, and seats learn none of them. */
#include <string.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static void assert_unheard(const char *heard)
{
    static const char *const TRUTHS[] = {"Doom", "doom",         "fireball", "charge",
                                         "7777", "unidentified", "+3"};
    for (int i = 0; i < COUNT_OF(TRUTHS); i++)
        ck_assert_msg(!strstr(heard, TRUTHS[i]), "a seat is told %s: %.2000s", TRUTHS[i], heard);
}

TEST(I8_seats_see_the_false_name_and_ordinary_figures)
{
    run("item add Brom 'Doom +3' --like longsword --damage 3d6 --weight 1 --unidentified 'dull "
        "blade'");
    run("item add Brom 'Doom mail +3' --like chain --unidentified 'old mail'");
    run("item add Brom 'Doom ring' --ac 1 --saves 3 --unidentified 'a ring'");
    run("equip Brom blade");
    run("equip Brom 'old mail'");
    run("equip Brom 'doom ring'");
    sheet("Brom", "ac=1 weapons.0.thac0=13 weapons.0.damage=3d6+3 load.pounds=41 saves.spell=11");
    sit("Brom");
    sheet("Brom", "ac=5 weapons.0.thac0=16 weapons.0.damage=1d8 load.pounds=44 saves.spell=14");
    assert_unheard(FORMAT("%s%s", heard_from("show Brom"), heard_from("log")));
    sit(NULL);
    run("item identify Brom blade");
    refused("I8", "item identify Brom 'Doom +3'");
    sit("Mira");
    sheet("Brom", "ac=5 weapons.0.thac0=13");
    assert_contains(heard_from("log"), "identified as Doom +3");
}

TEST(I8_nothing_that_is_done_with_it_tells_a_seat_the_truth)
{
    run("item add Brom 'wand of Doom' --charges 2 --spell fireball --value 7777 --unidentified "
        "stick");
    int added = number_in(NULL, "entries.0.id");
    run("item add stash 'Doom +3' --damage 1d6 --unidentified 'odd thing'");
    run("item use Brom wand");
    run("item set Brom stick plus 3");
    run("item set Brom stick name 'rod of Doom'");
    run("undo");
    run("item give Brom stick Mira");
    run("item give stash Doom+3 Brom");
    run("item drop Brom 'odd thing'");
    run("item add stash 'Doom +3' --damage 1d6 --unidentified 'odd thing'");
    sit("Mira");
    assert_unheard(printed("item use Mira stick"));
    assert_unheard(refused(NULL, "item use Mira stick"));
    assert_unheard(printed("equip Mira stick"));
    assert_unheard(refused(NULL, "item drop Mira 'wand of Dom'"));
    assert_contains(refused(NULL, "item drop Mira 'wand of Doom'"), "has no");
    static const char *const LOOKS[] = {"show", "show Mira",      "show stash",
                                        "log",  "statement Brom", "recap"};
    for (int i = 0; i < COUNT_OF(LOOKS); i++)
        assert_unheard(heard_from(LOOKS[i]));
    assert_unheard(heard_from(FORMAT("show Brom --at %d", added)));
}

TEST(I8_a_cursed_thing_seems_what_its_false_name_says)
{
    run("item add Brom 'long sword -2' --unidentified 'long sword +1'");
    sheet("Brom", "weapons.0.thac0=18");
    sit("Brom");
    sheet("Brom", "weapons.0.thac0=15");
}

TEST(I8_a_true_name_goes_before_a_false_one)
{
    run("item add Brom 'dagger +3' --unidentified dagger");
    run("item add Brom dagger");
    run("item drop Brom dagger");
    sheet("Brom", "gear.length=1 gear.0.plus=3");
}

TEST(I8_figures_and_identifying_are_the_DMs)
{
    run("item add Brom 'dagger +3' --unidentified knife");
    run("item add stash idol --secret");
    sit("Brom");
    refused(NULL, "item identify Brom knife");
    refused(NULL, "item set Brom knife plus 5");
    refused(NULL, "item add Brom club --plus 5");
    refused(NULL, "equip Mira knife");
    campaign("stash.gear.length=0");
}

TEST(I8_a_false_name_loses_its_article_after_its_owners)
{
    run("item add Brom 'Doom ring' --unidentified 'a tarnished ring'");
    run("item add Brom 'Doom charm' --unidentified 'amber bead'");
    assert_contains(printed("item set Brom 'Doom ring' stowed yes"), "Brom's tarnished ring is");
    assert_contains(printed("item identify Brom 'Doom ring'"), "Brom's tarnished ring is");
    assert_contains(printed("item identify Brom 'Doom charm'"), "Brom's amber bead is");
}
