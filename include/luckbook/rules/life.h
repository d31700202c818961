/* Hit points, Life, drains, age and effects (parts H, L and A). */
#ifndef LUCKBOOK_RULES_LIFE_H
#define LUCKBOOK_RULES_LIFE_H

#include "luckbook/rules/play.h"

/* H1 to H3, H5 and H6: hit points, healing and bleeding. */

bool heal(Play *play, Character *character, int amount);
bool stabilize(Play *play, Character *character);

/* H4 and L5: what a day of rest heals. */

/* How much more rest of that kind would complete his day of it (H4). */
Minute rest_still_needed(const State *state, const Character *character, Rest kind);
/* When the rest that he is taking will heal him, or 0 if it won't. */
Minute rest_heals_at(const State *state, const Character *character);

/* Life Points: earning and losing them, spending them (L8), and fading without them (L9). */

bool cast(Play *play, Character *character, const char *spell, int life);

/* L3, L4 and L6: levels that are drained, and their return. */

typedef enum { DRAIN_BY_UNDEAD, DRAIN_FOR_A_TIME, DRAIN_PERMANENT } DrainKind;

typedef struct {
    DrainKind kind;
    int levels;
    Minute length; /* of DRAIN_FOR_A_TIME */
} Drain;

bool drain(Play *play, Character *character, Drain how);

/* L7, L10 and L11: dying, and being raised. */

bool kill_outright(Play *play, Character *character);
bool death_spell(Play *play, Character *character);
/* `caster` may be NULL. */
bool raise_dead(Play *play, Character *character, bool resurrect, Character *caster);

/* L12 and A5: the magic that brings Life back. */

typedef enum { CURE_HEAL, CURE_RESTORATION, CURE_YOUTH, CURE_DIVINE } Cure;
bool restore(Play *play, Character *character, Cure cure);

/* Part A: growing older, naturally or not. */

bool age_unnaturally(Play *play, Character *character, int years);

/* S6 to S8: abilities drained, damaged and spent as Mana, and their return. */

bool drain_ability(Play *play, Character *character, Score ability, int points);
bool damage_ability(Play *play, Character *character, Score ability, int points);
/* All of them if `ability` is NULL. */
bool restore_ability(Play *play, Character *character, const Score *ability);
bool mana_cast(Play *play, Character *character, int spell_level);
bool mana_resist(Play *play, Character *character, int mana);

/* Effects on the game clock, and L13. */

typedef enum { UNTIL_ENDED, FOR_A_TIME, FOR_ROUNDS, UNTIL_DAWN, UNTIL_REST } TermKind;

/* How long an effect lasts. */
typedef struct {
    TermKind kind;
    Minute length; /* 0 unless the clock alone ends it */
} Term;

/* Rolls its dice, so that everyone who is given the term has the same. */
bool term_of(Play *play, const Duration *duration, Term *term);
/* The one way to put someone under an effect. Give its name and numbers; the rest is filled in. */
bool add_effect(Play *play, Character *character, Effect effect, Term term);
/* All of that name, for those of them who are under it. */
bool end_effect(Play *play, Characters targets, const char *name);
/* Of one that the clock ends. */
Minute effect_time_left(const State *state, const Effect *effect);

/* Effects in words. */

/* "+1 to hit, helpless", or "". */
const char *effect_changes(Arena *arena, const Tables *tables, const Effect *effect);
/* "3 rounds left", "until it is ended" */
const char *effect_lasts(Arena *arena, const State *state, const Effect *effect);

#endif
