/* Noticing a copy that was taken in the middle of a write, which has some pages from before it and
 * some from after. Verifying is too slow for every command, so each commit leaves a seal: a sum of
 * the ids that the ledger's tables and indexes end in. Only a broken seal calls for verifying.
 *
 * The seal is the rowid of the one row of `dice`. That is on the first page that a commit writes
 * after the header, so that a tear anywhere parts it from the rest. */
#include <sys/stat.h>

#include "database.h"
#include "luckbook/io/system.h"

static const char ENDS_AND_SEAL[] =
    "SELECT (SELECT max(id) FROM command) + id + (SELECT max(entry) FROM change) + "
    "(SELECT max(id) FROM entity) + (SELECT id FROM entry ORDER BY command DESC, id DESC LIMIT 1) "
    "+ ifnull((SELECT max(id) FROM entry WHERE session = e.session), 0) + "
    "ifnull((SELECT max(id) FROM entry WHERE subject = e.subject), 0), (SELECT rowid FROM dice), "
    "(SELECT min(id) FROM entry WHERE command = e.command) FROM entry e ORDER BY id DESC LIMIT 1";

/* The state, and the index of changes, have no end: a commit may write anywhere in them. */
static const char CHANGE_NOT_TAKEN[] =
    "SELECT 1 FROM change c WHERE entry >= ? AND CASE sign((SELECT max(entry) FROM change INDEXED "
    "BY change_by_field WHERE entity = c.entity AND field = c.field) - entry) WHEN 1 THEN 0 WHEN 0 "
    "THEN after IS NOT (SELECT value FROM state WHERE entity = c.entity AND field = c.field) ELSE "
    "1 END";

/* Tells the file from its copies, so that each is verified once. One that is slow to verify has
 * none, and rests on the ledger's ends alone. */
static int64_t birthmark(const Store *store)
{
    enum { QUICKLY_VERIFIED = 2 << 20 };
    struct stat status;
    if (stat(store->path, &status) != 0 || status.st_size > QUICKLY_VERIFIED)
        return 0;
    return (uint32_t)status.st_ino + (uint32_t)system_birth_nanoseconds(store->path);
}

/* A tear between the header and the rest shows nowhere else. */
static bool header_fits_length(Store *store, Error *error)
{
    struct stat status;
    return stat(store->path, &status) == 0 &&
           status.st_size == query_number(PLAIN_QUERY(store, error, "PRAGMA page_count")) *
                                 query_number(PLAIN_QUERY(store, error, "PRAGMA page_size"));
}

static bool seal_is_whole(Store *store, Error *error)
{
    Query row = PLAIN_QUERY(store, error, ENDS_AND_SEAL);
    if (!query_next(row))
        return false;
    bool matches = (column_number(row, 0) ^ birthmark(store)) == column_number(row, 1);
    Value last_command_start = number_value(column_number(row, 2));
    query_stop(row);
    return matches && !query_number(QUERY(store, error, CHANGE_NOT_TAKEN, last_command_start));
}

bool require_untorn(Store *store, Error *error)
{
    if (header_fits_length(store, error) && seal_is_whole(store, error))
        return !failed(error);
    Arena arena = {0};
    store_load(store, &arena, 0, error); /* which names a fault more exactly */
    arena_free(&arena);
    return store_verify(store, &(LedgerCounts){0}, error);
}

bool seal_ledger(Store *store, Error *error)
{
    int64_t seal = query_number(PLAIN_QUERY(store, error, ENDS_AND_SEAL)) ^ birthmark(store);
    /* Without the WHERE, SQLite first lists the rows in a temporary table. */
    return query_run(QUERY(store, error,
                           "UPDATE dice SET rowid = ? WHERE rowid = (SELECT rowid FROM dice)",
                           number_value(seal)));
}
