/* What he has learned, as it can be worked out from his sheet (P1 to P3, and the chart of P5).
 * Nothing here changes him. */
#ifndef LUCKBOOK_RULES_TRAINING_H
#define LUCKBOOK_RULES_TRAINING_H

#include "luckbook/rules/sheet.h"

/* P1 and P2: proficiencies, and the slots that they take. */

typedef enum {
    MASTERY_UNTRACKED, /* he has no weapon proficiency at all, so no weapon carries a penalty */
    MASTERY_UNSKILLED,
    MASTERY_RELATED, /* he knows another of its family */
    MASTERY_PROFICIENT,
    MASTERY_SPECIALIST,
} Mastery;

/* A proficiency goes by the weapon's kind or, if it has none, by its name. */
Mastery weapon_mastery(const Character *character, const Item *weapon);

typedef enum { SLOTS_WEAPON, SLOTS_OTHER } SlotKind;
/* Of several classes, the one with most. */
Sum slots_sum(Arena *words, const Tables *tables, const Character *character, SlotKind kind);
int slots_used(const Tables *tables, const Character *character, SlotKind kind);
int slots_taken_by(const Tables *tables, const Character *character, const Proficiency *learned);
/* Only a fighter of one class, by the book. */
bool may_specialize(const Tables *tables, const Character *character);
/* The most that a d20 may show. It has no `start` and totals UNKNOWN_SCORE if the ability is
 * unknown. */
Sum proficiency_sum(Arena *words, const Tables *tables, const Character *character,
                    const Proficiency *learned);

/* P3: the skills of thieves, bards and rangers. */

/* "Hide in shadows" */
extern const char *const SKILL_TITLES[];

/* By his class, or because a figure was typed for him. */
bool has_skill(const Tables *tables, const Character *character, Skill skill);
/* Whether his class has points to put into it. */
bool takes_points(const Tables *tables, const Character *character, Skill skill);
/* In percent, before C3's cap. */
Sum skill_sum(Arena *words, const Tables *tables, const Character *character, Skill skill);
/* Zeroed, but for the skill, if he has made nothing of it. */
Training training_in(const Character *character, Skill skill);
/* The training with which the sheet would show that figure now. */
Training training_for_figure(const Tables *tables, const Character *character, Skill skill,
                             int percent);
/* What his levels have brought, less what he has put into skills. Below 0 if he has overspent. */
int skill_points_waiting(const Tables *tables, const Character *character);
/* The most points that the book lets him have in one skill. */
int most_points_in_a_skill(const Tables *tables, const Character *character);

#endif
