/* Reading what entries changed. */
#include "database.h"
#include "luckbook/base/limits.h"

/* What a field of `entity` was at the change `c` or, if that cleared it, just before. */
#define THEN(entity, field)                                                                \
    "(SELECT coalesce(after, before) FROM change INDEXED BY change_by_field WHERE entity " \
    "= " entity " AND field = '" field "' AND entry <= c.entry ORDER BY entry DESC LIMIT 1)"

FieldChanges store_changes(Store *store, Arena *arena, EntryId entry, Error *error)
{
    FieldChanges changes = {0};
    Query rows = QUERY(
        store, error,
        "SELECT c.entity, kind, field, CAST(before AS TEXT), CAST(after AS TEXT), " THEN(
            "c.entity",
            "name") ", " THEN(THEN("c.entity", "owner"),
                              "name") " FROM change c JOIN entity ON id = c.entity WHERE entry = ?",
        number_value(entry));
    while (query_next(rows)) {
        FieldChange change = {.entity = (EntityId)column_count(rows, 0, LIMIT_TOTAL),
                              .field = column_text(rows, 2, arena),
                              .before = column_text(rows, 3, arena),
                              .after = column_text(rows, 4, arena)};
        const Kind *kind = kind_named(column_value(rows, 1).text, change.entity);
        if (!kind || !change.field)
            continue;
        const char *name = kind->loading == LOADED_ALWAYS ? NULL : column_text(rows, 5, arena);
        const char *holder = column_text(rows, 6, arena);
        change.shape = kind->shape;
        change.owner = holder ? holder : name;
        change.owner = change.owner ? change.owner : kind->shape->name;
        change.thing = holder ? name : NULL;
        VEC_PUSH(arena, &changes, change);
    }
    return changes;
}

bool store_text_stands(Store *store, EntityId entity, const char *field, const char *text,
                       EntryId as_of, Error *error)
{
    return query_number(QUERY(
               store, error,
               "SELECT 1 FROM change INDEXED BY change_by_field CROSS JOIN entry e ON e.id = entry "
               "CROSS JOIN command c ON c.id = e.command WHERE entity = ? AND field = ? AND after "
               "= ? "
               "AND entry <= ? AND c.role = 'do' AND NOT " IS_UNDONE " ORDER BY entry DESC LIMIT 1",
               number_value(entity), text_value(field), text_value(text), number_value(as_of))) !=
           0;
}

EntryId store_next_change(Store *store, State *state, const Entity *entity, Words fields,
                          EntryId after, Error *error)
{
    EntryId next = 0;
    for (int i = 0; i < fields.count; i++) {
        EntryId found = query_number(
            QUERY(store, error,
                  "SELECT min(entry) FROM change INDEXED BY change_by_field WHERE entity = ? AND "
                  "field = ? AND entry > ?",
                  number_value(entity->id), text_value(fields.items[i]), number_value(after)));
        next = found && (!next || found < next) ? found : next;
    }
    Query rows =
        QUERY(store, error, "SELECT field, after FROM change WHERE entry = ? AND entity = ?",
              number_value(next), number_value(entity->id));
    while (query_next(rows)) {
        const char *field = column_value(rows, 0).text;
        if (field && words_index(fields, field) >= 0)
            entity_take_value(store, state, entity, field, column_value(rows, 1), error);
    }
    return next && !failed(error) && entity_check(store, entity, error) ? next : 0;
}

bool store_any_change(Store *store, EntityId entity, Words fields, EntryId after, EntryId before,
                      Error *error)
{
    for (int i = 0; i < fields.count; i++)
        if (query_number(QUERY(store, error,
                               "SELECT 1 FROM change INDEXED BY change_by_field WHERE entity = ? "
                               "AND field = ? AND entry > ? AND entry < ?",
                               number_value(entity), text_value(fields.items[i]),
                               number_value(after), number_value(before ? before : INT64_MAX))))
            return true;
    return false;
}
