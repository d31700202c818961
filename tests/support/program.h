/* Another program, run to its end without a terminal. */
#ifndef LUCKBOOK_TESTS_PROGRAM_H
#define LUCKBOOK_TESTS_PROGRAM_H

#include "support/campaign.h"

typedef struct {
    int status;
    const char *output, *messages;
} Finished;

/* The path of the real program, quoted for a command line. */
const char *luckbook_binary(void);
/* `line` is quoted as in a shell. $LUCKBOOK_FILE is the scratch campaign. */
Finished run_program(const char *input, const char *line);
/* Runs luckbook where no file may grow past that size. */
Finished run_with_file_limit(int bytes, const char *arguments);
const char *read_whole(const char *path);

#endif
