/* The commands that read and write files, and what they share. */
#ifndef LUCKBOOK_COMMAND_FILES_FILES_H
#define LUCKBOOK_COMMAND_FILES_FILES_H

#include "command/table.h"
#include "luckbook/command/command.h"
#include "luckbook/rules/house.h"

bool run_script(Call *call);
/* Each change takes those of `options`, such as --note=TEXT, that its line leaves out. */
bool run_script_lines(Console *console, FILE *script, const char *name, Words options,
                      Error *error);
/* False if it can't be read at all; what is wrong with single lines goes to `faults`. */
bool read_rules_file(Call *call, const char *path, Amendments *amendments, Faults *faults);
/* Acts only on an export of format 1, which has a [time] section and no [parts]. */
void drop_outdated_settings(Arena *arena, Amendments *amendments);
bool run_import(Call *call);
/* Gives `read` the argument FILE, open; "-" is standard input. */
bool read_named_file(Call *call, bool (*read)(Call *call, FILE *file));
/* On the screen, that is what was pasted. */
bool read_standard_input(Call *call, bool (*read)(Call *call, FILE *file));
/* All of it, decoded as --encoding says; or NULL. */
const char *whole_text(Call *call, FILE *file);
/* For a file that is about to be read as text. */
bool require_not_a_campaign(FILE *file, Error *error);
bool require_no_script(Call *call);
bool run_verify(Call *call);
/* After a change, or a script, is committed. If it fails, it only adds a remark to the outcome. */
void back_up_ended_session(Call *call);
typedef bool (*FileWriter)(Call *call, FILE *stream, const void *context);
/* No campaign is there, and SQLite has no claim on the name. */
bool require_fit_for_output(Call *call, const char *path);
/* Never over a campaign, nor with --keep over any file. Unless all of it is written, it fails and
 * an old file stays whole. */
bool write_file(Call *call, const char *path, FileWriter write, const void *context);
bool report_written(Call *call, Words paths);
/* Answers with {"text": …} in place of a file. */
bool write_as_json(Call *call, FileWriter write, const void *context);

#endif
