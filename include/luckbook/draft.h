/* A file that takes its name only once it is whole. Until then it is TARGET.unfinished-XXXXXX,
 * which Ctrl-C, SIGTERM and a hang-up remove. There is one draft at a time. */
#ifndef LUCKBOOK_DRAFT_H
#define LUCKBOOK_DRAFT_H

#include <stdbool.h>
#include <sys/types.h>

#define DRAFT_SUFFIX ".unfinished-"

/* A descriptor that the caller writes, syncs and closes; or -1, with errno set. */
int draft_start(const char *target, mode_t mode);
const char *draft_path(void);

typedef enum { DRAFT_REPLACES, DRAFT_NEVER_REPLACES } DraftClaim;

/* Gives it the name, durably. False, with errno set, if it can't. */
bool draft_publish(const char *target, DraftClaim claim);
/* After every start that succeeded. Removes the draft, unless it was published. */
void draft_end(void);

#endif
