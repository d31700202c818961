/* A reader's place in the ledger. A ledger only grows, so if the place is gone, the file has been
 * replaced by an older copy, or by one that went another way. */
#include "database.h"
#include "luckbook/store/withheld.h"

enum { COMMANDS_COMPARED = 32 };

static CommandId last_command(Store *store, Error *error)
{
    return query_number(PLAIN_QUERY(store, error, "SELECT max(id) FROM command"));
}

/* An FNV-1a hash of the commands that lead up to that one. */
static uint64_t fingerprint(Store *store, CommandId last, Error *error)
{
    uint64_t hash = 0xCBF29CE484222325;
    Query rows = QUERY(store, error,
                       "SELECT printf('%d %d %d %s %s', id, at, dice_used, words, rolls) FROM "
                       "command WHERE id <= ? ORDER BY id DESC LIMIT ?",
                       number_value(last), number_value(COMMANDS_COMPARED));
    while (query_next(rows))
        for (const char *byte = column_value(rows, 0).text; byte && *byte; byte++)
            hash = (hash ^ (unsigned char)*byte) * 0x100000001B3;
    return hash;
}

void store_keep_place(Store *store)
{
    Error error = {0};
    if (!store_begin(store, TO_READ, &error))
        return;
    LedgerPlace place = {.command = last_command(store, &error)};
    place.fingerprint = fingerprint(store, place.command, &error);
    if (store_end(store, &error))
        store->place = place;
}

/* An import replaces the first command, and there is nothing in that one to lose. */
bool store_lost_place(Store *store)
{
    Error error = {0};
    if (store->place.command <= 1 || !store_begin(store, TO_READ, &error))
        return false;
    uint64_t found = fingerprint(store, store->place.command, &error);
    return store_end(store, &error) && found != store->place.fingerprint;
}

/* SQLite goes by the file's count of commits, which may be the same in a copy that is written over
 * it. So its cache is dropped, and the ledger's end is compared too. */
bool store_changed_elsewhere(Store *store)
{
    Error error = {0};
    if (has_moved(store) || !require_harmless_neighbours(store, &error))
        return true;
    sqlite3_db_release_memory(store->db);
    int64_t version_before = store->data_version;
    store->data_version = query_number(PLAIN_QUERY(store, &error, "PRAGMA data_version"));
    LedgerPlace kept = store->place;
    return store->data_version != version_before ||
           (kept.command && (last_command(store, &error) != kept.command ||
                             fingerprint(store, kept.command, &error) != kept.fingerprint)) ||
           failed(&error);
}

/* The two counts catch a repair, which changes the state with no command. */
uint64_t store_version(Store *store, Error *error)
{
    if (store->access != TO_READ)
        return 0;
    return fingerprint(store, last_command(store, error), error) +
           (uint64_t)query_number(PLAIN_QUERY(store, error, "PRAGMA data_version")) +
           (uint64_t)sqlite3_total_changes(store->db);
}
