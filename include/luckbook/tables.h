/* Every number that the rules use. A campaign starts with a copy of the defaults, and keeps it. */
#ifndef LUCKBOOK_TABLES_H
#define LUCKBOOK_TABLES_H

#include "luckbook/shape.h"

enum { MINUTES_PER_HOUR = 60, MINUTES_PER_DAY = 24 * 60 };

typedef enum {
    AGE_YOUNG,
    AGE_MATURE,
    AGE_MIDDLE,
    AGE_OLD,
    AGE_VENERABLE,
    AGE_CATEGORY_COUNT
} AgeCategory;

typedef enum { LUCK_FALGORNA, LUCK_LABYRINTH } LuckSystem;

typedef enum { TIMING_BEFORE, TIMING_ROUND, TIMING_AFTER, TIMING_ANY, TIMING_COUNT } LuckTiming;

/* What the program itself does for a use of Luck, besides taking its cost. */
typedef enum {
    WORKS_NOTHING,
    WORKS_ROUND_HIT,
    WORKS_ROUND_DAMAGE,
    WORKS_ROUND_AC,
    WORKS_ROUND_SAVES,
    WORKS_STOP_BLEEDING,
    WORKS_ANSWER_BLOW,
} LuckWorks;

extern const char *const AGE_CATEGORY_WORDS[], *const LUCK_SYSTEM_WORDS[],
                                                   *const LUCK_TIMING_WORDS[];

/* Each of these starts with its name, in lower case with hyphens. */

typedef struct {
    const char *name;
    const char *life;
    int raise_cost;
    int age_of[AGE_CATEGORY_COUNT];
    const char *death_age;
    const char *luck;
} Race;

typedef struct {
    const char *name;
    const char *aliases; /* other spellings, separated by commas */
    const char *abbreviation;
    int hit_die, last_die_level, fixed_gain;
    bool full_con_bonus;
} Class;

typedef struct {
    const char *name;
    LuckSystem system;
    LuckTiming timing;
    int cost; /* 0 if it is named each time */
    LuckWorks works;
    int bonus;
    const char *effect;
} LuckUse;

typedef struct {
    const char *name;
    int life;
} Spell;

typedef struct {
    struct {
        int start, dawn, round, turn; /* minutes */
        int week, month, year;        /* days */
    } time;
    struct {
        int dead_at, bleed, rest_hours, complete_rest, light_rest;
        bool monsters_bleed;
    } hp;
    struct {
        int least_start, per_level, per_drained_level, level_return_hours, necrotic_step,
            necrotic_return;
        const char *fade_days;
        int raise_con, raise_hp;
    } life;
    struct {
        int young_factor, years_per_life;
        int loss_percent[AGE_CATEGORY_COUNT];
    } age;
    struct {
        LuckSystem system;
        int per_extra_class, per_level, per_life;
    } luck;
    struct {
        int lowest_modifier;
        Numbers modifier_steps; /* the scores at which the modifier rises by one */
    } ability;
    struct {
        int most, con_bonus_cap, monster_die;
    } level;
    LIST(Race) races;
    LIST(Class) classes;
    LIST(LuckUse) uses;
    LIST(Spell) spells;
} Tables;

extern const Tables DEFAULT_TABLES;
extern const Shape TABLES_SHAPE;

/* By exact name; NULL if the campaign has none such. */
const Race *tables_race(const Tables *tables, const char *name);
const Class *tables_class(const Tables *tables, const char *name);
const LuckUse *tables_use(const Tables *tables, const char *name);
const Spell *tables_spell(const Tables *tables, const char *name);

Words tables_race_names(Arena *arena, const Tables *tables);
Words tables_class_names(Arena *arena, const Tables *tables);
/* Whether the use belongs to the campaign's Luck system. One with no timing belongs to both. */
bool use_is_open(const Tables *tables, const LuckUse *use);
/* Only the open ones. */
Words tables_use_names(Arena *arena, const Tables *tables);
Words tables_spell_names(Arena *arena, const Tables *tables);

/* By a name as a user typed it. */
bool tables_choose_race(Arena *arena, const Tables *tables, const char *typed, const Race **race,
                        Error *error);
bool tables_choose_class(Arena *arena, const Tables *tables, const char *typed, const Class **class,
                         Error *error);
bool tables_choose_use(Arena *arena, const Tables *tables, const char *typed, const LuckUse **use,
                       Error *error);

#endif
