/* Timers, the passing of time, and sessions of play (part T). */
#ifndef LUCKBOOK_RULES_TIME_H
#define LUCKBOOK_RULES_TIME_H

#include "luckbook/rules/play.h"

/* T3: timers, which are a character's own or the campaign's. */

/* His or, given NULL, the campaign's: those that whoever has this state may be shown. */
Timers timers_shown(Arena *arena, const State *state, const Character *character);

/* D6: the DM's reminders. */

bool set_reminder(Play *play, Minute wait, const char *text);

/* D2: lights burn by the clock. */

/* A flame or a spell, while it gives light. */
typedef struct {
    const Character *bearer;
    const char *source;
    Minute ends; /* 0 if it never does */
    bool secret;
} Shining;

typedef VEC(Shining) Shinings;

Shinings lights_shining(Arena *arena, const State *state);

/* T2 to T4: time jumps from one timer to the next. */

typedef struct {
    Minute length;
    bool in_rounds;     /* as it was asked for, and so as it is told */
    Characters resting; /* nobody means everybody */
    Rest kind;
    Rest others;
    bool travelling;
    bool away;     /* from town, so that it takes rations (D5) */
    bool studying; /* everybody goes on resting as he was, or not */
} TimeStep;

bool pass_time(Play *play, const TimeStep *step);
/* M4. Given nobody, it is for all of the party who can. */
bool memorize_spells(Play *play, Characters named);

/* The campaign's start, its sessions and its notes. */

/* `luck` is a LuckSystem, in place of the game's own. */
bool begin_campaign(Play *play, const char *name, Game game, Maybe luck);
bool start_session(Play *play, const char *title);
bool end_session(Play *play, const char *summary);
bool write_note(Play *play, const char *text);

#endif
