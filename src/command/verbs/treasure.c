/* Coins, trade and experience. */
#include "command/asking/deeds.h"
#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/parse/holders.h"
#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/rules/coins.h"
#include "luckbook/rules/things.h"

static bool run_xp(Call *call)
{
    Characters targets = {0};
    int xp = 0;
    bool going = arg_living(call, "NAMES", &targets) &&
                 read_large_amount(call, arg(call, "AMOUNT"), "experience", &xp);
    if (going && arg(call, "--split"))
        return split_xp(call->play, targets, xp);
    for (int i = 0; going && i < targets.count; i++)
        going = gain_xp(call->play, targets.items[i], xp);
    return going;
}

#define SIGNED_COINS "+COINS|-COINS"

/* What `gold` was told. */
typedef struct {
    Characters named, receivers;
    Coins coins;
    bool paid, split;
} Dealing;

static bool read_dealing(Call *call, Dealing *dealing)
{
    const char *text = text_trim(call->arena, text_plain(call->arena, arg(call, SIGNED_COINS)));
    if (!arg_holders(call, "NAMES", &dealing->named) ||
        !arg_holders(call, "--to", &dealing->receivers))
        return false;
    dealing->paid = *text == '-' || dealing->receivers.count > 0;
    dealing->split = arg(call, "--split");
    text += *text == '+' || *text == '-';
    if (!text_equal(text, "all"))
        return coins_read(call->play, text, "gold", &dealing->coins);
    if (!dealing->paid || dealing->named.count > 1)
        return bad_input(
            call->error,
            "\"all\" empties one purse. Use it as in: gold stash all --to party --split.");
    dealing->coins = coins_of(dealing->named.items[0]);
    return !coins_are_none(dealing->coins) ||
           refuse(call->error, NULL, "%s has no coins. Add gold first.",
                  dealing->named.items[0]->name);
}

static bool deal_in_shares(Call *call, const Dealing *dealing)
{
    Characters named = dealing->named;
    Characters receivers = dealing->receivers;
    if (!dealing->paid)
        return split_coins(call->play, NULL, named, dealing->coins);
    if (receivers.count == 0 && named.count == 1 && named.items[0]->id == ENTITY_STASH)
        return bad_input(call->error,
                         "Say who shares it, as in: gold stash all --to party --split.");
    if (receivers.count <= 1)
        return split_cost(call->play, named, receivers.count ? receivers.items[0] : NULL,
                          dealing->coins);
    if (named.count > 1)
        return bad_input(call->error,
                         "A split has several on one side only. Pass it through the stash.");
    return split_coins(call->play, named.items[0], receivers, dealing->coins);
}

/* Among several, nobody pays himself. */
static bool deal_with_each(Call *call, const Dealing *dealing, Character *holder)
{
    Characters receivers = dealing->receivers;
    if (receivers.count == 0)
        return (dealing->paid ? spend_coins : gain_coins)(call->play, holder, dealing->coins);
    bool several = dealing->named.count > 1 || receivers.count > 1;
    for (int i = 0; i < receivers.count; i++)
        if ((receivers.items[i] != holder || !several) &&
            !give_coins(call->play, holder, receivers.items[i], dealing->coins))
            return false;
    return true;
}

static bool run_gold(Call *call)
{
    Dealing dealing = {0};
    bool going = read_dealing(call, &dealing);
    if (going && dealing.split)
        return deal_in_shares(call, &dealing);
    for (int i = 0; going && i < dealing.named.count; i++)
        going = deal_with_each(call, &dealing, dealing.named.items[i]);
    return going;
}

static bool run_give(Call *call)
{
    Character *giver = NULL;
    Character *receiver = NULL;
    int count = 1;
    return arg_holder(call, "NAME", &giver) && arg_holder(call, "TO", &receiver) &&
           arg_int(call, "--count", 1, LIMIT_NUMBER, &count) &&
           give_item(call->play, giver, receiver, arg_text(call, "TEXT"), count);
}

static bool trade(Call *call, bool (*rule)(Play *play, Character *holder, const char *text,
                                           int count, const Coins *agreed))
{
    Character *holder = NULL;
    const char *typed = arg(call, "--price");
    Coins price;
    int count = 1;
    return arg_holder(call, "NAME", &holder) && arg_int(call, "--count", 1, LIMIT_NUMBER, &count) &&
           (!typed || coins_read(call->play, typed, "price", &price)) &&
           rule(call->play, holder, arg_text(call, "TEXT"), count, typed ? &price : NULL);
}

static bool run_buy(Call *call)
{
    return book_load_library(call->book, call->state, &ITEM_KIND_SHAPE, NULL, call->error) &&
           trade(call, buy_item);
}

static bool run_sell(Call *call)
{
    return trade(call, sell_item);
}

static const Command COMMANDS[] = {
    {"xp", "NAMES AMOUNT [--split]", CHANGES, DM_ONLY, run_xp, "X2",
     "Give each that much experience, or --split it by their shares. Each adds his own xp-bonus. A "
     "level that it reaches comes at once."},
    {"gold", "NAMES " SIGNED_COINS " [--split] [--to NAMES]", CHANGES,
     HIS_DEED(DEED_GEAR, "change the purse by +COINS|-COINS", .but = "--split",
              .deed_in = deed_in_gold),
     run_gold, "I5",
     "Each gains or pays that much: 12, 5sp, \"3gp 4sp\", 2.5, 1,200, \"2d6 sp\", or -all. Change "
     "is made for him. "
     "--split divides it by their shares, and --to pays it to others. The stash may be named."},
    {"item give", "NAME TEXT TO [--count N]", CHANGES, HIS_DEED(DEED_GEAR, "give TEXT to TO"),
     run_give, "I7", "Hand a thing to another character, or to or from the stash."},
    {"item buy", "NAME TEXT [--count N] [--price COINS]", CHANGES, HIS_DEED(DEED_GEAR, "buy TEXT"),
     run_buy, "I5",
     "Pay for a thing, and add it. The price is the catalogue's, or --price for the whole lot."},
    {"item sell", "NAME TEXT [--count N] [--price COINS]", CHANGES,
     HIS_DEED(DEED_GEAR, "sell TEXT"), run_sell, "I5",
     "Part with a thing for its full value, or --price for the whole lot."},
};

const CommandGroup TREASURE_COMMANDS = {"Treasure", LIST_OF(COMMANDS)};
