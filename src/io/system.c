#include "luckbook/io/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#elif defined __FreeBSD__
#include <sys/auxv.h>
#elif defined __linux__
#include <sys/inotify.h>
#endif

/* A Mac declares it in <sys/random.h>, and the others in <unistd.h>. */
bool system_entropy(void *bytes, size_t size)
{
    return getentropy(bytes, size) == 0;
}

bool system_sync(int file)
{
#ifdef F_FULLFSYNC
    if (fcntl(file, F_FULLFSYNC) == 0) /* which a network drive may refuse */
        return true;
#endif
    return fsync(file) == 0;
}

bool system_program_path(char *path)
{
    char started[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    if (_NSGetExecutablePath(started, &(uint32_t){sizeof started}) != 0) {
        errno = ENAMETOOLONG;
        return false;
    }
#elif defined __FreeBSD__
    errno = elf_aux_info(AT_EXECPATH, started, sizeof started);
    if (errno != 0)
        return false;
#endif
    return realpath(started, path) != NULL;
}

char **system_environment(void)
{
#ifndef __linux__
    extern char **environ;
#endif
    return environ;
}

struct timespec system_changed_at(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_ctimespec;
#else
    return status->st_ctim;
#endif
}

long system_birth_nanoseconds(const char *path)
{
#if defined __APPLE__ || defined __FreeBSD__
    struct stat status;
    return stat(path, &status) == 0 ? status.st_birthtimespec.tv_nsec : 0;
#elif defined STATX_BTIME
    struct statx status = {0};
    return statx(AT_FDCWD, path, 0, STATX_BTIME, &status) == 0 ? (long)status.stx_btime.tv_nsec : 0;
#else /* musl before 1.2.5 */
    (void)path;
    return 0;
#endif
}

#ifdef __APPLE__

static int read_with(void *cookie, char *bytes, int size)
{
    Reader *reader = cookie;
    return (int)reader->read(reader, bytes, (size_t)size);
}

FILE *system_stream_of(Reader *reader)
{
    return funopen(reader, read_with, NULL, NULL, reader->close);
}

#else

FILE *system_stream_of(Reader *reader)
{
    return fopencookie(reader, "r",
                       (cookie_io_functions_t){.read = reader->read, .close = reader->close});
}

#endif

#ifdef __linux__

int system_watch_folder(const char *folder, bool closings)
{
    uint32_t changes = IN_DELETE | IN_MOVE | (closings ? IN_CLOSE_WRITE : 0);
    int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (watch < 0 || inotify_add_watch(watch, folder, changes) >= 0)
        return watch;
    close(watch);
    return -1;
}

bool system_take_changes(int watch, bool (*matters)(FolderChange change, void *context),
                         void *context)
{
    bool mattered = false;
    char bytes[4096];
    ssize_t length = 0;
    while ((length = read(watch, bytes, sizeof bytes)) > 0) {
        struct inotify_event event;
        for (size_t at = 0; at < (size_t)length; at += sizeof event + event.len) {
            memcpy(&event, bytes + at, sizeof event);
            FolderChange change = {.name = event.len > 0 ? bytes + at + sizeof event : NULL,
                                   .only_closed = event.mask == IN_CLOSE_WRITE};
            mattered |= matters(change, context);
        }
    }
    return mattered;
}

#else

int system_watch_folder(const char *folder, bool closings)
{
    (void)folder, (void)closings;
    return -1;
}

bool system_take_changes(int watch, bool (*matters)(FolderChange change, void *context),
                         void *context)
{
    (void)watch, (void)matters, (void)context;
    return false;
}

#endif
