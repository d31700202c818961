/* Giving, buying and selling. */
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"

/* "torch (6)" */
static const char *lot_text(Play *play, const Item *lot)
{
    return lot->count == 1 ? item_called(lot)
                           : arena_printf(play->arena, "%s (%d)", item_called(lot), lot->count);
}

static bool take_lot(Play *play, Character *holder, const char *text, int count, Item *lot)
{
    const Item *item = find_item(play, holder, text);
    return item && take_item(play, holder, item, count, lot);
}

bool give_item(Play *play, Character *giver, Character *receiver, const char *text, int count)
{
    Item lot;
    if (giver == receiver)
        return bad_input(play->error,
                         "%s can't be both the giver and the receiver. Name somebody else.",
                         giver->name);
    if (!take_lot(play, giver, text, count, &lot))
        return false;
    const char *what = lot_text(play, &lot);
    Entry *entry =
        record(play, ENTRY_GIVE, giver, NULL, "gives %s to %s", what, holder_spoken(receiver));
    entry->concealed |= lot.secret;
    involve(entry, receiver);

    lot.stowed = false;
    if (!put_item(play, receiver, lot))
        return false;
    entry = record(play, ENTRY_GIVE, receiver, NULL, "gets %s from %s", what, holder_spoken(giver));
    entry->concealed |= lot.secret;
    entry->topic = giver->npc || giver->id == ENTITY_STASH ? item_called(&lot) : NULL;
    involve(entry, giver);
    return true;
}

typedef enum { BUYING, SELLING } Trade;

/* Ruling: it sells for what it costs, and the shop keeps any fraction of a copper piece. */
static bool price_lot(Play *play, const Item *lot, Trade trade, const Coins *agreed, Coins *price)
{
    if (agreed) {
        *price = *agreed;
        return true;
    }
    Figures figures = lot->figures;
    if (figures.cost == 0 && !figures.kind)
        return bad_input(play->error, "No price is known for %s. Give one with --price.",
                         item_called(lot));
    if (figures.plus != 0 && !lot->false_name)
        remark(
            play,
            "No price was named, so %s went at its listed value, with nothing added for its plus.",
            lot->name);
    int bundle = max_int(1, figures.bundle);
    int64_t copper = (int64_t)figures.cost * lot->count;
    *price = coins_for(play->tables, (copper + (trade == BUYING ? bundle - 1 : 0)) / bundle);
    return true;
}

bool buy_item(Play *play, Character *buyer, const char *text, int count, const Coins *agreed)
{
    if (!require_label(play, text))
        return false;
    Item lot = item_from_text(play, text);
    Coins price;
    lot.count = count;
    if (!price_lot(play, &lot, BUYING, agreed, &price) || !pay_coins(play, buyer, price) ||
        !put_item(play, buyer, lot))
        return false;
    return record(play, ENTRY_ITEM, buyer, NULL, "buys %s for %s", lot_text(play, &lot),
                  coins_text(play->arena, price));
}

bool sell_item(Play *play, Character *seller, const char *text, int count, const Coins *agreed)
{
    Item lot;
    Coins price;
    if (!take_lot(play, seller, text, count, &lot) ||
        !price_lot(play, &lot, SELLING, agreed, &price) || !receive_coins(play, seller, price))
        return false;
    record(play, ENTRY_ITEM, seller, NULL, "sells %s for %s", lot_text(play, &lot),
           coins_text(play->arena, price))
        ->concealed |= lot.secret;
    return true;
}
