#include "faulty_disk.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include "luckbook/base/text.h"
#include "support/suite.h"

/* `wrapped` comes first, so that a file's pMethods leads to the rest. */
typedef struct {
    sqlite3_io_methods wrapped;
    const sqlite3_io_methods *real;
    char writing, syncing;
} Methods;

static sqlite3_vfs *real_disk;
static Fault fault;
static int faulty_step;
static Text steps = {.arena = &test_arena};

static bool goes_wrong(char letter)
{
    text_add(&steps, "%c", letter);
    int step = (int)steps.length;
    return fault != NO_FAULT && (fault == FAIL_ONCE ? step == faulty_step : step >= faulty_step);
}

static int strike(int code)
{
    if (fault == KILL)
        raise(SIGKILL);
    return code;
}

static const Methods *methods_of(const sqlite3_file *file)
{
    return (const Methods *)file->pMethods;
}

static int write_bytes(sqlite3_file *file, const void *bytes, int count, sqlite3_int64 at)
{
    const Methods *methods = methods_of(file);
    sqlite3_int64 size = 0;
    methods->real->xFileSize(file, &size);
    if (!goes_wrong(methods->writing) || (fault == FILL_UP && at + count <= size))
        return methods->real->xWrite(file, bytes, count, at);
    methods->real->xWrite(file, bytes, count / 2, at);
    return strike(fault == FILL_UP ? SQLITE_FULL : SQLITE_IOERR_WRITE);
}

static bool stops(char letter)
{
    return goes_wrong(letter) && fault != FILL_UP;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size)
{
    return stops(methods_of(file)->writing) ? strike(SQLITE_IOERR_TRUNCATE)
                                            : methods_of(file)->real->xTruncate(file, size);
}

static int sync_file(sqlite3_file *file, int flags)
{
    return stops(methods_of(file)->syncing) ? strike(SQLITE_IOERR_FSYNC)
                                            : methods_of(file)->real->xSync(file, flags);
}

static int delete_file(sqlite3_vfs *disk, const char *name, int sync_folder)
{
    (void)disk;
    if (stops('x'))
        return strike(SQLITE_IOERR_DELETE);
    int result = real_disk->xDelete(real_disk, name, sync_folder);
    return sync_folder && stops('X') ? strike(SQLITE_IOERR_DIR_FSYNC) : result;
}

static int open_file(sqlite3_vfs *disk, const char *name, sqlite3_file *file, int flags, int *got)
{
    static Methods database = {.writing = 'd', .syncing = 'D'};
    static Methods journal = {.writing = 'j', .syncing = 'J'};
    (void)disk;
    int result = real_disk->xOpen(real_disk, name, file, flags, got);
    if (result != SQLITE_OK || !(flags & (SQLITE_OPEN_MAIN_DB | SQLITE_OPEN_MAIN_JOURNAL)))
        return result;
    Methods *methods = flags & SQLITE_OPEN_MAIN_DB ? &database : &journal;
    methods->real = file->pMethods;
    methods->wrapped = *file->pMethods;
    methods->wrapped.xWrite = write_bytes;
    methods->wrapped.xTruncate = truncate_file;
    methods->wrapped.xSync = sync_file;
    file->pMethods = &methods->wrapped;
    return SQLITE_OK;
}

void faulty_disk_mount(void)
{
    static sqlite3_vfs disk;
    faulty_disk_plan(NO_FAULT, 0);
    real_disk = sqlite3_vfs_find("unix");
    disk = *real_disk;
    disk.zName = "faulty";
    disk.xOpen = open_file;
    disk.xDelete = delete_file;
    ck_assert_int_eq(sqlite3_vfs_register(&disk, 1), SQLITE_OK);
}

void faulty_disk_plan(Fault planned, int step)
{
    fault = planned;
    faulty_step = step;
    steps = (Text){.arena = &test_arena};
}

const char *faulty_disk_steps(void)
{
    return text_string(&steps);
}

bool killed_at(int step, void (*work)(const char *argument), const char *argument)
{
    pid_t child = fork();
    if (child == 0) {
        faulty_disk_plan(KILL, step);
        work(argument);
        _exit(0);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status != 0;
}
