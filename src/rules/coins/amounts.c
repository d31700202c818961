/* I5: an amount of coins, as it is typed and as it is said. */
#include <ctype.h>
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/dice/printed.h"
#include "luckbook/rules/coins.h"

#define DIGITS "0123456789"

enum { MOST_DECIMALS = 6 };

const char *const COIN_METALS[COIN_COUNT] = {"platinum", "gold", "electrum", "silver", "copper"};

Coins coins_of(const Character *holder)
{
    Coins coins;
    memcpy(coins.count, holder->coins, sizeof coins.count);
    return coins;
}

bool coins_are_none(Coins coins)
{
    return memcmp(&coins, &(Coins){0}, sizeof coins) == 0;
}

int64_t coins_worth(const Tables *tables, Coins coins)
{
    int64_t copper = 0;
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        copper += (int64_t)coins.count[coin] * tables->coin_value[coin];
    return copper;
}

Coins coins_for(const Tables *tables, int64_t copper)
{
    static const Coin IN_SHOPS[] = {COIN_GP, COIN_SP, COIN_CP};
    Coins coins = {0};
    for (int i = 0; i < COUNT_OF(IN_SHOPS); i++) {
        int64_t count = copper / tables->coin_value[IN_SHOPS[i]];
        coins.count[IN_SHOPS[i]] = count < INT32_MAX ? (int)count : INT32_MAX;
        copper %= tables->coin_value[IN_SHOPS[i]];
    }
    return coins;
}

const char *coins_text(Arena *arena, Coins coins)
{
    Text text = {.arena = arena};
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        if (coins.count[coin] != 0)
            text_join(&text, ", ", "%d %s", coins.count[coin], COIN_WORDS[coin]);
    return text.length > 0 ? text_string(&text) : "0 gp";
}

const char *price_text(Arena *arena, const Tables *tables, int64_t copper)
{
    return coins_text(arena, coins_for(tables, copper));
}

/* What follows the first of `words` that stands whole at `at`, spaces aside; or `at`. */
static const char *past_any(const char *at, const char *const *words)
{
    const char *start = at + strspn(at, " ");
    for (; *words; words++)
        if (text_starts_with(start, *words) && !isalpha((unsigned char)start[strlen(*words)]))
            return start + strlen(*words);
    return at;
}

/* One amount of a text, and the coin that it is in. */
typedef struct {
    const char *amount;
    Coin coin;
    bool named;
    const char *rest;
} Term;

static Term first_term(Arena *arena, const char *text)
{
    static const char *const PIECES[] = {"pieces", "piece", "coins", "coin", NULL};
    static const char *const JOINS[] = {"and", NULL};
    for (const char *at = text; *at; at++)
        for (Coin coin = 0; coin < COIN_COUNT; coin++) {
            const char *end =
                past_any(at, (const char *[]){COIN_WORDS[coin], COIN_METALS[coin], NULL});
            if (end == at)
                continue;
            end = past_any(end, PIECES);
            end = past_any(end + strspn(end, " .,;+&"), JOINS);
            return (Term){text_trim(arena, arena_slice(arena, text, (size_t)(at - text))), coin,
                          true, end + strspn(end, " ")};
        }
    return (Term){text, COIN_GP, false, ""};
}

static bool not_coins(Play *play, const char *text)
{
    return bad_input(play->error,
                     "\"%s\" is no amount of coins. Write it as 12, 5sp, \"3gp 4sp\", 2.5 or "
                     "\"2d6 sp\"; the coins are pp, gp, ep, sp and cp.",
                     text_excerpt(play->arena, text));
}

static bool add_count(Play *play, Coins *coins, Coin coin, int count)
{
    coins->count[coin] += count;
    return coins->count[coin] <= LIMIT_TOTAL ||
           bad_input(play->error, "An amount has at most 100,000,000 of one coin. Give less.");
}

static bool not_whole(Play *play, Term term)
{
    return bad_input(play->error, "%s %s is no whole number of copper pieces. Round it.",
                     text_excerpt(play->arena, term.amount), COIN_WORDS[term.coin]);
}

/* A part of a coin comes as smaller ones. */
static bool add_part(Play *play, Coins *coins, Term term, int64_t over, int64_t under)
{
    int64_t copper = over * play->tables->coin_value[term.coin];
    if (copper % under != 0)
        return not_whole(play, term);
    Coins small = coins_for(play->tables, copper / under);
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        add_count(play, coins, coin, small.count[coin]);
    return !failed(play->error);
}

static bool add_fraction(Play *play, Coins *coins, Term term, const char *digits)
{
    int64_t over = 0;
    int64_t under = 1;
    if (strlen(digits) > MOST_DECIMALS)
        return not_whole(play, term);
    for (; *digits; digits++, under *= 10)
        over = (over * 10) + (*digits - '0');
    return add_part(play, coins, term, over, under);
}

static bool add_term(Play *play, Term term, const char *text, const char *purpose, Coins *coins)
{
    Fraction part;
    if (fraction_read(term.amount, &part) && part.over < part.under)
        return add_count(play, coins, term.coin, part.whole) &&
               add_part(play, coins, term, part.over, part.under);
    const char *plain = dice_plain(play->arena, term.amount);
    size_t whole = strspn(plain, DIGITS);
    const char *decimals = plain + whole + (plain[whole] == '.');
    if (decimals[strspn(decimals, DIGITS)]) {
        if (!dice_check(term.amount, &(DiceRange){0}, &(Error){0}) && !strpbrk(plain, "d("))
            return not_coins(play, text);
        return amount_check(term.amount, purpose, play->error) &&
               add_count(play, coins, term.coin, roll_amount(play, term.amount, 0, purpose)) &&
               !failed(play->error);
    }
    if (whole == 0 && !*decimals)
        return not_coins(play, text);
    int count = 0;
    return (whole == 0 || text_to_int(arena_slice(play->arena, plain, whole),
                                      text_capitalized(play->arena, purpose), 0, LIMIT_TOTAL,
                                      &count, play->error)) &&
           add_count(play, coins, term.coin, count) && add_fraction(play, coins, term, decimals);
}

bool coins_read(Play *play, const char *text, const char *purpose, Coins *coins)
{
    const char *whole = text_fold_figures(play->arena, text_trim(play->arena, text));
    const char *rest = whole;
    *coins = (Coins){0};
    do {
        Term term = first_term(play->arena, rest);
        if (!term.named && rest != whole)
            return not_coins(play, text);
        if (!add_term(play, term, text, purpose, coins))
            return false;
        rest = term.rest;
    } while (*rest);
    return true;
}

bool price_read(Play *play, const char *text, const char *purpose, int *copper)
{
    Coins coins;
    if (!coins_read(play, text, purpose, &coins))
        return false;
    int64_t worth = coins_worth(play->tables, coins);
    if (worth > LIMIT_TOTAL)
        return bad_input(play->error, "The %s can be at most %s. Give less.", purpose,
                         price_text(play->arena, play->tables, LIMIT_TOTAL));
    *copper = (int)worth;
    return true;
}
