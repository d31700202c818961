/* What a row from outside must be, beyond what the schema itself demands. */
#include "lines.h"

static const Shape *shape_of(Store *store, int64_t id, Error *error)
{
    Query row = QUERY(store, error, "SELECT kind FROM entity WHERE id = ?", number_value(id));
    const Kind *kind = query_next(row) ? kind_named(column_value(row, 0).text, id) : NULL;
    query_stop(row);
    if (kind)
        return kind->shape;
    store_damaged(store, error, "entity %lld is of no known kind", (long long)id);
    return NULL;
}

static bool check_command(Store *store, Arena *arena, CommandId id, Error *error)
{
    CommandRow command;
    bool sound = query_number(QUERY(
        store, error,
        "SELECT secret IN (0, 1) AND dice_used >= coalesce((SELECT dice_used FROM command WHERE id "
        "= ?1 - 1), 0) AND target IS NOT ?1 AND part_of IS NOT ?1 AND (target IS NOT NULL OR role "
        "NOT IN ('undo', 'redo')) FROM command WHERE id = ?1",
        number_value(id)));
    return store_command(store, arena, id, &command, error) &&
           (sound ||
            store_damaged(store, error, "its secret, dice_used, target or part_of is wrong"));
}

static bool check_entry(Store *store, Arena *arena, EntryId id, Error *error)
{
    Entries entries;
    bool in_order = query_number(
        QUERY(store, error,
              "SELECT command >= coalesce((SELECT command FROM entry WHERE id = ?1 - 1), 1) FROM "
              "entry WHERE id = ?1",
              number_value(id)));
    bool flags_sound = query_number(
        QUERY(store, error,
              "SELECT (coalesce(success, 0) | coalesce(about_npc, 0) | coalesce(concealed, 0)) IN "
              "(0, 1) FROM entry WHERE id = ?",
              number_value(id)));
    if (!in_order)
        return store_damaged(store, error, "its command is older than that of the entry before");
    if (!flags_sound)
        return store_damaged(store, error, "its success, about_npc and concealed must be 0 or 1");
    return store_entries(store, arena, &(EntryFilter){.after = id - 1}, OLDEST, 1, &entries, error);
}

bool check_imported_row(Store *store, Arena *arena, Table table, int64_t id, Error *error)
{
    if (table == TABLE_ENTITY)
        return shape_of(store, id, error) != NULL;
    return table == TABLE_COMMAND ? check_command(store, arena, id, error)
                                  : check_entry(store, arena, id, error);
}

static bool fits(Arena *arena, const Shape *shape, const Field *field, Value value)
{
    void *record = arena_alloc(arena, shape->size);
    const Shape alone = {.name = shape->name, .size = shape->size, .fields = {field, 1}};
    const Field *wrong = NULL;
    return value.type == VALUE_NULL ||
           (field_decode(arena, field, record, value) && shape_is_sound(&alone, record, &wrong));
}

bool apply_imported_change(Store *store, Arena *arena, const Value *row, Error *error)
{
    Value entity = row[1];
    Value name = row[2];
    Value before = row[3];
    Value after = row[4];
    const Shape *shape = shape_of(store, entity.number, error);
    const Field *field = shape ? shape_field(shape, name.text) : NULL;
    if (!field)
        return store_damaged(store, error, "there is no field \"%s\"",
                             text_excerpt(arena, name.text));
    if (!fits(arena, shape, field, after))
        return store_damaged(store, error, "the new %s is not a value that it can have",
                             field->name);
    if (!query_number(QUERY(store, error,
                            "SELECT (SELECT value FROM state WHERE entity = ? AND field = ?) IS ?",
                            entity, name, before)))
        return store_damaged(store, error, "it changes %s from a value that it did not have",
                             field->name);
    return store_set_state(store, entity, name, after, error);
}
