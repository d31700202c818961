/* Reading a stretch of the ledger. */
#include "database.h"
#include "luckbook/base/limits.h"

void entry_take_command(Entry *entry, const CommandRow *command, bool first)
{
    entry->command = command->id;
    entry->at = command->at;
    entry->seat = command->seat;
    entry->words = command->words;
    entry->note = command->note;
    entry->by = command->by;
    entry->secret = command->secret;
    entry->undone = command->undone;
    entry->first = first;
    if (first)
        entry->rolls = command->rolls;
}

#define ENTRY_COLUMNS                                                                            \
    "e.id, e.minute, e.session, e.kind, e.subject, e.character, e.rule, e.text, e.public_text, " \
    "e.delta, e.topic, (SELECT command FROM entry WHERE id = e.id - 1) IS NOT e.command, "       \
    "e.object, e.round, e.success + 1, e.about_npc, e.concealed"

/* `command` is that of the row before, which neighbours often share. */
static Entry read_entry(Query rows, Arena *arena, CommandRow *command)
{
    const int at = COMMAND_COLUMN_COUNT;
    if (command->id != column_number(rows, 0))
        *command = read_command(rows, arena);
    Entry entry = {
        .id = column_count(rows, at, INT64_MAX - 1),
        .minute = column_count(rows, at + 1, LAST_MINUTE),
        .session = (int)column_count(rows, at + 2, LIMIT_TOTAL),
        .kind = (EntryKind)column_word(rows, at + 3, ENTRY_KIND_WORDS),
        .subject = (EntityId)column_count(rows, at + 4, LIMIT_TOTAL),
        .character = column_text(rows, at + 5, arena),
        .rule = column_text(rows, at + 6, arena),
        .text = column_text(rows, at + 7, arena),
        .public_text = column_text(rows, at + 8, arena),
        .delta = column_text(rows, at + 9, arena),
        .topic = column_text(rows, at + 10, arena),
        .object = (EntityId)column_count(rows, at + 12, LIMIT_TOTAL),
        .round = (int)column_count(rows, at + 13, LIMIT_TOTAL),
        .verdict = (Verdict)column_count(rows, at + 14, VERDICT_SUCCESS),
        .about_npc = column_number(rows, at + 15) != 0,
        .concealed = column_number(rows, at + 16) != 0,
    };
    if (!entry.text)
        store_damaged(rows.store, rows.error, "entry %lld has no text", (long long)entry.id);
    entry_take_command(&entry, command, column_number(rows, at + 11) != 0);
    return entry;
}

/* Few commands have a note or a doer. They are sought once, among the commands of the stretch, so
 * that an entry that doesn't match is never joined to its command. */
#define COMMANDS_FOUND                                                        \
    "(SELECT id FROM command WHERE id BETWEEN "                               \
    "(SELECT command FROM entry WHERE id > ?2 ORDER BY id LIMIT 1) AND "      \
    "(SELECT command FROM entry WHERE id < ?3 ORDER BY id DESC LIMIT 1) AND " \
    "(note NOTNULL OR done_by NOTNULL) AND holds(?7, note, done_by))"
#define IS_FOUND \
    "(holds(?7, e.text, e.delta) OR EXISTS " COMMANDS_FOUND " AND +e.command IN " COMMANDS_FOUND ")"

/* Only the conditions that apply go into the statement, so that SQLite can pick their index. */
static Query select_entries(Store *store, Arena *arena, const EntryFilter *filter, LedgerEnd end,
                            int limit, Error *error)
{
    Text sql = {.arena = arena};
    text_add(
        &sql,
        "SELECT " COMMAND_COLUMNS ", " ENTRY_COLUMNS
        " FROM entry e CROSS JOIN command c ON c.id = e.command WHERE e.id > ?2 AND e.id < ?3");
    if (filter->subject)
        text_add(&sql, " AND e.subject = ?4");
    Text among = {.arena = arena};
    for (int i = 0; i < filter->among.count; i++)
        text_add(&among, "<%d>", filter->among.items[i]);
    if (filter->among.count > 0)
        text_add(&sql, " AND instr(?8, '<' || e.subject || '>')");
    if (filter->session)
        text_add(&sql, " AND e.session = ?5");
    if (filter->kind)
        text_add(&sql, " AND e.kind = ?6");
    if (filter->search)
        text_add(&sql, " AND " IS_FOUND);
    if (filter->standing)
        text_add(&sql, " AND c.role IN ('do', 'aside') AND NOT " IS_UNDONE);
    text_add(&sql, " ORDER BY e.id %s LIMIT ?1", end == OLDEST ? "ASC" : "DESC");
    return QUERY(store, error, text_string(&sql), number_value(limit), number_value(filter->after),
                 number_value(filter->before ? filter->before : INT64_MAX),
                 number_value(filter->subject), number_value(filter->session),
                 text_value(filter->kind ? ENTRY_KIND_WORDS[*filter->kind] : NULL),
                 text_value(filter->search ? text_fold(arena, filter->search) : NULL),
                 text_value(text_string(&among)));
}

bool store_entries(Store *store, Arena *arena, const EntryFilter *filter, LedgerEnd end, int limit,
                   Entries *entries, Error *error)
{
    *entries = (Entries){0};
    CommandRow command = {.id = -1};
    Query rows = select_entries(store, arena, filter, end, limit, error);
    while (query_next(rows))
        VEC_PUSH(arena, entries, read_entry(rows, arena, &command));
    for (int low = 0, high = entries->count - 1; end == NEWEST && low < high; low++, high--) {
        Entry newer = entries->items[low];
        entries->items[low] = entries->items[high];
        entries->items[high] = newer;
    }
    return !failed(error);
}

Entries store_landmarks(Store *store, Arena *arena, int first, int last, Error *error)
{
#define LANDMARKS(index, condition)                                                    \
    "SELECT " COMMAND_COLUMNS ", " ENTRY_COLUMNS " FROM entry e INDEXED BY " index     \
    " CROSS JOIN command c ON c.id = e.command WHERE " condition " AND NOT " IS_UNDONE \
    " AND about_npc IS NOT 1 AND (kind = 'session_start' OR kind = 'session_end' OR "  \
    "kind = 'death' OR kind = 'raise' OR kind = 'level') ORDER BY e.session, e.id"
    Entries entries = {0};
    CommandRow command = {.id = -1};
    Query rows = QUERY(store, error,
                       first == last ? LANDMARKS("entry_by_session", "e.session = ?")
                                     : LANDMARKS("entry_by_landmark", "e.session BETWEEN ? AND ?"),
                       number_value(first), number_value(last));
    while (query_next(rows))
        VEC_PUSH(arena, &entries, read_entry(rows, arena, &command));
    return entries;
}

int store_last_session(Store *store, Error *error)
{
    Query row =
        PLAIN_QUERY(store, error, "SELECT max(session) AS session FROM entry WHERE session > 0");
    int last = query_next(row) ? (int)column_count(row, 0, LIMIT_NUMBER) : 0;
    query_stop(row);
    return last;
}
