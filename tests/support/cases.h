/* A row of a table of cases: a command on the scratch campaign, and what must come of it. */
#ifndef LUCKBOOK_TESTS_CASES_H
#define LUCKBOOK_TESTS_CASES_H

#include <string.h>

#include "support/campaign.h"

/* Any but `command` may be left out. */
typedef struct {
    const char *given; /* the DM's commands before it, with ; between them */
    const char *command;
    const char *says; /* a part of what it prints, or of its error */
    ErrorKind fails;
    const char *omits; /* what it must not say */
    const char *seat;  /* the player who gives it */
    const char *brom;  /* PATH=VALUE pairs of his sheet afterwards, as the DM sees it */
} Case;

static inline void play_case(const Case *row)
{
    if (row->given)
        run_each(row->given);
    sit(row->seat);
    const char *said =
        row->fails ? fails_at(HERE, row->fails, NULL, row->command) : printed("%s", row->command);
    if (row->says)
        assert_contains(said, row->says);
    if (row->omits)
        ck_assert_msg(!strstr(said, row->omits), "%s says %s: %s", row->command, row->omits, said);
    sit(NULL);
    if (row->brom)
        sheet("Brom", "%s", row->brom);
}

#endif
