/* Attacks, saves, checks, blows and shields (X4 and part W). */
#ifndef LUCKBOOK_RULES_COMBAT_H
#define LUCKBOOK_RULES_COMBAT_H

#include "luckbook/rules/arms.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/luck.h"

/* X4: saves and checks, and what they share with attacks. */

bool is_rolled_under(const Trial *trial);
bool trial_succeeded(const Tables *tables, const Trial *trial);
/* Whether some other die would have done more for him. */
bool trial_could_be_better(const Tables *tables, const Trial *trial);
bool saving_throw(Play *play, Character *character, Save save, int bonus, const LuckSpending *luck);

/* H1 and L5: a blow is dealt, and what it took is kept so that Luck can deal it anew (K7). */

bool damage(Play *play, Character *character, Blow blow);

/* What one that has dice would come to, if they showed their highest. */
int blow_at_most(const Tables *tables, Blow blow);
/* It is neither necromantic, nor one that allowed a save. */
bool is_physical(const Blow *blow);

/* K5: a drain is kept for the minute, so that an impossible save can take it back. */

bool suffer_drain(Play *play, Character *character, Drain how);

/* K11: Luck that stops a hit, whether it waits for its damage or is yet to come. */

bool stops_hits(LuckWorks works);
/* The first waiting hit on him that such a use would stop, or NULL. */
const Wound *hit_to_stop(const State *state, const Character *character, LuckWorks works);

/* Rolling damage and healing, with the Luck that bears on them (K5, B4) and saves for half. */

typedef struct {
    Characters targets;
    Characters halved; /* those who saved at the table */
    const char *dice;
    const char *drain; /* dice too; may be NULL */
    bool necrotic;
    Character *dealer; /* may be NULL */
    const Save *save;  /* that each rolls for half; may be NULL */
    int save_bonus;
    bool spell;           /* it is no hit's damage, whatever hits are waiting */
    bool negated_by_save; /* and not halved */
    bool feeds;           /* the dealer (M7) */
    LuckSpending luck;
} Harm;

bool deal_harm(Play *play, const Harm *harm);
/* `healer` may be NULL. */
bool heal_with(Play *play, Characters targets, const char *dice, Character *healer,
               const LuckSpending *luck);

/* Part W: shields. */

typedef enum { SHIELD_SOUND, SHIELD_WORN, SHIELD_SHATTERED } ShieldState;
extern const char *const SHIELD_STATE_WORDS[];
/* Of someone who has a shield. */
ShieldState shield_state(const Tables *tables, const Character *character);
bool can_roll_shield(const Tables *tables, const Character *character);
/* NULL takes it off. */
bool equip_shield(Play *play, Character *character, const Shield *shield);
bool roll_shield(Play *play, Character *character);
bool repair_shield(Play *play, Character *character, int gold);
/* `target` may be NULL, if the attack is rolled elsewhere. */
bool use_splinter(Play *play, Character *character, Character *target);

/* K12: criticals. */

bool is_critical(const Tables *tables, const Trial *attack);
/* His last attack, if it is a hit that `upgrade-hit` would make a critical; or NULL. */
const Trial *hit_to_upgrade(const State *state, const Character *character);

/* X4 and S9: attacks, and hits that wait for their damage. */

typedef struct {
    const char *damage; /* NULL for that of his weapon, or else of his own attacks */
    const char *with;   /* a weapon that he carries; NULL for the one in hand */
    Range range;
    bool backstab;
    int bonus;
    bool missile;
    bool unaware; /* the target is, so his Celerity or DEX doesn't count */
    bool shield;  /* the target rolls his against a hit */
    bool hold;    /* a hit waits for its damage */
    bool touch;   /* it only has to hit, and the caller says what that does */
    LuckSpending luck;
} Attack;

/* Whether it hit is in last_trial. */
bool attack(Play *play, Character *attacker, Character *target, const Attack *how);
/* N5: they are dealt round the targets. `hits` is how many the table has rolled, if it has. */
bool attack_together(Play *play, Characters named, Characters targets, const Attack *how,
                     Maybe hits);
/* Rolls the damage of the first hit that waits, with `dice` unless that is NULL. */
bool land_hit(Play *play, Character *target, const char *dice, const LuckSpending *luck);
/* The same for each of them on whom one waits, and with `all` for every hit. */
bool land_hits(Play *play, Characters targets, bool all, const char *dice,
               const LuckSpending *luck);

/* What a monster has besides a sheet: its attacks, its sort, and whether the players know of it. */

/* What foes share if one reading serves for them all (C2): "ghoul" for Ghoul 3. */
const char *sort_of(Arena *arena, const Character *character);
bool set_hidden(Play *play, Character *character, bool hidden);
/* `attacks` is dice with commas between, or NULL for none. */
bool set_attacks(Play *play, Character *character, const char *attacks);
bool set_drains(Play *play, Character *character, int levels);

/* "12 of 26 attacks hit.", of the entries from `first` on; NULL for fewer than two attacks. */
const char *attack_tally(Arena *arena, Entries entries, int first);

#endif
