/* Copying a campaign while others write to it. The file is read a step at a time, each under a
 * lock of its own, round and round until a whole lap has met no commit. Later laps only mend what
 * differs, and so are far quicker than SQLite's own backup, which starts afresh at each commit. */
#include "snapshot.h"

#include <string.h>

#include "luckbook/io/progress.h"

enum {
    STEP = 512 << 10,
    PIECE = 32 << 10, /* of a step, that is compared and written */
    POLITE_LAPS = 8,  /* after which writers wait for one, or it might never end */
    HEADER_SIZE = 100,
    WRITE_VERSION_AT = 18,
    WAL_VERSION = 2,
};

typedef struct {
    sqlite3_file *copy;
    unsigned char header[HEADER_SIZE]; /* which counts the commits */
    sqlite3_int64 size;
    int64_t at;     /* where the step starts */
    int length;     /* of the step */
    int64_t agreed; /* bytes that have been read since the last commit */
    int laps;
    unsigned char step[STEP], piece[PIECE];
} Snapshot;

/* SQLite's own descriptor, because closing another would drop the locks. */
static sqlite3_file *file_of(sqlite3 *db)
{
    sqlite3_file *file = NULL;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    return file;
}

static bool unreadable(const Store *store, Error *error)
{
    return bad_file(error, "%s can't be read. Check the file and the disk, and try again.",
                    store->path);
}

static bool read_locked_step(Store *store, Snapshot *snapshot, Error *error)
{
    sqlite3_file *file = file_of(store->db);
    unsigned char header[HEADER_SIZE];
    if (!read_file_start(store, header, HEADER_SIZE) ||
        file->pMethods->xFileSize(file, &snapshot->size) != SQLITE_OK)
        return unreadable(store, error);
    if (header[WRITE_VERSION_AT] == WAL_VERSION)
        return bad_file(error,
                        "Another program has given %s a write-ahead log. Close that program, and "
                        "open the campaign again.",
                        store->path);
    if (memcmp(header, snapshot->header, HEADER_SIZE) != 0)
        snapshot->agreed = 0;
    memcpy(snapshot->header, header, HEADER_SIZE);
    int64_t left = snapshot->size > snapshot->at ? snapshot->size - snapshot->at : 0;
    snapshot->length = left < STEP ? (int)left : STEP;
    return file->pMethods->xRead(file, snapshot->step, snapshot->length, snapshot->at) ==
               SQLITE_OK ||
           unreadable(store, error);
}

static bool read_step(Store *store, Snapshot *snapshot, Error *error)
{
    if (store->depth == 0 && has_moved(store))
        snapshot->agreed = 0; /* another file may have the same header */
    if (!store_begin(store, TO_COPY, error))
        return false;
    store_seed(store, error); /* the first read takes the lock */
    if (!failed(error))
        read_locked_step(store, snapshot, error);
    return store_end(store, error);
}

static int write_step(Snapshot *snapshot)
{
    sqlite3_file *copy = snapshot->copy;
    if (snapshot->at == 0)
        memset(snapshot->step, 0, HEADER_SIZE);
    int result = SQLITE_OK;
    for (int done = 0; done < snapshot->length && result == SQLITE_OK; done += PIECE) {
        int length = min_int(PIECE, snapshot->length - done);
        int64_t at = snapshot->at + done;
        if (snapshot->laps == 0 ||
            copy->pMethods->xRead(copy, snapshot->piece, length, at) != SQLITE_OK ||
            memcmp(snapshot->piece, snapshot->step + done, (size_t)length) != 0)
            result = copy->pMethods->xWrite(copy, snapshot->step + done, length, at);
    }
    snapshot->at += snapshot->length;
    snapshot->agreed += snapshot->length;
    if (snapshot->at >= snapshot->size) {
        snapshot->at = 0;
        snapshot->laps++;
    }
    return result;
}

/* The header comes last, so that no part of a copy passes for a campaign. */
static int write_ends(const Snapshot *snapshot)
{
    sqlite3_file *copy = snapshot->copy;
    int result = copy->pMethods->xTruncate(copy, snapshot->size);
    return result == SQLITE_OK ? copy->pMethods->xWrite(copy, snapshot->header, HEADER_SIZE, 0)
                               : result;
}

static int go_round(Store *store, Snapshot *snapshot, Error *error)
{
    int result = SQLITE_OK;
    bool locked = false;
    do {
        if (!locked && snapshot->laps >= POLITE_LAPS)
            locked = store_begin(store, TO_COPY, error);
        if (failed(error) || !read_step(store, snapshot, error))
            break;
        result = write_step(snapshot);
        progress_report("Copying", snapshot->agreed, snapshot->size);
    } while (result == SQLITE_OK && snapshot->agreed < snapshot->size);
    if (locked)
        store_end(store, error);
    return result != SQLITE_OK || failed(error) ? result : write_ends(snapshot);
}

int take_snapshot(Store *store, const char *path, Error *error)
{
    sqlite3 *copy = NULL;
    int result = sqlite3_open_v2(path, &copy, SQLITE_OPEN_READWRITE, NULL);
    if (result == SQLITE_OK) {
        Arena arena = {0};
        Snapshot *snapshot = arena_alloc(&arena, sizeof *snapshot);
        snapshot->copy = file_of(copy);
        result = go_round(store, snapshot, error);
        arena_free(&arena);
    }
    sqlite3_close(copy);
    return result;
}
