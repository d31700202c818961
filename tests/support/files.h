/* The campaign file, handled from outside luckbook. */
#ifndef LUCKBOOK_TESTS_FILES_H
#define LUCKBOOK_TESTS_FILES_H

#include "support/campaign.h"

typedef struct {
    char *bytes;
    size_t size;
} Bytes;

Bytes read_bytes(const char *path);
/* In place, as cp does. */
void write_bytes_to(const char *path, Bytes content);
bool file_holds(const char *path, Bytes content);
/* Closes the campaign, and makes its file that one again. */
void campaign_restore(Bytes content);
/* The paths in the campaign's folder of backups, oldest first. */
Words campaign_backups(void);

/* Runs SQL as a curious DM would. Gives the first value of the answer, or else the error. */
const char *sql(const char *statement);

/* From now on, a file's mode binds this process and those that it starts, even as root. */
void obey_file_modes(void);

#endif
