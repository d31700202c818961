/* A file that takes its name only once it is whole. Until then it is TARGET.unfinished-XXXXXX,
 * which Ctrl-C, SIGTERM and a hang-up remove. There is one at a time. */
#ifndef LUCKBOOK_IO_UNFINISHED_H
#define LUCKBOOK_IO_UNFINISHED_H

#include <stdbool.h>
#include <sys/types.h>

#define UNFINISHED_SUFFIX ".unfinished-"

/* A descriptor that the caller writes, syncs and closes; or -1, with errno set. */
int unfinished_start(const char *target, mode_t mode);
const char *unfinished_path(void);

typedef enum { CLAIM_REPLACING, CLAIM_IF_FREE } NameClaim;

/* Gives it the name, durably. False, with errno set, if it can't. */
bool unfinished_publish(const char *target, NameClaim claim);
/* After every start that succeeded. Removes the file, unless it was published. */
void unfinished_end(void);

typedef bool (*AbandonedTest)(int folder, const char *name, const void *context);

/* Removes the files beside `target` that have such names and pass the test: what a kill or a power
 * cut left. Does nothing while any process is writing one there. */
void unfinished_clear(const char *target, AbandonedTest is_ours, const void *context);

/* Makes the name of that file or folder durable. False, with errno set, if it can't. */
bool sync_folder_of(const char *path);

#endif
