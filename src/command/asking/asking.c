#include "asking.h"

#include "command/call.h"
#include "command/parse/arguments.h"

bool spends_luck(const Call *call)
{
    return call->command->permission.deed == DEED_LUCK || arg(call, "--luck");
}

bool must_ask_dm(const Call *call)
{
    if (book_seat(call->book).kind != SEAT_PLAYER)
        return false;
    const Permission *permission = &call->command->permission;
    const Tables *tables = &call->state->tables;
    return deed_waits(tables, permission->deed_in ? permission->deed_in(call) : permission->deed) ||
           (spends_luck(call) && deed_waits(tables, DEED_LUCK));
}

const char *allowed_for(Arena *arena, const char *name)
{
    return arena_printf(arena, "%s's player, allowed by the DM", name);
}

/* What a command came to when it was tried, with none of the program's dice rolled. */
typedef struct {
    Words words; /* with each name in full */
    Payment paid;
} Rehearsal;

static bool rehearse(const Call *call, State *state, Rehearsal *rehearsal, Error *error)
{
    Play play = play_begin(state, NULL, error);
    play.by_player = true;
    Instruction tried = {.book = call->book, .aside = true};
    if (!call_apply(&tried, &play, call->instruction->words, NULL))
        return false;
    *rehearsal = (Rehearsal){tried.words, play.paid};
    return true;
}

/* The DM is asked only for what could be done. But a refusal may turn on a foe's figures, as when a
 * damage die is faulted only on a hit, so an action is refused only for what its seat can see. */
static bool try_out(Call *call, Rehearsal *rehearsal)
{
    if (call->command->permission.deed != DEED_ACTION)
        return rehearse(call, state_copy(call->state), rehearsal, call->error);
    if (rehearse(call, state_copy(call->state), rehearsal, &(Error){0}))
        return true;
    State *seen = book_state(call->book, call->arena, call->error);
    return seen && rehearse(call, seen, rehearsal, call->error);
}

bool ask_dm(Call *call)
{
    Rehearsal rehearsal;
    if (!try_out(call, &rehearsal))
        return false;
    Words words = rehearsal.words;
    if (arg(call, "--roll"))
        words = words_with_option(call->arena, words,
                                  arena_printf(call->arena, "--roll=%s", arg(call, "--roll")));
    Call meant = *call;
    if (!call_parse(&meant, words))
        return false;
    call->instruction->aside = true;
    call->instruction->words = rehearsal.words;
    Payment paid = rehearsal.paid;
    return make_request(call->play,
                        (Request){.character = book_seat(call->book).character,
                                  .use = paid.use ? paid.use->name : call->command->name,
                                  .description = paid.description,
                                  .deed = plea_deed(&meant),
                                  .details = plea_details(&meant),
                                  .cost = paid.cost,
                                  .burn = paid.burned,
                                  .words = words_quote(call->arena, words),
                                  .secret = call->play->secret});
}
