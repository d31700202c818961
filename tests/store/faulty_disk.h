/* SQLite's own VFS, wrapped so that a chosen step goes wrong. A step is a write, a truncation, a
 * sync or a deletion. */
#ifndef LUCKBOOK_TESTS_FAULTY_DISK_H
#define LUCKBOOK_TESTS_FAULTY_DISK_H

#include <stdbool.h>

typedef enum {
    NO_FAULT,
    KILL,       /* SIGKILL; a write is left half done */
    FAIL_ONCE,  /* that step alone fails */
    BREAK_DOWN, /* it and all later ones fail, those of the rollback too */
    FILL_UP,    /* from that step on, no file can grow */
} Fault;

/* Only files that are opened afterwards are on it. */
void faulty_disk_mount(void);
/* Counts steps afresh, from 1. */
void faulty_disk_plan(Fault planned, int step);
/* A letter for each step since: j and J write and sync the journal, d and D a database; x deletes
 * the journal and X syncs its folder. */
const char *faulty_disk_steps(void);
/* Runs `work` in another process that is killed at that step. False if it took fewer steps. */
bool killed_at(int step, void (*work)(const char *argument), const char *argument);

#endif
