/* The files that SQLite keeps beside a campaign. It knows them by name alone: whatever it finds
 * under such a name, it plays into the campaign and then deletes. */
#include <arpa/inet.h>
#include <fcntl.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "database.h"

static const char *const ENDINGS[] = {"-journal", "-wal", "-shm"};

/* From sqlite.org/fileformat.html. */
enum { HEADER_SIZE = 100, WRITE_VERSION_AT = 18, WAL_VERSION = 2, COMMITS_AT = 24 };
enum { COMMITS_AGAIN_AT = 92 };
enum { RECORDS_AT = 8, SECTOR_SIZE_AT = 20, PAGE_SIZE_AT = 24, WORD = 4 };
static const uint32_t JOURNAL_MAGIC = 0xD9D505F9, WAL_MAGIC = 0x377F0682;

typedef struct {
    unsigned char bytes[HEADER_SIZE];
} Header;

typedef enum {
    HARMLESS, /* absent, blank, or this very file's */
    STALE,    /* left by a file that had this name before */
    FOREIGN,  /* none of SQLite's making */
} Neighbour;

/* In any case of letters, since a memory stick tells none apart. */
bool store_require_safe_name(const char *path, Error *error)
{
    const char *ending = strrchr(path, '-');
    for (int i = 0; ending && i < COUNT_OF(ENDINGS); i++) {
        size_t length = strlen(ENDINGS[i]);
        if (strncasecmp(ending, ENDINGS[i], length) == 0 &&
            !ending[length + strspn(ending + length, "/")])
            return bad_input(error, "SQLite may delete a file whose name ends in %s. Name another.",
                             ENDINGS[i]);
    }
    return true;
}

bool require_no_neighbours(Arena *arena, const char *path, Error *error)
{
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        const char *neighbour = arena_printf(arena, "%s%s", path, ENDINGS[i]);
        struct stat status;
        if (lstat(neighbour, &status) == 0)
            return refuse(error, NULL,
                          "%s exists, and SQLite would take it for a part of %s. Move it away, or "
                          "name another file.",
                          neighbour, path);
    }
    return true;
}

/* 0 past the end. */
static uint32_t word_at(int file, off_t at)
{
    uint32_t word = 0;
    return pread(file, &word, sizeof word, at) == sizeof word ? ntohl(word) : 0;
}

static uint32_t commits_in(const Header *header)
{
    uint32_t word = 0;
    memcpy(&word, header->bytes + COMMITS_AT, sizeof word);
    return ntohl(word);
}

/* Every commit writes its count twice, so they differ only if the power failed in between. */
static bool is_torn(const Header *header)
{
    return memcmp(header->bytes + COMMITS_AT, header->bytes + COMMITS_AGAIN_AT, WORD) != 0;
}

/* The campaign's header as it was before the journal's change. */
static bool read_saved_header(int journal, Header *header)
{
    uint32_t records = word_at(journal, RECORDS_AT);
    off_t record_size = WORD + (off_t)word_at(journal, PAGE_SIZE_AT) + WORD;
    off_t at = word_at(journal, SECTOR_SIZE_AT);
    for (uint32_t page = 0; records-- > 0 && (page = word_at(journal, at)) != 0; at += record_size)
        if (page == 1)
            return pread(journal, header, sizeof *header, at + WORD) == sizeof *header;
    return false;
}

static Neighbour judge_journal(const Store *store, int journal)
{
    uint32_t magic = word_at(journal, 0);
    if (magic != JOURNAL_MAGIC) /* it is written over zeros, and a power cut may leave part of it */
        return magic & ~JOURNAL_MAGIC ? FOREIGN : HARMLESS;
    Header before;
    Header now;
    if (!read_saved_header(journal, &before) || !read_file_start(store, &now, sizeof now))
        return HARMLESS;
    return memcmp(&now, &before, sizeof now) == 0 || commits_in(&now) == commits_in(&before) + 1 ||
                   is_torn(&now)
               ? HARMLESS
               : STALE;
}

static Neighbour judge_log(const Store *store, int log)
{
    uint32_t magic = word_at(log, 0);
    if ((magic & ~1U) != WAL_MAGIC)
        return magic ? FOREIGN : HARMLESS;
    Header now;
    return !read_file_start(store, &now, sizeof now) || now.bytes[WRITE_VERSION_AT] == WAL_VERSION
               ? HARMLESS
               : STALE;
}

static bool require_harmless(const Store *store, const char *path,
                             Neighbour (*judge)(const Store *store, int file), Error *error)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return true;
    Neighbour neighbour = judge(store, file);
    /* One that has gone meanwhile was a live writer's. */
    struct stat status;
    if (fstat(file, &status) != 0 || status.st_nlink == 0)
        neighbour = HARMLESS;
    close(file);
    if (neighbour == STALE)
        return bad_file(error,
                        "%s was left by another copy of %s, and would spoil this one. Move it "
                        "away, or put it beside the copy that it belongs to.",
                        path, store->path);
    return neighbour == HARMLESS ||
           bad_file(error,
                    "SQLite needs the name %s for %s, and would delete that file. Rename it.", path,
                    store->path);
}

bool require_harmless_neighbours(const Store *store, Error *error)
{
    const char *name = sqlite3_db_filename(store->db, "main");
    return require_harmless(store, sqlite3_filename_journal(name), judge_journal, error) &&
           require_harmless(store, sqlite3_filename_wal(name), judge_log, error);
}
