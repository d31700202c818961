/* Every number that the rules use. A campaign starts with a copy of the defaults, and keeps it. */
#ifndef LUCKBOOK_MODEL_TABLES_H
#define LUCKBOOK_MODEL_TABLES_H

#include "luckbook/model/base_game.h"
#include "luckbook/model/casters.h"

enum { MINUTES_PER_HOUR = 60, MINUTES_PER_DAY = 24 * 60, HIGHEST_SCORE = 25 };

typedef enum {
    AGE_YOUNG,
    AGE_MATURE,
    AGE_MIDDLE,
    AGE_OLD,
    AGE_VENERABLE,
    AGE_CATEGORY_COUNT
} AgeCategory;

/* The seven primary abilities, and then those that derive from them. */
typedef enum {
    SCORE_STR,
    SCORE_DEX,
    SCORE_CON,
    SCORE_INT,
    SCORE_WIS,
    SCORE_CHA,
    SCORE_APP,
    SCORE_COUNT,
    SCORE_CEL = SCORE_COUNT,
    SCORE_FEL,
    SCORE_GUI,
    SCORE_JUD,
    SCORE_PER,
    SCORE_PRE,
    SCORE_PRO,
    SCORE_STA,
    SCORE_WIL,
    SCORE_SPD,
    SCORE_MAN,
    ABILITY_COUNT,
} Score;

/* "str", "STR" and "Strength". SCORE_WORDS has the primaries alone. */
extern const char *const ABILITY_WORDS[], *const SCORE_LABELS[], *const ABILITY_TITLES[],
                                                                     *const SCORE_WORDS[];

typedef enum { SAVE_POISON, SAVE_WAND, SAVE_PETRIFY, SAVE_BREATH, SAVE_SPELL, SAVE_COUNT } Save;

typedef enum { MAGIC_NONE, MAGIC_ARCANE, MAGIC_DIVINE, MAGIC_MENTAL, MAGIC_COUNT } Magic;

typedef enum { HIT_DICE_BY_CLASS, HIT_DICE_BY_CON, HIT_DICE_ONCE } HitDiceRule;

extern const char *const SAVE_WORDS[], *const MAGIC_WORDS[];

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
    WORKS_GO_FIRST,
    WORKS_ACT_FIRST,
    WORKS_SOONER,
    /* These wait for the next roll that they fit. */
    WORKS_HIT,
    WORKS_AVOID_ATTACK,
    WORKS_SAVE,
    WORKS_ANY_SAVE,
    WORKS_IMPOSSIBLE_SAVE,
    WORKS_CHECK,
    WORKS_MAX_DAMAGE,
    WORKS_MAX_SPELL,
    WORKS_REROLL_LOW,
    WORKS_BONUS,
    /* These answer what has just happened. */
    WORKS_REROLL_SAVE,
    WORKS_REROLL_ATTACK,
    WORKS_REROLL_CHECK,
    WORKS_REROLL_BETTER,
    WORKS_FORCE_REROLL,
    WORKS_REROLL_DAMAGE,
    WORKS_DEFLECT,
    WORKS_NEGATE,
    WORKS_PARRY,       /* answers a hit that waits, or else waits for the next */
    WORKS_UPGRADE_HIT, /* answers his last hit, or else waits for the next */
    WORKS_MORE_ATTACKS,
    WORKS_FEAT,       /* waits for a feat of part E */
    WORKS_AVOID_TRAP, /* answers damage that nobody dealt */
} LuckWorks;

extern const char *const AGE_CATEGORY_WORDS[];

/* Each of these starts with its name, in lower case with hyphens. */

typedef struct {
    const char *name;
    const char *life;
    int raise_cost;
    int age_of[AGE_CATEGORY_COUNT];
    const char *death_age;
    const char *luck, *ancestral_die;
    int move; /* 0 for load.move */
} Race;

typedef struct {
    const char *name;
    const char *race;          /* the one whose Life and ages it has; may be NULL */
    const char *profile;       /* "STR 5dl, DEX 3, …" */
    const char *least, *most;  /* "STR 9, CON 12"; may be NULL */
    const char *ancestral_die; /* NULL for the race's */
    int perception;
} Lineage;

typedef struct {
    const char *name;
    int thac0, thac0_step,
        thac0_levels;    /* at level 1, and better by the step every so many levels */
    Numbers save_levels; /* the level at which each column of `saves` starts */
    Numbers saves[SAVE_COUNT];
    Magic magic;
    bool warrior; /* has exceptional Strength, and more attacks with level */
    int weapon_slots, weapon_slot_levels; /* at level 1, and one more every so many levels */
    int skill_slots, skill_slot_levels;
    int unskilled;    /* taken off his attacks with a weapon that he hasn't learned */
    const char *gold; /* to start with */
} Group;

typedef struct {
    const char *name;
    const char *aliases; /* other spellings, separated by commas */
    const char *abbreviation;
    int hit_die, last_die_level, fixed_gain;
    bool full_con_bonus;
    const char *group;
    Numbers xp;            /* for level 2, 3, … */
    int xp_per_level;      /* after those */
    const char *needs;     /* "CON 15, CHA 13"; may be NULL */
    const char *qualifies; /* likewise, but he is only told if he falls short */
    int armor_limit;       /* the first `ac` of armor that is forbidden him; 0 if none is */
    bool specializes, backstabs, stalks, turns;
    int turning_lag;
    const char *base_skill; /* his row of skills, or NULL */
    int first_points, level_points;
    const char *casts; /* the name of his CasterRow, or NULL */
} Class;

typedef struct {
    const char *name;
    LuckSystem system;
    LuckTiming timing;
    int cost; /* 0 if it is named each time */
    LuckWorks works;
    int bonus;
    const char *effect;
    Strike strike; /* of WORKS_HIT */
} LuckUse;

/* The Life that a spell takes from its caster (L8). */
typedef struct {
    const char *name;
    int life;
} CastingCost;

typedef enum { WEAR_NONE, WEAR_SHATTERS, WEAR_DENTS } Wear;

typedef struct {
    const char *name;
    int die, stops_from;
    Wear wear;
} Shield;

/* What an adept comes to at some level, besides his effects and charms (part F). */
typedef enum {
    ART_CHOOSE,
    ART_BORROW,
    ART_STEAL,
    ART_GREAT_STEAL,
    ART_LEND,
    ART_HEAL,
    /* The powers of F10: */
    ART_FIXED_FIELD,
    ART_MOBILE_FIELD,
    ART_SIMULACRUM,
    ART_CLONE,
    ART_COUNT
} Art;

/* A touch that steals hit points (F5). */
typedef struct {
    const char *dice;
    int bonus;
} Theft;

/* What burns for a time of its own (D2). */
typedef enum {
    FLAME_NONE,
    FLAME_CANDLE,
    FLAME_TORCH,
    FLAME_LANTERN,
    FLAME_BEACON,
    FLAME_CAMPFIRE,
    FLAME_BONFIRE,
    FLAME_COUNT
} Flame;

/* In hit points (F2, F9). */
typedef struct {
    int cantrip, per_level;
} Price;

typedef struct {
    Game game;
    const char *kept_rules; /* keys of house rules that this game happens to agree with */
    struct {
        bool abilities, derived, mana, field, adept, shield_rolls, skirmish, slots, load;
    } parts;
    struct {
        bool rations;
    } supplies;
    struct {
        int burns[FLAME_COUNT]; /* minutes */
        int rest_turns;
        int wander_chance, wander_die, wander_turns;
        const char *surprise_dice, *reaction_dice;
        int surprised_on;
        Numbers reaction_steps;
    } dungeon;
    struct {
        int start, dawn, round, turn; /* minutes */
        int night_hours;              /* of complete rest, to end what lasts until rest */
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
        int restoration_most;                                       /* 0 is all */
        int vampiric_minutes, enervation_step, energy_drain_levels; /* M7 */
    } life;
    struct {
        int young_factor, years_per_life;
        int loss_percent[AGE_CATEGORY_COUNT];
    } age;
    struct {
        LuckSystem system;
        int per_extra_class, per_level, per_life;
        bool count_first_class, approval;
    } luck;
    struct {
        bool approval, actions, gear, windfalls;
    } players;
    struct {
        int base, base_sum, sum_step;
        int score_cost, highest_bought, feat_cost;
        int per_session, per_natural_20, most_awarded;
    } labyrinth;
    struct {
        int lowest_modifier;
        Numbers modifier_steps; /* the scores at which the modifier rises by one */
        int pool, least_dice, most_dice, kept_dice, die;
        int app_over_con;
        Score blend[ABILITY_COUNT][2];
        int first_weight, second_weight;
        int heal_hours;
    } ability;
    struct {
        int base, least, over_celerity;
    } speed;
    struct {
        Score second[MAGIC_COUNT];
        int per_level, per_spell_level, save_bonus;
    } mana;
    struct {
        bool ability_bonuses, ascending_ac;
        int base_ac, ascending_sum;
        int thac0_untrained, least_thac0;
        int saves_untrained[SAVE_COUNT];
        const char *monster_group;
        int die, initiative_die, phase;
        bool by_sides, speed, criticals;
        int critical_margin, critical_factor;
        bool typed_attacks_at_once;
        Numbers monster_thac0; /* for under 1 Hit Die, for 1, for 2 and so on */
        int shield_bonus;
        const char *splinters, *splinter_damage, *splinterless_class;
    } combat;
    struct {
        int most, con_bonus_cap, monster_die;
        HitDiceRule hit_dice;
        Numbers con_steps; /* the highest CON that gets each of `con_dice` but the last */
        Numbers con_dice;
        int once_die, least_gain;
    } level;
    struct {
        int die, stealth_base;
        int levels_per_round, hit_dice_per_round, hit_dice_divisor, per_match, least_bonus;
    } consciousness;
    struct {
        const char *class;
        Numbers effect_levels; /* the class level that opens each effect level, from 0 */
        Price price;
        int opens[ART_COUNT];
        int deepest;
        Theft theft, great_theft;
        int lend_turns;
        const char *turned_healing;
        int dead_turns, heal_die, heal_bonus, heal_most_dice;
    } adept;
    struct {
        Numbers levels; /* as adept.effect_levels */
        Price price;
        int gold_per_level, highest;
    } charm;
    struct {
        int trooper_dice, commander_dice, commoner_dice, start_inches;
        int grenade_lands, drift_die;
        const char *grenade_die, *grenade_dice;
    } skirmish;
    struct {
        int medium_range, long_range;
        int point_blank_hit;
        bool related_weapons;
        int specialist_hit, specialist_damage, specialist_slots, bow_specialist_slots;
        Numbers rate_levels;
        int backstab_hit;
        Numbers backstab_levels; /* from which the dice are doubled, tripled and so on */
    } arms;
    struct {
        bool penalties;
        int move, coins_per_pound;
    } load;
    int coin_value[COIN_COUNT]; /* in copper */
    struct {
        int most;
        int first_most, level_most;            /* points into one skill */
        Numbers stalker_hide, stalker_silence; /* by level */
    } thieving;
    struct {
        Numbers levels; /* at which each column of the chart starts */
        const char *affected, *more;
    } turning;
    struct {
        int sleep_hours, study_minutes;
        Numbers least_wisdom; /* for a priest's slots, from spell level 1 */
        int specialist_slots, specialist_learning;
        int lesser_divination;
    } magic;
    LIST(CasterRow) casters;
    LIST(SpecialistRow) specialists;
    LIST(StrengthRow) strengths;
    LIST(ScoreRow) scores;
    LIST(AgeingRow) ageings;
    LIST(LoadBand) bands;
    LIST(AttackRate) rates;
    LIST(SkillRow) skills;
    LIST(TurningRow) undead;
    LIST(Race) races;
    LIST(Lineage) lineages;
    LIST(Group) groups;
    LIST(Class) classes;
    LIST(LuckUse) uses;
    LIST(CastingCost) casting_costs;
    LIST(Shield) shields;
} Tables;

extern const Tables DEFAULT_TABLES;
extern const Shape TABLES_SHAPE;

/* The row for that score. All its figures are 0 for an unknown one, or where there is no row. */
const StrengthRow *tables_strength(const Tables *tables, int score, int percent);
const ScoreRow *tables_score(const Tables *tables, int score);

/* By exact name; NULL if the campaign has none such. */
const AgeingRow *tables_ageing(const Tables *tables, const char *name);
const AttackRate *tables_rate(const Tables *tables, const char *name);
const SkillRow *tables_skill(const Tables *tables, const char *name);
const CasterRow *tables_caster(const Tables *tables, const char *name);
const SpecialistRow *tables_specialist(const Tables *tables, const char *name);
const Race *tables_race(const Tables *tables, const char *name);
const Lineage *tables_lineage(const Tables *tables, const char *name);
const Group *tables_group(const Tables *tables, const char *name);
const Class *tables_class(const Tables *tables, const char *name);
const LuckUse *tables_use(const Tables *tables, const char *name);
const CastingCost *tables_casting_cost(const Tables *tables, const char *name);

const Shield *tables_shield(const Tables *tables, const char *name);

Words tables_shield_names(Arena *arena, const Tables *tables);
Words tables_race_names(Arena *arena, const Tables *tables);
Words tables_lineage_names(Arena *arena, const Tables *tables);
Words tables_class_names(Arena *arena, const Tables *tables);
/* Whether the use belongs to the campaign's Luck system. One with no timing belongs to both. */
bool use_is_open(const Tables *tables, const LuckUse *use);
/* Only the open ones. */
Words tables_use_names(Arena *arena, const Tables *tables);
Words tables_costly_spells(Arena *arena, const Tables *tables);

/* By a name as a user typed it. */
bool tables_choose_race(Arena *arena, const Tables *tables, const char *typed, const Race **race,
                        Error *error);
bool tables_choose_class(Arena *arena, const Tables *tables, const char *typed, const Class **class,
                         Error *error);
bool tables_choose_use(Arena *arena, const Tables *tables, const char *typed, const LuckUse **use,
                       Error *error);

#endif
