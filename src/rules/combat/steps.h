/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_COMBAT_STEPS_H
#define LUCKBOOK_RULES_COMBAT_STEPS_H

#include "luckbook/rules/combat.h"
#include "rules/life/steps.h"

/* X4: saves and checks, and what they share with attacks. */

int roll_trial_die(Play *play, TrialKind kind);
/* The same, or d100 for a trial that takes it. */
int roll_die_of(Play *play, const Trial *trial);
bool is_natural_20(const Tables *tables, const Trial *trial);
/* Rolls it, unless the Luck that is `decisive` passes it, and concludes it. */
void decide_trial(Play *play, Character *character, Trial *trial, const Spending *decisive);
/* A saving_throw against a blow that is yet to come. */
bool roll_save(Play *play, Character *character, Save save, int bonus, const LuckSpending *luck);
/* `lead` goes before the outcome, as in "rolls again, and ". */
void record_trial(Play *play, EntryKind kind, Character *character, const char *rule,
                  const char *lead, const Trial *trial);
/* Keeps and records a trial that was just made, with what a natural 20 brings. */
void conclude_trial(Play *play, Character *character, const Trial *trial);

/* H1 and L5: a blow is dealt, and what it took is kept so that Luck can deal it anew (K7). */

bool inflict(Play *play, Character *character, Blow blow, Stamp stamp);
/* Both leave alone someone who has died of something else since. */
bool redo_wound(Play *play, Character *character, const Wound *wound, Blow blow);
void undo_wound(Play *play, Character *character, const Wound *wound);
/* Lowers a loss, no further than to 0. */
void give_back(int *lost, int amount);
/* Deals each wound with that serial anew: everyone's, if `whose` is 0. The amount is that of
 * `wound_among`; the others keep their own bonuses and multiples. */
bool redo_wounds(Play *play, EntityId whose, int serial, int amount);
/* One of those; NULL if there is none. */
const Wound *wound_among(const State *state, EntityId whose, int serial);

/* K5: a drain is kept for the minute, so that an impossible save can take it back. */

/* If the save that he has just made was an impossible one, it is against his last drain. */
bool save_against_drain(Play *play, Character *character);
/* Brings the drain that an impossible save was against into line with that save. */
bool settle_drain(Play *play, Character *character, const Trial *save);

/* K11: Luck that stops a hit, whether it waits for its damage or is yet to come. */

/* Turns a hit that was just rolled into a miss, if its target has paid for that. */
void meet_with_guard(Play *play, const Character *attacker, Trial *attack);
/* It records that, and notes in `paid` what it changed. With no such hit, `paid` still waits. */
void stop_waiting_hit(Play *play, Character *character, const LuckUse *use, Spending *paid);
/* Whether he has paid to escape a blow that had no attack roll. If so, that is used up. */
bool escapes_unrolled(Play *play, Character *target, const Blow *blow, int serial);

/* Rolling damage and healing, with the Luck that bears on them (K5, B4) and saves for half. */

/* Of one die, or of so many fixed points at most (K5). */
bool is_small_spell(DiceRange range, int most_points);
/* Damage or healing that makes no wound, with its caster's Luck. */
int roll_spell_dice(Play *play, const char *dice, Character *caster, const LuckSpending *luck,
                    Occasion occasion);
/* Sets the amount of a hit's blow, from its own dice if `given` is NULL, with the Luck that its
 * dealer has waiting. */
void roll_hit_damage(Play *play, Blow *blow, const char *given, int serial);

/* What a blow comes to. */

/* It may be below 0. `bonus` counts only towards the limit. */
int roll_before_bonus(Play *play, const char *dice, int bonus, const char *purpose);
/* From what its dice showed, with P4, K12, its bonus and E6. */
int blow_amount(const Tables *tables, const Blow *blow);
/* The other way about, for an amount that Luck or the table has put in its place. */
void restate_blow(const Tables *tables, Blow *blow, int amount);
/* What it comes to on the same dice that bring `lead` to that amount. */
int amount_alongside(const Tables *tables, Blow blow, const Blow *lead, int amount);
/* What it comes to with its dice rolled anew. */
int roll_blow_again(Play *play, Blow blow);

/* K12: criticals. */

/* Notes in an attack that was just rolled the `upgrade-hit` that waited for it, if one did. */
void meet_with_upgrade(Play *play, Character *attacker, Trial *attack);
/* Spends a waiting `upgrade-hit` on a hit that he has scored already. Either may be NULL. */
bool upgrade_hit(Play *play, Character *attacker, const Trial *hit);
/* Brings the damage of a hit into line with whether it is now a critical. */
bool regrade_hit(Play *play, const Trial *hit);
/* Says what a 20 has come to, where the campaign has criticals. */
void remark_on_strike(Play *play, const Trial *attack);

/* I3: which weapon an attack uses. */

bool choose_weapon(Play *play, const Character *attacker, const Attack *how, Wielding *wielding);
/* It records nothing, and leaves `wielding` stale. */
bool spend_ammunition(Play *play, Character *attacker, Wielding wielding);
/* Counts one attack against the round's (I4). */
void count_attack(Play *play, Character *attacker, Wielding wielding);
/* What follows the target's name in an entry: " critically with long sword", or "". */
const char *manner_of(Play *play, const Trial *trial);
/* Whether the number that the die needs could give away an unidentified thing (I8). */
bool needs_tell_too_much(const Character *roller, const Character *target, const Trial *trial);
/* For K5's `save`. Ruling: a player's own command takes no heed of a penalty that is secret. */
bool save_has_penalty(const Play *play, const Character *character, int bonus);

/* Part W: shields. */

/* Against the waiting hit with that serial, or against none. */
bool shield_stops(Play *play, Character *character, int serial);
bool require_rollable_shield(Play *play, const Character *character);

/* X4 and S9: attacks, and hits that wait for their damage. */

/* One attacker's part in a command. */
typedef struct {
    Characters targets; /* his attacks are dealt round them */
    bool massed;
    Maybe hits; /* how many of his attacks the table has said hit */
} Sally;

bool make_sally(Play *play, Character *attacker, Sally sally, const Attack *how);
int attacks_in_command(Play *play, const Character *attacker, const Attack *how);
/* The first who is alive, going round from that place; or NULL. */
Character *living_from(Characters targets, int place);
/* What follows from an attack that hits: the shield, and then its damage. */
bool follow_hit(Play *play, const Trial *trial);
/* Spares the target, and notes in `trial` what the hit dealt, in case it comes to stand again. */
void take_back_hit(Play *play, Character *target, Trial *trial);
/* What its dealer adds to the damage of a hit on `target`, as things stand now. */
int bonus_of_hit(Play *play, const Character *target, const Blow *blow);
bool land_waiting_hits(Play *play);

/* M6: an effect that deals its damage again each round. */

void find_recurring_damage(TimerSearch *search, const Character *character);
void damage_recurs(Play *play, Character *character);

/* N3: what rides on a hit. `own` is as a Blow's. */

/* The levels that the hit drains, before any dice for them are rolled. */
int least_drain(Arena *arena, const Character *dealer, const Character *target, int own);
void roll_riding_drain(Play *play, const Character *target, Blow *blow);
/* All but the drain, which is the blow's own. It records them. */
bool follow_with_riders(Play *play, Character *target, const Blow *blow);
bool roll_save_against_rider(Play *play, Character *character, const Rider *rider);
/* For damage that came with no hit. */
void remark_on_idle_riders(Play *play, const Character *dealer, const Character *target);
/* It takes hold, which is recorded, and is kept. */
bool afflict(Play *play, Character *character, Affliction affliction);
void keep_affliction(Play *play, Character *character, const Affliction *affliction);
/* Lifts it or lets it take hold, now that Luck has changed the save. */
bool settle_rider(Play *play, Character *character, const Trial *save);
/* Of the attack with that serial, which has come to miss. */
void take_back_riders(Play *play, Character *character, int hit);
/* His last; but of several against riders, the last that failed. NULL if there is none. */
const Trial *save_to_answer(const State *state, const Character *character);

/* N3: weapons that can't hurt a monster. */

Bite bite_of(Arena *arena, const Character *target, Wielding wielding);
void record_harmless_hit(Play *play, Character *target, const Trial *hit);
void remark_on_defences(Play *play, const Character *target, const Blow *blow);

/* What a monster has besides a sheet: its attacks, its sort, and whether the players know of it. */

bool require_hideable(Play *play, const Character *character);
bool give_attacks(Play *play, Character *character, const char *attacks);

/* P5: the turned are passed over for the rest of the fight. */

bool is_turned(const Character *character);
void begin_turning(Play *play, Character *character);
void end_turning(Play *play, Character *character);

#endif
