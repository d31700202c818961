/* Reading the state, and checking what is read. */
#include "database.h"
#include "luckbook/base/limits.h"
#include "luckbook/store/withheld.h"

const Field *entity_take_value(Store *store, State *state, const Entity *entity, const char *name,
                               Value value, Error *error)
{
    const Field *field = name ? shape_field_near(entity->shape, name, store->last_field) : NULL;
    if (field && field_decode(state->arena, field, entity->now, value)) {
        store->last_field = (int)(field - entity->shape->fields.items);
        return field;
    }
    if (field)
        store_damaged(store, error, "the %s of %s %d can't be read", name, entity->shape->name,
                      entity->id);
    else
        store_damaged(store, error, "%s %d has a field that luckbook doesn't know",
                      entity->shape->name, entity->id);
    return NULL;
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

static bool is_often_changed(const Entity *entity)
{
    Loading loading = kind_of(entity->shape)->loading;
    return loading == LOADED_ALWAYS || loading == LOADED_IN_PLAY;
}

/* It leaps from one field to the next, over all the changes that don't matter. */
static void take_past_rows(Store *store, State *state, const Entity *entity, Error *error)
{
    for (const Field *field = &(Field){.name = ""}; field;) {
        Query row = QUERY(
            store, error,
            "SELECT field, (SELECT after FROM change INDEXED BY change_by_field WHERE entity = ?1 "
            "AND field = f.field AND entry <= ?3 ORDER BY entry DESC LIMIT 1) FROM change f "
            "INDEXED BY change_by_field WHERE entity = ?1 AND field > ?2 ORDER BY field LIMIT 1",
            number_value(entity->id), text_value(field->name), number_value(state->as_of));
        field = query_next(row) ? entity_take_value(store, state, entity, column_value(row, 0).text,
                                                    column_value(row, 1), error)
                                : NULL;
        query_stop(row);
    }
}

static void take_fields(Store *store, State *state, const Entity *entity, Error *error)
{
    if (entity->shape == &TABLES_SHAPE)
        state->outdated = load_tables(store, state, error).count > 0;
    else if (state->as_of && is_often_changed(entity))
        take_past_rows(store, state, entity, error);
    else
        take_rows(QUERY(store, error,
                        state->as_of
                            ? "SELECT field, after, max(entry) FROM change INDEXED BY "
                              "change_by_field WHERE entity = ? AND entry <= ? GROUP BY field"
                            : "SELECT field, value FROM state WHERE entity = ?",
                        number_value(entity->id), number_value(state->as_of)),
                  state, entity);
}

static bool finish_loading(Store *store, State *state, Entity *entity, Error *error)
{
    state_mark_recorded(state, entity);
    return !failed(error) && entity_check(store, entity, error);
}

static Entity *add_of_kind(Store *store, State *state, EntityId id, const char *name, Error *error)
{
    const Kind *kind = kind_named(name, id);
    if (kind)
        return state_add_entity(state, id, kind->shape);
    store_damaged(store, error, "entity %d is of no known kind", id);
    return NULL;
}

/* The rows give ids. What is loaded already may be newer than the file, and stays. */
static void take_entities(Query ids, State *state, const Shape *shape)
{
    while (query_next(ids)) {
        EntityId id = (EntityId)column_count(ids, 0, LIMIT_TOTAL);
        if (state_entity(state, id))
            continue;
        Entity *entity = state_add_entity(state, id, shape);
        take_fields(ids.store, state, entity, ids.error);
        finish_loading(ids.store, state, entity, ids.error);
    }
}

/* The past has all that he ever owned; the list of his gear takes those that were his then. */
static void load_owned(Store *store, State *state, EntityId owner, Error *error)
{
    take_entities(
        QUERY(store, error,
              state->as_of
                  ? "SELECT entity FROM change WHERE field = 'owner' AND after = ? AND entry <= ?"
                  : "SELECT entity FROM state WHERE field = 'owner' AND value = ?",
              number_value(owner), number_value(state->as_of)),
        state, &ITEM_SHAPE);
}

bool store_load_library(Store *store, State *state, const Shape *shape, const char *key,
                        Error *error)
{
    const char *all = "SELECT id FROM entity WHERE kind = ?1";
    const char *one = state->as_of ? "SELECT id FROM change CROSS JOIN entity ON id = entity WHERE "
                                     "kind = ?1 AND field = 'key' AND after = ?2"
                                   : "SELECT id FROM state CROSS JOIN entity ON id = entity WHERE "
                                     "kind = ?1 AND field = 'key' AND value = ?2";
    take_entities(QUERY(store, error, key ? one : all, text_value(shape->name), text_value(key)),
                  state, shape);
    return !failed(error);
}

static Entity *fill(Store *store, State *state, EntityId id, Error *error)
{
    take_fields(store, state, state_entity(state, id), error);
    Character *holder = entity_holder(state_entity(state, id));
    if (holder) {
        load_owned(store, state, id, error);
        state_gather_gear(state, holder);
    }
    Entity *entity = state_entity(state, id);
    return finish_loading(store, state, entity, error) ? entity : NULL;
}

Entity *store_load_entity(Store *store, State *state, EntityId id, Error *error)
{
    Entity *entity = state_entity(state, id);
    if (entity)
        return entity;
    Query kind = QUERY(store, error, "SELECT kind FROM entity WHERE id = ?", number_value(id));
    entity =
        add_of_kind(store, state, id, query_next(kind) ? column_value(kind, 0).text : NULL, error);
    query_stop(kind);
    return entity ? fill(store, state, id, error) : NULL;
}

static State *load(Store *store, Arena *arena, EntryId as_of, bool hidden_too, Error *error)
{
    State *state = state_new(arena);
    state->as_of = as_of;
    Query newest = PLAIN_QUERY(store, error, "SELECT max(id) AS id FROM entity");
    while (query_next(newest))
        state->next_id = max_int(state->next_id, (int)column_count(newest, 0, LIMIT_TOTAL) + 1);
    for (int i = 0, always_loaded = state->entities.count; i < always_loaded; i++)
        fill(store, state, state->entities.items[i].id, error);

    Numbers in_play = state->campaign.in_play;
    for (int i = 0; i < in_play.count && !failed(error); i++)
        if (hidden_too || !store_is_hidden(store, in_play.items[i], error))
            store_load_entity(store, state, in_play.items[i], error);
    state_list_characters(state);
    return failed(error) ? NULL : state;
}

State *store_load(Store *store, Arena *arena, EntryId as_of, Error *error)
{
    return load(store, arena, as_of, true, error);
}

State *store_load_unhidden(Store *store, Arena *arena, EntryId as_of, Error *error)
{
    return load(store, arena, as_of, false, error);
}
