/* T3: the kinds of timer. */
#include "luckbook/rules/sheet.h"
#include "rules/life/steps.h"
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
