/* N7: who was defeated, who won, and what there is to share. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

bool took_part(const Character *character)
{
    return character->fight.joined || character->fight.exit != EXIT_NONE;
}

bool is_beaten(const Character *character)
{
    return character->fight.exit == EXIT_ROUTED || !can_act(character);
}

bool is_at_their_mercy(const Character *character)
{
    return character->fight.joined && !is_with_the_party(character) && !character->dead &&
           !can_act(character);
}

/* Ruling: one who was put to sleep or turned, and is beaten again later, counts once. */
static bool is_defeated(const Character *character)
{
    return took_part(character) && !is_with_the_party(character) && is_beaten(character) &&
           !character->fight.counted;
}

static int with_worth_of(Arena *arena, const Tables *tables, const Character *foe, int xp)
{
    int64_t sum = (int64_t)xp + experience_for(arena, tables, foe);
    return sum < LIMIT_TOTAL ? (int)sum : LIMIT_TOTAL;
}

Spoils fight_spoils(Arena *arena, const State *state)
{
    Spoils spoils = {.xp = state->campaign.fight.xp, .treasure = state->campaign.fight.treasure};
    Characters party = {0};
    for (int i = 0; i < state->characters.count; i++) {
        Character *character = state->characters.items[i];
        spoils.spared += is_at_their_mercy(character);
        if (is_defeated(character)) {
            VEC_PUSH(arena, &spoils.defeated, character);
            spoils.xp = with_worth_of(arena, &state->tables, character, spoils.xp);
        } else if (is_with_the_party(character) && !character->dead) {
            VEC_PUSH(arena, &party, character);
            if (took_part(character) && character->fight.exit != EXIT_ROUTED)
                VEC_PUSH(arena, &spoils.victors, character);
        } else if (took_part(character) && !is_beaten(character)) {
            spoils.standing++;
        }
    }
    if (spoils.victors.count == 0)
        spoils.victors = party;
    return spoils;
}

void count_if_defeated(Play *play, Character *character)
{
    int *xp = &play->state->campaign.fight.xp;
    if (!is_defeated(character))
        return;
    *xp = with_worth_of(play->arena, play->tables, character, *xp);
    character->fight.counted = true;
}

void stake_treasure(Play *play, const char *treasure)
{
    const char **staked = &play->state->campaign.fight.treasure;
    if (treasure)
        *staked = *staked ? arena_printf(play->arena, "%s; %s", *staked, treasure) : treasure;
}
