/* What the program holds of the present minute, so that Luck can answer it (K7).
 *
 * Each record has a serial, which orders it among all the others of its minute. */
#ifndef LUCKBOOK_MODEL_MOMENT_H
#define LUCKBOOK_MODEL_MOMENT_H

#include "luckbook/model/base_game.h"

/* Never reused, so that the ledger can refer to one for good. */
typedef int EntityId;

typedef struct {
    Minute at;
    int serial;
} Stamp;

/* What the weapon of a hit can do to its target (N3). */
typedef enum { BITE_UNKNOWN, BITE_FULL, BITE_EDGED, BITE_NONE } Bite;

typedef struct {
    int amount; /* before any halving */
    bool halved, necrotic;
    bool saveable; /* it allowed a save, so it is no physical blow */
    bool missile;
    bool negated_by_save; /* so `halved` leaves nothing of it */
    bool feeds;           /* its dealer gains as many temporary hit points (M7) */
    bool avoided;         /* by Luck, so that it does nothing (K11) */
    int drain;
    const char *dice; /* NULL if there are none to roll again */
    int bonus;        /* added to them */
    EntityId dealer;
    int trial; /* the serial of the attack or save that decided it */
    /* Only of a hit: */
    bool thrown;      /* as well as `missile` */
    bool critical;    /* K12 */
    int backstab;     /* what P4 multiplies its dice by, or 0 */
    int weapon_bonus; /* the part of `bonus` that stays as it was when he struck */
    int least;        /* E6 */
    int shown, fixed; /* what its dice showed, and the rest of their expression */
    int own;          /* which of its dealer's own attacks it was, from 1; or 0 */
    Bite bite;
} Blow;

/* A blow, and what it took. Those of one fireball share a serial. */
typedef struct {
    Stamp stamp;
    Blow blow;
    bool pending;      /* it has hit, and its damage isn't rolled yet */
    bool shield_tried; /* against it */
    bool killed, secret;
    bool drain_alone; /* no damage came with it, and only then may it be a spell's */
    bool drain_permanent;
    Minute drain_length; /* of one that lasts for a time */
    int hp, temp_hp, owed_hp, levels, drained_life, necrotic_life;
    int wore;             /* off his wards (M6) */
    Minute bleeds, fades; /* as they were before it */
} Wound;

typedef enum { TRIAL_ATTACK, TRIAL_SAVE, TRIAL_CHECK } TrialKind;

/* What stands in the place of a die. */
enum { DIE_BY_LUCK = 0, DIE_AVOIDED = -1, NOT_ROLLED = -2 };

/* What the table has said of an attack that it rolled itself (N5). The die is then DIE_BY_LUCK for
 * a hit, and DIE_AVOIDED for a miss. */
typedef enum { CALLED_NOTHING, CALLED_HIT, CALLED_MISS } Called;

/* What a seat has in place of the number that a missed attack needed. */
enum { NEEDS_UNTOLD = 1000000 };

/* The spell that a save was against, so that Luck can lift it or let it take hold (M6). */
typedef struct {
    const char *spell; /* NULL if there was none */
    int working, level;
    EntityId caster;
    Minute length; /* 0 if the clock doesn't end it */
    int term;
    bool instant; /* it leaves no effect */
    bool holds;   /* it has put an effect on him */
} SpellAtStake;

/* An attack, a save or a check (X4). */
typedef struct {
    Stamp stamp;
    TrialKind kind;
    int die;
    int needs;        /* the least that the die must show; for a check, the most that it may */
    const char *what; /* the kind of save, or the ability */
    /* An attack's, with the amount and serial of its wound once Luck has taken that back; or, of a
     * save against a drain, that drain and the serial of its wound. */
    Blow blow;
    bool impossible; /* a save where there is none (K5) */
    bool secret;
    SpellAtStake stake;
    /* Only of an attack: */
    EntityId target;
    bool shielded, held;
    const char *weapon; /* as the players know it; may be NULL */
    Strike strike;      /* what DIE_BY_LUCK counts as (K12) */
    bool upgraded;      /* a hit counts as a natural 20, whatever its die */
    bool massed;        /* one of several in a command (N5) */
    Called called;
    /* Only of a save: */
    bool rides; /* it is against what rides on a hit (N3) */
    /* Only of a check: */
    bool percentile; /* rolled on d100 */
    struct {
        bool is;
        Numbers faced, chart;
        int affects;
    } turning; /* P5 */
    /* What an adept has staked on it: */
    int sinks;   /* how far below 0 (F3) */
    bool steals; /* F5 */
    int gained;  /* the hit points that the theft brought him */
} Trial;

/* A use of Luck that has been paid for. */
typedef struct {
    Stamp stamp;
    const char *use;
    bool waiting; /* for the roll that it is meant for */
    bool negated, secret;
    int value;      /* the bonus that it gives, or the points of initiative */
    EntityId whose; /* it changed that character's record with that serial; 0 is everyone's */
    int serial;
    int otherwise; /* the die or amount that would stand if it were negated, or put back */
} Spending;

extern const Shape TRIAL_SHAPE, WOUND_SHAPE, SPENDING_SHAPE;

/* A kind of roll that Luck can be spent on. */
typedef enum {
    OCCASION_ATTACK,
    OCCASION_SAVE,
    OCCASION_CHECK,
    OCCASION_DAMAGE,
    OCCASION_HEALING,
    OCCASION_INITIATIVE,
    OCCASION_FEAT
} Occasion;

#endif
