/* The sheet: gear with what it weighs, and feats. */
#include "luckbook/rules/sheet.h"
#include "luckbook/view/things.h"
#include "sheet.h"

static const char *label_of(Sheet *sheet, const Item *item)
{
    return item->count != 1 ? FORMAT("%s (%d)", item->name, item->count) : item->name;
}

static const char *state_of(const Item *item)
{
    Category category = item->figures.category;
    if (item->stowed)
        return "stowed";
    if (!item->equipped)
        return item->shattered ? "shattered" : NULL;
    if (item_is_weapon(item) || category == CATEGORY_SHIELD)
        return "in hand";
    return category == CATEGORY_AMMUNITION ? "ready" : "worn";
}

static const char *item_value(Sheet *sheet, const Item *item)
{
    Text text = {.arena = sheet->arena};
    if (item->count == 0)
        text_add(&text, WARN "none left" PLAIN);
    else if (state_of(item))
        text_add(&text, "%s%s" PLAIN, item->equipped ? STRONG : DIM, state_of(item));
    if (item->charged)
        text_join(&text, ", ", "%s%d charge%s" PLAIN, item->charges ? "" : WARN, item->charges,
                  plural(item->charges));
    if (item->false_name)
        text_join(&text, ", ", WARN "unidentified" PLAIN);
    int64_t weight = (int64_t)item->figures.weight * item->count;
    if (weight > 0 && sheet->tables->parts.load && !item->stowed)
        text_join(&text, ", ", DIM "%s lb" PLAIN, pounds_text(sheet->arena, weight));
    return text_string(&text);
}

static const char *item_why(Sheet *sheet, const Item *item)
{
    Text text = {.arena = sheet->arena};
    if (item->false_name)
        text_add(&text, "players see %s", item->false_name);
    if (item->spell)
        text_join(&text, "; ", "holds %s", item->spell);
    if (item->spell && item->caster_level > 0)
        text_add(&text, ", at level %d", item->caster_level);
    Figures priced = item->figures;
    priced.weight = 0;
    const char *parts[] = {view_item_figures(sheet->arena, sheet->tables, &item->figures),
                           view_price_and_weight(sheet->arena, sheet->tables, &priced)};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (*parts[i])
            text_join(&text, "; ", "%s", parts[i]);
    return text.length > 0 ? text_string(&text) : NULL;
}

/* What is most often done with such a thing. */
static SheetEdit edit_for(const Item *item)
{
    const Figures *figures = &item->figures;
    if (item->count == 0 || (item->charged && item->charges == 0 && !item_is_weapon(item)))
        return EDIT_DROP_ITEM;
    if (item->equipped)
        return EDIT_UNEQUIP;
    if (!item_is_weapon(item) && (item->charged || item->spell || figures->stays))
        return EDIT_USE_ITEM;
    return figures->category != CATEGORY_GEAR || worn_ac(figures) || worn_saves(figures)
               ? EDIT_EQUIP
               : EDIT_DROP_ITEM;
}

static void add_items_if(Sheet *sheet, Words handles, bool equipped)
{
    bool stash = sheet->character->id == ENTITY_STASH;
    for (int i = 0; i < handles.count; i++) {
        const Item *item = &gear_of(sheet->character).items[i];
        if (item->equipped == equipped)
            sheet_add(sheet, (SheetRow){label_of(sheet, item), item_value(sheet, item),
                                        item_why(sheet, item), .field_value = handles.items[i],
                                        .edit = stash ? EDIT_TAKE_FROM_STASH : edit_for(item)});
    }
}

void sheet_add_items(Sheet *sheet)
{
    Words handles = view_item_handles(sheet->arena, gear_of(sheet->character));
    add_items_if(sheet, handles, true);
    add_items_if(sheet, handles, false);
}

static const char *load_why(Sheet *sheet, Load load)
{
    Text text = {.arena = sheet->arena};
    Character penniless = *sheet->character;
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        penniless.coins[coin] = 0;
    int64_t coins = load.weight - load_of(sheet->tables, &penniless).weight;
    if (load.limit == 0)
        text_add(&text, "no limit without a Strength");
    else if (is_overloaded(load))
        text_add(&text, "past the %d lb that this Strength can carry", load.limit);
    else if (load.band == sheet->tables->bands.items)
        text_add(&text, "unburdened up to %d lb", load.limit);
    else
        text_add(&text, "%s up to %d lb", load.band->name, load.limit);
    if (coins > 0)
        text_add(&text, "; coins are %s lb of it", pounds_text(sheet->arena, coins));
    if (sheet->tables->load.penalties && load.band->hit)
        text_add(&text, "; %+d to hit", load.band->hit);
    if (sheet->tables->load.penalties && load.band->ac)
        text_add(&text, ", Armor Class %d worse", -load.band->ac);
    return text_string(&text);
}

static void add_load(Sheet *sheet, Load load)
{
    const char *pounds = pounds_text(sheet->arena, load.weight);
    bool slowed = load.band->move_percent < 100;
    const char *value = slowed ? FORMAT("%s lb, " WARN "%s" PLAIN, pounds, load.band->name)
                               : FORMAT("%s lb", pounds);
    sheet_add(sheet, (SheetRow){"Load", value, load_why(sheet, load), "I6", .notable = slowed});
}

/* What `set` corrects is his movement before any load. */
static void add_movement(Sheet *sheet)
{
    Sum move = move_sum(sheet->arena, sheet->tables, sheet->character);
    int unburdened = move.total;
    for (int i = 0; i < move.parts.count; i++)
        unburdened -= move.parts.items[i].amount;
    const char *ink = move.total < unburdened ? WARN : "";
    sheet_add(sheet, (SheetRow){"Movement", FORMAT("%s%d" PLAIN, ink, move.total), sum_text(move),
                                .field = "move", .field_value = FORMAT("%d", unburdened)});
}

void section_gear(Sheet *sheet)
{
    Load load = load_of(sheet->tables, sheet->character);
    bool laden = sheet->tables->parts.load && load.weight > 0;
    if (laden)
        add_load(sheet, load);
    if (laden || sheet->character->move > 0)
        add_movement(sheet);
    sheet_add_items(sheet);
}

void section_feats(Sheet *sheet)
{
    Items feats = sheet->character->feats;
    for (int i = 0; i < feats.count; i++)
        sheet_add(sheet, (SheetRow){label_of(sheet, &feats.items[i]), "",
                                    .field_value = feats.items[i].name, .edit = EDIT_DROP_FEAT});
}
