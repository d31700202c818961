/* Whether the ledger is whole and gives the state that is stored beside it, and making it so. */
#include "database.h"
#include "luckbook/io/progress.h"

#define REBUILT_STATE                                                                              \
    "SELECT entity, field, after FROM (SELECT entity, field, after, max(entry) FROM change GROUP " \
    "BY entity, field) WHERE after IS NOT NULL"

/* Each gives a row that describes the first fault of its kind, or no row. */
static const char *const LEDGER_CHECKS[] = {
    "SELECT '" GARBLED "' FROM pragma_integrity_check(1) WHERE integrity_check <> 'ok'",
    "SELECT 'a row of ' || \"table\" || ' refers to a missing ' || parent FROM "
    "pragma_foreign_key_check WHERE \"table\" <> 'state'",
    "SELECT 'entries are missing' WHERE (SELECT count(*) FROM entry) IS NOT (SELECT max(id) FROM "
    "entry)",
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
    "SELECT 'entry ' || entry || ' changes ' || field || ' from a value that it did not have' FROM "
    "change c WHERE before IS NOT (SELECT after FROM change WHERE entity = c.entity AND field = "
    "c.field AND entry < c.entry ORDER BY entry DESC LIMIT 1)",
};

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

static bool check_ledger(Store *store, Error *error)
{
    for (int i = 0; i < COUNT_OF(LEDGER_CHECKS); i++) {
        progress_report("Verifying", i, COUNT_OF(LEDGER_CHECKS) + 1);
        check(store, LEDGER_CHECKS[i], error);
    }
    read_every_entry(store, error);
    return !failed(error);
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

bool store_verify(Store *store, LedgerCounts *counts, Error *error)
{
    /* Repair mends only a stored state that differs from a sound ledger. */
    bool repairing = store->past_repair;
    store->past_repair = true;
    check_ledger(store, error);
    store->past_repair = repairing;
    check(store, STATE_CHECK, error);
    store->past_repair = true;
    load_everyone(store, error);
    store->past_repair = repairing;
    counts->commands = query_number(PLAIN_QUERY(store, error, "SELECT count(*) FROM command"));
    counts->entries = query_number(PLAIN_QUERY(store, error, "SELECT count(*) FROM entry"));
    counts->changes = query_number(PLAIN_QUERY(store, error, "SELECT count(*) FROM change"));
    return !failed(error);
}

/* False too if it fails. */
static bool only_state_is_wrong(Store *store, Error *error)
{
    if (!store_begin(store, TO_READ, error))
        return false;
    check_ledger(store, error);
    Query faults = PLAIN_QUERY(store, error, STATE_CHECK);
    bool wrong = query_next(faults);
    query_stop(faults);
    return store_end(store, error) && wrong;
}

const char *store_repair(Store *store, LedgerCounts *counts, Error *error)
{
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
