/* A campaign keeps the rule tables that it began with, and takes from a later release only the
 * settings and rows that it never had. Loading adds those in memory; an upgrade records them. */
#include <time.h>

#include "database.h"
#include "luckbook/model/additions.h"

static AnyList decode_rows(Query query, int column, Arena *arena, const Field *list)
{
    Tables *tables = arena_alloc(arena, sizeof *tables);
    const Shape alone = {.name = TABLES_SHAPE.name, .size = sizeof *tables, .fields = {list, 1}};
    const Field *wrong = NULL;
    if (field_decode(arena, list, tables, column_value(query, column)) &&
        shape_is_sound(&alone, tables, &wrong))
        return field_list(list, tables);
    store_damaged(query.store, query.error, "an earlier %s of the tables can't be read",
                  list->name);
    return (AnyList){0};
}

/* The changes that no house rule made: those of the first entry, and of upgrades. */
static Query query_issues(Store *store, const Field *field, EntryId as_of, Error *error)
{
    return QUERY(
        store, error,
        "SELECT before, after FROM change INDEXED BY change_by_field CROSS JOIN entry e ON "
        "e.id = entry CROSS JOIN command c ON c.id = e.command WHERE entity = ? AND field = ? "
        "AND entry <= ? AND c.role = 'aside'",
        number_value(ENTITY_TABLES), text_value(field->name),
        number_value(as_of ? as_of : INT64_MAX));
}

static bool supply_list(Store *store, State *state, const Field *list, EntryId as_of, Error *error)
{
    if (list->type != FIELD_LIST || !list_may_lack(list, &state->tables))
        return false;
    Issues issues = {0};
    Query rows = query_issues(store, list, as_of, error);
    while (query_next(rows)) {
        Issue issue = {decode_rows(rows, 0, state->arena, list),
                       decode_rows(rows, 1, state->arena, list)};
        VEC_PUSH(state->arena, &issues, issue);
    }
    return list_take_additions(state->arena, list, &state->tables, issues);
}

void supply_new_rows(Store *store, State *state, EntryId as_of, Error *error)
{
    for (int i = 0; i < TABLES_SHAPE.fields.count; i++)
        supply_list(store, state, &TABLES_SHAPE.fields.items[i], as_of, error);
}

/* A text that is stored nowhere is either new, or one that a house rule has cleared. */
static bool supply_setting(Store *store, State *state, const Field *field, Error *error)
{
    if (field_encode(state->arena, field, &DEFAULT_TABLES, true).type == VALUE_NULL)
        return false;
    Query rows = query_issues(store, field, state->as_of, error);
    bool issued = query_next(rows);
    query_stop(rows);
    if (issued && !field->required && (field->type == FIELD_TEXT || field->type == FIELD_DICE))
        field_clear(field, &state->tables);
    return !issued;
}

FieldList load_tables(Store *store, State *state, Error *error)
{
    const Field *fields = TABLES_SHAPE.fields.items;
    bool *stored = arena_alloc(state->arena, (size_t)TABLES_SHAPE.fields.count * sizeof *stored);
    const Entity *entity = state_entity(state, ENTITY_TABLES);
    Query rows =
        QUERY(store, error,
              state->as_of ? "SELECT field, after FROM change INDEXED BY change_by_field WHERE "
                             "entity = ? AND entry <= ? ORDER BY field, entry"
                           : "SELECT field, value FROM state WHERE entity = ?",
              number_value(ENTITY_TABLES), number_value(state->as_of));
    while (query_next(rows)) {
        const Field *field = entity_take_value(store, state, entity, column_value(rows, 0).text,
                                               column_value(rows, 1), error);
        if (field)
            stored[field - fields] = true;
    }
    FieldList supplied = {0};
    for (int i = 0; i < TABLES_SHAPE.fields.count && !failed(error); i++)
        if (stored[i] ? supply_list(store, state, &fields[i], state->as_of, error)
                      : supply_setting(store, state, &fields[i], error))
            VEC_PUSH(state->arena, &supplied, &fields[i]);
    return supplied;
}

static const char *upgrade_text(Arena *arena, int format, FieldList supplied)
{
    int lists = 0;
    for (int i = 0; i < supplied.count; i++)
        lists += supplied.items[i]->type == FIELD_LIST;
    int settings = supplied.count - lists;
    Text news = {.arena = arena};
    if (settings > 0)
        text_add(&news, "%d new setting%s", settings, plural(settings));
    if (lists > 0)
        text_join(&news, " and ", "additions to %d table%s", lists, plural(lists));
    return arena_printf(arena, "The campaign is upgraded%s%s%s",
                        format ? arena_printf(arena, " to format %d", format) : "",
                        supplied.count > 0 ? ", with " : "", text_string(&news));
}

static void append_upgrade(Store *store, State *state, int format, FieldList supplied, Error *error)
{
    Arena *arena = state->arena;
    CommandRow last;
    store_last_command(store, arena, &last, error);
    CommandRow command = {.id = last.id + 1,
                          .at = time(NULL),
                          .words = "upgrade",
                          .dice_used = last.dice_used,
                          .role = ROLE_ASIDE,
                          .undo_next = last.undo_next,
                          .redo_next = last.redo_next};
    Entry entry = {.kind = ENTRY_UPGRADE,
                   .command = command.id,
                   .minute = state->campaign.minute,
                   .session = state->campaign.session,
                   .text = upgrade_text(arena, format, supplied)};
    for (int i = 0; i < state->entities.count; i++) {
        const Entity *entity = &state->entities.items[i];
        if (entity->id < FIRST_FREE_ENTITY)
            query_run(QUERY(store, error,
                            "INSERT INTO entity (id, kind) VALUES (?, ?) ON CONFLICT DO NOTHING",
                            number_value(entity->id), text_value(entity->shape->name)));
    }
    store_append(store, arena, &command, &entry, 1, error);
    for (int i = 0; i < supplied.count; i++)
        write_setting(store, arena, entry.id, supplied.items[i], &state->tables, error);
}

bool record_upgrade(Store *store, int format, Error *error)
{
    Arena arena = {0};
    State *state = store_load(store, &arena, 0, error);
    if (state && (format || state->outdated)) {
        state->tables = DEFAULT_TABLES;
        append_upgrade(store, state, format, load_tables(store, state, error), error);
    }
    arena_free(&arena);
    return !failed(error);
}

bool store_begin_upgrade(Store *store, Error *error)
{
    /* Inside another transaction, no backup can be made of what isn't committed yet. */
    if ((store->depth == 0 && !store_keep_backup(store, "before-upgrade", error)) ||
        !store_begin(store, TO_WRITE, error))
        return false;
    return record_upgrade(store, 0, error) || (store_end(store, error) && fails());
}
