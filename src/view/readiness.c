#include "luckbook/view/readiness.h"

#include "luckbook/rules/sheet.h"

Readiness view_readiness(const State *state, const Character *character)
{
    const Tables *tables = &state->tables;
    Readiness ready = {
        .armor_class = ac_as_written(tables, armor_class(tables, character)),
        .thac0 = thac0_sum(TOTAL_ONLY, tables, character).total,
        .move = move_sum(TOTAL_ONLY, tables, character).total,
    };
    for (Save save = 0; save < SAVE_COUNT; save++)
        ready.saves[save] = save_sum(TOTAL_ONLY, tables, character, save).total;
    return ready;
}
