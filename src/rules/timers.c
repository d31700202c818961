/* T3: a character's timers, and how they stand still while he is dead or retired. */
#include "steps.h"

static const struct {
    Minute (*due)(const State *state, const Character *character, Minute since);
    void (*fire)(Play *play, Character *character);
} TIMERS[TIMER_KIND_COUNT] = {
    [TIMER_LEVEL] = {level_due, level_returns},
    [TIMER_ENERVATION] = {enervation_due, enervation_ends},
    [TIMER_ABILITY] = {ability_due, abilities_heal},
    [TIMER_REST] = {rest_due, rest_heals},
    [TIMER_BIRTHDAY] = {birthday_due, birthday_comes},
    [TIMER_EFFECT] = {effect_due, effect_ends},
    [TIMER_TEMP_HP] = {temp_hp_due, temp_hp_ends},
    [TIMER_BLEED] = {bleed_due, bleed},
    [TIMER_FADE] = {fade_due, fade_away},
};

Minute timer_due(const State *state, const Character *character, TimerKind kind)
{
    return timers_run(character) ? TIMERS[kind].due(state, character, state->campaign.minute) : 0;
}

/* Only this minute counts: a day of rest that ended earlier with nothing to heal is gone, even if a
 * level that returns now leaves room for it. */
void timer_fire_if_due(Play *play, Character *character, TimerKind kind)
{
    Minute due =
        timers_run(character) ? TIMERS[kind].due(play->state, character, now(play) - 1) : 0;
    if (due && due <= now(play))
        TIMERS[kind].fire(play, character);
}

bool timers_run(const Character *character)
{
    return !character->dead && character->presence == PRESENCE_PRESENT;
}

void timers_stop(Play *play, Character *character)
{
    if (!timers_run(character))
        return;
    count_birthdays(play, character);
    rest_take_up(play, character, REST_NONE);
    character->stopped_at = now(play);
}

static Minute delayed(Minute due, Minute delay)
{
    return due ? due + delay : 0;
}

void timers_resume(Play *play, Character *character)
{
    if (!timers_run(character))
        return;
    Minute delay = now(play) - character->stopped_at;
    character->stopped_at = 0;
    character->hp.bleeds = delayed(character->hp.bleeds, delay);
    character->hp.temp_ends = delayed(character->hp.temp_ends, delay);
    character->life.fades = delayed(character->life.fades, delay);
    character->drained.returns = delayed(character->drained.returns, delay);
    Enervation *spells = LIST_EDIT(play->arena, &character->drained.spells);
    for (int i = 0; i < character->drained.spells.count; i++)
        spells[i].ends += delay;
    Effect *effects = LIST_EDIT(play->arena, &character->effects);
    for (int i = 0; i < character->effects.count; i++)
        effects[i].ends = delayed(effects[i].ends, delay);
    AbilityHarm *harm = LIST_EDIT(play->arena, &character->harm);
    for (int i = 0; i < character->harm.count; i++)
        harm[i].heals = delayed(harm[i].heals, delay);
    skip_birthdays(play, character);
}
