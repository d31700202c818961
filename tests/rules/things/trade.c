/* Giving, buying and selling. */
#include <string.h>

#include "luckbook/dice/dice.h"
#include "luckbook/rules/coins.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(I5_buying_pays_the_listed_price_with_change)
{
    run("gold Brom +20");
    run("item buy Brom longsword");
    run("item buy Brom torches --count 3");
    sheet("Brom", "gold=4 coins.cp=97 gear.length=2 gear.1.count=3");
    refused("I5", "item buy Brom 'plate mail'");
}

TEST(I5_a_named_price_is_for_the_whole_lot)
{
    run("gold Brom +20");
    assert_contains(rejected("item buy Brom goat"), "--price");
    run("item buy Brom goat --count 2 --price 3");
    sheet("Brom", "gold=17");
    assert_contains(rejected("item sell Brom goat"), "--price");
    run("item sell Brom goat --count 2 --price 2d6sp --roll 7");
    sheet("Brom", "coins.sp=7 gear.length=0");
}

TEST(I5_the_shop_keeps_the_fraction_of_a_copper_piece)
{
    run("gold Brom +63cp");
    run("item buy Brom 'flight arrow' --count 24");
    run("item buy Brom 'flight arrow'");
    sheet("Brom", "coins.cp=0 gear.0.count=25");
    run("item sell Brom 'flight arrow'");
    sheet("Brom", "coins.cp=2");
}

TEST(I7_things_pass_between_characters_and_the_stash)
{
    run("item add Brom torch --count 5");
    run("item give Brom torches stash --count 3");
    run("item give stash torch Mira");
    campaign("stash.gear.0.count=2 characters.0.gear.0.count=2 characters.1.gear.0.count=1");
    run("item sell stash torch --count 2");
    campaign("stash.gear.length=0 stash.coins.cp=2");
}

TEST(I7_nobody_gives_or_sells_what_he_lacks)
{
    run("item add Brom torch --count 2");
    refused(NULL, "item give Brom rope Mira");
    refused(NULL, "item give Brom torch Mira --count 3");
    refused(NULL, "item sell Brom torch --count 3");
    refused(NULL, "item give stash torch Mira");
    rejected("item give Brom torch Brom");
    rejected("item give Brom '' Mira");
    rejected("item sell Brom ''");
    rejected("item buy Brom ''");
}

TEST(I7_a_thing_keeps_its_figures_and_arrives_unequipped)
{
    run("item add Brom 'chain mail' --plus 1 --value 900");
    run("equip Brom 'chain mail'");
    run("item give Brom 'chain mail' Mira");
    campaign("characters.0.ac=10 characters.1.ac=10");
    run("equip Mira 'chain mail'");
    sheet("Mira", "ac=4");
    run("item sell Mira 'chain mail'");
    sheet("Mira", "ac=10 gold=900");
}

TEST(I8_a_trade_tells_seats_no_secret)
{
    run("item add Brom 'cursed ring' --secret");
    run("item add Brom 'ring of wishes' --unidentified 'brass band' --value 5000 --count 2");
    run("item give Brom 'cursed ring' stash");
    run("item give Brom 'ring of wishes' stash");
    run("item sell Brom 'ring of wishes'");
    sit("Brom");
    const char *heard = FORMAT("%s%s", heard_from("log"), heard_from("show"));
    assert_contains(heard, "brass band");
    ck_assert_ptr_null(strstr(heard, "cursed"));
    ck_assert_ptr_null(strstr(heard, "wishes"));
}

TEST(I7_a_recap_counts_what_comes_from_the_stash_as_loot_and_not_what_is_bought)
{
    run("item add stash crown");
    run("gold Brom +5");
    run("session start");
    run("item give stash crown Brom");
    run("item buy Brom dagger");
    const char *recap = printed("session show 1");
    assert_contains(recap, "crown");
    ck_assert_ptr_null(strstr(recap, "dagger"));
}

/* The property: all that the party holds changes only by what a shop gave and took. */

static const char *const HOLDERS[] = {"Brom", "Mira", "Hob", "stash"};

static const struct {
    const char *name;
    int copper;
} WARES[] = {{"torch", 1}, {"dagger", 200}, {"spear", 80}, {"long sword", 1500}};

static const int COPPER[COIN_COUNT] = {500, 100, 50, 10, 1};

enum { STEPS = 150 };

typedef struct {
    int64_t copper;
    int wares[COUNT_OF(WARES)];
} Holdings;

static void count_in(Holdings *holdings, const Character *holder)
{
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        holdings->copper += (int64_t)holder->coins[coin] * COPPER[coin];
    Items gear = gear_of(holder);
    for (int i = 0; i < gear.count; i++)
        for (int ware = 0; ware < COUNT_OF(WARES); ware++)
            if (text_equal(gear.items[i].name, WARES[ware].name))
                holdings->wares[ware] += gear.items[i].count;
}

static Holdings counted(void)
{
    const State *state = campaign_state();
    Holdings holdings = {0};
    count_in(&holdings, &state->stash);
    for (int i = 0; i < state->characters.count; i++)
        count_in(&holdings, state->characters.items[i]);
    return holdings;
}

static int pick(Random *random, int count)
{
    return random_die(random, count) - 1;
}

/* A command, and in `after` what it should leave. */
static const char *some_deal(Random *random, Holdings *after)
{
    const char *one = HOLDERS[pick(random, COUNT_OF(HOLDERS))];
    const char *other = HOLDERS[pick(random, COUNT_OF(HOLDERS))];
    int ware = pick(random, COUNT_OF(WARES));
    int count = random_die(random, 3);
    int coin = pick(random, COIN_COUNT);
    int amount = random_die(random, 23);
    const char *lot = FORMAT("'%s' --count %d", WARES[ware].name, count);
    const char *coins = FORMAT("%d%s", amount, COIN_WORDS[coin]);
    int sign = pick(random, 2) ? 1 : -1;
    switch (pick(random, 6)) {
    case 0:
    case 1:
        after->wares[ware] += sign * count;
        after->copper -= (int64_t)sign * count * WARES[ware].copper;
        return FORMAT("item %s %s %s", sign > 0 ? "buy" : "sell", one, lot);
    case 2:
        return FORMAT("item give %s %s %s", one, lot, other);
    case 3:
        return FORMAT("gold %s %s --to %s", one, coins, other);
    case 4:
        return FORMAT("gold %s %s --split --to %s", sign > 0 ? one : "party", coins,
                      sign > 0 ? "party" : one);
    default:
        after->copper += (int64_t)sign * amount * COPPER[coin];
        return FORMAT("gold party %c%s --split", sign > 0 ? '+' : '-', coins);
    }
}

static const uint64_t SEEDS[] = {1, 2, 3};

TEST_EACH(I5_no_run_of_deals_and_undos_makes_or_loses_a_coin_or_an_item, SEEDS)
{
    run("add Hob" HUMAN "--class fighter:1 --hp 8");
    run("set Hob share 0.5");
    run("gold party,stash '+3pp 9gp 3ep 7sp 4cp'");
    run("item add party dagger --count 4");
    Random random = {SEEDS[_i], 0};
    Holdings history[STEPS + 1] = {counted()};
    int standing = 0;
    int accepted = 0;
    for (int step = 0; step < STEPS; step++) {
        Holdings after = history[standing];
        bool undoes = standing > 0 && pick(&random, 6) == 0;
        const char *command = undoes ? "undo --yes" : some_deal(&random, &after);
        if (undoes) {
            run("%s", command);
            standing--;
        } else if (attempt(command) == ERROR_NONE) {
            history[++standing] = after;
            accepted++;
        }
        Holdings held = counted();
        ck_assert_msg(held.copper == history[standing].copper &&
                          memcmp(held.wares, history[standing].wares, sizeof held.wares) == 0,
                      "step %d, %s", step, command);
    }
    ck_assert_int_gt(accepted, STEPS / 3);
}

TEST(I1_one_of_a_known_kind_joins_its_plural)
{
    run("gold Brom +20");
    run("item add Brom 'sling bullets' --count 3");
    run("item buy Brom 'sling bullet' --count 20");
    run("item add Brom torch");
    run("item add Brom torches --count 2");
    sheet("Brom", "gear.length=2 gear.0.count=23 gear.1.count=3");
    run("item add Brom glass");
    run("item add Brom glasses");
    sheet("Brom", "gear.length=4");
}
