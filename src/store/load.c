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

/* The field's name is in that column, and its value in the next. */
static const Field *take_row(Query row, int column, State *state, const Entity *entity)
{
    return entity_take_value(row.store, state, entity, column_value(row, column).text,
                             column_value(row, column + 1), row.error);
}

static void take_rows(Query rows, State *state, const Entity *entity)
{
    while (query_next(rows))
        take_row(rows, 0, state, entity);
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
        field = query_next(row) ? take_row(row, 0, state, entity) : NULL;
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

/* One query for all of them, with each one's fields together and, in the past, oldest first. The
 * past has all that he ever owned; the list of his gear takes those that were his then. */
static Query query_owned(Store *store, const State *state, EntityId owner, Error *error)
{
    return QUERY(store, error,
                 state->as_of
                     ? "SELECT o.entity, c.field, c.after FROM change o CROSS JOIN change c "
                       "INDEXED BY change_by_field ON c.entity = o.entity AND c.entry <= ?2 WHERE "
                       "o.field = 'owner' AND o.after = ?1 AND o.entry <= ?2 "
                       "ORDER BY o.entry, o.entity, c.field, c.entry"
                     : "SELECT o.entity, s.field, s.value FROM state o CROSS JOIN state s ON "
                       "s.entity = o.entity WHERE o.field = 'owner' AND o.value = ?1",
                 number_value(owner), number_value(state->as_of));
}

static void load_owned(Store *store, State *state, EntityId owner, Error *error)
{
    Query rows = query_owned(store, state, owner, error);
    for (bool more = query_next(rows); more;) {
        EntityId id = (EntityId)column_count(rows, 0, LIMIT_TOTAL);
        Entity *item = state_entity(state, id) ? NULL : state_add_entity(state, id, &ITEM_SHAPE);
        for (; more && column_number(rows, 0) == id; more = query_next(rows))
            if (item)
                take_row(rows, 1, state, item);
        if (item)
            finish_loading(store, state, item, error);
        more = more && !failed(error);
    }
    query_stop(rows);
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

typedef enum { GEAR_AT_ONCE, GEAR_WHEN_ASKED } GearLoading;

typedef struct {
    Store *store;
    Error *error;
} ItemSource;

static void load_deferred(void *source, State *state, EntityId owner)
{
    const ItemSource *from = source;
    load_owned(from->store, state, owner, from->error);
}

static Entity *fill(Store *store, State *state, EntityId id, GearLoading loading, Error *error)
{
    take_fields(store, state, state_entity(state, id), error);
    Character *holder = entity_holder(state_entity(state, id));
    if (holder && loading == GEAR_WHEN_ASKED) {
        ItemSource source = {store, error};
        state_defer_gear(
            state, holder,
            (ItemLoader){load_deferred, arena_copy(state->arena, &source, sizeof source)});
    } else if (holder) {
        load_owned(store, state, id, error);
        state_gather_gear(state, holder);
    }
    Entity *entity = state_entity(state, id);
    return finish_loading(store, state, entity, error) ? entity : NULL;
}

static Entity *load_entity(Store *store, State *state, EntityId id, GearLoading loading,
                           Error *error)
{
    Entity *entity = state_entity(state, id);
    if (entity)
        return entity;
    Query kind = QUERY(store, error, "SELECT kind FROM entity WHERE id = ?", number_value(id));
    entity =
        add_of_kind(store, state, id, query_next(kind) ? column_value(kind, 0).text : NULL, error);
    query_stop(kind);
    return entity ? fill(store, state, id, loading, error) : NULL;
}

Entity *store_load_entity(Store *store, State *state, EntityId id, Error *error)
{
    return load_entity(store, state, id, GEAR_AT_ONCE, error);
}

typedef struct {
    EntryId as_of;
    bool without_hidden;
    GearLoading gear;
} Wanted;

static State *load(Store *store, Arena *arena, Wanted wanted, Error *error)
{
    State *state = state_new(arena);
    state->as_of = wanted.as_of;
    Query newest = PLAIN_QUERY(store, error, "SELECT max(id) AS id FROM entity");
    while (query_next(newest))
        state->next_id = max_int(state->next_id, (int)column_count(newest, 0, LIMIT_TOTAL) + 1);
    for (int i = 0, always_loaded = state->entities.count; i < always_loaded; i++)
        fill(store, state, state->entities.items[i].id, wanted.gear, error);

    Numbers in_play = state->campaign.in_play;
    for (int i = 0; i < in_play.count && !failed(error); i++)
        if (!wanted.without_hidden || !store_is_hidden(store, in_play.items[i], error))
            load_entity(store, state, in_play.items[i], wanted.gear, error);
    state_list_characters(state);
    return failed(error) ? NULL : state;
}

State *store_load(Store *store, Arena *arena, EntryId as_of, Error *error)
{
    return load(store, arena, (Wanted){.as_of = as_of}, error);
}

State *store_load_deferring_gear(Store *store, Arena *arena, Error *error)
{
    return load(store, arena, (Wanted){.gear = GEAR_WHEN_ASKED}, error);
}

State *store_load_unhidden(Store *store, Arena *arena, EntryId as_of, Error *error)
{
    return load(store, arena, (Wanted){.as_of = as_of, .without_hidden = true}, error);
}
