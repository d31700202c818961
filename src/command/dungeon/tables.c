/* The commands for random tables. */
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "dungeon.h"
#include "luckbook/base/limits.h"
#include "luckbook/io/decoding.h"
#include "luckbook/rules/dungeon.h"

bool load_random_tables(Call *call)
{
    return book_load_library(call->book, call->state, &RANDOM_TABLE_SHAPE, NULL, call->error);
}

const RandomTable *arg_random_table(Call *call, const char *key)
{
    return load_random_tables(call) ? random_table_meant(call->state, arg(call, key), call->error)
                                    : NULL;
}

bool follow_criticals(Call *call)
{
    return call->play->criticals.count == 0 ||
           (load_random_tables(call) && roll_criticals(call->play));
}

static bool run_table_define(Call *call)
{
    return load_random_tables(call) &&
           define_random_table(call->play, text_trim(call->arena, arg(call, "TABLE")),
                               arg(call, "TEXT"));
}

/* The ledger gets `table define` with the text, so that it can run again without the file. */
static bool define_as(Call *call, const char *text)
{
    const char *const words[] = {"table", "define", "--", arg(call, "TABLE"), text, NULL};
    Instruction instruction = call_instruction(call);
    instruction.words =
        words_with_defaults(call->arena, words_from(call->arena, words), options_given(call));
    if (!book_act(call->book, &instruction, FOR_REAL, &call->outcome, call->error))
        return false;
    print_outcome(call->output, &call->outcome);
    return true;
}

static bool add_from(Call *call, FILE *file)
{
    const char *encoding = arg_text(call, "--encoding");
    FILE *decoded = require_not_a_campaign(file, call->error)
                        ? decoding_open(file, encoding ? encoding : "UTF-8", call->error)
                        : NULL;
    if (!decoded)
        return false;
    char *text = arena_alloc(call->arena, LIMIT_LINE + 2);
    size_t length = fread(text, 1, LIMIT_LINE + 1, decoded);
    fclose(decoded);
    if (length > LIMIT_LINE)
        return bad_input(call->error, "A table can be at most 64 KiB long. Split it into tables "
                                      "that name each other.");
    return !failed(call->error) && define_as(call, text);
}

static bool run_table_add(Call *call)
{
    return read_named_file(call, add_from);
}

static bool run_table_list(Call *call)
{
    if (!load_random_tables(call))
        return false;
    print_random_tables(call->output, call->arena, call->state);
    return true;
}

static bool run_table_show(Call *call)
{
    const RandomTable *table = arg_random_table(call, "TABLE");
    if (table)
        print_random_table(call->output, call->arena, table);
    return table != NULL;
}

static bool run_table_roll(Call *call)
{
    const RandomTable *table = arg_random_table(call, "TABLE");
    return table && roll_random_table(call->play, table);
}

static bool run_table_drop(Call *call)
{
    const RandomTable *table = arg_random_table(call, "TABLE");
    return table && drop_random_table(call->play, table);
}

static const Command COMMANDS[] = {
    {"table add", "TABLE FILE [--encoding ENCODING] " PASSED_ON, OPENS, DM_ONLY, run_table_add,
     "D4", "Keep a random table, as it is printed, from a file or, with -, from standard input."},
    {"table define", "TABLE TEXT", CHANGES, DM_ONLY, run_table_define, "D4",
     "Keep a random table that is typed: \"1-4 2d4 rats; 5-6 a ghoul\"."},
    {"table list", "", READS, DM_ONLY, run_table_list, "D4", "List the random tables."},
    {"table show", "TABLE", READS, DM_ONLY, run_table_show, "D4", "Show a random table's rows."},
    {"table roll", "TABLE", CHANGES, DM_ONLY, run_table_roll, "D4",
     "Roll on a random table, in secret."},
    {"table drop", "TABLE", CHANGES, DM_ONLY, run_table_drop, "D4", "Drop a random table."},
};

const CommandGroup RANDOM_TABLE_COMMANDS = {"Random tables", LIST_OF(COMMANDS)};
