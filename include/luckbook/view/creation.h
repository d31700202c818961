/* What someone creating a character is shown: his options, his dice, and what he has so far.
 * As in view.h, texts are inked unless they say otherwise, and live in the arena. */
#ifndef LUCKBOOK_VIEW_CREATION_H
#define LUCKBOOK_VIEW_CREATION_H

#include "luckbook/view/view.h"

typedef struct {
    const char *name;           /* not inked */
    const char *option, *value; /* what it gives `add`, if anything */
    const char *about;          /* a line feed after each line */
    const char *aside;          /* a few words beside its name, or NULL */
} CreationOption;

typedef VEC(CreationOption) CreationOptions;

/* The ways to roll scores: the pool and the lineages, or the base game's. */
CreationOptions view_methods(Arena *arena, const Tables *tables);
/* A lineage hides a race of the same name. */
CreationOptions view_races(Arena *arena, const Tables *tables);
/* Those that he qualifies for come first. */
CreationOptions view_classes(Arena *arena, const Tables *tables, const int scores[SCORE_COUNT]);
/* How far each score is below what the classes, written as for `add`, can't do without. */
void view_shortfall(Arena *arena, const Tables *tables, const char *classes,
                    const int scores[SCORE_COUNT], int shortfall[SCORE_COUNT]);

CreationOptions view_weapons_to_learn(Arena *arena, const State *state);
/* The catalogue, with prices and weights. */
CreationOptions view_wares(Arena *arena, const State *state);
/* How many are sold at once. */
int view_bundle(const State *state, const char *kind);
/* Of the kinds bought: the best armor, a shield, a helm, and the weapon that he knows best. */
Words view_to_equip(Arena *arena, const State *state, Words bought, Words learned);

/* `state` has the campaign's own spells. Each is named as a command takes it. */
CreationOptions view_spells_for_book(Arena *arena, const State *state, const Character *caster);
CreationOptions view_spells_for_list(Arena *arena, const State *state, const Character *caster);

/* That score's part of the pool when it is shared out evenly. */
int view_even_share(const Tables *tables, Score score);

typedef struct {
    const char *label;  /* "STR", "Hit die 2" */
    const char *option; /* of `add`, which takes its total */
    const char *dice;
} CreationRoll;

typedef VEC(CreationRoll) CreationRolls;

/* The dice of the scores, from `profile` unless that is NULL. None on failure. */
CreationRolls view_score_rolls(Arena *arena, const Tables *tables, const char *profile,
                               const int pool[SCORE_COUNT], Error *error);

/* Lines on what a step has given him, and what he has left. */
typedef Words (*Tally)(Arena *arena, const Tables *tables, const Character *character);
Words tally_weapons(Arena *arena, const Tables *tables, const Character *character);
Words tally_skills(Arena *arena, const Tables *tables, const Character *character);
Words tally_points(Arena *arena, const Tables *tables, const Character *character);
Words tally_spellbook(Arena *arena, const Tables *tables, const Character *character);
Words tally_spells(Arena *arena, const Tables *tables, const Character *character);
Words tally_shopping(Arena *arena, const Tables *tables, const Character *character);

typedef struct {
    const char *title;     /* "dwarf fighter 1, aged 40" */
    const char *points;    /* "Hit points 9   Life 12   Luck 5" */
    Words scores, derived; /* "STR 16 +2" */
    Words notes;           /* what the numbers alone don't tell */
    const char *cap;       /* of his Luck, in a sentence; NULL if he will have none */
    Words tally, remarks;

    /* What later steps go by. */
    int score[SCORE_COUNT];
    CreationRolls open_rolls; /* the dice that were left unrolled */
    const char *gold_dice;    /* or NULL */
    int weapon_slots, skill_slots;
    bool specializes;
    Words learned;                /* his weapons, a specialist's first */
    CreationOptions skills;       /* that take points; each `value` is as commands name it */
    const Character *made;        /* it lasts only until the next preview */
    bool slots[SPELL_LIST_COUNT]; /* whether he has any, in a game that counts them */
} CreationView;

/* The character that a previewed `add` would make. `tally` may be NULL. */
CreationView view_creation(Arena *arena, const Outcome *added, Tally tally);

#endif
