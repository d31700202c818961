/* X3: who acts when. */
#include <stdlib.h>

#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"
#include "rules/luck/steps.h"
#include "steps.h"

bool has_acted(const State *state, const Character *character)
{
    return character->fight.acted == state->campaign.fight.round;
}

int initiative_of(const Character *character)
{
    return character->fight.place.roll + character->fight.place.delay -
           character->fight.place.sooner;
}

static int compare_places(const Character *one, const Character *other)
{
    const InitiativePlace *a = &one->fight.place;
    const InitiativePlace *b = &other->fight.place;
    if (a->lead != b->lead)
        return b->lead - a->lead;
    if (initiative_of(one) != initiative_of(other))
        return initiative_of(one) - initiative_of(other);
    if (a->celerity != b->celerity)
        return b->celerity - a->celerity;
    return a->seniority != b->seniority ? a->seniority - b->seniority : one->id - other->id;
}

static int by_place(const void *one, const void *other)
{
    return compare_places(*(Character *const *)one, *(Character *const *)other);
}

static int by_joining(const void *one, const void *other)
{
    return (*(Character *const *)one)->fight.joined - (*(Character *const *)other)->fight.joined;
}

static Characters fighters_sorted(Arena *arena, const State *state,
                                  int (*compare)(const void *, const void *))
{
    Characters fighters = {0};
    for (int i = 0; i < state->characters.count; i++)
        if (state->characters.items[i]->fight.joined)
            VEC_PUSH(arena, &fighters, state->characters.items[i]);
    if (fighters.count > 1)
        qsort((void *)fighters.items, (size_t)fighters.count, sizeof(Character *), compare);
    return fighters;
}

Characters fight_order(Arena *arena, const State *state)
{
    return fighters_sorted(arena, state, by_place);
}

Character *fight_turn(const State *state)
{
    if (state->campaign.fight.turn)
        return character_in_play(state, state->campaign.fight.turn);
    Character *leader = NULL;
    for (int i = 0; i < state->characters.count; i++) {
        Character *character = state->characters.items[i];
        if (character->fight.joined && can_act(character) &&
            (!leader || compare_places(character, leader) < 0))
            leader = character;
    }
    return leader;
}

static int roll_initiative_die(Play *play, const char *whose, Maybe typed)
{
    const char *die = arena_printf(play->arena, "d%d", play->tables->combat.initiative_die);
    const char *purpose = whose ? arena_printf(play->arena, "%s initiative", whose) : "initiative";
    return typed.given ? roll_or_take(play, die, purpose, typed) : roll(play, die, purpose);
}

static void take_place(const Tables *tables, Character *character, int roll)
{
    const Item *weapon = tables->combat.speed ? weapon_in_hand(character) : NULL;
    character->fight.place.roll = roll;
    character->fight.place.delay = weapon ? weapon->figures.speed : 0;
    character->fight.place.celerity =
        tables->parts.derived ? max_int(0, ability_now(tables, character, SCORE_CEL)) : 0;
    character->fight.place.seniority = character->fight.joined;
}

static int roll_own_die(Play *play, const Character *character)
{
    play->roller.owner = character->id;
    int roll =
        roll_initiative_die(play, arena_printf(play->arena, "%s's", character->name), (Maybe){0});
    play->roller.owner = 0;
    return roll;
}

void give_place(Play *play, Character *character)
{
    int roll = play->state->campaign.fight.side_roll[character->npc];
    if (roll == 0)
        roll =
            character->dead ? play->tables->combat.initiative_die : roll_own_die(play, character);
    character->fight.place = (InitiativePlace){0};
    take_place(play->tables, character, roll);
}

void roll_initiative(Play *play, Numbers side_rolls)
{
    static const char *const SIDES[] = {"the party's", "the foes'"};
    Campaign *campaign = &play->state->campaign;
    for (int side = 0; side < COUNT_OF(SIDES); side++) {
        Maybe typed = side < side_rolls.count ? (Maybe){true, side_rolls.items[side]} : (Maybe){0};
        campaign->fight.side_roll[side] = typed.given || campaign->fight.by_sides
                                              ? roll_initiative_die(play, SIDES[side], typed)
                                              : 0;
    }
    Characters fighters = fighters_sorted(play->arena, play->state, by_joining);
    for (int i = 0; i < fighters.count; i++)
        give_place(play, fighters.items[i]);
}

bool set_initiative(Play *play, Characters band, int roll, Maybe delay, const LuckSpending *luck)
{
    for (int i = 0; i < band.count; i++)
        if (!require_fighting(play, band.items[i]) ||
            !spend_before(play, band.items[i], luck, OCCASION_INITIATIVE))
            return false;
    int shared = roll_initiative_die(play, NULL, (Maybe){true, roll});
    for (int i = 0; i < band.count; i++) {
        Character *character = band.items[i];
        take_place(play->tables, character, shared);
        InitiativePlace *place = &character->fight.place;
        place->delay = delay.given ? delay.value : place->delay;
        place->sooner += take_bonus(play, character, character->id, 0);
        const char *why = place->delay
                              ? arena_printf(play->arena, " (rolls %d, %s %+d)", shared,
                                             delay.given ? "bonus" : "weapon speed", place->delay)
                              : "";
        record(play, ENTRY_INITIATIVE, character, "X3", "has initiative %d%s",
               initiative_of(character), why);
    }
    return !failed(play->error);
}

bool require_fight(Play *play)
{
    return fight_is_on(play->state) ||
           refuse(play->error, "X3", "There is no fight (X3). Begin one with fight start.");
}

bool require_fighting(Play *play, const Character *character)
{
    return require_fight(play) &&
           (character->fight.joined ||
            refuse(play->error, "X3", "%s isn't in the fight (X3). To change that: fight join %s.",
                   character->name, word_quote(play->arena, character->name)));
}
