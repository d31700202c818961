/* Several commands as one change. */
#include "luckbook/book/together.h"
#include "call.h"
#include "seats.h"

static bool read_change(Call *call, Words words)
{
    return require_open_command(call->console, words, call->error) && call_parse(call, words) &&
           require_open_options(call) &&
           (call->command->kind == CHANGES ||
            bad_input(call->error, "%s is not a change. Give it by itself.", call->command->name));
}

static bool act(Console *console, Arena *arena, CommandLines lines, Intent intent, Outcome *outcome,
                Error *error)
{
    *outcome = (Outcome){0};
    Instructions instructions = {0};
    for (int i = 0; i < lines.count; i++) {
        Call call = {.console = console, .arena = arena, .error = error, .intent = intent};
        if (!read_change(&call, lines.items[i]))
            return false;
        Instruction instruction = call_instruction(&call);
        instruction.words = lines.items[i];
        VEC_PUSH(arena, &instructions, instruction);
    }
    return console_open(console, error) &&
           book_act_together(console->book, instructions, intent, &(int){0}, outcome, error);
}

bool commands_run(Console *console, Arena *arena, CommandLines lines, Outcome *outcome,
                  Error *error)
{
    return act(console, arena, lines, FOR_REAL, outcome, error);
}

bool commands_preview(Console *console, Arena *arena, CommandLines lines, Outcome *outcome,
                      Error *error)
{
    return act(console, arena, lines, AS_PREVIEW, outcome, error);
}
