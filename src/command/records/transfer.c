/* Data in and out. */
#include <string.h>
#include <strings.h>

#include "command/call.h"
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "luckbook/book/transfer.h"
#include "luckbook/io/progress.h"
#include "luckbook/io/streams.h"
#include "luckbook/view/ledger_csv.h"

bool require_no_script(Call *call)
{
    return !call->console->in_script ||
           refuse(call->error, NULL,
                  "A script is one change, and the whole campaign can't be copied, replaced or "
                  "repaired in the middle of it. Give %s before or after run.",
                  call->command->name);
}

static bool write_lines(Call *call, FILE *stream, const void *unused)
{
    (void)unused;
    return book_export(call->book, stream, call->error);
}

static bool write_csv(Call *call, FILE *stream, const void *unused)
{
    (void)unused;
    EntryId newest = 0;
    if (!newest_entry(call, &newest))
        return false;
    csv_write_headings(stream);
    EntryWalk walk = {call->book, .filter.before = newest + 1};
    for (const Entry *entry; !ferror(stream) && (entry = walk_next(&walk, call->error));) {
        csv_write_entry(stream, &walk.arena, &call->state->tables, entry);
        progress_report("Exporting", entry->id, newest);
    }
    walk_end(&walk);
    return !failed(call->error);
}

static bool run_export(Call *call)
{
    static const FileWriter WRITERS[] = {write_lines, write_csv};
    const char *path = arg(call, "-o");
    const char *ending = path ? strrchr(path, '.') : NULL;
    int format = ending && strcasecmp(ending, ".csv") == 0;
    if (!arg_choice(call, "--format", &format) || !require_no_script(call))
        return false;
    if (path)
        return write_file(call, path, WRITERS[format], NULL) &&
               report_written(call, (Words){&path, 1, 1});
    FILE *stream = call->output->stream;
    if (!stream || call->console->on_screen)
        return bad_input(call->error, "Here an export needs a file. Name one with -o.");
    if (call->output->style == OUTPUT_JSON)
        return write_as_json(call, WRITERS[format], NULL);
    progress_give_way(stream);
    return WRITERS[format](call, stream, NULL) &&
           (stream_delivered(stream) ||
            bad_file(call->error, "The export is cut short. Check the disk that it goes to."));
}

static bool run_backup(Call *call)
{
    const char *path = arg(call, "FILE");
    if (require_no_script(call) && book_backup(call->book, path, call->error))
        return report_written(call, (Words){&path, 1, 1});
    if (call->error->kind == ERROR_FILE)
        error_prefix(call->error, "No backup was made: ");
    return false;
}

static const Command COMMANDS[] = {
    {"export", "[--format jsonl|csv] [-o FILE]", RECOUNTS, DM_ONLY, run_export, NULL,
     "Write the whole campaign as JSON Lines, or the ledger as CSV. Both hold the DM's secrets."},
    {"import", "FILE [--encoding ENCODING] [--ascending] [--descending] {add} " PASSED_ON, OPENS,
     DM_ONLY, run_import, NULL,
     "Read exported JSON Lines into a campaign that init has just made, or add a party or monsters "
     "from a "
     "spreadsheet's CSV or a Markdown table: one a row, under headings named as the options of "
     "add. Any of "
     "those options fills in what the sheet leaves out, as in --race human. --ascending and "
     "--descending say "
     "which way its Armor Class runs. It is all or nothing. --encoding reads text that isn't "
     "UTF-8; - is standard input."},
    {"backup", "FILE", COPIES, DM_ONLY, run_backup, NULL,
     "Copy the campaign, even while others play, and never over an existing file. A damaged "
     "campaign is refused."},
};

const CommandGroup TRANSFER_COMMANDS = {"In and out", LIST_OF(COMMANDS)};
