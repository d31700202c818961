/* The steps that one part of the rules takes for another. Unless a step says that it records an
 * entry, its caller does. */
#ifndef LUCKBOOK_RULES_STEPS_H
#define LUCKBOOK_RULES_STEPS_H

#include "luckbook/limits.h"
#include "luckbook/roster.h"

static inline Minute now(const Play *play)
{
    return play->state->campaign.minute;
}

/* The sooner of two timers, either of which may not be running. */
static inline Minute sooner(Minute a, Minute b)
{
    return a == 0 || (b != 0 && b < a) ? b : a;
}

/* Each timer has a function that says when it is next due after `since`, or 0, and one that fires
 * it and records that. */
Minute level_due(const State *state, const Character *character, Minute since);
void level_returns(Play *play, Character *character);
Minute enervation_due(const State *state, const Character *character, Minute since);
void enervation_ends(Play *play, Character *character);
Minute ability_due(const State *state, const Character *character, Minute since);
void abilities_heal(Play *play, Character *character);
Minute rest_due(const State *state, const Character *character, Minute since);
void rest_heals(Play *play, Character *character);
Minute birthday_due(const State *state, const Character *character, Minute since);
void birthday_comes(Play *play, Character *character);
Minute effect_due(const State *state, const Character *character, Minute since);
void effect_ends(Play *play, Character *character);
Minute temp_hp_due(const State *state, const Character *character, Minute since);
void temp_hp_ends(Play *play, Character *character);
Minute bleed_due(const State *state, const Character *character, Minute since);
void bleed(Play *play, Character *character);
Minute fade_due(const State *state, const Character *character, Minute since);
void fade_away(Play *play, Character *character);

void timer_fire_if_due(Play *play, Character *character, TimerKind kind);

/* A round of a fight, with no entry of its own. */
bool pass_round(Play *play);

/* Around death and retirement. */
void timers_stop(Play *play, Character *character);
void timers_resume(Play *play, Character *character);

/* H6. `deed` completes "he can't …". */
bool require_alive(Play *play, const Character *character, const char *deed);
/* Whether his hit points are low enough to kill him (H2). */
bool is_past_saving(const Tables *tables, const Character *character);
void gain_hp(Character *character, int amount);
void lose_hp(Play *play, Character *character, int amount);
/* After his hit points have been lowered and that is recorded: he may die, in a new entry. */
void settle_hp(Play *play, Character *character);
void start_bleeding_if_down(Play *play, Character *character);
void share_out_hp(Play *play, Character *character, ClassChoices classes, int total);
/* The unconscious rest even while others are active, and the bleeding never do. */
Rest rest_he_gets(const Character *character, Rest offered);
void rest_take_up(Play *play, Character *character, Rest kind);
/* Records the death. `how` follows his name. */
void die(Play *play, Character *character, const char *rule, const char *how);
/* L7 and A3: takes all his lasting Life, and records the death. */
void die_soulless(Play *play, Character *character, Cause cause, const char *rule, const char *how);

void lose_life(Character *character, Cause cause, int amount);
void clear_temporary_losses(Play *play, Character *character);
/* After his Life has changed and that is recorded: he may start or stop fading, in a new entry. */
void settle_life(Play *play, Character *character);
/* L8's limits, then the loss. */
bool spend_life(Play *play, Character *character, Cause cause, int amount, const char *rule);
void earn_life(const Tables *tables, Character *character, int amount);

/* After the levels that he has the use of have changed: cuts or returns hit points (L4). */
void settle_levels(Character *character, int old_max);
void restart_level_timer(Play *play, Character *character);
bool can_be_drained(const Character *character);

AgeCategory age_category_at(const Race *race, int years);
/* Pays for each category that he has reached and not yet entered (A1, A2). */
void enter_age_categories(Play *play, Character *character, int years);
void take_off_unnatural_years(Play *play, Character *character);
void count_birthdays(Play *play, Character *character);
void skip_birthdays(Play *play, Character *character);

bool give_luck(Play *play, Character *character, const NewCharacter *sheet);
bool give_labyrinth_luck(Play *play, Character *character, const NewCharacter *sheet);
/* Sets his cap, if he is still in creation (B3). */
void end_creation(const Tables *tables, Character *character);
/* Up to his cap, if he has one. Gives what he really gained. */
int gain_luck(const Tables *tables, Character *character, int amount);
/* Each records an entry for whom it changes. */
void luck_for_rolling_20(Play *play, Character *character);
void luck_at_session_start(Play *play);
void luck_at_session_end(Play *play);

bool give_scores(Play *play, Character *character, const NewCharacter *sheet);
bool require_scores_for(Play *play, const Character *character, const Class *class);
bool require_known(Play *play, const Character *character, Score ability);
int aura_modifier(const Tables *tables, int aura);
/* Up to `most` points of each drained ability. */
void return_ability_drain(Play *play, Character *character, int most);
/* It takes neither the true score nor the drained one below 1. */
void lose_score_for_good(Play *play, Character *character, Score score, int points);
bool add_to_items(Play *play, const Character *character, Items *items, const char *name,
                  int change);

bool require_label(Play *play, const char *name);
bool share_out_xp(Play *play, Character *character, Numbers xp);
/* The class with the least experience for its level, and no hit points yet. */
ClassLevels levels_in(ClassChoice choice);
/* So that the sheet shows that number now. */
void shift_ac(const Tables *tables, Character *character, int written);
void shift_thac0(const Tables *tables, Character *character, int thac0);
void shift_save(const Tables *tables, Character *character, Save save, int value);

void luck_for_new_level(const Tables *tables, Character *character);
/* The hit points of one level in a class, for someone who has `class_count` of them. */
int roll_level_hp(Play *play, const Character *character, const Class *class, int level,
                  int class_count);
/* From that place among the rolls that were made. */
void keep_rolls_secret(Play *play, int first);
/* As roll, with the bare dice taken from `typed` if they were given. */
int roll_or_take(Play *play, const char *dice, const char *purpose, Maybe typed);

/* Not empty, not too long, and fit for a list. */
bool require_good_name(Play *play, const char *name);
/* Checks the name, and that nobody else in play has it. */
bool give_name(Play *play, Character *character, const char *name);
bool require_room_for_one_more(Play *play);
bool require_hideable(Play *play, const Character *character);
bool give_attacks(Play *play, Character *character, const char *attacks);
bool require_hp_in_range(Play *play, const Character *character);
bool require_death_ahead(Play *play, const Character *character, int age, int death_age);

#endif
