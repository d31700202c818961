/* `import`: an exported campaign, or a party from a spreadsheet. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/spreadsheet/spreadsheet.h"
#include "files.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/together.h"
#include "luckbook/book/transfer.h"
#include "luckbook/io/decoding.h"
#include "luckbook/model/spell.h"

/* Those of its options that `import` has from `add`. */
static Arguments defaults_given(const Call *call)
{
    Arguments of_add = options_of_add(call->arena);
    Arguments given = {0};
    for (int i = 0; i < call->arguments.count; i++) {
        Argument option = call->arguments.items[i];
        const Argument *original = argument_named(of_add, option.key);
        if (option.value && original && !original->shared)
            VEC_PUSH(call->arena, &given, option);
    }
    return given;
}

static bool import_campaign(Call *call, FILE *lines)
{
    if (arg(call, "--note") || arg(call, "--by") || arg(call, "--secret"))
        return bad_input(call->error, "An exported campaign keeps its entries as they are. Leave "
                                      "out --note, --by and --secret.");
    if (defaults_given(call).count > 0 || arg(call, "--ascending") || arg(call, "--descending"))
        return bad_input(call->error, "An exported campaign keeps its characters as they are. "
                                      "Leave out the options that are for a spreadsheet.");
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

static bool read_setting(Call *call, SheetSetting *setting)
{
    if (arg(call, "--ascending") && arg(call, "--descending"))
        return bad_input(call->error, "Give either --ascending or --descending.");
    State *state = book_state(call->book, call->arena, call->error);
    if (!state || !book_load_library(call->book, state, &ITEM_KIND_SHAPE, NULL, call->error) ||
        !book_load_library(call->book, state, &SPELL_SHAPE, NULL, call->error))
        return false;
    setting->state = state;
    setting->tables = &state->tables;
    setting->defaults = defaults_given(call);
    setting->ac_order = arg(call, "--ascending")    ? AC_ASCENDING
                        : arg(call, "--descending") ? AC_DESCENDING
                                                    : AC_UNSTATED;
    return true;
}

/* The ledger gets each row's commands, so that they can run again without the file. */
static bool act_on(Call *call, PartySheet party, Intent intent, Outcome *outcome)
{
    Instructions instructions = {0};
    Instruction instruction = call_instruction(call);
    for (int i = 0; i < party.commands.count; i++) {
        instruction.words = party.commands.items[i].words;
        VEC_PUSH(call->arena, &instructions, instruction);
    }
    int culprit = -1;
    if (book_act_together(call->book, instructions, intent, &culprit, outcome, call->error))
        return true;
    if (culprit >= 0 && call->error->kind != ERROR_FILE)
        blame_row(call->error, party.commands.items[culprit].row);
    return false;
}

static bool add_party(Call *call, const SheetSetting *setting, PartySheet party)
{
    Outcome outcome;
    if (party.armored.count > 0 || party.casters.count > 0) {
        if (!act_on(call, party, AS_PREVIEW, &outcome))
            return false;
        party_correct_armor_classes(call->arena, &party, outcome.state);
        party_add_spells(call->arena, &party, setting->state, outcome.state);
    }
    if (!act_on(call, party, FOR_REAL, &outcome))
        return false;
    for (int i = 0; i < party.remarks.count; i++)
        VEC_PUSH(outcome.state->arena, &outcome.remarks, party.remarks.items[i]);
    print_outcome(call->output, &outcome);
    return true;
}

static bool import_party(Call *call, FILE *csv, int64_t size)
{
    SheetSetting setting = {.size = size};
    PartySheet party = {0};
    bool read = read_setting(call, &setting) &&
                party_sheet_read(call->arena, csv, &setting, &party, call->error);
    if (party.note)
        VEC_PUSH(call->arena, &party.remarks, party.note);
    if (read && add_party(call, &setting, party))
        return true;
    if (party.note)
        error_append(call->error, party.note);
    return false;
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

static bool read_path(Call *call, const char *path, bool (*read)(Call *call, FILE *file))
{
    const char *pasted = text_equal(path, "-") ? call->console->pasted : NULL;
    if (text_equal(path, "-") && !pasted)
        return call->console->on_screen || call->console->in_script
                   ? refuse(call->error, NULL, "Standard input can't be read here. Name a file.")
                   : read(call, stdin);
    FILE *file =
        pasted ? fmemopen(arena_text(call->arena, pasted), strlen(pasted), "r") : fopen(path, "re");
    if (!file)
        return bad_input(call->error, "%s can't be opened: %s. Check the path.", path,
                         strerror(errno));
    bool done = read(call, file);
    fclose(file);
    return done;
}

bool read_named_file(Call *call, bool (*read)(Call *call, FILE *file))
{
    return read_path(call, arg(call, "FILE"), read);
}

bool read_standard_input(Call *call, bool (*read)(Call *call, FILE *file))
{
    return read_path(call, "-", read);
}

bool run_import(Call *call)
{
    return read_named_file(call, import_from);
}
