/* M3, G2 and I10: what a casting costs, and where it falls in a round. */
#include <string.h>

#include "casters.h"

FIXTURE(campaign_start_with_casters, campaign_finish)

static void prepare_sleep(void)
{
    run("spell learn Mira sleep");
    run("spell prepare Mira 'sleep x2'");
}

TEST(M3_each_casting_uses_one_copy)
{
    prepare_sleep();
    run("cast Mira sleep --on o1");
    run("cast Mira sleep");
    refused("M3", "cast Mira sleep --on o2");
    refused("M3", "cast Mira fireball --on o2");
}

TEST(M3_a_free_casting_needs_no_copy_and_takes_none)
{
    prepare_sleep();
    run("cast Mira fireball --on o1 --free --roll 10,1");
    run("cast Mira sleep --free");
    sheet("Mira", "spells.memorized.length=2");
}

TEST(M3_someone_of_the_wrong_class_gets_a_remark)
{
    assert_contains(printed("cast Mira bless"), "no class that casts a priest's spells");
}

TEST(M3_in_labyrinth_he_pays_mana)
{
    run("rules game labyrinth");
    assert_contains(printed("cast Osk bless"), "Mana is unknown");
    run("add Ana" HUMAN "--class wizard:1 --hp 4 --con 5 --int 5 --caster arcane --luck 1");
    run("cast Ana fireball");
    run("cast Ana fireball --free");
    assert_contains(refused("S6", "cast Ana fireball"), "has 2 Mana, and that costs 3");
}

TEST(G2_in_all_a_casting_on_nobody_is_only_recorded)
{
    run("rules game all");
    prepare_sleep();
    run("cast Mira sleep");
    run("cast Mira shield");
    run("cast Mira wish");
    sheet("Mira", "spells.memorized.length=2 effects.length=0 life.lost.casting=5");
    run("cast Mira sleep --on o1");
    sheet("Mira", "spells.memorized.length=1");
}

TEST(L8_a_spell_with_no_row_is_cast_if_it_has_a_cost)
{
    assert_contains(rejected("cast Mira firebal"), "fireball");
    rejected("cast Mira ' '");
    run("cast Mira 'soul jar' --life 2 --on o1 --for 3 rounds");
    sheet("Mira", "life.lost.casting=2");
    sheet("Orc 1", "effects.0.due_in=3");
}

TEST(M6_a_name_of_several_words_needs_no_quotes)
{
    run("cast Mira magic missile --on o1 --roll 9");
    sheet("Orc 1", "hp.current=48");
}

TEST(L8_the_last_of_his_life_needs_confirming)
{
    refused("L8", "cast Mira wish --life 20");
    run("cast Mira wish --life 20 --yes --roll 2");
    sheet("Mira", "fading=true");
}

TEST(L8_a_monster_with_no_life_pays_none)
{
    run("cast o1 wish");
    refused("L8", "cast o1 wish --life 1");
}

TEST(H6_the_dead_cast_nothing)
{
    run("kill Mira");
    refused("H6", "cast Mira sleep --on o1");
    refused("H6", "cast Osk bless --on Mira");
}

TEST(M6_he_who_has_cast_has_acted)
{
    run("fight start");
    run("cast Osk bless --on Osk,Mira");
    sheet("Osk", "effects.0.due_in=7");
    sheet("Mira", "effects.0.due_in=6");
}

TEST(I10_casting_time_adds_to_initiative_where_speed_counts)
{
    run("fight start Mira,Osk --roll 2,4");
    assert_contains(printed("initiative Mira 2 --spell fireball"), "combat.speed");
    run("rules set combat.speed on");
    assert_contains(printed("initiative Mira 2 --spell fireball"), "initiative 5");
    assert_contains(printed("initiative Osk 4 --spell bless"), "initiative 14");
    rejected("initiative Mira 2 --spell firebal");
}

TEST(I10_a_spell_that_is_cast_moves_him_in_the_order_and_costs_him_no_turn)
{
    run("rules set combat.speed on");
    run("fight start Mira,Osk,o1 --roll 2,3,4");
    run("cast Mira fireball");
    run("cast Osk 'cure light wounds'");
    assert_contains(printed("next"), "Orc 1's turn");
    assert_contains(printed("next"), "Osk's turn");
    assert_contains(printed("next"), "Round 2");
}

TEST(M6_players_are_not_told_of_a_hidden_target)
{
    run("add Lurker --npc --hd 1 --hp 60 --hidden");
    run("cast Mira fireball --on o1,Lurker");
    sit("Osk");
    assert_contains(heard_from("log"), "casts fireball");
    ck_assert_ptr_null(strstr(heard_from("log"), "Lurker"));
}

TEST(S6_where_spells_cost_mana_a_casting_class_has_some_untold)
{
    run("set Mira,Osk con 12");
    run("set Mira int 12");
    run("set Osk wis 16");
    run("rules game labyrinth");
    run("cast Mira fireball --on o1");
    assert_contains(printed("show"), "Mana 13/16");
    assert_contains(printed("show"), "Mana 17/17");
    assert_contains(printed("rules game all"), "loses Mana");
    refused("S6", "mana resist Osk 1");
}

TEST(M2_a_spellbook_goes_with_slots_or_with_mana)
{
    run("rules game labyrinth");
    run("spell learn Mira sleep");
    refused("G3", "spell prepare Mira sleep");
    run("rules set parts.mana off");
    refused("G3", "spell learn Mira web");
}

TEST(M6_a_cure_on_several_is_recorded_with_a_remark)
{
    ck_assert_ptr_null(strstr(printed("cast Osk 'cure light wounds' --on Mira"), "one creature"));
    assert_contains(printed("cast Osk 'cure light wounds' --on Mira,Osk"), "heals one creature");
}

TEST(M3_a_casting_for_mana_is_remarked_on_if_he_has_not_the_spell)
{
    run("rules game labyrinth");
    run("spell learn Mira sleep");
    ck_assert_ptr_null(strstr(printed("cast Mira sleep"), "spellbook"));
    assert_contains(printed("cast Mira web"), "spellbook doesn't have web");
    assert_contains(printed("cast Osk 'flame strike'"), "level 5 is beyond Osk's own");
    run("add Pal" HUMAN "--class paladin:9 --hp 50 --life 20 --luck 5");
    assert_contains(printed("cast Pal bless"), "set Pal caster divine");
}
