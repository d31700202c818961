/* H4 and L5: what a day of rest heals. */
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

static Minute rest_day(const Tables *tables)
{
    return (Minute)tables->hp.rest_hours * MINUTES_PER_HOUR;
}

void rest_take_up(Play *play, Character *character, Rest kind)
{
    if (kind != character->rest.kind) {
        character->rest.kind = kind;
        character->rest.since = kind == REST_NONE ? 0 : now(play);
    }
}

Rest rest_he_gets(const Character *character, Rest offered)
{
    switch (status_of(character)) {
    case STATUS_UP:
        return offered;
    case STATUS_ASLEEP:
    case STATUS_STABLE:
        return offered == REST_NONE ? REST_LIGHT : offered;
    default:
        return REST_NONE;
    }
}

static int hp_from_rest(const Tables *tables, const Character *character)
{
    int daily =
        character->rest.kind == REST_COMPLETE ? tables->hp.complete_rest : tables->hp.light_rest;
    return clamp_int(hp_max(character) - character->hp.current, 0, daily);
}

static int life_from_rest(const Tables *tables, const Character *character)
{
    return character->rest.kind == REST_COMPLETE
               ? min_int(character->life.lost[CAUSE_NECROTIC], tables->life.necrotic_return)
               : 0;
}

static Minute until_day_ends(const Tables *tables, const Character *character, Minute from)
{
    return rest_day(tables) - (from - character->rest.since) % rest_day(tables);
}

Minute rest_still_needed(const State *state, const Character *character, Rest kind)
{
    return character->rest.kind == kind
               ? until_day_ends(&state->tables, character, state->campaign.minute)
               : rest_day(&state->tables);
}

static Minute rest_due(const State *state, const Character *character, Minute since)
{
    const Tables *tables = &state->tables;
    if (character->rest.kind == REST_NONE ||
        hp_from_rest(tables, character) + life_from_rest(tables, character) == 0)
        return 0;
    return since + until_day_ends(tables, character, since);
}

Minute rest_heals_at(const State *state, const Character *character)
{
    return timers_run(character) ? rest_due(state, character, state->campaign.minute) : 0;
}

void find_rest(TimerSearch *search, const Character *character)
{
    timer_found(search, (Timer){.fires = rest_due(search->state, character, search->since)},
                " is healed by rest");
}

void find_necrotic_return(TimerSearch *search, const Character *character)
{
    Minute needed = rest_still_needed(search->state, character, REST_COMPLETE);
    if (character->life.lost[CAUSE_NECROTIC] > 0)
        timer_found(search, (Timer){.fires = search->since + needed, .given = "complete rest"},
                    " regains Life");
}

void rest_heals(Play *play, Character *character)
{
    int life = life_from_rest(play->tables, character);
    gain_hp(character, hp_from_rest(play->tables, character));
    character->life.lost[CAUSE_NECROTIC] -= life;
    record(play, ENTRY_REST, character, life > 0 ? "L5" : "H4", "has had a day of %s rest",
           REST_WORDS[character->rest.kind]);
    settle_life(play, character);
}
