/* Noticing, without polling, that another process may have changed the campaign. */
#ifndef LUCKBOOK_IO_WATCH_H
#define LUCKBOOK_IO_WATCH_H

#include <time.h>

#include "luckbook/base/text.h"

typedef struct {
    int events; /* becomes readable when something happens; -1 if nothing is watched */
    Arena arena;
    const char *path, *name;
    struct timespec changed; /* the file, when it was last closed */
} Watch;

#define WATCH_NOTHING ((Watch){.events = -1})

void watch_follow(Watch *watch, const char *path);
/* Follows every file in it. */
void watch_follow_folder(Watch *watch, const char *folder);
/* How long the caller may sleep before it asks watch_stirred, or -1 for ever. */
int watch_patience(const Watch *watch);
bool watch_stirred(Watch *watch);
void watch_end(Watch *watch);

#endif
