/* What can be worked out from a character. Nothing here changes him. */
#ifndef LUCKBOOK_RULES_SHEET_H
#define LUCKBOOK_RULES_SHEET_H

#include "luckbook/dice/dice.h"
#include "luckbook/model/state.h"

/* A number with the parts that make it up, so that a roll and its explanation can't disagree. */

/* How a part reads. */
typedef enum {
    PART_SIGNED, /* "bless +1" */
    PART_BONUS,  /* "with shield -1, bless -1" */
    PART_AS,     /* "+2 as written in" */
    PART_LOSS,   /* "; 3 damage" */
} PartStyle;

typedef struct {
    const char *label;
    int amount; /* what it adds to the total */
    PartStyle style;
} Part;

/* A function that gives a Sum takes the arena for its words. With TOTAL_ONLY it only adds up, and
 * neither allocates nor formats anything. A bonus begins as `Sum sum = {.words = words};` */
#define TOTAL_ONLY ((Arena *)NULL)

typedef struct {
    Arena *words;
    int total;
    const char *start; /* what the parts are added to: "warrior level 5"; NULL for a bonus */
    LIST(Part) parts;  /* none is 0 */
    bool drained;      /* the start is that of a lower level than his own */
    bool mirrored;     /* it is written to rise as the total falls, as ascending Armor Class is */
} Sum;

Sum sum_from(Arena *words, int value, const char *format, ...) PRINTF_LIKE(3, 4);
/* The label is not copied. */
void sum_add(Sum *sum, const char *label, int amount);
void sum_add_part(Sum *sum, Part part);
/* Takes off each part of a bonus, as a bonus to hit comes off THAC0. */
void sum_subtract(Sum *sum, Sum bonus, PartStyle style);
/* "warrior level 5, bless -1", or "" for a bonus with no parts. Not for TOTAL_ONLY. */
const char *sum_text(Sum sum);

/* T1: the calendar, and spans of time in words. */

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
/* As it is said, for an entry: "20 minutes", "1 day and 2 hours", or with `in_rounds` "20 rounds".
 */
const char *span_spoken(Arena *arena, const Tables *tables, Minute span, bool in_rounds);
bool duration_is_in_rounds(const Duration *duration);

/* The names that commands take, as they are said in an entry. */

/* "raise dead", "large metal" */
const char *name_spoken(Arena *arena, const char *name);
/* What follows "spends 1 Luck on": "a heroic feat". */
const char *luck_use_spoken(Arena *arena, const char *use);

/* S2 and S4 to S6: what derives from the scores. */

enum { UNKNOWN_SCORE = -1 };
/* 0 for UNKNOWN_SCORE. */
int ability_modifier(const Tables *tables, int score);
/* The present value, which a check must not pass. Speed is his movement. The total may be
 * UNKNOWN_SCORE. */
Sum ability_sum(Arena *words, const Tables *tables, const Character *character, Score ability);
/* Its total. */
int ability_now(const Tables *tables, const Character *character, Score ability);
/* What it would be with no drain or damage to any ability. */
int ability_true(const Tables *tables, const Character *character, Score ability);
int modifier_now(const Tables *tables, const Character *character, Score ability);
/* The drain of a primary or the damage to a derived ability; zeroed if there is none. */
AbilityHarm ability_harm(const Character *character, Score ability);
/* E1. The percentile counts only for a warrior, and not while his STR is drained. */
const StrengthRow *strength_now(const Tables *tables, const Character *character);
/* "STR 18/76" or "DEX 16", as it counts now. "" with TOTAL_ONLY. */
const char *score_named(Arena *words, const Tables *tables, const Character *character,
                        Score score);
/* S6: the kind of his Mana, or MAGIC_NONE; and that of his first class that has one. */
Magic magic_of(const Tables *tables, const Character *character);
Magic magic_of_classes(const Tables *tables, const Character *character);
int caster_level(const Tables *tables, const Character *character);
int aura_modifier(const Tables *tables, int aura);

/* X1 and L4: the levels that he has, and those that he has the use of. */

int levels_total(const Character *character);
/* His levels or, if he has no class, his Hit Dice (L6). */
int levels_to_lose(const Character *character);
int levels_drained(const Character *character);
/* The level that he has the use of in one of his classes (L4). */
int effective_level(const Character *character, int class_index);
/* The class in which the next level to return will do so, or -1. */
int next_class_to_return(const Character *character);
/* Never NULL, even for a class that the campaign has since dropped. */
const Class *class_of(const Tables *tables, const ClassLevels *levels);
/* His best effective level in a warrior's class, or -1 if he has no such class. */
int warrior_level(const Tables *tables, const Character *character);
/* "elf wizard 4/thief 5", whatever is drained; or "". */
const char *race_and_classes(Arena *arena, const Character *character);
int xp_for_level(const Class *class, int level);
int xp_total(const Character *character);
/* The faces of the die that he rolls for a level in that class (S10). */
int hit_die_of(const Tables *tables, const Character *character, const Class *class);

/* H2, H5 and part L: how he stands in hit points and Life. */

/* They don't for the dead and the retired. */
bool timers_run(const Character *character);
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

typedef struct {
    const char *title;
    const char *cure; /* in words; NULL if nothing brings it back */
    const char *rule;
} CauseInfo;

extern const CauseInfo CAUSES[CAUSE_COUNT];
int life_current(const Character *character);
int life_lasting(const Character *character);
/* Neither down, dead nor helpless. */
bool can_act(const Character *character);
bool is_helpless(const Character *character);
/* The effect that doubles his attacks and movement (M6), or NULL. */
const Effect *haste_of(const Character *character);
bool is_with_the_party(const Character *character);
/* Whether his hit points are low enough to kill him (H2). */
bool is_past_saving(const Tables *tables, const Character *character);

/* Part I: what he holds, wears and carries. A pointer to an item holds until his gear changes. */

/* Its false name while it is unidentified (I8): what an entry or a message may call it. */
const char *item_called(const Item *item);
/* For melee, throwing or shooting. Ammunition is none. */
bool item_is_weapon(const Item *item);
bool kind_is_weapon(const ItemKind *kind);
/* He has at least one, and it is not stowed. */
bool item_is_carried(const Item *item);
bool needs_both_hands(const Character *wielder, const Item *weapon);

/* Each is NULL if he has none equipped. The shield may be shattered (W2). */
const Item *weapon_in_hand(const Character *character);
const Item *armor_worn(const Character *character);
const Item *shield_borne(const Character *character);

/* I6. */
typedef struct {
    int64_t weight;       /* in hundredths of a pound, coins included */
    const LoadBand *band; /* never NULL; the lightest where load is off or STR is unknown */
    int limit;            /* the top of that band in pounds, or 0 if he is held to none */
} Load;

Load load_of(const Tables *tables, const Character *character);
/* Past the heaviest band. */
static inline bool is_overloaded(Load load)
{
    return load.limit > 0 && load.weight > (int64_t)load.limit * WEIGHT_PER_POUND;
}

Sum move_sum(Arena *words, const Tables *tables, const Character *character);
/* "44" or "0.25", from hundredths. */
const char *pounds_text(Arena *arena, int64_t weight);

/* Part A: how old he is. */

extern const char *const AGE_CATEGORY_PHRASES[];
bool age_is_known(const Character *character);
/* Unnatural years included. */
int age_years(const State *state, const Character *character);
AgeCategory age_category_at(const Race *race, int years);
Minute year_of(const State *state);
/* Those that have passed since his age was last stored. */
int birthdays_since_counted(const State *state, const Character *character);

/* X1, S9, E1, E5 and I2: THAC0, saves, Armor Class, and the bonuses to rolls. */

/* By his class and level, and his paper sheet; before any bonus. */
Sum thac0_sum(Arena *words, const Tables *tables, const Character *character);
Sum save_sum(Arena *words, const Tables *tables, const Character *character, Save save);

typedef enum { MELEE, MISSILE, THROWN } Reach;
Sum hit_bonus_sum(Arena *words, const Tables *tables, const Character *character, Reach reach);
Sum damage_bonus_sum(Arena *words, const Tables *tables, const Character *character, Reach reach);
/* What his effects add, part by part. */
Sum effects_sum(Arena *words, const Character *character, Bonus bonus);
/* A save with the things that he wears, as the sheet shows it. */
Sum worn_save_sum(Arena *words, const Tables *tables, const Character *character, Save save);
/* What passes: effects, and Mana spent to resist. */
Sum save_bonus_sum(Arena *words, const Tables *tables, const Character *character);
/* His THAC0 less his bonus to hit: what an attack is rolled against. */
Sum attack_thac0_sum(Arena *words, const Tables *tables, const Character *character, Reach reach);
/* What his effects add to one thing. */
int effects_bonus(const Character *character, Bonus bonus);

typedef enum { ON_GUARD, UNDER_FIRE, UNAWARE, BACKSTABBED } Guard;
/* Descending, with all that applies now. */
Sum armor_class_sum(Arena *words, const Tables *tables, const Character *character, Guard guard);
/* Its total, on guard. */
int armor_class(const Tables *tables, const Character *character);
/* The same, as it is thought to be by those who haven't identified what he wears (I8). */
int armor_class_known(Arena *arena, const Tables *tables, const Character *character);
/* From descending to the campaign's way of writing it, or back. */
int ac_as_written(const Tables *tables, int ac);
/* What a typed one stands for: armor and DEX, before any other bonus. */
int ac_as_typed(const Tables *tables, const Character *character);
int shield_bonus(const Tables *tables, const Character *character);
/* So that the sheet shows that number now. */
void shift_ac(const Tables *tables, Character *character, int written);
void shift_thac0(const Tables *tables, Character *character, int thac0);
void shift_save(const Tables *tables, Character *character, Save save, int value);

/* In hit points, Life, Luck and the course of a fight, on which neither load nor Armor Class
 * depends. Most commands change no more, and so need not read his gear. */
bool differ_only_in_points(const Character *before, const Character *after);
/* "hp 40 → 34, Life 14 → 12", or NULL if nothing on the sheet differs. Holds no secret. */
const char *describe_change(Arena *arena, const State *state, const Character *before,
                            const Character *after);

#endif
