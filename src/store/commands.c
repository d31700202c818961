/* Reading commands back, for undo. */
#include "database.h"
#include "luckbook/base/limits.h"

/* Far more than any ledger holds, and safe to count on from. */
#define MOST_IDS ((int64_t)1 << 53)
/* The end of the year 9999. */
#define LATEST_TIME 253402300799

const char *const ROLE_WORDS[] = {"do", "undo", "redo", "aside", NULL};

CommandRow read_command(Query query, Arena *arena)
{
    CommandRow command = {
        .id = column_count(query, 0, MOST_IDS),
        .at = column_count(query, 1, LATEST_TIME),
        .seat = column_text(query, 2, arena),
        .words = column_text(query, 3, arena),
        .note = column_text(query, 4, arena),
        .by = column_text(query, 5, arena),
        .secret = column_number(query, 6) != 0,
        .dice_used = (uint64_t)column_number(query, 8),
        .role = (Role)column_word(query, 9, ROLE_WORDS),
        .target = column_count(query, 10, MOST_IDS),
        .part_of = column_count(query, 11, MOST_IDS),
        .undo_next = column_count(query, 12, MOST_IDS),
        .redo_next = column_count(query, 13, MOST_IDS),
        .undone = column_number(query, 14) != 0,
    };
    if (!command.words || !rolls_decode(arena, column_value(query, 7), &command.rolls))
        store_damaged(query.store, query.error, "command %lld can't be read",
                      (long long)command.id);
    return command;
}

static bool read_one(Query query, Arena *arena, CommandRow *command)
{
    *command = query_next(query) ? read_command(query, arena) : (CommandRow){0};
    query_stop(query);
    return !failed(query.error);
}

bool store_command(Store *store, Arena *arena, CommandId id, CommandRow *command, Error *error)
{
    return read_one(QUERY(store, error, "SELECT " COMMAND_COLUMNS " FROM command c WHERE id = ?",
                          number_value(id)),
                    arena, command) &&
           (command->id != 0 ||
            store_damaged(store, error, "command %lld is missing", (long long)id));
}

bool store_last_command(Store *store, Arena *arena, CommandRow *command, Error *error)
{
    return read_one(PLAIN_QUERY(store, error,
                                "SELECT " COMMAND_COLUMNS
                                " FROM command c ORDER BY id DESC LIMIT 1"),
                    arena, command);
}

CommandRows store_command_parts(Store *store, Arena *arena, CommandId first, Error *error)
{
    CommandRows parts = {0};
    Query rows =
        QUERY(store, error, "SELECT " COMMAND_COLUMNS " FROM command c WHERE id >= ? ORDER BY id",
              number_value(first));
    while (query_next(rows)) {
        CommandRow command = read_command(rows, arena);
        if (command.id != first && command.part_of != first)
            break;
        VEC_PUSH(arena, &parts, command);
    }
    query_stop(rows);
    if (parts.count == 0)
        store_damaged(store, error, "command %lld is missing", (long long)first);
    return parts;
}

CommandRows store_commands_in_force(Store *store, Arena *arena, CommandId first, int limit,
                                    Error *error)
{
    CommandRows commands = {0};
    Query rows = QUERY(store, error,
                       "SELECT " COMMAND_COLUMNS
                       " FROM command c WHERE id >= ? AND role = 'do' AND NOT " IS_UNDONE
                       " ORDER BY id LIMIT ?",
                       number_value(first), number_value(limit));
    while (query_next(rows))
        VEC_PUSH(arena, &commands, read_command(rows, arena));
    return commands;
}

CommandId store_rerun_of(Store *store, CommandId id, Error *error)
{
    return query_number(QUERY(
        store, error, "SELECT max(id) FROM command WHERE target = ?1 AND id > ?1 AND role = 'do'",
        number_value(id)));
}

bool store_command_wrote(Store *store, CommandId id, EntryKind kind, Error *error)
{
    return query_number(QUERY(store, error, "SELECT 1 FROM entry WHERE command = ? AND kind = ?",
                              number_value(id), text_value(ENTRY_KIND_WORDS[kind]))) != 0;
}

bool store_command_changed(Store *store, CommandId id, Error *error)
{
    return query_number(QUERY(
               store, error,
               "SELECT 1 FROM entry e JOIN change ON entry = e.id WHERE e.command = ? LIMIT 1",
               number_value(id))) != 0;
}

Words store_command_texts(Store *store, Arena *arena, CommandId id, Error *error)
{
    Words texts = {0};
    Query rows = QUERY(store, error, "SELECT text FROM entry WHERE command = ? ORDER BY id",
                       number_value(id));
    while (query_next(rows))
        VEC_PUSH(arena, &texts, column_text(rows, 0, arena));
    return texts;
}

Numbers store_added_by(Store *store, Arena *arena, CommandId id, Error *error)
{
    VEC(int) added = {0};
    Query rows = QUERY(store, error,
                       "SELECT subject FROM entry WHERE command = ? AND kind = 'add' ORDER BY id",
                       number_value(id));
    while (query_next(rows))
        VEC_PUSH(arena, &added, (int)column_count(rows, 0, LIMIT_TOTAL));
    return (Numbers){added.items, added.count};
}
