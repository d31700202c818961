/* M3: wands, scrolls and potions. */
#include <string.h>

#include "support/campaign.h"

static void set_table(void)
{
    campaign_start_with_party();
    run("add Orc --npc --hd 1 --hp 60");
}

FIXTURE(set_table, campaign_finish)

TEST(M3_a_wand_spends_a_charge_and_no_memorized_copy)
{
    run("spell learn Mira sleep");
    run("spell prepare Mira sleep");
    run("item add Mira wand --spell sleep --charges 1");
    run("cast Mira sleep --from wand --on Orc");
    sheet("Mira", "gear.0.charges=0 spells.memorized.length=1");
    sheet("Orc", "effects.0.name=sleep effects.0.due_in=20");
    refused("I9", "cast Mira sleep --from wand --on Orc");
}

TEST(M3_a_scroll_holds_the_spell_in_its_name_and_is_used_up)
{
    run("item add Brom 'Scroll of Fireball'");
    run("item add Brom 'wand of magic missiles' --charges 2");
    run("item add Brom 'cloak of darkness'");
    sheet("Brom", "gear.0.spell=fireball gear.1.spell=\"magic missile\"");
    ck_assert(!strstr(printed("show Brom"), "holds darkness"));
    run("item use Brom scroll --on Orc --half Orc --roll 20");
    sheet("Orc", "hp.current=50");
    sheet("Brom", "gear.length=2");
}

TEST(M3_an_item_casts_only_what_it_holds)
{
    run("item add Mira 'oak wand' --spell sleep --charges 5");
    refused("M3", "cast Mira fireball --from wand --on Orc");
    run("item add Mira 'ash wand' --spell Fireball --charges 5");
    run("cast Mira fireball --from wand --on Orc --no-save --roll 10");
    sheet("Mira", "gear.0.charges=5 gear.1.charges=4");
    refused(NULL, "cast Mira fireball --from staff --on Orc");
    run("item set Mira 'ash wand' stowed yes");
    refused("M3", "cast Mira fireball --from ash --on Orc");
}

TEST(M3_an_item_that_names_no_spell_casts_what_the_dm_says)
{
    run("item add Mira scroll --count 2");
    run("cast Mira sleep --from scroll --on Orc");
    sheet("Mira", "gear.0.count=1");
    rejected("item use Mira scroll --on Orc");
    ck_assert(strstr(printed("item add Mira rod --spell firebal"), "No spell is called firebal"));
}

TEST(M3_an_item_may_have_a_level_of_its_own)
{
    run("item add Mira wand --spell sleep --charges 5 --caster-level 9");
    run("item use Mira wand --on Orc --count 2");
    sheet("Orc", "effects.0.due_in=45");
    sheet("Mira", "gear.0.charges=3 gear.0.caster_level=9");
    run("cast Mira sleep --from wand --on Brom --level 2");
    sheet("Brom", "effects.0.due_in=10");
    rejected("item set Mira wand caster-level -3");
}

TEST(M3_a_potion_works_on_its_drinker)
{
    run("damage Brom 20");
    run("item add Brom 'potion of healing' --spell 'cure light wounds' --count 3");
    rejected("item use Brom potion --count 2");
    run("item use Brom potion --roll 5");
    run("cast Brom 'cure light wounds' --from potion --roll 2");
    sheet("Brom", "hp.current=27 gear.0.count=1");
}

TEST(M3_a_player_uses_a_thing_up_and_casts_nothing)
{
    run("item add Brom 'potion of haste'");
    sit("Brom");
    run("item use Brom potion --on Orc");
    answer("request.id=1");
    run("item use Brom potion");
    sheet("Brom", "gear.length=0 effects.length=0");
}

TEST(M3_an_unidentified_wand_does_not_tell_its_spell)
{
    run("item add Mira 'wand of fireball' --charges 5 --unidentified stick");
    run("item use Mira stick --on Orc,Brom --roll 10,2,2");
    sit("Mira");
    ck_assert(strstr(heard_from("log"), "uses stick"));
    ck_assert(!strstr(heard_from("log"), "fireball"));
    ck_assert(!strstr(heard_from("log"), "4d6"));
    ck_assert(!strstr(heard_from("show Mira"), "fireball"));
}

TEST(help_does_not_pass_off_the_costly_spells_as_all_there_are)
{
    ck_assert_ptr_null(strstr(printed("help item add"), "wish"));
    ck_assert_ptr_null(strstr(printed("help cast"), "wish"));
}
