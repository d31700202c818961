/* M8: an adept's effects and charms that name a spell. */
#include <string.h>

#include "support/campaign.h"

static void set_table(void)
{
    campaign_start_with_party();
    run("add Sana" HUMAN "--class adept:6 --hp 40 --con 15 --cha 13 --gold 500");
    run("add Orc --npc --hd 1 --hp 60");
    run("adept choose Sana arcane");
}

FIXTURE(set_table, campaign_finish)

TEST(M8_an_effect_takes_its_level_and_dice_from_the_spell)
{
    const char *told = printed("adept effect Sana fireball --on Orc --roll 30,2");
    ck_assert(strstr(told, "works fireball, an effect of level 3"));
    ck_assert(strstr(told, "6d6"));
    sheet("Sana", "hp.current=28");
    sheet("Orc", "hp.current=30");
    refused("F2", "adept effect Sana 'cone of cold' --on Orc");
}

TEST(M8_an_effect_takes_its_duration_from_the_spell)
{
    run("adept effect Sana sleep --on Orc --from Brom:4");
    sheet("Orc", "effects.0.name=sleep effects.0.due_in=30");
    sheet("Sana", "hp.current=40");
}

TEST(M8_an_adept_may_spend_his_last_hit_points_on_a_spell)
{
    run("damage Sana 36");
    run("adept effect Sana sleep --on Orc");
    sheet("Sana", "hp.current=0");
    sheet("Orc", "effects.0.name=sleep");
}

TEST(M8_his_kind_decides_between_two_of_one_name)
{
    run("adept effect Sana 'hold person'");
    sheet("Sana", "hp.current=28");
    run("adept choose Sana divine --yes");
    run("adept effect Sana 'hold person'");
    sheet("Sana", "hp.current=20");
}

TEST(G2_a_typed_level_wins_over_the_spells)
{
    run("adept effect Sana fireball 1");
    run("adept effect Sana 2 'dancing embers'");
    run("adept effect Sana 0");
    sheet("Sana", "hp.current=27");
    run("charm add Brom Fireball 1");
    run("charm use Brom fireball");
    sheet("Brom", "charms.0.level=1 hp.current=36");
}

TEST(M8_an_unknown_spell_needs_a_level_and_has_no_targets)
{
    ck_assert(strstr(rejected("adept effect Sana firebal"), "fireball"));
    rejected("charm add Brom 'dancing embers'");
    rejected("adept effect Sana 1 --on Orc");
    rejected("adept effect Sana 'dancing embers' 1 --on Orc");
    rejected("adept effect Sana sleep high");
    rejected("adept effect Sana ''");
}

TEST(M8_a_charm_takes_its_level_from_the_spell_and_works_it)
{
    run("charm make Sana invisibility");
    sheet("Sana", "charms.0.level=2 gold=380");
    run("charm add Brom sleep");
    run("charm use Brom sleep --on Orc");
    sheet("Brom", "hp.current=36");
    sheet("Orc", "effects.0.due_in=25");
}

TEST(M8_a_charm_is_of_the_list_that_has_its_level)
{
    run("spell define ember --class wizard --level 1 --duration '3 rounds'");
    run("spell define ember --class priest --level 2 --duration '7 rounds'");
    run("charm add Mira ember 2");
    run("charm use Mira ember --on Mira");
    sheet("Mira", "effects.0.due_in=7");
}

TEST(G2_a_charm_with_no_targets_is_only_paid_for_in_game_all)
{
    run("charm add Brom shield");
    run("charm use Brom shield");
    sheet("Brom", "effects.length=0");
    run("rules game falgorna --yes");
    run("rules set parts.adept on");
    run("charm use Brom shield");
    sheet("Brom", "effects.0.name=shield");
}

TEST(M8_a_secret_charm_is_not_named_to_seats)
{
    run("charm add Brom fireball --secret");
    run("charm use Brom fireball --on Orc --roll 10,2");
    sit("Mira");
    ck_assert(!strstr(heard_from("log"), "fireball"));
}
