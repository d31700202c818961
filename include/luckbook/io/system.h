/* All that differs between Linux, macOS and FreeBSD. No other file asks which of them it is on. */
#ifndef LUCKBOOK_IO_SYSTEM_H
#define LUCKBOOK_IO_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <time.h>

#ifdef __APPLE__
#define SHARED_LIBRARY(name, version) "lib" name "." version ".dylib"
#else
#define SHARED_LIBRARY(name, version) "lib" name ".so." version
#endif

/* These three fail as system calls do, with the cause in errno. */

bool system_entropy(void *bytes, size_t size);
/* As fsync, but past the disk's own cache on a Mac too. */
bool system_sync(int file);
/* Where this program is, with no links in it. `path` has room for PATH_MAX. */
bool system_program_path(char *path);

char **system_environment(void);
struct timespec system_changed_at(const struct stat *status);
/* The nanoseconds past the second in which a file was made; 0 if that isn't known. */
long system_birth_nanoseconds(const char *path);

typedef struct {
    ssize_t (*read)(void *reader, char *bytes, size_t size);
    int (*close)(void *reader);
} Reader;

/* A stream that calls `reader`, which must outlive it. NULL if memory has run out. */
FILE *system_stream_of(Reader *reader);

typedef struct {
    const char *name; /* NULL if some changes were lost */
    bool only_closed; /* by someone who could have written to it; otherwise moved or deleted */
} FolderChange;

/* A descriptor that becomes readable when a file in the folder is moved or deleted, or, with
 * `closings`, closed. -1 if the system won't tell, and only Linux does. */
int system_watch_folder(const char *folder, bool closings);
/* Takes all the changes that wait, and says whether any of them matters. */
bool system_take_changes(int watch, bool (*matters)(FolderChange change, void *context),
                         void *context);

#endif
