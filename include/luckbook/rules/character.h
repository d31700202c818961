/* Making a character, his levels, his leaving, and the DM's corrections. */
#ifndef LUCKBOOK_RULES_CHARACTER_H
#define LUCKBOOK_RULES_CHARACTER_H

#include "luckbook/model/paper.h"
#include "luckbook/rules/play.h"
#include "luckbook/rules/sheet.h"

typedef struct {
    const Class *class;
    int level;
    bool former;
} ClassChoice;

typedef VEC(ClassChoice) ClassChoices;

/* The dice for each primary score, such as "5d6kh3"; all NULL if none is to be rolled. */
typedef struct {
    const char *dice[SCORE_COUNT];
} ScoreDice;

typedef struct {
    const char *name;
    Character plain; /* holds his plain fields and traits, and nothing else */
    const char *attacks;
    const Race *race;
    ClassChoices classes;
    int hit_dice, hit_dice_bonus, hit_die_fraction;
    int score[SCORE_COUNT], strength_percent;
    int bought[SCORE_COUNT]; /* what Luck is about to add, which counts for a class's demands */
    Maybe age, death_age;
    int unnatural_years;
    Maybe hp, hp_max, life, luck;
    int lost[CAUSE_COUNT];
    int kit_luck;
    Maybe life_roll, luck_roll;
    const Lineage *lineage;
    ScoreDice score_dice; /* for the scores that aren't typed */
    Maybe score_rolls[SCORE_COUNT];
    Numbers hp_rolls; /* the bare hit dice, in the order of his classes and levels */
    Numbers xp;       /* one total to share, or one for each class that he advances in */
    Maybe ac, thac0;
    Numbers saves;
} NewCharacter;

/* S1 and S3: the seven scores of a new character. */

#define STRENGTH_ROLL "exceptional Strength" /* the purpose of its d100 */

bool dice_from_pool(Arena *arena, const Tables *tables, const int pool[SCORE_COUNT],
                    ScoreDice *dice, Error *error);
/* From "STR 5dl, DEX 3, …". */
bool dice_from_profile(Arena *arena, const Tables *tables, const char *profile, ScoreDice *dice,
                       Error *error);
/* From "STR 9, CON 12" or NULL; the scores that it doesn't name are left alone. */
bool read_score_list(Arena *arena, const char *text, int scores[SCORE_COUNT], Error *error);
/* Those of such a list that he falls short of, written the same way; or NULL. */
const char *scores_lacking(Arena *arena, const char *least, const int scores[SCORE_COUNT]);

/* X1, X2 and S10: hit dice, experience and new levels. */

/* `class` may be NULL if he advances in just one. */
bool gain_level(Play *play, Character *character, const Class *class, Maybe hp);
/* His bonus is added to the award. */
bool gain_xp(Play *play, Character *character, int award);
/* I7. */
bool split_xp(Play *play, Characters among, int award);

/* N7: what the end of a fight does besides. Spoils that it doesn't share out are only told. */
typedef struct {
    bool shares_experience, shares_treasure, retires_beaten;
} Aftermath;

bool conclude_fight(Play *play, Aftermath aftermath);

/* K1, B1 and B2: the Luck that a character starts with, and what it buys then. */

bool buy_score(Play *play, Character *character, Score score, int points);
bool buy_feat(Play *play, Character *character, const char *feat, Maybe cost);
bool buy_background(Play *play, Character *character, const char *background, int cost);

/* A new character, from a paper sheet or from the dice (L1, K1, A1 to A3, H5). */

bool add_character(Play *play, const NewCharacter *sheet);

/* Who is in play, and under what name. */

bool retire(Play *play, Characters leaving);
bool recall(Play *play, Character *character);

/* The DM's corrections. They cost nothing, but what follows from the new value still follows. */

bool set_name(Play *play, Character *character, const char *name);
bool set_race(Play *play, Character *character, const Race *race);
bool set_classes(Play *play, Character *character, ClassChoices classes);
bool set_hp(Play *play, Character *character, Maybe current, Maybe max);
bool set_temp_hp(Play *play, Character *character, int temp);
/* With no cause (NULL), the difference is in what he has earned. */
bool set_life(Play *play, Character *character, int life, const Cause *cause);
bool set_luck(Play *play, Character *character, int luck);
bool set_age(Play *play, Character *character, int years);
bool set_death_age(Play *play, Character *character, int years);
bool set_score(Play *play, Character *character, Score score, int value, int percent);
/* As NewCharacter.xp. */
bool set_xp(Play *play, Character *character, Numbers xp);
bool set_luck_cap(Play *play, Character *character, int cap);
/* Unburdened; 0 is that of his race. */
bool set_move(Play *play, Character *character, int move);
bool set_caster(Play *play, Character *character, Magic caster);
/* Each takes the number that the sheet is to show now. */
bool set_ac(Play *play, Character *character, int ac);
bool set_thac0(Play *play, Character *character, int thac0);
bool set_save(Play *play, Character *character, Save save, int value);
/* Gives him the value that `typed` has in that field. */
bool set_plain(Play *play, Character *character, const PlainField *plain, const Character *typed);

#endif
