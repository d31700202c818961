/* Coins, in a column for each kind or all in one cell. */
#include <string.h>

#include "parts.h"

static void give_coins(Row *row, const char *coins)
{
    row_follow(row, STAGE_THINGS, "gold", arena_printf(row->arena, "+%s", coins));
}

bool read_coins_among_gear(Row *row, const char *text)
{
    bool is_coins = cell_match(row->arena, text, "^([0-9][0-9,]* ?[cegps]p\\.? *)+$").count > 0;
    if (is_coins)
        give_coins(row, text);
    return is_coins;
}

/* "2,5" is two and a half where the file has its commas and points the other way round. */
static const char *with_decimal_point(Arena *arena, const char *cell)
{
    Words found = cell_match(arena, cell, "^([0-9]+),([0-9]{1,2}( ?gp)?)$");
    return found.count > 0 ? arena_printf(arena, "%s.%s", found.items[1], found.items[2]) : cell;
}

static void give_cell(Row *row, const char *cell)
{
    Words parts = cell_parts(row->arena, with_decimal_point(row->arena, cell), ",;/&+");
    if (!text_equal(cell, "0"))
        give_coins(row, words_join(row->arena, parts, " "));
}

bool settle_coins(Row *row)
{
    Arena *arena = row->arena;
    const char *gold = row_value(row, "--gold");
    if (cell_match(arena, gold, "[0-9] ?([cegps]p|gold|silver|copper)|^[0-9,]*[0-9][.,][0-9]{1,2}$")
            .count > 0) {
        give_cell(row, gold);
        row_put(row, "--gold", "0");
    }
    if (row_value(row, PURSE_COLUMN))
        give_cell(row, row_take(row, PURSE_COLUMN));
    Text coins = {.arena = arena};
    for (Coin coin = 0; coin < COIN_COUNT; coin++) {
        const char *cell = row_take(row, COIN_WORDS[coin]);
        Words found = cell_match(arena, cell,
                                 arena_printf(arena, "^([0-9][0-9,]*) ?(%s)?$", COIN_WORDS[coin]));
        if (cell && found.count == 0)
            return bad_input(row->error, "Its %s must be a whole number of coins, not \"%s\".",
                             COIN_WORDS[coin], text_excerpt(arena, cell));
        if (cell && !text_equal(found.items[1], "0"))
            text_join(&coins, " ", "%s%s", found.items[1], COIN_WORDS[coin]);
    }
    if (coins.length > 0)
        give_coins(row, text_string(&coins));
    return true;
}
