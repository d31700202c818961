/* Whether the ledger is whole, and gives the state that is stored beside it. */
#include "database.h"

#include "luckbook/progress.h"

#define REBUILT_STATE                                                                              \
    "SELECT entity, field, after FROM (SELECT entity, field, after, max(entry) FROM change GROUP " \
    "BY entity, field) WHERE after IS NOT NULL"

/* Each gives a row that describes the first fault of its kind, or no row. */
static const char *const CHECKS[] = {
    "SELECT integrity_check FROM pragma_integrity_check(1) WHERE integrity_check <> 'ok'",
    "SELECT 'a row of ' || \"table\" || ' refers to a missing ' || parent FROM "
    "pragma_foreign_key_check",
    "SELECT 'entries are missing' WHERE (SELECT count(*) FROM entry) IS NOT (SELECT max(id) FROM "
    "entry)",
    "SELECT 'commands are missing' WHERE (SELECT count(*) FROM command) IS NOT (SELECT max(id) "
    "FROM command)",
    "SELECT 'command ' || id || ' has no entry' FROM command c WHERE role IN ('do', 'aside') AND "
    "NOT EXISTS (SELECT 1 FROM entry WHERE command = c.id)",
    "SELECT 'entry ' || entry || ' changes ' || field || ' from a value that it did not have' FROM "
    "change c WHERE before IS NOT (SELECT after FROM change WHERE entity = c.entity AND field = "
    "c.field AND entry < c.entry ORDER BY entry DESC LIMIT 1)",
    "SELECT 'the stored ' || field || ' of entity ' || entity || ' is not what the ledger gives' "
    "FROM (WITH rebuilt AS MATERIALIZED (" REBUILT_STATE
    ") SELECT * FROM (SELECT * FROM state EXCEPT SELECT * FROM rebuilt) UNION ALL SELECT * FROM "
    "(SELECT * FROM rebuilt EXCEPT SELECT * FROM state))",
};

static void load_everyone(Store *store, Error *error)
{
    Arena arena = {0};
    State *state = store_load(store, &arena, 0, error);
    for (EntityId id = FIRST_FREE_ENTITY; state && id < state->next_id && !failed(error); id++)
        store_load_entity(store, state, id, error);
    arena_free(&arena);
}

bool store_verify(Store *store, LedgerCounts *counts, Error *error)
{
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        progress_report("Verifying", i, COUNT_OF(CHECKS));
        Query faults = PLAIN_QUERY(store, error, CHECKS[i]);
        while (query_next(faults))
            store_damaged(store, error, "%s", column_text(faults, 0, &store->arena));
    }
    load_everyone(store, error);
    counts->commands = query_number(PLAIN_QUERY(store, error, "SELECT count(*) FROM command"));
    counts->entries = query_number(PLAIN_QUERY(store, error, "SELECT count(*) FROM entry"));
    counts->changes = query_number(PLAIN_QUERY(store, error, "SELECT count(*) FROM change"));
    return !failed(error);
}
