/* I7: splitting by shares. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/rules/coins.h"

enum { MOST_SHARES = 1000 };

int share_of(const Character *holder)
{
    return WHOLE_SHARE + holder->share_shift;
}

const char *share_text(Arena *arena, int hundredths)
{
    return arena_printf(arena, "%.7g", hundredths / (double)WHOLE_SHARE);
}

static bool are_digits(const char *text, size_t least, size_t most)
{
    size_t length = strlen(text);
    return strspn(text, "0123456789") == length && length >= least && length <= most;
}

/* -1 if it is no number of hundredths. */
static long hundredths_in(Arena *arena, const char *text)
{
    Words parts = words_cut(arena, text_equal(text, "½") ? "1/2" : text, '/');
    if (parts.count == 2 && are_digits(parts.items[0], 1, 4) && are_digits(parts.items[1], 1, 3)) {
        long above = strtol(parts.items[0], NULL, 10) * WHOLE_SHARE;
        long below = strtol(parts.items[1], NULL, 10);
        return below > 0 && above % below == 0 ? above / below : -1;
    }
    parts = words_cut(arena, text, '.');
    const char *decimals = parts.count == 2 ? parts.items[1] : "";
    if (parts.count < 1 || parts.count > 2 || !are_digits(parts.items[0], *decimals ? 0 : 1, 4) ||
        !are_digits(decimals, 0, 2))
        return -1;
    return (strtol(parts.items[0], NULL, 10) * WHOLE_SHARE) +
           (strtol(decimals, NULL, 10) * (strlen(decimals) == 1 ? 10 : 1));
}

bool share_read(Play *play, const char *text, int *hundredths)
{
    long share = hundredths_in(play->arena, text_trim(play->arena, text));
    if (share < 0 || share > (long)MOST_SHARES * WHOLE_SHARE)
        return bad_input(play->error,
                         "A share is from 0 to 1,000, with at most two decimals, not \"%s\". Write "
                         "it as 1, 0.5 or 1/2.",
                         text_excerpt(play->arena, text));
    *hundredths = (int)share;
    return true;
}

bool set_share(Play *play, Character *character, int hundredths)
{
    character->share_shift = hundredths - WHOLE_SHARE;
    return record(play, ENTRY_SET, character, "I7", "'s share is now %s",
                  share_text(play->arena, hundredths));
}

static int64_t shares_among(Characters among)
{
    int64_t shares = 0;
    for (int i = 0; i < among.count; i++)
        shares += share_of(among.items[i]);
    return shares;
}

bool require_shares(Play *play, Characters among)
{
    return shares_among(among) > 0 ||
           refuse(play->error, "I7",
                  "None of them has a share (I7). Give one first, with set NAME share 1.");
}

int portion_of(int total, const Character *holder, Characters among)
{
    int64_t shares = shares_among(among);
    int64_t exact = (int64_t)total * share_of(holder);
    return shares > 0 ? (int)((exact / shares) - (exact % shares < 0)) : 0;
}

/* His part of each kind of coin: rounded down, or with a `sign` of -1 up. It is taken off `left`.
 */
static Coins take_portion(Coins coins, int sign, const Character *holder, Characters among,
                          Coins *left)
{
    Coins portion;
    for (Coin coin = 0; coin < COIN_COUNT; coin++) {
        portion.count[coin] = sign * portion_of(sign * coins.count[coin], holder, among);
        left->count[coin] -= portion.count[coin];
    }
    return portion;
}

static bool stash_odd_coins(Play *play, Coins odd)
{
    Character *stash = &play->state->stash;
    return coins_are_none(odd) ||
           (receive_coins(play, stash, odd) &&
            record(play, ENTRY_GOLD, stash, "I7", "gets the odd %s", coins_text(play->arena, odd)));
}

bool split_coins(Play *play, Character *giver, Characters among, Coins coins)
{
    const char *whole = coins_text(play->arena, coins);
    if (!require_shares(play, among) || (giver && !pay_coins(play, giver, coins)))
        return false;
    if (giver)
        record(play, ENTRY_GOLD, giver, "I7", "shares out %s", whole);
    Coins odd = coins;
    for (int i = 0; i < among.count; i++) {
        Character *holder = among.items[i];
        Coins portion = take_portion(coins, 1, holder, among, &odd);
        if (share_of(holder) == 0)
            continue;
        if (!receive_coins(play, holder, portion))
            return false;
        record(play, ENTRY_GOLD, holder, "I7", "gains %s, a share of %s",
               coins_text(play->arena, portion), whole);
    }
    return stash_odd_coins(play, odd);
}

bool split_cost(Play *play, Characters among, Character *receiver, Coins cost)
{
    const char *whole = coins_text(play->arena, cost);
    if (!require_shares(play, among))
        return false;
    Coins owed = cost;
    for (int i = 0; i < among.count; i++) {
        Character *holder = among.items[i];
        Coins portion = take_portion(cost, -1, holder, among, &owed);
        if (share_of(holder) == 0)
            continue;
        if (!pay_coins(play, holder, portion))
            return false;
        record(play, ENTRY_GOLD, holder, "I7", "pays %s, a share of %s",
               coins_text(play->arena, portion), whole);
    }
    Coins over;
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        over.count[coin] = -owed.count[coin];
    return (!receiver || gain_coins(play, receiver, cost)) && stash_odd_coins(play, over);
}
