/* The steps that the rules of fights take for each other. */
#ifndef LUCKBOOK_RULES_COMBAT_H
#define LUCKBOOK_RULES_COMBAT_H

#include "luckbook/fight.h"
#include "steps.h"

/* The present minute (moment.c). To keep a record is to add it, or to replace the one with its
 * serial. Each search gives NULL if there is none. */

Stamp stamp_now(Play *play);
void keep_trial(Play *play, Character *character, const Trial *trial);
bool require_room_for_held_hit(Play *play, const Character *target);
void keep_wound(Play *play, Character *character, const Wound *wound);
bool require_room_to_wait(Play *play, const Character *character, const LuckUse *use);
void keep_spending(Play *play, Character *character, const Spending *spending);
void forget_wound(Play *play, Character *character, int serial);
const Trial *trial_numbered(const State *state, const Character *character, int serial);
const Wound *wound_numbered(const State *state, const Character *character, int serial);
const Wound *wound_decided_by(const State *state, const Character *character, const Trial *trial);
const Spending *spending_numbered(const State *state, const Character *character, int serial);
/* NULL if he is not in play. */
Character *character_in_play(const State *state, EntityId id);

/* Luck before a roll (wagers.c) */

/* Spends on `luck`, if it names a use; refuses one that does nothing for the occasion. */
bool spend_before(Play *play, Character *character, const LuckSpending *luck, Occasion occasion);
/* A use of his that works that way, and still waits for its roll. `character` may be NULL. */
const Spending *waiting_use(const Play *play, const Character *character, LuckWorks works);
/* It waits no longer: it has changed the record with that serial. */
void use_up(Play *play, Character *character, const Spending *waiting, EntityId whose, int serial);
/* B4's bonus, used up on that record; 0 if he has bought none. */
int take_bonus(Play *play, Character *character, EntityId whose, int serial);

/* Trials (trials.c, attacks.c) */

int roll_trial_die(Play *play, TrialKind kind);
/* A saving_throw against a blow that is yet to come. */
bool roll_save(Play *play, Character *character, Save save, int bonus, const LuckSpending *luck);
/* `lead` goes before the outcome, as in "rolls again, and ". */
void record_trial(Play *play, EntryKind kind, Character *character, const char *rule,
                  const char *lead, const Trial *trial);
/* Keeps and records a trial that was just made, with what a natural 20 brings. */
void conclude_trial(Play *play, Character *character, const Trial *trial);
/* What follows from an attack that hits: the shield, and then its damage. */
bool follow_hit(Play *play, const Trial *trial);
/* Spares the target, and notes in `trial` what the hit dealt, in case it comes to stand again. */
void take_back_hit(Play *play, Character *target, Trial *trial);
/* Keeps a trial that has changed, and redoes the blow that it decided. */
bool revise_trial(Play *play, Character *character, const Trial *before, const Trial *after);
bool land_waiting_hits(Play *play);
/* Each brings about what an adept's trial now says, whether it is new or has turned (F3, F5). */
bool settle_sinking(Play *play, Character *adept, Trial check);
bool settle_theft(Play *play, Character *adept, Trial touch);

/* Wounds (wounds.c, harm.c) */

bool inflict(Play *play, Character *character, Blow blow, Stamp stamp);
/* Both leave alone someone who has died of something else since. */
bool redo_wound(Play *play, Character *character, const Wound *wound, Blow blow);
void undo_wound(Play *play, Character *character, const Wound *wound);
/* Changes what a blow drains, whether it has landed or still waits. */
bool redo_drain(Play *play, Character *character, const Wound *wound, int levels);
/* Deals each wound with that serial anew: everyone's, if `whose` is 0. */
bool redo_wounds(Play *play, EntityId whose, int serial, int amount);
/* One of those; NULL if there is none. */
const Wound *wound_among(const State *state, EntityId whose, int serial);

/* Sets the amount of a hit's blow from `dice`, with the Luck that its dealer has waiting. */
void roll_hit_damage(Play *play, Blow *blow, const char *dice, int serial);

/* Luck after a roll (answers.c, negation.c) */

/* K7's exception to H6. */
bool answers_fatal_blow(const State *state, const Character *character, const LuckUse *use);
/* Refuses the reroll of a success. */
bool require_failure(Play *play, const Character *character, const LuckUse *use);
/* Each notes in `paid` what it changed. */
bool answer(Play *play, Character *character, const LuckSpending *spending, Spending *paid);
bool negate(Play *play, Character *character, const Character *against, Spending *paid);
/* Grants or withdraws what a use does at once: a round's bonus, a place in the order, stopped
 * bleeding. */
void put_in_force(Play *play, Character *character, const LuckUse *use, int value, bool in_force);

/* Shields and the order */

/* Against the waiting hit with that serial, or against none. */
bool shield_stops(Play *play, Character *character, int serial);
bool require_rollable_shield(Play *play, const Character *character);
bool require_fighting(Play *play, const Character *character);
/* Takes him out, and drops what would still count if he rejoined. */
void forget_fight(Character *character);
/* Hands the turn on, if whoever had it is no longer in the fight. */
bool fill_empty_turn(Play *play);
void roll_initiative(Play *play, Numbers side_rolls);
void give_place(Play *play, Character *character);

#endif
