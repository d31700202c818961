/* Running a command, each kind in its own way. */
#include "call.h"

/* It reads the words anew, because a command that is run again from the ledger has nothing else. */
static bool apply(Action *action, Play *play)
{
    Call call = {.session = action->session,
                 .arena = play->arena,
                 .error = play->error,
                 .state = play->state,
                 .play = play,
                 .rerun = action->rerun};
    if (!call_parse(&call, action->words))
        return false;
    if (call.command->kind != CHANGES)
        return bad_input(call.error, "%s is not a change, so it can't be run again.",
                         call.command->name);
    play->confirmed = arg(&call, "--yes") != NULL;
    if (!read_numbers(&call, arg(&call, "--roll"), "--roll", ',', 0, &play->roller.typed) ||
        !call.command->run(&call))
        return false;
    action->words = call_words(&call);
    return true;
}

Action call_action(Call *call)
{
    return (Action){.apply = apply,
                    .words = call_words(call),
                    .note = arg_text(call, "--note"),
                    .by = arg_text(call, "--by"),
                    .secret = arg(call, "--secret") != NULL};
}

bool call_open(Call *call)
{
    bool opened = console_open(call->console, call->error);
    call->session = call->console->session;
    return opened;
}

static bool is_change(const Call *call)
{
    return call->command->kind == CHANGES || call->command->kind == REVERSES;
}

static bool dispatch(Call *call, Words words)
{
    CommandKind kind = call->command->kind;
    if (kind != STANDS_ALONE && !call_open(call))
        return false;
    if (kind == CHANGES) {
        Action action = call_action(call);
        action.words = words;
        return session_act(call->session, &action, call->intent, &call->outcome, call->error);
    }
    if (kind == READS)
        call->state = session_state(call->session, call->arena, call->error);
    return !failed(call->error) && call->command->run(call);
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
                 .intent = FOR_REAL};
    words = with_help_first(arena, words);
    bool done = call_parse(&call, words) && dispatch(&call, words);
    if (done && is_change(&call) && !console->on_screen)
        print_outcome(call.output, &call.outcome);
    if (outcome)
        *outcome = done ? call.outcome : (Outcome){0};
    return done;
}

bool command_preview(Console *console, Arena *arena, Words words, Outcome *outcome, Error *error)
{
    Call call = {.console = console, .arena = arena, .error = error, .intent = AS_PREVIEW};
    words = with_help_first(arena, words);
    bool sound = call_parse(&call, words) && (!is_change(&call) || dispatch(&call, words));
    *outcome = sound ? call.outcome : (Outcome){0};
    return sound;
}
