/* The sheet: what is written on it, rather than worked out. */
#include "luckbook/rules/sheet.h"
#include "sheet.h"

static void add_items(Sheet *sheet, Items items, SheetEdit edit)
{
    for (int i = 0; i < items.count; i++) {
        const Item *item = &items.items[i];
        const char *label =
            item->count > 1 ? FORMAT("%s (%d)", item->name, item->count) : item->name;
        sheet_add(sheet, (SheetRow){label, "", .field_value = item->name, .edit = edit});
    }
}

void section_gear(Sheet *sheet)
{
    int gold = sheet->character->coins[COIN_GP];
    if (gold > 0)
        sheet_add(sheet, (SheetRow){"Gold", FORMAT("%d gp", gold), .field = "gold",
                                    .field_value = FORMAT("%d", gold)});
    add_items(sheet, sheet->character->gear, EDIT_DROP_ITEM);
}

void section_feats(Sheet *sheet)
{
    add_items(sheet, sheet->character->feats, EDIT_DROP_FEAT);
}
