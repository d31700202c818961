/* The rules of luckbook-rules(7), by part. Those that take a Play change the state; the rest only
 * work something out from it. */
#ifndef LUCKBOOK_RULES_H
#define LUCKBOOK_RULES_H

#include "luckbook/play.h"

/* A number that the user may have left out. */
typedef struct {
    bool given;
    int value;
} Maybe;

/* T. Time */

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
bool duration_minutes(Play *play, const Duration *duration, Minute *minutes);

/* In the order in which they fire within a minute (T3). */
typedef enum {
    TIMER_LEVEL,
    TIMER_ENERVATION,
    TIMER_ABILITY,
    TIMER_REST,
    TIMER_BIRTHDAY,
    TIMER_EFFECT,
    TIMER_TEMP_HP,
    TIMER_BLEED,
    TIMER_FADE,
    TIMER_KIND_COUNT
} TimerKind;

typedef struct {
    Minute length;
    Characters resting; /* nobody means everybody */
    Rest kind;
    Rest others;
    bool travelling;
} TimeStep;

/* They don't for the dead and the retired. */
bool timers_run(const Character *character);
/* The minute at which his next timer of that kind fires, or 0. */
Minute timer_due(const State *state, const Character *character, TimerKind kind);
bool pass_time(Play *play, const TimeStep *step);

/* H. Hit points */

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
/* How much more rest of that kind would complete his day of it (H4). */
Minute rest_still_needed(const State *state, const Character *character, Rest kind);

bool damage(Play *play, Character *character, Blow blow);
bool heal(Play *play, Character *character, int amount);
bool stabilize(Play *play, Character *character);
bool kill_outright(Play *play, Character *character);

/* L. Life Points */

typedef enum { CURE_HEAL, CURE_RESTORATION, CURE_YOUTH, CURE_DIVINE } Cure;

extern const char *const CURE_WORDS[];

typedef struct {
    const char *title;
    const char *cure; /* in words; NULL if nothing brings it back */
    const char *rule;
} CauseInfo;

extern const CauseInfo CAUSES[CAUSE_COUNT];

typedef enum { DRAIN_BY_UNDEAD, DRAIN_FOR_A_TIME, DRAIN_PERMANENT } DrainKind;

typedef struct {
    DrainKind kind;
    int levels;
    Minute length; /* of DRAIN_FOR_A_TIME */
} Drain;

int life_current(const Character *character);
int life_lasting(const Character *character);
int levels_total(const Character *character);
int levels_drained(const Character *character);
/* The level that he has the use of in one of his classes (L4). */
int effective_level(const Character *character, int class_index);
/* The class in which the next level to return will do so, or -1. */
int next_class_to_return(const Character *character);

bool drain(Play *play, Character *character, Drain how);
bool death_spell(Play *play, Character *character);
bool cast(Play *play, Character *character, const char *spell, int life);
bool restore(Play *play, Character *character, Cure cure);
/* `caster` may be NULL. */
bool raise_dead(Play *play, Character *character, bool resurrect, Character *caster);

/* A. Age */

extern const char *const AGE_CATEGORY_PHRASES[];

bool age_is_known(const Character *character);
/* Unnatural years included. */
int age_years(const State *state, const Character *character);
bool age_unnaturally(Play *play, Character *character, int years);

/* K. Luck Points */

typedef struct {
    const LuckUse *use;
    int cost;
    const char *description; /* may be NULL */
    bool burn;
    const char *damage; /* for `deflect` and `reroll-damage`: what it comes to now; may be NULL */
    const Character *against; /* for `negate` and `force-reroll`; may be NULL */
    bool by_phase;            /* for `initiative`: a phase earlier, and not first */
} LuckSpending;

/* What it does, in words. */
const char *luck_effect(Arena *arena, const LuckUse *use);
const char *luck_rule(const LuckUse *use);
/* The Life that he would have to burn to pay `cost` (K9). */
int luck_life_to_burn(const Tables *tables, const Character *character, int cost);
bool luck_spend(Play *play, Character *character, const LuckSpending *spending);
bool luck_award(Play *play, Character *character, int amount);
bool luck_convert(Play *play, Character *character, int life);
bool luck_give(Play *play);

/* B. Luck as an ability */

bool luck_has_cap(const Tables *tables, const Character *character);
/* Whether he may still buy things with Luck (B2). */
bool is_in_creation(const Tables *tables, const Character *character);
/* What B1 adds to the ancestral die for that sum of scores. */
int luck_for_score_sum(const Tables *tables, int sum);
bool buy_score(Play *play, Character *character, Score score, int points);
bool buy_feat(Play *play, Character *character, const char *feat, Maybe cost);
bool buy_background(Play *play, Character *character, const char *background, int cost);
bool luck_for_natural_20(Play *play, Character *character);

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

/* Adding characters, and the DM's corrections */

typedef struct {
    const Class *class;
    int level;
    bool former;
} ClassChoice;

typedef VEC(ClassChoice) ClassChoices;

typedef struct {
    const char *name;
    bool npc, undead, hidden;
    const char *attacks;
    int drains;
    const Race *race;
    ClassChoices classes;
    int hit_dice, hit_dice_bonus;
    int aura, score[SCORE_COUNT], strength_percent;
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
    Magic caster;
    const char *player;
    int gold;
    Numbers xp; /* one total to share, or one for each class that he advances in */
    Maybe ac, thac0;
    Numbers saves;
} NewCharacter;

bool add_character(Play *play, const NewCharacter *sheet);
bool retire(Play *play, Characters leaving);
bool recall(Play *play, Character *character);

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
bool set_aura(Play *play, Character *character, int aura);
bool set_score(Play *play, Character *character, Score score, int value, int percent);

/* As NewCharacter.xp. */
bool set_xp(Play *play, Character *character, Numbers xp);
bool set_gold(Play *play, Character *character, int gold);
bool set_luck_cap(Play *play, Character *character, int cap);
bool set_caster(Play *play, Character *character, Magic caster);
/* Each takes the number that the sheet is to show now. */
bool set_ac(Play *play, Character *character, int ac);
bool set_thac0(Play *play, Character *character, int thac0);
bool set_save(Play *play, Character *character, Save save, int value);
/* `field` is his player, background or notes. NULL clears it. */
bool set_text(Play *play, Character *character, const char *field, const char *text);

/* The campaign */

bool begin_campaign(Play *play, const char *name, LuckSystem luck);
bool start_session(Play *play, const char *title);
bool end_session(Play *play, const char *summary);
bool write_note(Play *play, const char *text);

#endif
