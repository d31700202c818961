/* What he has learned, as it can be worked out from his sheet (P1 to P3, the feats of E and the
 * chart of P5). Nothing here changes him. */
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
/* C3: the best that anyone hides or moves silently, where the field is on. */
int stealth_cap(const Tables *tables, const Character *character);
/* The most that d100 may show in that skill, whatever is added to it; LIMIT_TOTAL if any may. */
int skill_ceiling(const Tables *tables, const Character *character, Skill skill);

/* What `check` rolls: an ability (X4), a skill (P3), a proficiency (P2) or a feat of part E. */

typedef enum {
    FEAT_OPEN_DOORS,
    FEAT_OPEN_LOCKED_DOORS,
    FEAT_BEND_BARS,
    FEAT_SYSTEM_SHOCK,
    FEAT_COUNT
} Feat;

extern const char *const FEAT_WORDS[], *const FEAT_TITLES[];

typedef enum { TEST_ABILITY, TEST_SKILL, TEST_PROFICIENCY, TEST_FEAT } TestKind;

typedef struct {
    TestKind kind;
    int which; /* a Score, a Skill, a place among his proficiencies or a Feat */
} Test;

typedef VEC(Test) Tests;

/* Those that he can roll, with what he has learned first. */
Tests tests_open_to(Arena *arena, const Tables *tables, const Character *character);
/* As `check` takes it, and as it is said. */
const char *test_word(const Character *character, Test test);
const char *test_title(const Character *character, Test test);
bool test_is_percentile(Test test);
/* The one that it starts from, of anything but a skill. */
Score test_ability(const Character *character, Test test);
/* The most that the die may show; UNKNOWN_SCORE if the ability behind it is unknown. */
Sum test_sum(Arena *words, const Tables *tables, const Character *character, Test test);

/* P5: the turning chart. */

/* A cell of the chart is one of these, or else what the d20 must reach. */
enum { CHART_DESTROYS_MORE = -2, CHART_DESTROYS = -1, CHART_TURNS = 0, CHART_CANNOT = 1000 };

/* The level that he turns at. It totals 0 or less if he can't. */
Sum turning_level_sum(Arena *words, const Tables *tables, const Character *character);
bool is_of_turning_class(const Tables *tables, const Character *character);
/* The row that his name has in it, as "Barrow wight 2" has; or NULL. */
const TurningRow *turning_row_named(Arena *arena, const Tables *tables, const Character *creature);
/* Or by his levels. NULL if the chart has no row for so few. */
const TurningRow *turning_row_by_hit_dice(const Tables *tables, const Character *creature);
/* By his name, or else his Hit Dice. */
const TurningRow *turning_row_for(Arena *arena, const Tables *tables, const Character *creature);
/* `row` may be NULL. */
int turning_cell(Arena *arena, const Tables *tables, const TurningRow *row, int level);
/* "13", "T", "D", "D*" or "-" */
const char *turning_cell_text(Arena *arena, int cell);

#endif
