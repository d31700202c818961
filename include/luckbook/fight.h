/* The rules of fights: the order, rolls with Luck, effects and shields. */
#ifndef LUCKBOOK_FIGHT_H
#define LUCKBOOK_FIGHT_H

#include "luckbook/rules.h"

/* X3. The order */

static inline bool fight_is_on(const State *state)
{
    return state->campaign.fight.round > 0;
}

Characters fight_order(Arena *arena, const State *state);
/* NULL if there is no fight, or nobody in it can act. */
Character *fight_turn(const State *state);
/* Neither down, dead nor helpless. */
bool can_act(const Character *character);
bool has_acted(const State *state, const Character *character);
/* His roll, less what Luck has taken off it. */
int initiative_of(const Character *character);

/* With no `fighters`, it takes in everyone alive. */
bool start_fight(Play *play, Characters fighters, bool by_sides);
bool join_fight(Play *play, Character *character);
bool leave_fight(Play *play, Characters leaving);
bool swap_turns(Play *play, Character *one, Character *other);
bool end_fight(Play *play);
bool next_turn(Play *play);
/* `side_rolls` is empty, or the party's roll and the foes'. */
bool next_round(Play *play, Numbers side_rolls);

/* K5 to K7, B4. Luck and rolls */

/* Whether the use does something for that kind of roll. */
bool luck_fits(const LuckUse *use, Occasion occasion);
/* Whether spending on the use now would change a roll, blow or use that the program holds. */
bool luck_answers(const State *state, const Character *character, const LuckUse *use);

static inline bool is_current(const State *state, Stamp stamp)
{
    return stamp.at == state->campaign.minute;
}

/* Each is of the present minute, and NULL if there is none. */
const Trial *last_trial(const State *state, const Character *character, TrialKind kind);
const Wound *last_wound(const State *state, const Character *character);
const Wound *last_wound_dealt(const State *state, const Character *dealer);
/* It has dice or a drain, so it can land without the table naming its damage. */
bool knows_its_harm(const Blow *blow);
/* The first hit on him that waits for its damage. */
const Wound *pending_wound(const State *state, const Character *character);
/* The use that a `negate` of his would cancel: the last by `against` or, given NULL, by the other
 * side. */
const Spending *negatable(const State *state, const Character *character, const Character *against,
                          Character **spender);
bool trial_succeeded(const Tables *tables, const Trial *trial);

/* X4. In each of these, `luck` is spent first, unless it has no use. */

typedef struct {
    const char *damage; /* NULL for his own attacks, if he has any */
    int bonus;
    bool missile;
    bool unaware; /* the target is, so his Celerity doesn't count */
    bool shield;  /* the target rolls his against a hit */
    bool hold;    /* a hit waits for its damage */
    bool touch;   /* it only has to hit, and the caller says what that does */
    LuckSpending luck;
} Attack;

typedef struct {
    Characters targets;
    Characters halved; /* those who saved at the table */
    const char *dice;
    const char *drain; /* dice too; may be NULL */
    bool necrotic;
    Character *dealer; /* may be NULL */
    const Save *save;  /* that each rolls for half; may be NULL */
    int save_bonus;
    LuckSpending luck;
} Harm;

bool set_initiative(Play *play, Characters band, int roll, const LuckSpending *luck);
/* Whether it hit is in last_trial. */
bool attack(Play *play, Character *attacker, Character *target, const Attack *how);
/* Rolls the damage of the first hit that waits, with `dice` unless that is NULL. */
bool land_hit(Play *play, Character *target, const char *dice, const LuckSpending *luck);
bool saving_throw(Play *play, Character *character, Save save, int bonus, const LuckSpending *luck);
bool ability_check(Play *play, Character *character, Score ability, int bonus,
                   const LuckSpending *luck);
bool deal_harm(Play *play, const Harm *harm);
/* `healer` may be NULL. */
bool heal_with(Play *play, Characters targets, const char *dice, Character *healer,
               const LuckSpending *luck);
/* What foes share if one reading serves for them all (C2): "ghoul" for Ghoul 3. */
const char *sort_of(Arena *arena, const Character *character);

/* Effects and L13 */

/* `length` is 0 for one with no duration. */
bool add_effect(Play *play, Character *character, Effect effect, Minute length);
/* For those of them who are under it. */
bool end_effect(Play *play, Characters targets, const char *name);
bool is_helpless(const Character *character);
/* "+1 to hit, helpless", or "". */
const char *effect_changes(Arena *arena, const Effect *effect);

/* W. Shields */

typedef enum { SHIELD_SOUND, SHIELD_WORN, SHIELD_SHATTERED } ShieldState;

extern const char *const SHIELD_STATE_WORDS[];

/* Of someone who has a shield. */
ShieldState shield_state(const Tables *tables, const Character *character);
bool can_roll_shield(const Tables *tables, const Character *character);
int shield_bonus(const Tables *tables, const Character *character);

/* NULL takes it off. */
bool equip_shield(Play *play, Character *character, const Shield *shield);
bool roll_shield(Play *play, Character *character);
bool repair_shield(Play *play, Character *character, int gold);
/* `target` may be NULL, if the attack is rolled elsewhere. */
bool use_splinter(Play *play, Character *character, Character *target);

/* Monsters */

bool set_hidden(Play *play, Character *character, bool hidden);
/* `attacks` is dice with commas between, or NULL for none. */
bool set_attacks(Play *play, Character *character, const char *attacks);
bool set_drains(Play *play, Character *character, int levels);

#endif
