/* The rules of time, hit points, Life, age and Luck, by their parts in luckbook-rules(7). Those
 * that take a Play change the state; the rest only work something out from it. */
#ifndef LUCKBOOK_RULES_H
#define LUCKBOOK_RULES_H

#include "luckbook/play.h"

/* A number that the user may have left out. */
typedef struct {
    bool given;
    int value;
} Maybe;

/* T. Time */

typedef struct {
    int day, hour, minute;
} TimeOfDay;

Minute unit_minutes(const Tables *tables, TimeUnit unit);
TimeOfDay time_of_day(const Tables *tables, Minute minute);
Minute next_dawn(const State *state);
/* "Day 12, 21:40" */
const char *clock_text(Arena *arena, const Tables *tables, Minute minute);
/* "7 rounds", "23h 58m", "2 days" */
const char *span_text(Arena *arena, const Tables *tables, Minute span);
bool duration_minutes(Play *play, const Duration *duration, Minute *minutes);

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

typedef struct {
    Minute length;
    Characters resting; /* nobody means everybody */
    Rest kind;
    Rest others;
    bool travelling;
} TimeStep;

/* They don't for the dead and the retired. */
bool timers_run(const Character *character);
/* The minute at which his next timer of that kind fires, or 0. */
Minute timer_due(const State *state, const Character *character, TimerKind kind);
bool pass_time(Play *play, const TimeStep *step);

/* H. Hit points */

typedef enum { STATUS_UP, STATUS_ASLEEP, STATUS_BLEEDING, STATUS_STABLE, STATUS_DEAD } Status;

extern const char *const STATUS_WORDS[];

Status status_of(const Character *character);
/* All that players are told of an NPC's hit points. */
typedef enum {
    CONDITION_UNHURT,
    CONDITION_HURT,
    CONDITION_BADLY_HURT,
    CONDITION_DOWN,
    CONDITION_DEAD
} Condition;

extern const char *const CONDITION_WORDS[];

Condition condition_of(const Character *character);
int hp_max(const Character *character);
int hp_max_undrained(const Character *character);
/* When the bleeding will kill him, if nothing stops it. */
Minute bleeds_out_at(const Tables *tables, const Character *character);
/* How much more rest of that kind would complete his day of it (H4). */
Minute rest_still_needed(const State *state, const Character *character, Rest kind);

bool damage(Play *play, Character *character, Blow blow);
bool heal(Play *play, Character *character, int amount);
bool stabilize(Play *play, Character *character);
bool kill_outright(Play *play, Character *character);

/* L. Life Points */

typedef enum { CURE_HEAL, CURE_RESTORATION, CURE_YOUTH, CURE_DIVINE } Cure;

typedef struct {
    const char *title;
    const char *cure; /* in words; NULL if nothing brings it back */
    const char *rule;
} CauseInfo;

extern const CauseInfo CAUSES[CAUSE_COUNT];

typedef enum { DRAIN_BY_UNDEAD, DRAIN_FOR_A_TIME, DRAIN_PERMANENT } DrainKind;

typedef struct {
    DrainKind kind;
    int levels;
    Minute length; /* of DRAIN_FOR_A_TIME */
} Drain;

int life_current(const Character *character);
int life_lasting(const Character *character);
int levels_total(const Character *character);
int levels_drained(const Character *character);
/* The level that he has the use of in one of his classes (L4). */
int effective_level(const Character *character, int class_index);
/* The class in which the next level to return will do so, or -1. */
int next_class_to_return(const Character *character);

bool drain(Play *play, Character *character, Drain how);
bool death_spell(Play *play, Character *character);
bool cast(Play *play, Character *character, const char *spell, int life);
bool restore(Play *play, Character *character, Cure cure);
/* `caster` may be NULL. */
bool raise_dead(Play *play, Character *character, bool resurrect, Character *caster);

/* A. Age */

extern const char *const AGE_CATEGORY_PHRASES[];

bool age_is_known(const Character *character);
/* Unnatural years included. */
int age_years(const State *state, const Character *character);
bool age_unnaturally(Play *play, Character *character, int years);

/* K. Luck Points */

typedef struct {
    const LuckUse *use;
    int cost;
    const char *description; /* may be NULL */
    bool burn;
    const char *damage; /* for `deflect` and `reroll-damage`: what it comes to now; may be NULL */
    const Character *against; /* for `negate` and `force-reroll`; may be NULL */
    bool by_phase;            /* for `initiative`: a phase earlier, and not first */
} LuckSpending;

/* What it does, in words. */
const char *luck_effect(Arena *arena, const LuckUse *use);
const char *luck_rule(const LuckUse *use);
/* The Life that he would have to burn to pay `cost` (K9). */
int luck_life_to_burn(const Tables *tables, const Character *character, int cost);
bool luck_spend(Play *play, Character *character, const LuckSpending *spending);
bool luck_award(Play *play, Character *character, int amount);
bool luck_convert(Play *play, Character *character, int life);
bool luck_give(Play *play);

/* B. Luck as an ability */

bool luck_has_cap(const Tables *tables, const Character *character);
/* Whether he may still buy things with Luck (B2). */
bool is_in_creation(const Tables *tables, const Character *character);
bool buy_score(Play *play, Character *character, Score score, int points);
bool buy_feat(Play *play, Character *character, const char *feat, Maybe cost);
bool buy_background(Play *play, Character *character, const char *background, int cost);
bool luck_for_natural_20(Play *play, Character *character);

/* The campaign */

bool begin_campaign(Play *play, const char *name, LuckSystem luck);
bool start_session(Play *play, const char *title);
bool end_session(Play *play, const char *summary);
bool write_note(Play *play, const char *text);

#endif
