/* After each step the real folder is compared with what it was, so no change escapes, however it
 * was made. Syncs are caught below the VFS, where SQLite's of folders and luckbook's own show too.
 */
#include "volatile_disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <pthread.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "luckbook/dice/dice.h"

enum { SECTOR = 512, ROOT = 0, NOTHING = -1, MOST_DEPTH = 8 };

typedef struct {
    const char *name;
    int node; /* or NOTHING */
} Name;

typedef VEC(Name) Names;

/* A file or a folder, apart from any name that it has. */
typedef struct {
    int descriptor; /* held open, so that no other takes its inode */
    ino_t inode;
    bool is_folder;
    Bytes content;
    size_t room; /* the most that it ever held */
    Names names;
} Node;

typedef struct {
    enum { WROTE, RESIZED, NAMED, SYNCED } kind;
    int step, node;
    size_t at; /* or the new size */
    Bytes sector;
    Name name;
} Event;

static struct {
    bool mounted, recording, lacks_links;
    const char *folder;
    int step;
    VEC(Node *) nodes;
    VEC(Event) events;
    Arena arena, image;
} disk;

static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

/* Recording */

static void note(Event event)
{
    event.step = disk.step;
    VEC_PUSH(&disk.arena, &disk.events, event);
}

static int node_of(ino_t inode)
{
    for (int i = 0; i < disk.nodes.count; i++)
        if (disk.nodes.items[i]->inode == inode)
            return i;
    return NOTHING;
}

static int node_at(int folder, const char *name)
{
    struct stat status;
    if (fstatat(folder, name, &status, 0) != 0)
        return NOTHING;
    if (node_of(status.st_ino) == NOTHING) {
        Node *node = arena_alloc(&disk.arena, sizeof *node);
        *node = (Node){.descriptor = openat(folder, name, O_RDONLY | O_CLOEXEC),
                       .inode = status.st_ino,
                       .is_folder = S_ISDIR(status.st_mode)};
        VEC_PUSH(&disk.arena, &disk.nodes, node);
    }
    return node_of(status.st_ino);
}

static Name *name_in(Arena *arena, Names *names, const char *name)
{
    for (int i = 0; i < names->count; i++)
        if (text_equal(names->items[i].name, name))
            return &names->items[i];
    VEC_PUSH(arena, names, ((Name){arena_text(arena, name), NOTHING}));
    return &names->items[names->count - 1];
}

static void observe_folder(int index)
{
    Node *folder = disk.nodes.items[index];
    DIR *listing = fdopendir(openat(folder->descriptor, ".", O_RDONLY | O_CLOEXEC));
    for (const struct dirent *found; (found = readdir(listing));)
        if (found->d_name[0] != '.')
            name_in(&disk.arena, &folder->names, found->d_name);
    closedir(listing);
    for (int i = 0; i < folder->names.count; i++) {
        Name *name = &folder->names.items[i];
        int before = name->node;
        name->node = node_at(folder->descriptor, name->name);
        if (name->node != before)
            note((Event){.kind = NAMED, .node = index, .name = *name});
    }
}

static void observe_file(int index)
{
    Node *file = disk.nodes.items[index];
    Bytes before = file->content;
    size_t size = (size_t)lseek(file->descriptor, 0, SEEK_END);
    Bytes now = {calloc(1, size + 1), size};
    if (pread(file->descriptor, now.bytes, size, 0) < 0)
        ck_abort_msg("the disk can't be read");
    for (size_t at = 0; at < size; at += SECTOR) {
        size_t length = size - at < SECTOR ? size - at : SECTOR;
        if (at + length <= before.size && memcmp(before.bytes + at, now.bytes + at, length) == 0)
            continue;
        Bytes sector = {memcpy(arena_alloc(&disk.arena, length), now.bytes + at, length), length};
        note((Event){.kind = WROTE, .node = index, .at = at, .sector = sector});
    }
    if (size != before.size)
        note((Event){.kind = RESIZED, .node = index, .at = size});
    free(before.bytes);
    file->content = now;
    file->room = size > file->room ? size : file->room;
}

/* Whatever has changed since the last step is the next one. */
static void observe(void)
{
    int events = disk.events.count;
    for (int i = 0; i < disk.nodes.count; i++)
        (disk.nodes.items[i]->is_folder ? observe_folder : observe_file)(i);
    disk.step += disk.events.count > events;
}

/* Passes on the result of a call, and its errno. */
static int observed(int result)
{
    int cause = errno;
    pthread_mutex_lock(&turn);
    if (disk.recording)
        observe();
    pthread_mutex_unlock(&turn);
    errno = cause;
    return result;
}

static int synced(int descriptor)
{
    struct stat status;
    if (observed(fstat(descriptor, &status)) != 0)
        return -1;
    pthread_mutex_lock(&turn);
    if (disk.recording && node_of(status.st_ino) != NOTHING) {
        note((Event){.kind = SYNCED, .node = node_of(status.st_ino)});
        disk.step++;
    }
    pthread_mutex_unlock(&turn);
    return 0;
}

/* These take the place of the C library's throughout the test runner, and in SQLite. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

int fsync(int descriptor)
{
    return disk.mounted ? synced(descriptor) : (int)syscall(SYS_fsync, descriptor);
}

int fdatasync(int descriptor)
{
    return disk.mounted ? synced(descriptor) : (int)syscall(SYS_fdatasync, descriptor);
}

int rename(const char *from, const char *to)
{
    observed(0);
    return observed(renameat(AT_FDCWD, from, AT_FDCWD, to));
}

int link(const char *from, const char *to)
{
    if (disk.lacks_links) {
        errno = EPERM;
        return -1;
    }
    observed(0);
    return observed(linkat(AT_FDCWD, from, AT_FDCWD, to, 0));
}

int unlink(const char *path)
{
    if (!disk.mounted) /* a signal handler may be calling, which mustn't lock */
        return unlinkat(AT_FDCWD, path, 0);
    observed(0);
    return observed(unlinkat(AT_FDCWD, path, 0));
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static sqlite3_vfs *real_disk;
static const sqlite3_io_methods *real_methods;

static int write_bytes(sqlite3_file *file, const void *bytes, int count, sqlite3_int64 at)
{
    return observed(real_methods->xWrite(file, bytes, count, at));
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size)
{
    return observed(real_methods->xTruncate(file, size));
}

/* A journal is written as a database is, but has other methods for locking and closing. */
static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *got)
{
    static sqlite3_io_methods database;
    static sqlite3_io_methods journal;
    (void)vfs;
    int result = real_disk->xOpen(real_disk, name, file, flags, got);
    if (result != SQLITE_OK || !(flags & (SQLITE_OPEN_MAIN_DB | SQLITE_OPEN_MAIN_JOURNAL)))
        return result;
    sqlite3_io_methods *methods = flags & SQLITE_OPEN_MAIN_DB ? &database : &journal;
    if (!methods->xWrite) {
        real_methods = file->pMethods;
        *methods = *real_methods;
        methods->xWrite = write_bytes;
        methods->xTruncate = truncate_file;
    }
    file->pMethods = methods;
    return observed(result);
}

void volatile_disk_mount(void)
{
    static sqlite3_vfs vfs;
    real_disk = sqlite3_vfs_find("unix");
    vfs = *real_disk;
    vfs.zName = "volatile";
    vfs.xOpen = open_file;
    ck_assert_int_eq(sqlite3_vfs_register(&vfs, 1), SQLITE_OK);
    disk.mounted = true;
}

void volatile_disk_lack_links(void)
{
    disk.lacks_links = true;
}

void volatile_disk_record(const char *folder)
{
    disk.folder = folder;
    disk.step = disk.nodes.count = disk.events.count = 0;
    ck_assert_int_eq(node_at(AT_FDCWD, folder), ROOT);
    observe();
    disk.recording = true;
}

int volatile_disk_stop(void)
{
    observe();
    disk.recording = false;
    for (int i = 0; i < disk.nodes.count; i++) {
        close(disk.nodes.items[i]->descriptor);
        free(disk.nodes.items[i]->content.bytes);
    }
    return disk.step - 1;
}

/* The cut */

static bool survives(const Event *event, Fate fate, Random *random)
{
    if (fate == REORDERED || fate == TORN)
        return random_die(random, 2) == 1;
    return fate == ALL_KEPT || (fate == ONLY_NAMES_KEPT && event->kind == NAMED);
}

/* As SQLite assumes, a sector is written from one end. The tear falls among the bytes that change,
 * since elsewhere it would do no harm. */
static void tear(char *old, Bytes new, Random *random)
{
    size_t changes[SECTOR];
    int count = 0;
    for (size_t i = 0; i < new.size; i++)
        if (old[i] != new.bytes[i])
            changes[count++] = i;
    size_t at = count ? changes[random_die(random, count) - 1] : 0;
    if (random_die(random, 2) == 1)
        memcpy(old, new.bytes, at);
    else
        memcpy(old + at, new.bytes + at, new.size - at);
}

static Node what_is_left(int index, PowerCut cut, Random *random)
{
    int last_sync = 0;
    const Event *end = disk.events.items;
    for (; end < disk.events.items + disk.events.count && end->step <= cut.step; end++)
        if (end->kind == SYNCED && end->node == index)
            last_sync = end->step;

    size_t room = disk.nodes.items[index]->room;
    Node left = {.content.bytes = arena_alloc(&disk.image, room + 1)};
    if (cut.fate == TORN && random_die(random, 2) == 1)
        memset(left.content.bytes, DISK_NOISE, room);
    for (const Event *event = disk.events.items; event < end; event++) {
        if (event->node != index)
            continue;
        if (event->step > last_sync && !survives(event, cut.fate, random)) {
            if (event->kind == WROTE && cut.fate == TORN)
                tear(left.content.bytes + event->at, event->sector, random);
        } else if (event->kind == WROTE) {
            memcpy(left.content.bytes + event->at, event->sector.bytes, event->sector.size);
        } else if (event->kind == RESIZED) {
            left.content.size = event->at;
        } else if (event->kind == NAMED) {
            name_in(&disk.image, &left.names, event->name.name)->node = event->name.node;
        }
    }
    return left;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the folders go */
static void lay_out(int index, const char *path, PowerCut cut, Random *random, DiskFiles *files)
{
    Node left = what_is_left(index, cut, random);
    if (!disk.nodes.items[index]->is_folder) {
        write_bytes_to(path, left.content);
        VEC_PUSH(&disk.image, files, ((DiskFile){path, left.content}));
        return;
    }
    mkdir(path, S_IRWXU);
    for (const Name *name = left.names.items; name < left.names.items + left.names.count; name++)
        if (name->node != NOTHING)
            lay_out(name->node, arena_printf(&disk.image, "%s/%s", path, name->name), cut, random,
                    files);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind;
    return place->level > 0 ? remove(path) : 0;
}

DiskFiles volatile_disk_cut(PowerCut cut)
{
    arena_free(&disk.image);
    ck_assert_int_eq(nftw(disk.folder, remove_one, MOST_DEPTH, FTW_DEPTH | FTW_PHYS), 0);
    DiskFiles files = {0};
    lay_out(ROOT, disk.folder, cut, &(Random){.seed = cut.seed}, &files);
    return files;
}
