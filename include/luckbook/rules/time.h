/* Timers, the passing of time, and sessions of play (part T). */
#ifndef LUCKBOOK_RULES_TIME_H
#define LUCKBOOK_RULES_TIME_H

#include "luckbook/rules/play.h"

/* T3: the kinds of timer. */

/* In the order in which they fire within a minute (T3). */
typedef enum {
    TIMER_LEVEL,
    TIMER_ENERVATION,
    TIMER_ABILITY,
    TIMER_REST,
    TIMER_BIRTHDAY,
    TIMER_EFFECT,
    TIMER_TEMP_HP,
    TIMER_BLEED,
    TIMER_FADE,
    TIMER_KIND_COUNT
} TimerKind;

/* The minute at which his next timer of that kind fires, or 0. */
Minute timer_due(const State *state, const Character *character, TimerKind kind);

/* T2 to T4: time jumps from one timer to the next. */

typedef struct {
    Minute length;
    Characters resting; /* nobody means everybody */
    Rest kind;
    Rest others;
    bool travelling;
} TimeStep;

bool pass_time(Play *play, const TimeStep *step);

/* The campaign's start, its sessions and its notes. */

bool begin_campaign(Play *play, const char *name, LuckSystem luck);
bool start_session(Play *play, const char *title);
bool end_session(Play *play, const char *summary);
bool write_note(Play *play, const char *text);

#endif
