/* T3: the kinds of timer. The clock and every list of what is coming up go by this one table. */
#include "luckbook/rules/sheet.h"
#include "rules/combat/steps.h"
#include "rules/life/steps.h"
#include "steps.h"

typedef enum { HIS_OWN, HIS_EVEN_IF_DEAD, THE_CAMPAIGNS } Owner;
typedef enum { SHOWN_TO_DM, SHOWN_TO_ALL, SHOWN_TO_NOBODY } Shown;

/* Both functions are given the timer's character, which is NULL for one of the campaign's. */
typedef struct {
    const char *name; /* in JSON */
    Owner owner;
    Shown shown;
    /* Calls timer_found for each that is running. */
    void (*find)(TimerSearch *search, const Character *character);
    /* Ends or restarts those that are due, and records that. NULL for what is only foreseen, and
     * never stops the clock. */
    void (*fire)(Play *play, Character *character);
} TimerKind;

/* In the order in which they fire within a minute. */
static const TimerKind KINDS[] = {
    {"level", HIS_OWN, SHOWN_TO_ALL, find_level, level_returns},
    {"enervation", HIS_OWN, SHOWN_TO_ALL, find_enervations, enervation_ends},
    {"ability", HIS_OWN, SHOWN_TO_ALL, find_ability_healing, abilities_heal},
    {"ability", HIS_OWN, SHOWN_TO_ALL, find_sapping, sapping_ends},
    {"regeneration", HIS_OWN, SHOWN_TO_NOBODY, find_regeneration, regenerate},
    {"rest", HIS_OWN, SHOWN_TO_NOBODY, find_rest, rest_heals},
    {"necrotic", HIS_OWN, SHOWN_TO_ALL, find_necrotic_return, NULL},
    {"birthday", HIS_OWN, SHOWN_TO_NOBODY, find_birthday, birthday_comes},
    {"damage", HIS_OWN, SHOWN_TO_NOBODY, find_recurring_damage, damage_recurs},
    {"effect", HIS_EVEN_IF_DEAD, SHOWN_TO_ALL, find_effects, effect_ends},
    {"effect", HIS_OWN, SHOWN_TO_NOBODY, find_effects_until_rest, effect_ends},
    {"temp_hp", HIS_OWN, SHOWN_TO_ALL, find_temp_hp, temp_hp_ends},
    {"bleed", HIS_OWN, SHOWN_TO_ALL, find_bleeding, bleed},
    {"fade", HIS_OWN, SHOWN_TO_DM, find_fading, fade_away},
    {"light", THE_CAMPAIGNS, SHOWN_TO_NOBODY, find_low_lights, lights_burn_low},
    {"light", THE_CAMPAIGNS, SHOWN_TO_ALL, find_lights, lights_go_out},
    {"rations", THE_CAMPAIGNS, SHOWN_TO_ALL, find_meal, eat_meal},
    {"reminder", THE_CAMPAIGNS, SHOWN_TO_DM, find_reminders, reminders_come_due},
};

static bool runs_for(const TimerKind *kind, const Character *character)
{
    if (!character)
        return kind->owner == THE_CAMPAIGNS;
    return kind->owner == HIS_EVEN_IF_DEAD || (kind->owner == HIS_OWN && timers_run(character));
}

static Minute due_after(const State *state, const TimerKind *kind, const Character *character,
                        Minute since)
{
    TimerSearch search = {.state = state, .since = since};
    if (kind->fire && runs_for(kind, character))
        kind->find(&search, character);
    return search.soonest;
}

Minute next_timer(const State *state, const Character *character)
{
    Minute next = 0;
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        next = sooner(next, due_after(state, &KINDS[i], character, state->campaign.minute));
    return next;
}

/* Only this minute counts: a day of rest that ended earlier with nothing to heal is gone, even if a
 * level that returns now leaves room for it. */
static void fire_if_due(Play *play, const TimerKind *kind, Character *character)
{
    Minute due = due_after(play->state, kind, character, now(play) - 1);
    if (due && due <= now(play))
        kind->fire(play, character);
}

void fire_timers(Play *play)
{
    for (int k = 0; k < COUNT_OF(KINDS); k++) {
        fire_if_due(play, &KINDS[k], NULL);
        for (int i = 0; i < play->state->characters.count; i++)
            fire_if_due(play, &KINDS[k], play->state->characters.items[i]);
    }
}

static bool is_shown(const TimerKind *kind, const State *state)
{
    return kind->shown == SHOWN_TO_ALL || (kind->shown == SHOWN_TO_DM && !state->veiled);
}

Timers timers_shown(Arena *arena, const State *state, const Character *character)
{
    TimerSearch search = {.state = state, .since = state->campaign.minute, .words = arena};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        search.kind = KINDS[i].name;
        if (runs_for(&KINDS[i], character) && is_shown(&KINDS[i], state))
            KINDS[i].find(&search, character);
    }
    return search.found;
}
