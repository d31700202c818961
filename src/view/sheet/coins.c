/* The sheet: his purse. And the stash, which reads like a part of a sheet. */
#include "luckbook/rules/coins.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/view/view.h"
#include "sheet.h"

/* "worth 12 gp, 5 sp", or NULL if that would only repeat them. */
static const char *worth_of(Sheet *sheet, Coins coins)
{
    const char *worth = price_text(sheet->arena, sheet->tables, coins_worth(sheet->tables, coins));
    return text_equal(worth, coins_text(sheet->arena, coins)) ? NULL
                                                              : FORMAT("worth %s in all", worth);
}

void section_coins(Sheet *sheet)
{
    const Character *character = sheet->character;
    const char *worth = worth_of(sheet, coins_of(character));
    for (Coin coin = 0; coin < COIN_COUNT; coin++) {
        int count = character->coins[coin];
        if (count == 0)
            continue;
        sheet_add(sheet,
                  (SheetRow){text_capitalized(sheet->arena, COIN_METALS[coin]),
                             FORMAT("%d %s", count, COIN_WORDS[coin]), worth, worth ? "I5" : NULL,
                             .field = coin == COIN_GP ? "gold" : COIN_WORDS[coin],
                             .field_value = FORMAT("%d", count)});
        worth = NULL;
    }
    if (share_of(character) != WHOLE_SHARE) {
        const char *share = share_text(sheet->arena, share_of(character));
        sheet_add(sheet, (SheetRow){"Share", share, "of what is split", "I7", .field = "share",
                                    .field_value = share});
    }
}

SheetSection view_stash(Arena *arena, const State *state)
{
    Sheet sheet = {arena, state, &state->tables, &state->stash,
                   .section = {.title = "The stash", .page = SHEET_PAGE_GEAR}};
    Coins coins = coins_of(&state->stash);
    if (coins_are_none(coins) && gear_of(&state->stash).count == 0)
        return sheet.section;
    sheet_add(&sheet, (SheetRow){"Coins", coins_text(arena, coins), worth_of(&sheet, coins), "I7",
                                 .edit = EDIT_COINS});
    sheet_add_items(&sheet);
    return sheet.section;
}
