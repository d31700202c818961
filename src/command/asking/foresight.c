#include "luckbook/command/foresight.h"

#include "asking.h"
#include "command/call.h"

static bool concerns_a_foe(const State *state, const Entry *entry)
{
    const Character *other = entry->object ? state_character(state, entry->object) : NULL;
    return entry->about_npc || (other && other->npc);
}

static const char *left_to_the_table(const Call *call, bool already_told)
{
    static const char THE_REST[] = "The foe's own figures decide the rest.";
    if (already_told)
        return THE_REST;
    const char *deed = plea_deed(call);
    const char *details = plea_details(call);
    Text text = {.arena = call->arena};
    if (deed)
        text_add(&text, "%s", text_capitalized(call->arena, deed));
    if (details)
        text_join(&text, ", ", "%s", deed ? details : text_capitalized(call->arena, details));
    text_join(&text, ". ", "%s", THE_REST);
    return text_string(&text);
}

bool command_foresee(Console *console, Arena *arena, Words words, Outcome *outcome, Rolls *rolls)
{
    Error error = {0};
    Call call = {.console = console, .book = console->book, .arena = arena, .error = &error};
    State *seen = book_state(console->book, arena, &error);
    if (!seen || !call_parse(&call, words) || call.command->kind != CHANGES)
        return false;
    State *tried = state_copy(seen);
    for (int i = 0; i < tried->entities.count; i++) /* so that entries say what they change */
        state_mark_recorded(tried, &tried->entities.items[i]);
    Play play = play_begin(tried, NULL, &error);
    play.by_player = true;
    if (!call_apply(&(Instruction){.book = console->book, .aside = true}, &play, words, NULL))
        return false;
    *rolls = play.roller.made;
    *outcome = (Outcome){.state = play.state};
    for (int i = 0; i < play.entries.count; i++) {
        if (concerns_a_foe(play.state, &play.entries.items[i])) {
            VEC_PUSH(arena, &outcome->remarks,
                     left_to_the_table(&call, i > 0 && play.entries.items[i - 1].kind !=
                                                           ENTRY_LUCK_SPEND));
            return true;
        }
        VEC_PUSH(arena, &outcome->entries, play.entries.items[i]);
    }
    outcome->remarks = play.remarks;
    return true;
}
