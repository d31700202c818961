#include "asking.h"

#include <string.h>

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
    return arena_printf(arena, "%s" ALLOWED_BY_THE_DM, name);
}

/* What a command came to when it was tried, with none of the program's dice rolled. */
typedef struct {
    Words words; /* with each name in full */
    Payment paid;
} Rehearsal;

static bool rehearse(const Call *call, const State *state, Words words, Rehearsal *rehearsal,
                     Error *error)
{
    Play play = play_begin(state_copy(state), NULL, error);
    play.by_player = true;
    Instruction tried = {.book = call->book, .aside = true};
    if (!call_apply(&tried, &play, words, NULL))
        return false;
    *rehearsal = (Rehearsal){tried.words, play.paid};
    return true;
}

/* The campaign with each NPC as the seat sees him, or NULL. The seat's own state won't do, since it
 * lacks entities that the rules need. A foe's size is plain to see, and settles a weapon's dice. */
static State *with_foes_as_seen(Call *call)
{
    const State *veiled = book_state(call->book, call->arena, call->error);
    if (!veiled)
        return NULL;
    State *state = state_copy(call->state);
    for (int i = 0; i < state->characters.count; i++) {
        Character *foe = state->characters.items[i];
        const Character *seen = state_character(veiled, foe->id);
        if (!foe->npc || !seen)
            continue;
        Character stand_in = *seen;
        stand_in.size = foe->size;
        *foe = stand_in;
        Entity *entity = state_entity(state, foe->id);
        entity->gathered = foe->gear;
        state_mark_recorded(state, entity);
    }
    return state;
}

static Words with_first_total(const Call *call)
{
    const char *totals = arg(call, "--roll");
    if (!totals)
        return call_words(call);
    return words_with_option(
        call->arena, call_words(call),
        arena_printf(call->arena, "--roll=%.*s", (int)strcspn(totals, ","), totals));
}

/* The DM is asked only for what could be done. But a refusal may turn on a foe's figures, as when a
 * damage die is faulted only on a hit, so an action is tried on what its seat sees. Only one that
 * can't even begin without more, such as a foe's Hit Dice, is tried on the truth. */
static bool try_out(Call *call, Rehearsal *rehearsal)
{
    Words typed = call->instruction->words;
    if (call->command->permission.deed != DEED_ACTION)
        return rehearse(call, call->state, typed, rehearsal, call->error);
    const State *seen = with_foes_as_seen(call);
    Error fault = {0};
    if (!seen || rehearse(call, seen, typed, rehearsal, &fault))
        return seen != NULL;
    if (!rehearse(call, seen, with_first_total(call), rehearsal, &(Error){0}) &&
        rehearse(call, call->state, typed, rehearsal, &(Error){0}))
        return true;
    *call->error = fault;
    return false;
}

bool require_sound_dice(Call *call)
{
    bool in_doubt = book_seat(call->book).kind == SEAT_PLAYER && !call->rerun &&
                    call->command->permission.deed == DEED_ACTION && arg(call, "--roll");
    return !in_doubt || try_out(call, &(Rehearsal){0});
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
