/* Adding to the ledger, and keeping the state beside it. */
#include "database.h"

bool store_set_state(Store *store, Value entity, Value field, Value after, Error *error)
{
    return query_run(QUERY(store, error,
                           after.type == VALUE_NULL
                               ? "DELETE FROM state WHERE entity = ? AND field = ?"
                               : "REPLACE INTO state VALUES (?, ?, ?)",
                           entity, field, after));
}

/* A campaign keeps all of its tables, zeroes too, whatever later defaults may be. */
void write_setting(Store *store, Arena *arena, EntryId entry, const Field *field,
                   const Tables *tables, Error *error)
{
    Value entity = number_value(ENTITY_TABLES);
    Value name = text_value(field->name);
    Value after = field_encode(arena, field, tables, true);
    query_run(
        QUERY(store, error,
              "INSERT INTO change SELECT ?1, ?2, ?3, before, ?4 FROM (SELECT (SELECT value FROM "
              "state WHERE entity = ?2 AND field = ?3) AS before) WHERE before IS NOT ?4",
              number_value(entry), entity, name, after));
    store_set_state(store, entity, name, after, error);
}

/* "Before" is copied as it is stored, since an older format may have spelt it another way. */
static void write_change(Store *store, Arena *arena, EntryId entry, const Revision *revision,
                         const Field *field, Error *error)
{
    Value entity = number_value(revision->entity);
    Value name = text_value(field->name);
    Value after = field_encode(arena, field, revision->after, false);
    if (after.type == VALUE_NULL && (!revision->before || field_is_blank(field, revision->before)))
        return;

    query_run(QUERY(store, error,
                    "INSERT INTO change VALUES (?1, ?2, ?3, (SELECT value FROM state WHERE entity "
                    "= ?2 AND field = ?3), ?4)",
                    number_value(entry), entity, name, after));
    store_set_state(store, entity, name, after, error);
}

static void write_revision(Store *store, EntryId entry, const Revision *revision, Error *error)
{
    Arena scratch = {0};
    const Shape *shape = revision->shape;
    for (int i = 0; i < shape->fields.count; i++) {
        const Field *field = &shape->fields.items[i];
        if (revision->before && field_equal(field, revision->before, revision->after))
            continue;
        if (shape == &TABLES_SHAPE)
            write_setting(store, &scratch, entry, field, revision->after, error);
        else
            write_change(store, &scratch, entry, revision, field, error);
    }
    arena_free(&scratch);
}

static void write_entry(Store *store, Entry *entry, Error *error)
{
    for (int i = 0; i < entry->revisions.count; i++) {
        const Revision *revision = &entry->revisions.items[i];
        if (!revision->before)
            query_run(QUERY(store, error, "INSERT INTO entity VALUES (?, ?)",
                            number_value(revision->entity), text_value(revision->shape->name)));
    }
    query_run(
        QUERY(store, error,
              "INSERT INTO entry VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              number_value(entry->command), number_value(entry->minute), id_value(entry->session),
              text_value(ENTRY_KIND_WORDS[entry->kind]), id_value(entry->subject),
              text_value(entry->character), text_value(entry->rule), text_value(entry->text),
              text_value(entry->public_text), text_value(entry->delta), text_value(entry->topic),
              id_value(entry->object), id_value(entry->round),
              entry->verdict ? number_value(entry->verdict == VERDICT_SUCCESS) : (Value){0},
              id_value(entry->about_npc), id_value(entry->concealed)));
    entry->id = sqlite3_last_insert_rowid(store->db);
    for (int i = 0; i < entry->revisions.count; i++)
        write_revision(store, entry->id, &entry->revisions.items[i], error);
}

bool store_append(Store *store, Arena *arena, const CommandRow *command, Entry *entries, int count,
                  Error *error)
{
    query_run(
        QUERY(store, error, "INSERT INTO command VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              number_value(command->id), number_value(command->at), text_value(command->seat),
              text_value(command->words), text_value(command->note), text_value(command->by),
              number_value(command->secret), rolls_encode(arena, command->rolls),
              number_value((int64_t)command->dice_used), text_value(ROLE_WORDS[command->role]),
              id_value(command->target), id_value(command->part_of), id_value(command->undo_next),
              id_value(command->redo_next)));
    for (int i = 0; i < count && !failed(error); i++)
        write_entry(store, &entries[i], error);
    return !failed(error);
}
