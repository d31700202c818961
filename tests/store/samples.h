/* What must hold for the samples of every format, in tests/store/formats/N. */
#ifndef LUCKBOOK_TESTS_SAMPLES_H
#define LUCKBOOK_TESTS_SAMPLES_H

#include "support/files.h"

typedef enum { FROM_FILE, FROM_EXPORT, OPENING_COUNT } Opening;

/* In place of the scratch campaign, which must be new. */
void samples_open(int format, Opening opening);

/* These four are for samples that have been opened. */

void assert_secrets_are_kept(Words secrets);
/* Gives how many entries the export has, and of how many kinds. */
typedef struct {
    int entries, kinds;
} Census;
Census assert_entries_say_what_they_said(int format);
/* That reads every value which any field ever had. */
void assert_the_past_can_be_read_and_undone(void);
/* `undo ENTRY` reads the stored words again, so their syntax is part of the format. `table` gives
 * what must be the same afterwards. */
void assert_stored_commands_run_again(const char *(*table)(void));

/* These two open them by themselves. */

void assert_file_and_export_agree(int format);
void assert_house_rules_are_the_campaigns(int format);

#endif
