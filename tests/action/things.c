/* The forms that name things. */
#include "luckbook/action/things.h"
#include "acting.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *const COMPLETED[][2] = {
    {"long s", "long sword"}, {"Warh+1", "warhammer +1"}, {"nagi", "Naginata"},
    {"ring", "ring"},         {"wine ", "wine"},          {"bow", "bow"},
    {"ruby", "ruby"},
};

TEST_EACH(a_word_that_is_broken_off_is_completed_from_the_catalogue, COMPLETED)
{
    run("item define Naginata --like glaive");
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "item-add");
    give(actor, &filling, "Item", COMPLETED[_i][0]);
    ck_assert_str_eq(answer_value(&test_arena, answer_to(&filling, "Item")), COMPLETED[_i][1]);
}

TEST(what_fits_is_offered_with_its_price_and_weight)
{
    ThingOffers offers = thing_offers(actor_on("Brom"), &test_arena, "arrow");
    ck_assert_int_eq(offers.count, 2);
    ck_assert_str_eq(offers.items[0].name, "flight arrow");
    ck_assert_str_eq(offers.items[0].price_and_weight, "3 sp for 12, 0.1 lb");
}

TEST(a_seat_is_offered_none_of_the_campaigns_own_kinds)
{
    run("item define Soulreaver --damage 3d6");
    ck_assert_int_eq(thing_offers(actor_on("Brom"), &test_arena, "soul").count, 1);
    sit("Brom");
    ck_assert_int_eq(thing_offers(actor_on("Brom"), &test_arena, "soul").count, 0);
}

TEST(equipping_offers_other_weapons_first_and_tells_namesakes_apart)
{
    run("item add Brom rope");
    run("item add Brom leather");
    run("item add Brom dagger");
    run("item add Brom dagger --plus 1");
    run("item add Brom club");
    run("equip Brom club");
    Filling filling = start_form(actor_on("Brom"), "equip");
    ck_assert_str_eq(words_join(&test_arena, answer_to(&filling, "Item")->choices, ", "),
                     "dagger #1, dagger #2, leather, rope");
}
