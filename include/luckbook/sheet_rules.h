/* The rules of the character sheet: scores, classes, the numbers of combat, and belongings. */
#ifndef LUCKBOOK_SHEET_RULES_H
#define LUCKBOOK_SHEET_RULES_H

#include "luckbook/rules.h"

/* S. Ability scores */

enum { UNKNOWN_SCORE = -1 };

/* 0 for UNKNOWN_SCORE. */
int ability_modifier(const Tables *tables, int score);
/* The present value, or UNKNOWN_SCORE. */
int ability_now(const Tables *tables, const Character *character, Score ability);
/* What it would be with no drain or damage to any ability. */
int ability_true(const Tables *tables, const Character *character, Score ability);
int modifier_now(const Tables *tables, const Character *character, Score ability);
/* The drain of a primary or the damage to a derived ability; zeroed if there is none. */
AbilityHarm ability_harm(const Character *character, Score ability);
int caster_level(const Tables *tables, const Character *character);

bool drain_ability(Play *play, Character *character, Score ability, int points);
bool damage_ability(Play *play, Character *character, Score ability, int points);
/* All of them if `ability` is NULL. */
bool restore_ability(Play *play, Character *character, const Score *ability);
bool mana_cast(Play *play, Character *character, int spell_level);
bool mana_resist(Play *play, Character *character, int mana);

/* The dice for each primary score, such as "5d6kh3"; all NULL if none is to be rolled. */
typedef struct {
    const char *dice[SCORE_COUNT];
} ScoreDice;

bool dice_from_pool(Arena *arena, const Tables *tables, const int pool[SCORE_COUNT],
                    ScoreDice *dice, Error *error);
/* From "STR 5dl, DEX 3, …". */
bool dice_from_profile(Arena *arena, const Tables *tables, const char *profile, ScoreDice *dice,
                       Error *error);
/* From "STR 9, CON 12" or NULL; the scores that it doesn't name are left alone. */
bool read_score_list(Arena *arena, const char *text, int scores[SCORE_COUNT], Error *error);

/* X. Classes, levels and the numbers of combat */

/* Never NULL, even for a class that the campaign has since dropped. */
const Class *class_of(const Tables *tables, const ClassLevels *levels);
/* "elf wizard 4/thief 5", whatever is drained; or "". */
const char *race_and_classes(Arena *arena, const Character *character);
int xp_for_level(const Class *class, int level);
int xp_total(const Character *character);
/* The faces of the die that he rolls for a level in that class (S10). */
int hit_die_of(const Tables *tables, const Character *character, const Class *class);
/* `class` may be NULL if he advances in just one. */
bool gain_level(Play *play, Character *character, const Class *class, Maybe hp);
bool gain_xp(Play *play, Character *character, int xp);

/* A THAC0 or a save before any bonus, and where it comes from. */
typedef struct {
    int value;
    const char *group; /* NULL at level 0 */
    int level, undrained_level;
    int shift; /* the part of `value` that comes from his paper sheet */
} Rating;

Rating thac0_of(const Tables *tables, const Character *character);
Rating save_of(const Tables *tables, const Character *character, Save save);
int effects_bonus(const Character *character, Bonus bonus);
/* What Prowess adds to attacks, or Celerity to Armor Class, if the campaign uses them (S9). */
int optional_modifier(const Tables *tables, const Character *character, Score ability);
/* Descending, with all that applies now. */
int armor_class(const Tables *tables, const Character *character);
/* From descending to the campaign's way of writing it, or back. */
int ac_as_written(const Tables *tables, int ac);
/* As his paper sheet has it, before any bonus. */
int ac_as_typed(const Tables *tables, const Character *character);

/* Belongings */

bool change_gold(Play *play, Character *character, int change);
/* A change below 0 drops. */
bool change_gear(Play *play, Character *character, const char *name, int change);
bool change_feat(Play *play, Character *character, const char *name, int change);

#endif
