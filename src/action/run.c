/* Running a command, and the questions that come before a grave one. */
#include "making.h"

Action to_confirm_burning(Arena *arena, int life, Words words)
{
    return to_confirm(arena_printf(arena, "Burn %d Life, for good?", life), words);
}

static bool is_agreed(Words words)
{
    int yes = words_index(words, "--yes");
    int fence = words_index(words, "--");
    return yes >= 0 && (fence < 0 || yes < fence);
}

int life_at_stake(const Actor *actor, Arena *arena, Words words)
{
    const Character *own = actor_own(actor);
    Outcome outcome = {0};
    if (!own || is_agreed(words) ||
        !command_preview(actor->console, arena, words_with_option(arena, words, "--yes"), &outcome,
                         &(Error){0}) ||
        !outcome.state)
        return 0;
    if (outcome.request)
        return outcome.request->burn;
    const Character *after = state_character(outcome.state, own->id);
    return view_party_row(arena, actor->state, own).life -
           view_party_row(arena, outcome.state, after).life;
}

static Action failure(const Actor *actor, Arena *arena, const Error *error)
{
    return to_refuse(arena_text(arena, actor_error_text(actor, error)));
}

/* It names the entry, so that whatever arrives while the question is open stays. */
static Action to_confirm_undo(const Actor *actor, Arena *arena, Words words)
{
    Entry entry;
    Error error = {0};
    if (!book_entry_to_undo(actor->console->book, arena, &entry, &error))
        return failure(actor, arena, &error);
    words = words_copy(arena, words);
    VEC_PUSH(arena, &words, arena_printf(arena, "%lld", (long long)entry.id));
    return to_confirm(entry.seat
                          ? arena_printf(arena, "Take back what %s's player did?", entry.seat)
                          : "Take it back?",
                      words);
}

Action action_run(const Actor *actor, Arena *arena, Words words, Outcome *outcome)
{
    int burn = life_at_stake(actor, arena, words);
    if (burn > 0)
        return to_confirm_burning(arena, burn, words);
    Error error = {0};
    if (command_run(actor->console, arena, words, outcome, &error))
        return (Action){.kind = ACTION_NONE};
    if (!error.needs_yes)
        return failure(actor, arena, &error);
    return text_equal(words.items[0], "undo") ? to_confirm_undo(actor, arena, words)
                                              : to_confirm("Go ahead?", words);
}

Action action_run_all(const Actor *actor, Arena *arena, CommandLines lines, Outcome *outcome)
{
    Error error = {0};
    return commands_run(actor->console, arena, lines, outcome, &error)
               ? (Action){.kind = ACTION_NONE}
               : failure(actor, arena, &error);
}

Action action_agreed(Arena *arena, Words words)
{
    return to_run(words_with_option(arena, words, "--yes"));
}

Action action_to_take_back(Arena *arena, EntryId entry)
{
    const char *id = arena_printf(arena, "%lld", (long long)entry);
    return to_confirm(arena_printf(arena, "Take back entry %s?", id), WORDS(arena, "undo", id));
}
