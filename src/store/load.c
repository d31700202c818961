/* Reading the state, and checking what is read. */
#include "database.h"
#include "luckbook/base/limits.h"

bool entity_take_value(Store *store, State *state, const Entity *entity, const char *name,
                       Value value, Error *error)
{
    const Field *field = name ? shape_field(entity->shape, name) : NULL;
    if (!field)
        return store_damaged(store, error, "%s %d has a field that luckbook doesn't know",
                             entity->shape->name, entity->id);
    return field_decode(state->arena, field, entity->now, value) ||
           store_damaged(store, error, "the %s of %s %d can't be read", name, entity->shape->name,
                         entity->id);
}

bool entity_check(Store *store, const Entity *entity, Error *error)
{
    const Field *wrong = NULL;
    return entity_is_sound(entity->shape, entity->now, &wrong) ||
           store_damaged(store, error, "the %s of %s %d is missing or out of range", wrong->name,
                         entity->shape->name, entity->id);
}

static void take_rows(Query rows, State *state, const Entity *entity)
{
    while (query_next(rows))
        entity_take_value(rows.store, state, entity, column_value(rows, 0).text,
                          column_value(rows, 1), rows.error);
}

/* The tables have hundreds of fields and few changes; all else has few fields and many. */
static void take_past_rows(Store *store, State *state, const Entity *entity, Error *error)
{
    Value id = number_value(entity->id);
    Value as_of = number_value(state->as_of);
    if (entity->shape == &TABLES_SHAPE) {
        take_rows(QUERY(store, error,
                        "SELECT field, after FROM change INDEXED BY change_by_field WHERE entity = "
                        "? AND entry <= ? ORDER BY field, entry",
                        id, as_of),
                  state, entity);
        return;
    }
    for (int i = 0; i < entity->shape->fields.count; i++)
        take_rows(QUERY(store, error,
                        "SELECT field, after FROM change INDEXED BY change_by_field WHERE entity = "
                        "? AND field = ? AND entry <= ? ORDER BY entry DESC LIMIT 1",
                        id, text_value(entity->shape->fields.items[i].name), as_of),
                  state, entity);
}

static bool fill(Store *store, State *state, Entity *entity, Error *error)
{
    if (state->as_of)
        take_past_rows(store, state, entity, error);
    else
        take_rows(QUERY(store, error, "SELECT field, value FROM state WHERE entity = ?",
                        number_value(entity->id)),
                  state, entity);
    state_mark_recorded(state, entity);
    return !failed(error) && entity_check(store, entity, error);
}

Entity *store_load_entity(Store *store, State *state, EntityId id, Error *error)
{
    Entity *entity = state_entity(state, id);
    if (entity)
        return entity;
    Query kind = QUERY(store, error, "SELECT kind FROM entity WHERE id = ?", number_value(id));
    const Shape *shape = query_next(kind) ? state_shape_named(column_value(kind, 0).text) : NULL;
    query_stop(kind);
    if (!shape || id < FIRST_FREE_ENTITY) {
        store_damaged(store, error, "entity %d is of no known kind", id);
        return NULL;
    }
    entity = state_add_entity(state, id, shape);
    return fill(store, state, entity, error) ? entity : NULL;
}

State *store_load(Store *store, Arena *arena, EntryId as_of, Error *error)
{
    State *state = state_new(arena);
    state->as_of = as_of;
    Query newest = PLAIN_QUERY(store, error, "SELECT max(id) AS id FROM entity");
    while (query_next(newest))
        state->next_id = max_int(state->next_id, (int)column_count(newest, 0, LIMIT_TOTAL) + 1);
    for (int i = 0; i < state->entities.count; i++)
        fill(store, state, &state->entities.items[i], error);

    Numbers in_play = state->campaign.in_play;
    for (int i = 0; i < in_play.count && !failed(error); i++)
        store_load_entity(store, state, in_play.items[i], error);
    state_list_characters(state);
    return failed(error) ? NULL : state;
}

EntityId store_find_retired(Store *store, const char *key, Error *error)
{
    return (EntityId)query_number(
        QUERY(store, error,
              "SELECT k.entity FROM state k CROSS JOIN state p ON p.entity = k.entity AND p.field "
              "= 'presence' WHERE k.field = 'key' AND k.value = ? AND p.value = 'retired' ORDER BY "
              "k.entity DESC LIMIT 1",
              text_value(key)));
}

Characters store_hidden(Store *store, Arena *arena, Error *error)
{
    Characters hidden = {0};
    Query rows = PLAIN_QUERY(
        store, error,
        "SELECT h.entity, k.value, p.value = 'present' FROM state h INDEXED BY state_by_hidden "
        "CROSS JOIN state k ON k.entity = h.entity AND k.field = 'key' "
        "CROSS JOIN state p ON p.entity = h.entity AND p.field = 'presence' WHERE h.field = "
        "'hidden'");
    while (query_next(rows)) {
        Character *character = arena_alloc(arena, sizeof *character);
        character->id = (EntityId)column_count(rows, 0, LIMIT_TOTAL);
        character->key = column_text(rows, 1, arena);
        character->presence = column_number(rows, 2) ? PRESENCE_PRESENT : PRESENCE_RETIRED;
        if (character->key)
            VEC_PUSH(arena, &hidden, character);
    }
    return hidden;
}

/* ':' follows '9', so the range holds the names that go on with a digit. */
int store_highest_number(Store *store, const char *key, Error *error)
{
#define SUFFIX "substr(after, length(?1) + 2)"
    return (int)query_number(
        QUERY(store, error,
              "SELECT max(CAST(" SUFFIX " AS INTEGER)) FROM change INDEXED BY change_by_key "
              "CROSS JOIN entry e ON e.id = entry CROSS JOIN command c ON c.id = e.command "
              "WHERE field = 'key' AND after >= ?1 || ' 0' AND after < ?1 || ' :' "
              "AND " SUFFIX " NOT GLOB '*[^0-9]*' AND CAST(" SUFFIX " AS INTEGER) <= ?2 "
              "AND c.role = 'do' AND NOT " IS_UNDONE,
              text_value(key), number_value(LIMIT_TOTAL)));
}

bool store_replay_changes(Store *store, State *state, CommandId id, Direction direction,
                          Error *error)
{
#define CHANGES(value, order)      \
    "SELECT entity, field, " value \
    " FROM entry e JOIN change ON entry = e.id WHERE e.command = ? ORDER BY e.id " order
    Query rows = QUERY(store, error,
                       direction == FORWARDS ? CHANGES("after", "ASC") : CHANGES("before", "DESC"),
                       number_value(id));
    while (query_next(rows)) {
        const Entity *entity = store_load_entity(
            store, state, (EntityId)column_count(rows, 0, state->next_id - 1), error);
        if (entity)
            entity_take_value(store, state, entity, column_value(rows, 1).text,
                              column_value(rows, 2), error);
    }
    for (int i = 0; i < state->entities.count; i++)
        entity_check(store, &state->entities.items[i], error);
    state_list_characters(state);
    return !failed(error);
}
