/* I5: paying, with change, and being paid. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/coins.h"

/* A campaign may give the coins other values, and so another order. */
static void sort_from_least(const Tables *tables, Coin order[COIN_COUNT])
{
    for (Coin coin = 0; coin < COIN_COUNT; coin++) {
        int place = (int)coin;
        for (; place > 0 && tables->coin_value[order[place - 1]] > tables->coin_value[coin];
             place--)
            order[place] = order[place - 1];
        order[place] = coin;
    }
}

/* As many coins as come to no more than `copper`, out of `most`. */
static int coins_within(int64_t copper, int value, int most)
{
    return copper / value < most ? (int)(copper / value) : most;
}

/* Ruling: he counts out his least coins first, and takes back any that a greater one made needless.
 * Gives what he has paid over. */
static int64_t pay_in_others(const Tables *tables, const Coin order[COIN_COUNT], int *purse,
                             int64_t owed)
{
    int laid_out[COIN_COUNT] = {0};
    for (int i = 0; i < COIN_COUNT && owed > 0; i++) {
        int value = tables->coin_value[order[i]];
        laid_out[i] = coins_within(owed + value - 1, value, purse[order[i]]);
        owed -= (int64_t)laid_out[i] * value;
    }
    int64_t over = -owed;
    for (int i = COIN_COUNT - 1; i >= 0; i--) {
        int value = tables->coin_value[order[i]];
        int needless = coins_within(over, value, laid_out[i]);
        over -= (int64_t)needless * value;
        purse[order[i]] -= laid_out[i] - needless;
    }
    return over;
}

static bool refuse_to_pay(Play *play, const Character *holder, Coins price)
{
    const char *has = coins_text(play->arena, coins_of(holder));
    if (strchr(has, ','))
        has = arena_printf(
            play->arena, "coins worth %s",
            price_text(play->arena, play->tables, coins_worth(play->tables, coins_of(holder))));
    return refuse(play->error, "I5",
                  "%s has %s, and can't pay %s (I5). Pay less, or add gold first.", holder->name,
                  has, coins_text(play->arena, price));
}

bool pay_coins(Play *play, Character *holder, Coins price)
{
    const Tables *tables = play->tables;
    if (coins_worth(tables, coins_of(holder)) < coins_worth(tables, price))
        return refuse_to_pay(play, holder, price);
    Coins owed = price;
    for (Coin coin = 0; coin < COIN_COUNT; coin++) {
        int paid = min_int(price.count[coin], holder->coins[coin]);
        holder->coins[coin] -= paid;
        owed.count[coin] -= paid;
    }
    Coin order[COIN_COUNT];
    sort_from_least(tables, order);
    int64_t over = pay_in_others(tables, order, holder->coins, coins_worth(tables, owed));

    Coins change = {0};
    for (int i = COIN_COUNT - 1; i >= 0; i--)
        if (price.count[order[i]] > 0 || order[i] == COIN_CP) {
            change.count[order[i]] = (int)(over / tables->coin_value[order[i]]);
            over %= tables->coin_value[order[i]];
        }
    return receive_coins(play, holder, change);
}

bool receive_coins(Play *play, Character *holder, Coins coins)
{
    for (Coin coin = 0; coin < COIN_COUNT; coin++) {
        if (coins.count[coin] > LIMIT_TOTAL - holder->coins[coin])
            return bad_input(play->error,
                             "%s can hold at most 100,000,000 %s. Use a smaller number.",
                             holder->name, COIN_WORDS[coin]);
        holder->coins[coin] += coins.count[coin];
    }
    return true;
}

bool gain_coins(Play *play, Character *holder, Coins coins)
{
    return receive_coins(play, holder, coins) &&
           record(play, ENTRY_GOLD, holder, NULL, "gains %s", coins_text(play->arena, coins));
}

bool spend_coins(Play *play, Character *holder, Coins price)
{
    return pay_coins(play, holder, price) &&
           record(play, ENTRY_GOLD, holder, NULL, "pays %s", coins_text(play->arena, price));
}

const char *holder_spoken(const Character *holder)
{
    return holder->id == ENTITY_STASH ? "the stash" : holder->name;
}

void involve(Entry *entry, const Character *other)
{
    if (other && other->id != ENTITY_STASH)
        entry->object = other->id;
}

bool give_coins(Play *play, Character *giver, Character *receiver, Coins coins)
{
    if (giver == receiver)
        return bad_input(play->error, "%s has those coins already. Name somebody else.",
                         giver->name);
    const char *amount = coins_text(play->arena, coins);
    if (!pay_coins(play, giver, coins))
        return false;
    involve(
        record(play, ENTRY_GOLD, giver, NULL, "gives %s to %s", amount, holder_spoken(receiver)),
        receiver);
    if (!receive_coins(play, receiver, coins))
        return false;
    involve(
        record(play, ENTRY_GOLD, receiver, NULL, "gets %s from %s", amount, holder_spoken(giver)),
        giver);
    return true;
}

bool set_coins(Play *play, Character *holder, Coin coin, int count)
{
    holder->coins[coin] = count;
    return record(play, ENTRY_SET, holder, NULL, "'s %s is corrected", COIN_METALS[coin]);
}
