/* Whether the ledger is whole and gives the state that is stored beside it, and making it so. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "luckbook/io/unfinished.h"
#include "store/checks/checks.h"
#include "store/transfer/snapshot.h"

#define REBUILT_STATE                                                                              \
    "SELECT entity, field, after FROM (SELECT entity, field, after, max(entry) FROM change GROUP " \
    "BY entity, field) WHERE after IS NOT NULL"

/* Each gives a row that describes the first fault of its kind, or no row. */
static const char *const LEDGER_CHECKS[] = {
    "SELECT 'a row of ' || name || ' refers to a missing ' || parent FROM sqlite_schema CROSS JOIN "
    "pragma_foreign_key_check(name) WHERE type = 'table' AND name NOT IN ('state', 'change')",
    "SELECT 'entries are missing' WHERE (SELECT count(*) FROM entry) IS NOT (SELECT max(id) FROM "
    "entry) OR (SELECT min(id) FROM entry) < 1",
    "SELECT 'commands are missing' WHERE (SELECT count(*) FROM command) IS NOT (SELECT max(id) "
    "FROM command)",
    "SELECT 'command ' || id || ' has no entry' FROM command c WHERE role IN ('do', 'aside') AND "
    "NOT EXISTS (SELECT 1 FROM entry WHERE command = c.id)",
    "SELECT 'it has not exactly one seed for its dice' WHERE (SELECT count(*) FROM dice) <> 1",
    "SELECT 'command ' || id || ' is out of order' FROM command c WHERE target >= id OR part_of >= "
    "id OR undo_next > id OR redo_next > id OR dice_used < 0 OR (SELECT role FROM command WHERE id "
    "= c.undo_next) = 'aside'",
    "SELECT 'entry ' || id || ' is out of order' FROM entry e WHERE command < (SELECT command FROM "
    "entry WHERE id = e.id - 1) OR session > (SELECT count(*) FROM entry WHERE kind = "
    "'session_start')",
    "SELECT 'entry ' || e.id || ' is about no character' FROM entity CROSS JOIN entry e ON subject "
    "= entity.id WHERE entity.kind NOT IN ('character', 'stash')",
};

/* Slow, so it only names a fault that is known to be there. */
static const char STATE_CHECK[] =
    "SELECT 'the stored ' || field || ' of ' || coalesce((SELECT after FROM change WHERE entity = "
    "wrong.entity AND field = 'name' ORDER BY entry DESC LIMIT 1), (SELECT 'the ' || kind FROM "
    "entity WHERE id = wrong.entity), 'something unknown') || ' is not what the ledger gives' "
    "FROM (WITH rebuilt AS MATERIALIZED (" REBUILT_STATE
    ") SELECT * FROM (SELECT * FROM state EXCEPT SELECT * FROM rebuilt) UNION ALL SELECT * FROM "
    "(SELECT * FROM rebuilt EXCEPT SELECT * FROM state)) AS wrong";

static bool check(Store *store, const char *sql, Error *error)
{
    Query faults = PLAIN_QUERY(store, error, sql);
    while (query_next(faults))
        store_damaged(store, error, "%s", column_text(faults, 0, &store->arena));
    return !failed(error);
}

/* Reading a row is what checks its values. */
static void read_every_entry(Store *store, Error *error)
{
    enum { STRETCH = 256 };
    EntryFilter filter = {0};
    for (Entries entries = {.count = STRETCH}; entries.count == STRETCH; filter.after += STRETCH) {
        Arena arena = {0};
        store_entries(store, &arena, &filter, OLDEST, STRETCH, &entries, error);
        arena_free(&arena);
    }
}

static Chain check_ledger(Store *store, Error *error)
{
    for (int i = 0; i < COUNT_OF(LEDGER_CHECKS); i++)
        check(store, LEDGER_CHECKS[i], error);
    Chain chain = follow_changes(store, error);
    read_every_entry(store, error);
    return chain;
}

/* A few at a time, so that memory doesn't grow with the campaign. */
static void load_everyone(Store *store, Error *error)
{
    enum { STRETCH = 256 };
    Arena arena = {0};
    const State *present = store_load(store, &arena, 0, error);
    EntityId end = present ? present->next_id : 0;
    State *state = NULL;
    for (EntityId id = FIRST_FREE_ENTITY; id < end && !failed(error); id++) {
        if (!state || state->entities.count > STRETCH) {
            arena_free(&arena);
            state = state_new(&arena);
        }
        store_load_entity(store, state, id, error);
    }
    arena_free(&arena);
}

/* With `pages` under way, SQLite's own check is left to that. */
static bool verify_in_place(Store *store, PageCheck *pages, LedgerCounts *counts, Error *error)
{
    /* Repair mends only a stored state that differs from a sound ledger. */
    bool repairing = store->past_repair;
    store->past_repair = true;
    if (!pages)
        check_pages(store, error);
    Chain chain = check_ledger(store, error);
    store->past_repair = repairing;
    if (!chain.gives_state)
        check(store, STATE_CHECK, error);
    store->past_repair = true;
    load_everyone(store, error);
    store->past_repair = repairing;
    counts->commands = query_number(PLAIN_QUERY(store, error, "SELECT max(id) FROM command"));
    counts->entries = query_number(PLAIN_QUERY(store, error, "SELECT max(id) FROM entry"));
    counts->changes = chain.changes;
    return pages ? page_check_finish(pages, error) : !failed(error);
}

/* A small file is verified in the time that a commit takes, and needs no copy and no thread. */
static bool is_large(const char *path)
{
    enum { SMALL_BYTES = 1 << 20 };
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > SMALL_BYTES;
}

bool verify_snapshot(const Store *store, const char *path, LedgerCounts *counts, Error *error)
{
    Store *copy = store_open_copy(store, path, error);
    if (copy && store_begin(copy, TO_READ, error)) {
        copy->path = store->path; /* the file that the DM has to mend */
        verify_in_place(copy, is_large(path) ? page_check_start(copy) : NULL, counts, error);
        store_end(copy, error);
    }
    store_close(copy);
    return !failed(error);
}

/* So that no writer waits. False if no copy can be made, as on a full disk. */
static bool verify_aside(Store *store, LedgerCounts *counts, Error *error)
{
    const char *folder = getenv("TMPDIR");
    const char *name =
        arena_printf(&store->arena, "%s/luckbook-verify", folder && *folder ? folder : "/tmp");
    clear_leftovers(store, name);
    int file = unfinished_start(name, S_IRUSR | S_IWUSR);
    if (file < 0)
        return false;
    bool copied = take_snapshot(store, unfinished_path(), error) == SQLITE_OK;
    if (copied && !failed(error))
        verify_snapshot(store, unfinished_path(), counts, error);
    close(file);
    unfinished_end();
    return copied;
}

bool store_verify(Store *store, LedgerCounts *counts, Error *error)
{
    /* Inside a transaction, what it has written is to be checked too. */
    if (store->depth == 0 && is_large(store->path) && verify_aside(store, counts, error))
        return !failed(error);
    if (!store_begin(store, TO_READ, error))
        return false;
    verify_in_place(store, NULL, counts, error);
    return store_end(store, error);
}

/* False too if it fails. */
static bool only_state_is_wrong(Store *store, Error *error)
{
    if (!store_begin(store, TO_READ, error))
        return false;
    check_pages(store, error);
    bool wrong = !check_ledger(store, error).gives_state;
    return store_end(store, error) && wrong;
}

const char *store_repair(Store *store, LedgerCounts *counts, Error *error)
{
    if (store_verify(store, counts, &(Error){0}))
        return NULL;
    store->past_repair = true;
    const char *backup =
        only_state_is_wrong(store, error) ? store_keep_backup(store, "before-repair", error) : NULL;
    if (!failed(error) && store_begin(store, backup ? TO_MIGRATE : TO_READ, error)) {
        if (backup)
            store_execute(store, "DELETE FROM state; INSERT INTO state " REBUILT_STATE, error);
        store_verify(store, counts, error);
        store_end(store, error);
    }
    store->past_repair = false;
    return backup;
}
