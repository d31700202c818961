/* What went wrong with the file, in the user's terms. */
#include <stdio.h>
#include <string.h>

#include "database.h"

/* Ends the message of a failure that has just been set. */
static bool point_to_backup(const Store *store, Error *error)
{
    Arena arena = {0};
    const char *backup = last_backup(&arena, store);
    error_append(error,
                 backup ? arena_printf(&arena,
                                       "For the last one, move the damaged file away and give: "
                                       "luckbook -f %s backup %s",
                                       word_quote(&arena, backup), word_quote(&arena, store->path))
                        : "Each `session end` keeps one beside the campaign that it was given in, "
                          "in a folder whose name ends in .backups.");
    text_scrub(error->message);
    arena_free(&arena);
    return false;
}

static bool damaged(const Store *store, Error *error, const char *detail, bool past_repair)
{
    if (failed(error))
        return false;
    if (store->importing)
        return bad_input(error, "%s. Export the campaign again.", detail);
    error_set(error, ERROR_FILE, NULL, "%s is damaged: %s. %s go back to a backup.", store->path,
              detail, past_repair ? "That is past repair, so" : "Try `verify --repair`, or");
    return point_to_backup(store, error);
}

bool store_damaged(const Store *store, Error *error, const char *format, ...)
{
    char detail[ERROR_MESSAGE_SIZE / 4];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    return damaged(store, error, detail, store->past_repair);
}

bool require_full_length(const Store *store, Error *error)
{
    enum { PAGE_SIZE_AT = 16, PAGE_COUNT_AT = 28, HEADER_SIZE = 32 };
    unsigned char header[HEADER_SIZE];
    sqlite3_file *file = NULL;
    sqlite3_int64 length = 0;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (file->pMethods->xFileSize(file, &length) != SQLITE_OK ||
        !read_file_start(store, header, HEADER_SIZE))
        return true; /* SQLite will say why */
    long long pages = 0;
    for (int i = PAGE_COUNT_AT; i < HEADER_SIZE; i++)
        pages = pages << 8 | header[i];
    long long whole = pages * (header[PAGE_SIZE_AT] << 8 | header[PAGE_SIZE_AT + 1] << 16);
    if (length >= whole || failed(error))
        return length >= whole;
    error_set(error, ERROR_FILE, NULL,
              "%s is damaged: it is cut short, at %lld of %lld bytes. Copy it again, or go back to "
              "a backup.",
              store->path, length, whole);
    return point_to_backup(store, error);
}

bool store_not_a_campaign(const Store *store, Error *error)
{
    return bad_file(error, "%s is not a luckbook campaign. Name another file with -f.",
                    store->path);
}

bool store_replaced(const Store *store, Error *error)
{
    return bad_file(error,
                    "%s was replaced or deleted just now, so nothing was recorded. Try again.",
                    store->path);
}

bool store_read_only(const Store *store, Error *error)
{
    return bad_file(error,
                    "%s or its folder is read-only, so nothing was recorded. Make both "
                    "writable, or work on a copy.",
                    store->path);
}

bool store_failed(const Store *store, Error *error)
{
    const char *path = store->path;
    int cause = sqlite3_system_errno(store->db);
    int detail = sqlite3_extended_errcode(store->db);
    if (detail == SQLITE_READONLY_DBMOVED)
        return store_replaced(store, error);
    if (detail == SQLITE_READONLY_ROLLBACK)
        return bad_file(
            error,
            "%s has a change that a crash cut short, and is read-only, so that can't be taken "
            "back. Make it and its folder writable, or copy it together with its -journal.",
            path);
    /* Deleting the journal is the commit, and this is the sync that follows it. */
    if (detail == SQLITE_IOERR_DIR_FSYNC && store->committing && !store->unborn)
        return bad_file(error,
                        "The change is in %s, but the disk did not confirm it, so a power cut "
                        "could lose it. Don't give it again; make a backup on another disk.",
                        path);

    switch (sqlite3_errcode(store->db)) {
    case SQLITE_NOMEM:
        out_of_memory();
    case SQLITE_NOTADB:
        return store_not_a_campaign(store, error);
    case SQLITE_CORRUPT:
        return require_full_length(store, error) && damaged(store, error, GARBLED, true);
    case SQLITE_FULL:
        return bad_file(error,
                        "The disk that holds %s is full, so nothing was recorded. Free some space "
                        "and try again.",
                        path);
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return store_read_only(store, error);
    case SQLITE_BUSY:
        return bad_file(
            error,
            "Another program is keeping %s to itself. Let it finish, or close it, and try again.",
            path);
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        return bad_file(error,
                        "%s can't be read or written: %s. Check the file, its folder and the disk, "
                        "and try again.",
                        path, cause ? strerror(cause) : sqlite3_errmsg(store->db));
    default:
        return damaged(store, error, sqlite3_errmsg(store->db), true);
    }
}
