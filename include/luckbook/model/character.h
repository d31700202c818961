/* A character as it is stored. Whatever can be worked out from this is a function of the rules. */
#ifndef LUCKBOOK_MODEL_CHARACTER_H
#define LUCKBOOK_MODEL_CHARACTER_H

#include "luckbook/model/item.h"
#include "luckbook/model/moment.h"
#include "luckbook/model/tables.h"
#include "luckbook/model/traits.h"

typedef enum { PRESENCE_ABSENT, PRESENCE_PRESENT, PRESENCE_RETIRED } Presence;

typedef enum {
    CAUSE_DRAIN,
    CAUSE_UNNATURAL_AGE,
    CAUSE_NECROTIC,
    CAUSE_ENERVATION,
    CAUSE_REVIVAL,
    CAUSE_DEATH_MAGIC,
    CAUSE_CASTING,
    CAUSE_BURNED,
    CAUSE_NATURAL_AGE,
    CAUSE_COUNT,
} Cause;

typedef enum { REST_NONE, REST_LIGHT, REST_COMPLETE } Rest;

extern const char *const CAUSE_WORDS[], *const REST_WORDS[];

typedef struct {
    const char *name;
    Numbers gains; /* the hit points that each level brought (H5), so one for each level */
    int xp;
    bool former; /* a dual-classed character's earlier class */
} ClassLevels;

/* Drain of a primary ability (S7), or damage to a derived one (S8). */
typedef struct {
    Score ability;
    int points;
    Minute heals;
} AbilityHarm;

/* One casting of a temporary draining spell (L6). */
typedef struct {
    Minute ends;
    int levels, life;
} Enervation;

typedef enum { BONUS_HIT, BONUS_DAMAGE, BONUS_AC, BONUS_SAVES, BONUS_LIFE, BONUS_COUNT } Bonus;

/* A spell that stands in place of armor (M6). */
typedef struct {
    int armor, missile_armor; /* how much better it is than having none */
    bool unarmored;           /* it works only on someone who wears none */
    bool stops_magic_missile;
    bool wears;
    int endures; /* if it wears: the damage that he has yet to take before it ends */
} Ward;

typedef struct {
    const char *name;
    Minute ends;
    int bonus[BONUS_COUNT];
    const char *use; /* the use of Luck that bought it, if one did */
    bool helpless, secret;
    bool until_rest;
    Minute began; /* of one that lasts until rest, since earlier rest doesn't count */
    Ward ward;
    bool hastens;
    const char *dice; /* of the damage that it deals each round (M6); or NULL */
    Minute recurs;    /* when it next deals them; 0 if never */
} Effect;

/* A place in a round's order (X3). Two who swap exchange all of it. */
typedef struct {
    int lead; /* bought with Luck; it goes before any roll */
    int roll, sooner;
    int delay; /* a weapon's speed, or what was typed in its place (I10) */
    int celerity, seniority;
} InitiativePlace;

typedef struct {
    int round; /* in which the rest were counted */
    int made, bought;
    int allowed; /* by the weapon of the last that he made */
} AttackTally;

/* What rode on a hit of the present minute (N3), with all that it takes to lift it again. */
typedef struct {
    Stamp stamp;
    int hit, save; /* the serials of the attack, and of the save if there was one */
    EntityId dealer;
    bool holds;
    const char *peril; /* what the save was against */
    /* It does at most one of these four things: */
    bool kills;
    const char *condition; /* the name of a helpless effect */
    int years;
    int points;
    Score ability;        /* that loses the points */
    const char *duration; /* as written; may be NULL */
    Minute ends;
    bool has_effect; /* it added one, and shares none that he had */
    int life;        /* that the years cost */
    /* As they were before it: */
    AgeCategory category;
    int owed_hp;
    Minute bleeds, fades;
} Affliction;

/* How he came to leave the fight that is on. */
typedef enum { EXIT_NONE, EXIT_LEFT, EXIT_ROUTED } FightExit;

/* How much of a group is down (N6). */
typedef enum { LOSSES_FEW, LOSSES_QUARTER, LOSSES_HALF } Losses;

/* What he has learned of one sort of foe (C2). */
typedef struct {
    const char *sort;
    int bonus;
} Reading;

/* With a weapon (P1), or in anything else (P2). */
typedef struct {
    const char *name; /* of a weapon, its kind */
    bool weapon, specialist;
    Score ability;
    int modifier;
    bool secret;
} Proficiency;

/* What he has made of one thieving skill (P3). */
typedef struct {
    Skill skill;
    int points;
    int shift; /* how far a typed figure is from what the tables give */
    int most;  /* a typed figure that is above thieving.most, or 0 */
} Training;

/* A spell that anyone living can work with hit points (F8, F9). */
typedef struct {
    const char *spell;
    int level;
    bool secret;
} Charm;

/* Most commands never look at gear, so it may stay in the file until `gear_of` asks for it. */
typedef struct {
    Items listed;
    struct UnreadGear *unread; /* if so; the copies of a character share it */
} Gear;

typedef struct {
    EntityId id;
    Presence presence;
    const char *name;
    const char *key; /* the folded name */
    bool npc, undead, hidden;
    bool veiled;   /* never stored: an NPC as a seat has him, whose numbers mean nothing */
    bool henchman; /* never stored: a veiled NPC's side, in place of the fields that give it */
    const char *attacks; /* the dice of each, with commas between */
    int drains;
    Traits traits;
    const char *race;
    LIST(ClassLevels) classes;
    int hit_dice, hit_dice_bonus;
    int hit_die_fraction;         /* 2 for half a Hit Die, 4 for a quarter; hit_dice is then 0 */
    int aura, score[SCORE_COUNT]; /* 0 if unknown */
    int strength_percent;         /* the 76 of 18/76 */
    int app_rolled;               /* what APP was before S3 lowered it */
    LIST(AbilityHarm) harm;
    LIST(AbilityHarm) sapped; /* the part of that which returns all at once (N3) */
    const char *lineage, *player, *background, *notes;
    const char *alignment, *deity, *kit, *sex, *height, *weight, *languages, *abilities; /* P6 */
    struct {
        bool player, background, notes;
        bool alignment, deity, kit, sex, height, weight, languages, abilities;
    } secret; /* which of those were written for the DM alone */
    Magic caster;
    int coins[COIN_COUNT];
    int share_shift; /* hundredths above the one share that he usually has (I7) */
    int xp_bonus;    /* percent */
    Size size;
    int move; /* unburdened, if it is not his race's */
    LIST(Proficiency) proficiencies;
    LIST(Training) training;
    Gear gear;           /* never stored: gathered from the items that he owns */
    Items format_1_gear; /* until his gear first changes, when it becomes entities */
    Items feats;
    /* How far his paper sheet is from what the tables give. */
    struct {
        int ac, thac0, saves[SAVE_COUNT];
        bool ac_typed; /* so it stands for armor and DEX, even where it is that of no armor (I2) */
    } shift;
    bool dead, final;
    Minute stopped_at; /* when death or retirement stopped his timers */
    struct {
        int current, temp;
        int remainder; /* the part of the maximum that belongs to no level (H5) */
        int owed;      /* cut by a drain, to return with the levels (L4) */
        Minute bleeds, temp_ends;
    } hp;
    struct {
        Rest kind;
        Minute since;
    } rest;
    struct {
        bool has;
        int earned, lost[CAUSE_COUNT];
        int doubled; /* what youth added (A1) */
        Minute fades;
    } life;
    struct {
        int undead, permanent;
        Minute returns;
        LIST(Enervation) spells;
    } drained;
    struct {
        int years; /* his true age at `birthday`: later birthdays are counted, not stored */
        Minute birthday;
        int unnatural, death;
        Numbers scores_lost; /* to unnatural years, from STR on, and last of its percentile (E4) */
        AgeCategory category;
        AgeCategory natural_category; /* the one he had before his unnatural years (A5) */
    } age;
    struct {
        int current;
        bool capped; /* his creation is over (B2) */
        int cap;
    } luck;
    int resisting; /* the bonus that Mana has bought for his next save (S6) */
    LIST(Effect) effects;
    LIST(Effect) worn_through; /* wards that Luck may yet bring back, by undoing a blow */
    struct {
        const char *kind;
        int stops;
        bool shattered;
        int splinters;
    } shield;
    struct {
        Magic kind;             /* of his effects, once he has chosen (F1) */
        int healings, last_day; /* his uses of F7, and the day on which he made them */
    } adept;
    LIST(Charm) charms;
    struct {
        LIST(KnownSpell) book;
        DailyList daily;
        bool begun;     /* he has had his first list, which came memorized (M2) */
        bool rested;    /* he has had his night's rest since he last cast (M4) */
        Minute cast;    /* when he last did */
        Minute changed; /* when he last came to lack something by other means */
    } spells;
    struct {
        int joined; /* 1 for the first to join; 0 if he isn't in the fight */
        int acted;  /* the last round in which his turn came and went */
        int cast;   /* the last in which he cast a spell */
        AttackTally attacks;
        EntityId target; /* of his last attack */
        InitiativePlace place;
        LIST(Reading) readings;
        FightExit exit;
        Losses losses_faced; /* his group's, for which he owes no more morale checks */
        Losses losses_seen;  /* as this round began */
        bool counted;        /* among the defeated, in this fight or an earlier one (N7) */
    } fight;
    /* Only those of the present minute count. */
    LIST(Trial) trials;
    LIST(Wound) wounds;
    LIST(Spending) spendings;
    LIST(Affliction) afflictions;
} Character;

/* What a seat has in place of the minute at which the fading will die. */
#define FADES_UNTOLD LAST_MINUTE

typedef VEC(Character *) Characters;

extern const Shape CHARACTER_SHAPE, AFFLICTION_SHAPE;

Items gear_of(const Character *holder);
Items *gear_to_change(Character *holder);
void set_gear(Character *holder, Items gear);
/* Whether it is the very same list, which tells without reading it. */
bool is_same_gear(Gear a, Gear b);

#endif
