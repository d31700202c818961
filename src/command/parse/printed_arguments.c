/* Armor Class and attacks as they are printed, for `add` and `set`. */
#include "arguments.h"
#include "command/call.h"
#include "luckbook/dice/printed.h"
#include "luckbook/rules/sheet.h"

bool read_armor_class(Call *call, const char *text, int *ac)
{
    const Tables *tables = &call->state->tables;
    PrintedArmorClass read;
    if (!printed_armor_class(call->arena, text, &read, call->error))
        return false;
    *ac = read.descends ? ac_as_written(tables, read.value) : read.value;
    if (*ac <= WORST_DESCENDING_AC || tables->combat.ascending_ac || call->rerun)
        return true;
    return confirm(call->play, "S9",
                   arena_printf(call->arena,
                                "Does Armor Class %d ascend? If so, give %d: here lower is better, "
                                "and %d is worse than no armor",
                                *ac, tables->combat.ascending_sum - *ac, *ac));
}

/* The ledger keeps the plain form, in which a times sign multiplies and repeats nothing. */
bool arg_attacks(Call *call, const char *key, const char **attacks)
{
    Argument *argument = argument_named(call->arguments, key);
    *attacks = arg_text(call, key);
    if (!*attacks || call->rerun) {
        *attacks = text_equal(*attacks, "none") ? NULL : *attacks;
        return true;
    }
    PrintedAttacks read;
    if (!printed_attacks(call->arena, *attacks, &read, call->error))
        return false;
    if (read.unread.count > 0)
        remark(call->play, "Only the damage of the attacks is kept, and not: %s.",
               words_join(call->arena, read.unread, "; "));
    for (int i = 0; i < read.damage.count; i++)
        if (dice_doubt(call->arena, read.damage.items[i]))
            remark(call->play, "%s", dice_doubt(call->arena, read.damage.items[i]));
    *attacks = read.damage.count > 0 ? words_join(call->arena, read.damage, ",") : NULL;
    argument->value = *attacks ? *attacks : "none";
    return true;
}
