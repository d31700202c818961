/* Running a command, each kind in its own way. */
#include "call.h"
#include "command/asking/asking.h"
#include "command/dungeon/dungeon.h"
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "parts.h"
#include "seats.h"

static bool read_change(Call *call, Instruction *instruction, Play *play, Words words)
{
    *call = (Call){.book = instruction->book,
                   .arena = play->arena,
                   .error = play->error,
                   .state = play->state,
                   .play = play,
                   .instruction = instruction,
                   .rerun = instruction->rerun};
    return call_parse(call, words) &&
           (call->command->kind == CHANGES ||
            bad_input(call->error, "%s is not a change, so it can't be run again.",
                      call->command->name));
}

/* Dice that were rolled beforehand come in the words as typed totals do, so --program-rolled lists
 * their places among those. A command that is run again has its rolls marked already. */
static bool credit_program(Call *call)
{
    Numbers places = {0};
    if (call->rerun || !arg(call, "--program-rolled"))
        return true;
    if (!read_numbers(call, arg(call, "--program-rolled"), "--program-rolled", ',', 0, &places))
        return false;
    Rolls made = call->play->roller.made;
    VEC(int) given = {0};
    for (int i = 0; i < made.count; i++)
        if (made.items[i].by == ROLLED_BY_TABLE)
            VEC_PUSH(call->arena, &given, i);
    for (int i = 0; i < places.count; i++) {
        int place = places.items[i];
        if (place < 1 || place > given.count)
            return bad_input(call->error,
                             "--program-rolled names total %d, but the command gives %d. Count "
                             "its totals from 1, or leave the option out.",
                             place, given.count);
        made.items[given.items[place - 1]].by = ROLLED_BY_PROGRAM;
    }
    return true;
}

static bool run_change(Call *call)
{
    Play *play = call->play;
    const char *const *words_before = call->instruction->words.items;
    play->confirmed = arg(call, "--yes") != NULL;
    if (!read_numbers(call, arg(call, "--roll"), "--roll", ',', 0, &play->roller.typed) ||
        !call->command->run(call) || !follow_criticals(call) || !credit_program(call))
        return false;
    /* `approve` stands in the ledger as the command that it allowed. */
    if (call->instruction->words.items == words_before)
        call->instruction->words = call_words(call);
    return true;
}

bool call_apply(Instruction *instruction, Play *play, Words words, const char *price)
{
    Call call;
    if (!read_change(&call, instruction, play, words))
        return false;
    if (!seat_may_give(call.command, SEAT_PLAYER))
        return bad_input(call.error, "%s is the DM's, so it can't be asked for.",
                         call.command->name);
    Argument *option = argument_named(call.arguments, "--price");
    if (price && !(option && spends_luck(&call)))
        return bad_input(call.error, "%s. Allow it without --cost, or deny it.",
                         arena_printf(call.arena,
                                      spends_luck(&call) ? "The Luck on %s has its set cost"
                                                         : "%s costs no Luck",
                                      call.command->name));
    if (price)
        option->value = price;
    return run_change(&call);
}

/* It reads the words anew, because a command that is run again from the ledger has nothing else. */
static bool apply(Instruction *instruction, Play *play)
{
    Call call;
    return read_change(&call, instruction, play, instruction->words) && require_parts(&call) &&
           require_own_character(&call) &&
           (must_ask_dm(&call) ? ask_dm(&call) : require_sound_dice(&call) && run_change(&call));
}

Instruction call_instruction(Call *call)
{
    return (Instruction){.apply = apply,
                         .words = call_words(call),
                         .note = arg_text(call, "--note"),
                         .by = arg_text(call, "--by"),
                         .secret = arg(call, "--secret") != NULL,
                         .confirmed = arg(call, "--yes") != NULL};
}

bool call_open(Call *call)
{
    bool opened = console_open(call->console, call->error);
    call->book = call->console->book;
    return opened;
}

static bool is_change(const Call *call)
{
    CommandKind kind = call->command->kind;
    return kind == CHANGES || kind == REVERSES || kind == IMPORTS;
}

static bool dispatch(Call *call, Words words)
{
    CommandKind kind = call->command->kind;
    if (kind != STANDS_ALONE && !call_open(call))
        return false;
    if (kind == CHANGES) {
        Instruction instruction = call_instruction(call);
        instruction.words = words;
        instruction.only_told = call->only_told;
        return book_act(call->book, &instruction, call->intent, &call->outcome, call->error);
    }
    if (kind == READS || kind == RECOUNTS) {
        call->state = book_state(call->book, call->arena, call->error);
        if (!call->state || !require_parts(call))
            return false;
    }
    return call->command->run(call);
}

static bool admit(Call *call, Words words)
{
    return require_open_command(call->console, words, call->error) && call_parse(call, words) &&
           require_open_options(call);
}

/* `damage --help` is `help damage`. */
static Words with_help_first(Arena *arena, Words words)
{
    const char *last = words.count > 0 ? words.items[words.count - 1] : NULL;
    if (!(text_equal(last, "--help") || text_equal(last, "-h")) || words_index(words, "--") >= 0)
        return words;
    Words help = {0};
    VEC_PUSH(arena, &help, "help");
    for (int i = 0; i < words.count - 1 && words.items[i][0] != '-'; i++)
        VEC_PUSH(arena, &help, words.items[i]);
    return help;
}

bool command_run(Console *console, Arena *arena, Words words, Outcome *outcome, Error *error)
{
    Call call = {.console = console,
                 .output = &console->output,
                 .arena = arena,
                 .error = error,
                 .intent = FOR_REAL,
                 .only_told = !outcome};
    words = with_help_first(arena, words);
    bool done = admit(&call, words) && dispatch(&call, words);
    if (done && is_change(&call))
        back_up_ended_session(&call);
    if (done && is_change(&call) && !console->on_screen)
        print_outcome(call.output, &call.outcome);
    if (outcome)
        *outcome = done ? call.outcome : (Outcome){0};
    return done;
}

static bool is_given(const Call *call, const char *option)
{
    const Argument *argument = argument_named(call->arguments, option);
    return argument && argument->value;
}

LedgerUse command_ledger_use(Console *console, Arena *arena, Words words)
{
    Error error = {0};
    Call call = {.console = console, .arena = arena, .error = &error};
    if (!admit(&call, with_help_first(arena, words)) || is_given(&call, "--repair"))
        return LEDGER_BARELY_READ;
    CommandKind kind = call.command->kind;
    if (kind == RECOUNTS || kind == SCANS)
        return is_given(&call, "-o") ? LEDGER_COPIED : LEDGER_READ;
    return kind == COPIES ? LEDGER_COPIED : LEDGER_BARELY_READ;
}

/* A file is not opened for one, since its path may be only half typed. */
static bool has_preview(const Call *call)
{
    return call->command->kind == IMPORTS ? call->console->pasted != NULL : is_change(call);
}

bool command_preview(Console *console, Arena *arena, Words words, Outcome *outcome, Error *error)
{
    Call call = {.console = console, .arena = arena, .error = error, .intent = AS_PREVIEW};
    words = with_help_first(arena, words);
    bool sound = admit(&call, words) && (!has_preview(&call) || dispatch(&call, words));
    *outcome = sound ? call.outcome : (Outcome){0};
    return sound;
}
