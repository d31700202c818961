/* The rows of the base game's tables, whose built-in figures are in data/. Each starts with its
 * name. A bonus above 0 is good, for Armor Class too. */
#ifndef LUCKBOOK_MODEL_BASE_GAME_H
#define LUCKBOOK_MODEL_BASE_GAME_H

#include "luckbook/model/shape.h"

typedef enum { GAME_ALL, GAME_FALGORNA, GAME_LABYRINTH, GAME_COUNT } Game;

/* K12: what a hit that Luck has bought counts as. */
typedef enum { STRIKE_PLAIN, STRIKE_NATURAL_20, STRIKE_CRITICAL } Strike;
extern const char *const STRIKE_WORDS[];

typedef enum { COIN_PP, COIN_GP, COIN_EP, COIN_SP, COIN_CP, COIN_COUNT } Coin;

typedef enum { SIZE_UNKNOWN, SIZE_T, SIZE_S, SIZE_M, SIZE_L, SIZE_H, SIZE_G } Size;

typedef enum {
    SKILL_PICK_POCKETS,
    SKILL_OPEN_LOCKS,
    SKILL_TRAPS,
    SKILL_MOVE_SILENTLY,
    SKILL_HIDE,
    SKILL_HEAR_NOISE,
    SKILL_CLIMB,
    SKILL_READ_LANGUAGES,
    SKILL_COUNT
} Skill;

extern const char *const GAME_WORDS[], *const COIN_WORDS[], *const SIZE_WORDS[],
                                                                *const SKILL_WORDS[];

/* E1. It holds from that score and percentile up to the next row. */
typedef struct {
    const char *name;
    int score, percent;
    int hit, damage;
    int doors, locked_doors, bend_bars;
    int lift;
    Numbers load; /* the top weight of each band, in pounds */
} StrengthRow;

/* E1: what that score gives in each of the other abilities. */
typedef struct {
    const char *name;
    int score;
    int dex_missile, dex_ac;
    int con_hp, con_warrior_hp, con_shock, con_survival;
    int int_languages;
    int int_highest, int_learn, int_spells; /* M2; 0 spells a level is any number */
    int wis_save;
    Numbers wis_spells; /* M1: a priest's bonus, from spell level 1 */
    int cha_henchmen, cha_loyalty, cha_reaction;
} ScoreRow;

/* E4, for the age category of that name. STR to WIS. */
enum { AGEING_SCORES = 5 };
typedef struct {
    const char *name;
    int change[AGEING_SCORES];
} AgeingRow;

/* I6. */
typedef struct {
    const char *name;
    int move_percent;
    int hit, ac;
} LoadBand;

/* I4. */
typedef struct {
    const char *name;
    Numbers attacks; /* in two rounds, from each of arms.rate_levels */
} AttackRate;

/* P3: what a class starts with, or what a race, "dex-N" or armor adds. */
typedef struct {
    const char *name;
    int percent[SKILL_COUNT];
} SkillRow;

/* P5. */
typedef struct {
    const char *name;
    int hit_dice;        /* the least that this row stands for; 0 if it goes by name alone */
    const char *results; /* a number, T, D, D* or - for each of turning.levels */
} TurningRow;

#endif
