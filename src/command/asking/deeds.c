#include "deeds.h"

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/parse/tests.h"
#include "luckbook/base/typing.h"

static bool plays_all(const Call *call)
{
    return call->state->tables.game == GAME_ALL;
}

/* Ruling: a check of an ability is called for by the DM, as a save is. A skill is his own idea. */
Deed deed_in_check(const Call *call)
{
    bool of_ability = names_ability(call->arena, arg(call, "CHECK"));
    return plays_all(call) || of_ability ? DEED_FREE : DEED_ACTION;
}

Deed deed_in_equipping(const Call *call)
{
    return plays_all(call) ? DEED_FREE : DEED_GEAR;
}

Deed deed_in_gold(const Call *call)
{
    if (arg(call, "--to"))
        return DEED_GEAR;
    const char *coins = text_trim(call->arena, text_plain(call->arena, arg(call, "+COINS|-COINS")));
    return *coins == '-' ? DEED_FREE : DEED_WINDFALL;
}

Deed deed_in_item_use(const Call *call)
{
    bool aimed = false;
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *option = &call->arguments.items[i];
        aimed |= option->is_option && option->value && !option->shared &&
                 !text_equal(option->key, "--count");
    }
    return plays_all(call) && !aimed ? DEED_FREE : DEED_GEAR;
}

Deed deed_in_shield_roll(const Call *call)
{
    return plays_all(call) && !call->state->tables.luck.approval ? DEED_FREE : DEED_ACTION;
}
