/* A file's format, and migrating it to the newest. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

#include "database.h"

enum { APPLICATION_ID = 0x4C75636B /* "Luck" */ };

static const unsigned char FORMAT_1[] = {
#include "schema/1.sql.inc"
    0};

static const unsigned char FORMAT_2[] = {
#include "schema/2.sql.inc"
    0};

/* A released step never changes: a new format is a new schema/N.sql, listed here. */
static const char *const STEPS[] = {(const char *)FORMAT_1, (const char *)FORMAT_2};

const Formats FORMATS = LIST_OF(STEPS);

int read_format(Store *store, Error *error)
{
    /* While this has a row, it holds the lock for the rest. */
    Query application = PLAIN_QUERY(store, error, "PRAGMA application_id");
    bool ours = query_next(application) && column_number(application, 0) == APPLICATION_ID &&
                require_full_length(store, error);
    int format = (int)query_number(PLAIN_QUERY(store, error, "PRAGMA user_version"));
    bool empty = !ours && query_number(PLAIN_QUERY(store, error, "PRAGMA page_count")) == 0;
    query_stop(application);

    if (empty)
        error_set(error, ERROR_FILE, NULL,
                  "%s is empty, so it is not a luckbook campaign. If init was cut short, delete it "
                  "and start again; otherwise go back to a backup.",
                  store->path);
    else if (!ours || format < 1)
        store_not_a_campaign(store, error);
    else if (format > store->formats.count)
        error_set(error, ERROR_FILE, NULL,
                  "%s has format %d, and this luckbook reads up to format %d. Install a newer "
                  "luckbook.",
                  store->path, format, store->formats.count);
    return failed(error) ? 0 : format;
}

bool raise_format(Store *store, int format, Error *error)
{
    for (int i = format; i < store->formats.count; i++)
        store_execute(store, store->formats.items[i], error);
    return store_execute(store,
                         arena_printf(&store->arena,
                                      "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                      APPLICATION_ID, store->formats.count),
                         error);
}

/* A step may rebuild a table that others refer to, so references are checked only at the end. */
static bool migrate_at_once(Store *store, Error *error)
{
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 0, NULL);
    if (store_begin(store, TO_MIGRATE, error)) {
        int format = read_format(store, error); /* another process may have been first */
        if (format < store->formats.count && raise_format(store, format, error) &&
            record_upgrade(store, store->formats.count, error))
            store_verify(store, &(LedgerCounts){0}, error);
        store_end(store, error);
    }
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_ENABLE_FKEY, 1, NULL);
    return !failed(error);
}

/* The journal and the backup go beside the file. */
static bool is_writable(Store *store)
{
    char *folder = dirname(list_unshared(arena_text(&store->arena, store->path)));
    return !sqlite3_db_readonly(store->db, "main") &&
           faccessat(AT_FDCWD, folder, W_OK, AT_EACCESS) == 0;
}

static bool is_sound(Store *store, Error *error)
{
    if (!store_begin(store, TO_READ, error))
        return false;
    store_verify(store, &(LedgerCounts){0}, error);
    return store_end(store, error);
}

bool migrate(Store *store, int format, Error *error)
{
    Error *obstacle = &store->not_upgraded;
    if (!is_writable(store))
        store_read_only(store, obstacle);
    if (failed(obstacle) || !is_sound(store, obstacle))
        return true;
    if (store_keep_backup(store, arena_printf(&store->arena, "format-%d", format), error) &&
        migrate_at_once(store, error))
        return true;
    error_prefix(error, "Going from format %d to %d failed: ", format, store->formats.count);
    return false;
}

/* By the file's header alone; 0 if it is no campaign. */
static int format_in_header(int file)
{
    enum { FORMAT_AT = 60, APPLICATION_ID_AT = 68 };
    uint32_t header[APPLICATION_ID_AT / sizeof(uint32_t) + 1];
    bool ours = pread(file, header, sizeof header, 0) == sizeof header &&
                memcmp(header, "SQLite format 3", sizeof "SQLite format 3") == 0 &&
                ntohl(header[COUNT_OF(header) - 1]) == APPLICATION_ID;
    return ours ? (int)ntohl(header[FORMAT_AT / sizeof(uint32_t)]) : 0;
}

bool store_is_campaign_file(FILE *file)
{
    return format_in_header(fileno(file)) != 0;
}

bool store_has_newest_format(const char *path)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    bool newest = format_in_header(file) == FORMATS.count;
    close(file);
    return newest;
}
