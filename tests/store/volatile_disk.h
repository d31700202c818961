/* A disk that is sure to keep only what was synced. It records all that this process does to one
 * folder and those in it, and can then leave them as a power cut at any step might have. A step is
 * a write or truncation through SQLite's VFS, a sync, or a change of a name, by whoever makes it.
 */
#ifndef LUCKBOOK_TESTS_VOLATILE_DISK_H
#define LUCKBOOK_TESTS_VOLATILE_DISK_H

#include <stdint.h>

#include "support/files.h"

/* What becomes of the sectors, sizes and names that weren't synced. */
typedef enum {
    ALL_DROPPED,
    ALL_KEPT,
    ONLY_NAMES_KEPT,
    REORDERED, /* each is kept or dropped, whatever became of the earlier ones */
    TORN,      /* a sector may also be half written, and a file may grow by noise */
    FATE_COUNT,
} Fate;

typedef struct {
    int step; /* from 1; the last is the end of the recording */
    Fate fate;
    uint64_t seed;
} PowerCut;

typedef struct {
    const char *path;
    Bytes content;
} DiskFile;

typedef VEC(DiskFile) DiskFiles;

/* The byte that stands for whatever the disk held before a file grew over it. */
enum { DISK_NOISE = 0xA5 };

/* For databases that are opened afterwards. From then on, no sync waits for the real disk. */
void volatile_disk_mount(void);
/* As a memory stick does. */
void volatile_disk_lack_links(void);
/* What the folder holds now counts as synced. */
void volatile_disk_record(const char *folder);
/* Gives the number of steps. */
int volatile_disk_stop(void);
/* Replaces all that is in the folder, and gives its files, which last until the next cut. */
DiskFiles volatile_disk_cut(PowerCut cut);

#endif
