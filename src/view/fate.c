#include "fate.h"

#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"

static Minute end_of_round(const State *state)
{
    return state->campaign.minute + state->tables.time.round;
}

bool is_bleeding_out(const State *state, const Character *character)
{
    return !character->npc && character->hp.bleeds &&
           bleeds_out_at(&state->tables, character) <= end_of_round(state);
}

typedef enum { AT_LEAST, AT_MOST } Extreme;

/* The rules land the hits that wait for him, on a copy of the state. */
static bool waiting_hits_kill(Arena *arena, const State *state, const Character *character,
                              Extreme extreme)
{
    State original = *state;
    original.arena = arena;
    Error error = {0};
    Play play = play_begin(state_copy(&original), NULL, &error);
    Character *victim = state_character(play.state, character->id);
    for (const Wound *hit; !victim->dead && (hit = pending_wound(play.state, victim));) {
        DiceRange range = dice_range(hit->blow.dice ? hit->blow.dice : "0", &(Error){0});
        const char *amount =
            arena_printf(arena, "%d", max_int(0, extreme == AT_MOST ? range.most : range.least));
        if (!land_hit(&play, victim, hit->blow.dice || !hit->blow.drain ? amount : NULL,
                      &(LuckSpending){0}))
            return false;
    }
    return victim->dead || is_bleeding_out(play.state, victim);
}

const char *fate_this_round(Arena *arena, const State *state, const Character *character,
                            bool for_dm)
{
    if (character->npc || character->dead)
        return NULL;
    if (is_bleeding_out(state, character))
        return "bleeds to death";
    if (character->life.fades && character->life.fades <= end_of_round(state))
        return "dies for want of Life";
    /* A player isn't told a foe's dice. */
    if (!for_dm || !pending_wound(state, character) ||
        !waiting_hits_kill(arena, state, character, AT_MOST))
        return NULL;
    return waiting_hits_kill(arena, state, character, AT_LEAST) ? "dies of the hit that waits"
                                                                : "may die of the hit that waits";
}
