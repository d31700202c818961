/* How commands read names, lists and amounts. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static void add_ghouls(int count)
{
    for (int i = 1; i <= count; i++)
        run("add 'Ghoul %d' --npc --hp 9", i);
}

TEST(a_name_matches_in_any_case_or_form_and_by_prefix)
{
    run("add Éowald --npc --hp 9");
    run("damage 'E\u0301OW' 1");
    run("damage bROM 1");
    sheet("éo", "name=Éowald hp.current=8");
    sheet("b", "name=Brom hp.current=39");
    rejected("add 'e\u0301owald' --npc --hp 1");
}

TEST(an_exact_name_wins_and_an_ambiguous_one_lists_the_candidates)
{
    run("add Bromwell --npc --hp 9");
    sheet("brom", "name=Brom");
    assert_contains(rejected("damage Bro 1"), "Bromwell");
}

TEST(a_near_miss_is_suggested)
{
    assert_contains(rejected("damage Borm 1"), "Did you mean Brom?");
    assert_contains(rejected("damge Brom 1"), "damage");
    assert_contains(rejected("luck spend Brom critcal"), "critical");
    assert_contains(rejected("damage Brom 1 --necrotik"), "necrotic");
    assert_contains(rejected("add Osk --race dwraf --class cleric:1"), "dwarf");
}

TEST(a_letter_and_a_number_find_a_monster)
{
    add_ghouls(11);
    sheet("g1", "'name=Ghoul 1'");
    sheet("g11", "'name=Ghoul 11'");
    run("damage g2-4,Brom 2");
    campaign("characters.0.hp.current=38 characters.2.hp.current=9 characters.3.hp.current=7 "
             "characters.5.hp.current=7 characters.6.hp.current=9");
    rejected("damage g12 1");
}

TEST(the_party_is_the_living_player_characters)
{
    add_ghouls(1);
    run("kill Mira");
    run("damage party 2");
    campaign("characters.0.hp.current=38 characters.1.hp.current=19 characters.2.hp.current=9");
}

TEST(a_list_is_one_roll_and_one_undo)
{
    run("damage Brom,Mira 2d6+1 --roll 6,12 --half Mira");
    campaign("characters.0.hp.current=33 characters.1.hp.current=16");
    run("undo");
    campaign("characters.0.hp.current=40 characters.1.hp.current=19");
}

TEST(someone_named_twice_is_hit_once)
{
    run("damage Brom,party,b 2");
    sheet("Brom", "hp.current=38");
}

TEST(races_classes_and_uses_take_a_space_for_a_hyphen)
{
    run("add Ssk --race 'Lizard Man' --class FIGHTER:1 --luck 2");
    run("luck spend Ssk 'Natural 20'");
    sheet("Ssk", "race=lizard-man luck.current=0");
}

TEST(a_name_may_be_sixty_four_characters_of_any_text)
{
    run("add '龍%063d' --npc --hp 1", 0);
    rejected("add '龍%064d' --npc --hp 1", 0);
    run("add \"O'Hara; DROP %%s\" --npc --hp 1");
    sheet("o", "\"name=O'Hara; DROP %%s\"");
}

TEST(the_retired_are_out_of_play_but_not_forgotten)
{
    run("retire Brom");
    campaign("characters.length=1");
    refused(NULL, "damage Brom 1");
    sheet("Brom", "hp.current=40");
    ck_assert_int_ge(number_in("log Brom", "length"), 2);
    run("recall Brom");
    campaign("characters.length=2");
}

TEST(a_retired_name_may_be_used_again)
{
    run("retire Brom");
    run("add Brom --npc --hp 3");
    sheet("Brom", "npc=true");
    ck_assert_int_ne(attempt("recall Brom"), ERROR_NONE);
}

TEST(recall_looks_for_a_shortened_name_among_the_retired)
{
    run("add Wight --npc --hp 5");
    run("add 'Wisp 1' --npc --hp 5");
    run("add 'Wisp 2' --npc --hp 5");
    assert_contains(rejected("recall wi"), "Nobody who retired");
    run("retire wisp1-2");
    assert_contains(rejected("recall wi"), "Wisp 1 or Wisp 2");
    run("recall w2");
    run("recall wi");
    sheet("Wisp 1", "retired=false");
}

static const char *const FOR_THE_LIVING[] = {
    "damage g1-4 1",
    "damage g1-4 2 --half g2-4",
    "damage g1-4 2 --save spell",
    "heal g1-4 1",
    "save g1-4 spell",
    "luck award g1-4 1",
    "effect add g1-4 Webbed",
    "fight start g1-4",
};

TEST_EACH(a_range_passes_over_the_dead_and_the_retired, FOR_THE_LIVING)
{
    add_ghouls(4);
    run("kill g2");
    run("retire g3");
    const char *outcome = run("%s", FOR_THE_LIVING[_i]);
    assert_contains(outcome, "Ghoul 4");
    ck_assert(!strstr(outcome, "Ghoul 2") && !strstr(outcome, "Ghoul 3"));
}

TEST(a_range_takes_in_the_dead_where_the_command_suits_them)
{
    add_ghouls(4);
    run("kill g2");
    run("retire g3");
    run("hide 'Ghoul 1-4'");
    answer("entries.length=3");
    run("retire g1-4");
    campaign("characters.length=2");
}

TEST(a_range_must_leave_somebody_and_excuses_no_other_name)
{
    add_ghouls(3);
    run("kill g2");
    run("retire g3");
    assert_contains(refused(NULL, "fight start g2-3"), "Everyone in g2-3 is dead or retired");
    refused("H6", "damage g1-3,g2 1");
    assert_contains(rejected("damage g1-4 1"), "g4");
}

TEST(help_knows_a_rule_by_its_id)
{
    assert_contains(printed("help k5"), "`rules show K5`");
    assert_contains(run("help K8"), "Luck");
    answer("rule=K8");
    rejected("help K99");
}
