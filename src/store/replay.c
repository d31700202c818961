/* Setting fields to what the ledger says they were, for undo and redo. */
#include "database.h"

static void gather_all_gear(State *state)
{
    for (int i = 0; i < state->entities.count; i++)
        if (entity_holder(&state->entities.items[i]))
            state_gather_gear(state, state->entities.items[i].now);
}

bool store_replay_changes(Store *store, State *state, CommandId id, Direction direction,
                          Error *error)
{
    state_read_gear(state);
#define CHANGES(value, order)      \
    "SELECT entity, field, " value \
    ", entry FROM entry e JOIN change ON entry = e.id WHERE e.command = ? ORDER BY e.id " order
    Query rows = QUERY(store, error,
                       direction == FORWARDS ? CHANGES("after", "ASC") : CHANGES("before", "DESC"),
                       number_value(id));
    EntryId tables_as_of = 0;
    bool gear_changed = false;
    VEC(EntityId) changed = {0};
    while (query_next(rows)) {
        Entity *entity = store_load_entity(
            store, state, (EntityId)column_count(rows, 0, state->next_id - 1), error);
        const char *field = column_value(rows, 1).text;
        if (!entity)
            continue;
        state_to_change(state, entity);
        if (!entity_take_value(store, state, entity, field, column_value(rows, 2), error))
            continue;
        if (changed.count == 0 || changed.items[changed.count - 1] != entity->id)
            VEC_PUSH(state->arena, &changed, entity->id);
        if (entity->shape == &TABLES_SHAPE)
            tables_as_of = column_number(rows, 3);
        gear_changed |= entity->shape == &ITEM_SHAPE || text_equal(field, "gear");
    }
    /* The change may be older than an upgrade, whose rows must stay. */
    if (tables_as_of)
        supply_new_rows(store, state, tables_as_of, error);
    if (gear_changed)
        gather_all_gear(state);
    for (int i = 0; i < changed.count; i++)
        entity_check(store, state_entity(state, changed.items[i]), error);
    state_list_characters(state);
    return !failed(error);
}
