/* `import`: an exported campaign, or a party from a spreadsheet. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "files.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/transfer.h"
#include "luckbook/io/decoding.h"
#include "spreadsheet.h"

static bool import_campaign(Call *call, FILE *lines)
{
    if (arg(call, "--note") || arg(call, "--by") || arg(call, "--secret"))
        return bad_input(call->error, "An exported campaign keeps its entries as they are. Leave "
                                      "out --note, --by and --secret.");
    LedgerCounts counts;
    if (!require_no_script(call) || !book_import(call->book, lines, &counts, call->error))
        return false;
    if (call->output->style == OUTPUT_JSON)
        output_json(call->output,
                    json_pack("{s{sI sI sI}}", "imported", "commands", (json_int_t)counts.commands,
                              "entries", (json_int_t)counts.entries, "changes",
                              (json_int_t)counts.changes));
    else
        output_line(call->output,
                    arena_printf(call->arena, "Imported the campaign, up to entry %lld.",
                                 (long long)counts.entries));
    return true;
}

/* The ledger gets an `add` for each row, so that they can run again without the file. */
static bool import_party(Call *call, FILE *csv, int64_t size)
{
    PartySheet party;
    if (!party_sheet_read(call->arena, csv, size, &party, call->error))
        return false;
    Instructions instructions = {0};
    for (int i = 0; i < party.members.count; i++) {
        VEC_PUSH(call->arena, &instructions, call_instruction(call));
        instructions.items[i].words = party.members.items[i].words;
    }
    int culprit = -1;
    Outcome outcome;
    if (!book_act_as_one(call->book, instructions, &culprit, &outcome, call->error)) {
        if (culprit >= 0 && call->error->kind != ERROR_FILE)
            blame_row(call->error, party.members.items[culprit].row);
        return false;
    }
    if (party.ignored.count > 0)
        VEC_PUSH(outcome.state->arena, &outcome.remarks,
                 arena_printf(call->arena, "Ignored column%s: %s.", plural(party.ignored.count),
                              words_join(call->arena, party.ignored, ", ")));
    print_outcome(call->output, &outcome);
    return true;
}

bool require_not_a_campaign(FILE *file, Error *error)
{
    return !book_is_campaign_file(file) ||
           bad_input(error,
                     "That file is a campaign, or a backup of one. Open it with luckbook -f FILE.");
}

static bool import_from(Call *call, FILE *file)
{
    if (!require_not_a_campaign(file, call->error))
        return false;
    const char *encoding = arg_text(call, "--encoding");
    FILE *text = decoding_open(file, encoding ? encoding : "UTF-8", call->error);
    if (!text)
        return false;
    struct stat status = {0};
    int first = ungetc(getc(text), text);
    if (first == EOF)
        error_set(call->error, ERROR_INPUT, NULL, "The file is empty. Name another.");
    else if (first == '{' || text_equal(strrchr(arg(call, "FILE"), '.'), ".jsonl"))
        import_campaign(call, text);
    else if (fstat(fileno(file), &status) == 0 && status.st_size > LIMIT_FILE)
        party_sheet_too_big(call->error);
    else
        import_party(call, text, status.st_size);
    fclose(text);
    return !failed(call->error);
}

bool run_import(Call *call)
{
    const char *path = arg(call, "FILE");
    if (text_equal(path, "-"))
        return call->console->on_screen || call->console->in_script
                   ? refuse(call->error, NULL, "Standard input can't be read here. Name a file.")
                   : import_from(call, stdin);
    FILE *file = fopen(path, "re");
    if (!file)
        return bad_input(call->error, "%s can't be opened: %s. Check the path.", path,
                         strerror(errno));
    bool imported = import_from(call, file);
    fclose(file);
    return imported;
}
