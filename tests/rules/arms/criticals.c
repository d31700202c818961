/* K12, and the Luck that bears on a hit's damage. */
#include <string.h>

#include "armed.h"
#include "luckbook/view/offers.h"

FIXTURE(campaign_start_armed, campaign_finish)

TEST(K12_a_natural_20_that_hits_by_5_doubles_what_the_dice_show)
{
    wield("Brann", "mace");
    assert_contains(printed("attack Brann Orc --bonus -7 --roll 20,3"), "hits Orc critically");
    sheet("Orc", "hp.current=189");
    assert_contains(printed("attack Brann Orc --bonus -8 --roll 20,3"),
                    "Brann's 20 hits by less than 5, so it is no critical");
    sheet("Orc", "hp.current=181");
}

static const struct {
    const char *use;
    int bonus, damage;
} BOUGHT[] = {
    {"hit", 0, 8},         {"called-shot", 0, 8}, {"natural-20", 0, 11},
    {"natural-20", -9, 8}, {"critical", -30, 11},
};

TEST_EACH(K12_luck_buys_the_20_or_the_critical, BOUGHT)
{
    run("attack Brann Orc --luck %s --bonus %d --roll 3", BOUGHT[_i].use, BOUGHT[_i].bonus);
    sheet("Orc", "hp.current=%d", 200 - BOUGHT[_i].damage);
}

static const char *const UPGRADES[][3] = {
    {"attack Brann Orc --roll 9,3", "luck spend Brann upgrade-hit"},
    {"attack Brann Orc --roll 9,3 --luck upgrade-hit"},
    {"luck spend Brann upgrade-hit", "attack Brann Orc --roll 2", "attack Brann Orc --roll 9,3"},
    {"attack Brann Orc --roll 9 --hold", "luck spend Brann upgrade-hit", "land Orc --roll 3"},
    {"attack Brann Orc --roll 9 --hold", "land Orc --luck upgrade-hit --roll 3"},
    {"attack Brann Orc --roll 9 --hold", "damage Orc 3 --from Brann --luck upgrade-hit"},
};

TEST_EACH(K12_a_hit_is_upgraded_before_or_after_its_damage_and_can_be_negated, UPGRADES)
{
    for (int i = 0; i < 3 && UPGRADES[_i][i]; i++)
        run("%s", UPGRADES[_i][i]);
    sheet("Orc", "hp.current=189");
    sheet("Brann", "luck.current=19");
    run("luck award Orc 1");
    run("luck spend Orc negate");
    sheet("Orc", "hp.current=192");
    run("luck spend Brann negate");
    sheet("Orc", "hp.current=189");
}

static bool upgrade_is_offered(void)
{
    OffersView offers = view_offers(&test_arena, campaign_state(), NULL);
    for (int i = 0; i < offers.rows.count; i++)
        if (text_equal(offers.rows.items[i].answer, "upgrade-hit"))
            return true;
    return false;
}

TEST(K12_an_upgrade_is_offered_only_where_it_would_make_a_critical)
{
    run("attack Brann Orc --roll 9,3");
    ck_assert(upgrade_is_offered());
    run("attack Brann Orc --bonus -9 --roll 17,3");
    ck_assert(!upgrade_is_offered());
    run("attack Brann Orc --roll 20,3");
    ck_assert(!upgrade_is_offered());
    run("rules set combat.criticals off");
    run("attack Brann Orc --roll 9,3");
    ck_assert(!upgrade_is_offered());
    assert_contains(printed("luck spend Brann upgrade-hit"), "(K15)");
}

TEST(K12_full_damage_and_rerolls_are_doubled_too)
{
    run("attack Brann Orc --luck max-damage --roll 20");
    sheet("Orc", "hp.current=179");
    run("luck spend Brann reroll-damage --roll 2");
    sheet("Orc", "hp.current=191");
    run("attack Brann Ogre --roll 2");
    run("luck spend Brann reroll-attack --roll 20,10");
    sheet("Ogre", "hp.current=175");
}

TEST(K12_an_upgrade_doubles_the_damage_as_it_was_rerolled)
{
    run("attack Brann Orc --roll 9,1");
    run("luck spend Brann reroll-damage --roll 6");
    run("luck spend Brann upgrade-hit");
    sheet("Orc", "hp.current=183");
}

TEST(K12_a_negated_critical_is_rolled_for_and_its_damage_follows)
{
    run("luck award Orc 1");
    run("attack Brann Orc --luck critical --roll 3");
    run("luck spend Orc negate --roll 9");
    sheet("Orc", "hp.current=192");
}

TEST(X4_damage_from_its_attacker_settles_the_waiting_hit_on_each_target)
{
    run("attack Brann Orc --hold --roll 9");
    run("attack Brann Ogre --hold --roll 20");
    run("add Rat --npc --hp 20");
    run("damage Orc,Ogre,Rat 1d8 --from Brann --roll 3");
    campaign("characters.1.hp.current=192 characters.2.hp.current=189 characters.3.hp.current=17");
    refused("X4", "land Orc");
    refused("X4", "land Ogre");
}

TEST(X4_damage_with_a_rolled_save_settles_the_waiting_hit)
{
    run("luck award Orc 1");
    run("attack Brann Orc --hold --roll 9");
    run("damage Orc 3 --from Brann --save breath --roll 2");
    sheet("Orc", "hp.current=192");
    refused("X4", "land Orc");
    run("luck spend Orc reroll-save --roll 20");
    sheet("Orc", "hp.current=196");
}

TEST(K5_a_seat_is_not_refused_for_a_penalty_that_is_secret)
{
    run("rules set luck.approval off");
    run("effect add Brann curse --saves -2 --secret");
    refused("K5", "save Brann spell --luck save");
    sit("Brann");
    ck_assert(!strstr(printed("save Brann spell --luck save"), "penalty"));
    sheet("Brann", "luck.current=19");
}
