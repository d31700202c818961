/* `spell import`. The ledger gets each row's command, so that it can run again without the file. */
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "library.h"
#include "luckbook/book/together.h"
#include "luckbook/io/decoding.h"

enum { MOST_LISTED = 20 };

static void report(Call *call, SpellSheet sheet, Outcome outcome)
{
    int rows = sheet.commands.count;
    int changes = outcome.entries.count;
    outcome.remarks = sheet.remarks;
    VEC_PUSH(call->arena, &outcome.remarks,
             arena_printf(call->arena, "Read %d row%s: %d spell%s added or changed.", rows,
                          plural(rows), changes, plural(changes)));
    if (changes > MOST_LISTED && call->output->style != OUTPUT_JSON)
        outcome.entries.count = 0;
    print_outcome(call->output, &outcome);
}

static bool define_all(Call *call, SpellSheet sheet)
{
    Words defaults = {0};
    if (arg(call, "--class"))
        VEC_PUSH(call->arena, &defaults,
                 arena_printf(call->arena, "--class=%s", arg(call, "--class")));
    Instructions instructions = {0};
    Instruction instruction = call_instruction(call);
    for (int i = 0; i < sheet.commands.count; i++) {
        instruction.words =
            words_with_defaults(call->arena, sheet.commands.items[i].words, defaults);
        VEC_PUSH(call->arena, &instructions, instruction);
    }
    int culprit = -1;
    Outcome outcome;
    if (book_act_together(call->book, instructions, FOR_REAL, &culprit, &outcome, call->error))
        report(call, sheet, outcome);
    else if (culprit >= 0 && call->error->kind != ERROR_FILE)
        blame_row(call->error, sheet.commands.items[culprit].row);
    return !failed(call->error);
}

static bool import_from(Call *call, FILE *file)
{
    const char *encoding = arg_text(call, "--encoding");
    FILE *text = require_not_a_campaign(file, call->error)
                     ? decoding_open(file, encoding ? encoding : "UTF-8", call->error)
                     : NULL;
    if (!text)
        return false;
    SpellSheet sheet;
    bool read = spell_sheet_read(call->arena, text, &sheet, call->error);
    fclose(text);
    return read && define_all(call, sheet);
}

bool run_spell_import(Call *call)
{
    return arg_spell_list(call, &(SpellList){SPELLS_WIZARD}) && read_named_file(call, import_from);
}
