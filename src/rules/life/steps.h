/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. Each find_ function, with the one after it, is a row of time/timers.c. */
#ifndef LUCKBOOK_RULES_LIFE_STEPS_H
#define LUCKBOOK_RULES_LIFE_STEPS_H

#include "luckbook/rules/life.h"

/* H1 to H3, H5 and H6: hit points, healing and bleeding. */

/* Temporary hit points from a spell, or fewer of them if `amount` is below 0. It records that. */
void lend_hp(Play *play, Character *character, int amount, Minute length);
void find_temp_hp(TimerSearch *search, const Character *character);
void temp_hp_ends(Play *play, Character *character);
void find_bleeding(TimerSearch *search, const Character *character);
void bleed(Play *play, Character *character);
void gain_hp(Character *character, int amount);
void lose_hp(Play *play, Character *character, int amount);
/* After his hit points have been lowered and that is recorded: he may die, in a new entry. */
void settle_hp(Play *play, Character *character);
void start_bleeding_if_down(Play *play, Character *character);

/* H4 and L5: what a day of rest heals. */

void find_rest(TimerSearch *search, const Character *character);
void rest_heals(Play *play, Character *character);
/* When Life would return, if he began a complete rest now or kept to it. */
void find_necrotic_return(TimerSearch *search, const Character *character);
/* The unconscious rest even while others are active, and the bleeding never do. */
Rest rest_he_gets(const Character *character, Rest offered);
void rest_take_up(Play *play, Character *character, Rest kind);

/* Life Points: earning and losing them, spending them (L8), and fading without them (L9). */

void find_fading(TimerSearch *search, const Character *character);
void fade_away(Play *play, Character *character);
void lose_life(Character *character, Cause cause, int amount);
void clear_temporary_losses(Play *play, Character *character);
/* After his Life has changed and that is recorded: he may start or stop fading, in a new entry. */
void settle_life(Play *play, Character *character);
/* L8's limits, then the loss. */
bool spend_life(Play *play, Character *character, Cause cause, int amount, const char *rule);
void earn_life(const Tables *tables, Character *character, int amount);

/* L3, L4 and L6: levels that are drained, and their return. */

void find_level(TimerSearch *search, const Character *character);
void level_returns(Play *play, Character *character);
void find_enervations(TimerSearch *search, const Character *character);
void enervation_ends(Play *play, Character *character);
/* After the levels that he has the use of have changed: cuts or returns hit points (L4). */
void settle_levels(Character *character, int old_max);
void restart_level_timer(Play *play, Character *character);
bool can_be_drained(const Character *character);

/* L7, L10 and L11: dying, and being raised. */

/* Records the death. `how` follows his name. */
void die(Play *play, Character *character, const char *rule, const char *how);
/* L7 and A3: takes all his lasting Life, and records the death. */
void die_soulless(Play *play, Character *character, Cause cause, const char *rule, const char *how);

/* Part A: growing older, naturally or not. */

void find_birthday(TimerSearch *search, const Character *character);
void birthday_comes(Play *play, Character *character);
/* Pays for each category that he has reached and not yet entered (A1, A2). */
void enter_age_categories(Play *play, Character *character, int years);
void take_off_unnatural_years(Play *play, Character *character);
void count_birthdays(Play *play, Character *character);
void skip_birthdays(Play *play, Character *character);

/* S6 to S8: abilities drained, damaged and spent as Mana, and their return. */

void find_ability_healing(TimerSearch *search, const Character *character);
void abilities_heal(Play *play, Character *character);
bool spend_mana(Play *play, Character *character, int cost);
bool require_known(Play *play, const Character *character, Score ability);
/* Up to `most` points of each drained ability. */
void return_ability_drain(Play *play, Character *character, int most);
/* It takes neither the true score nor the drained one below 1. */
void lose_score_for_good(Play *play, Character *character, Score score, int points);

/* So many points of drain or damage. */
void return_ability(Play *play, Character *character, Score ability, int points);

/* N3: an ability that is drained for a time, and regeneration. */

/* Notes that so many points more, or fewer, return at that minute. */
void reckon_sapping(Play *play, Character *character, AbilityHarm harm);
void find_sapping(TimerSearch *search, const Character *character);
void sapping_ends(Play *play, Character *character);
void find_regeneration(TimerSearch *search, const Character *character);
void regenerate(Play *play, Character *character);

/* E1 and E2: what CON adds to each hit die, and what follows when play changes it. */

/* By its table, or by S2 where that part is off. */
int con_bonus_per_die(const Tables *tables, const Class *class, int con);
/* Those that are not former, among which his hit dice and experience are divided. */
int classes_advancing(const Character *character);
/* After play may have changed his present CON: moves his maximum. */
void follow_con(Play *play, Character *character, int old_con);

/* E4: what age does to the scores. */

/* For each category after `old`, up to his present one. */
void age_scores(Play *play, Character *character, AgeCategory old);
void return_aged_scores(Play *play, Character *character);

/* Effects on the game clock, and L13. */

/* The minute at which one that he was given now would end, or 0. */
Minute end_of_term(const Play *play, const Character *character, Term term);
void find_effects(TimerSearch *search, const Character *character);
void find_effects_until_rest(TimerSearch *search, const Character *character);
/* For either of those. */
void effect_ends(Play *play, Character *character);
/* Those that ran out while he was retired, when no timer could fire. */
void drop_lapsed_effects(Play *play, Character *character);

/* M6: wards that wear. */

/* Gives the damage, or 0 if he has no such ward. */
int wear_wards(Play *play, Character *character, int damage);
/* After that is recorded: each that is worn through ends, in a new entry. */
void drop_worn_wards(Play *play, Character *character);
/* Takes back what wear_wards gave. drop_worn_wards must follow. */
void mend_wards(Play *play, Character *character, int wore);

/* Effects in words. */

/* "is asleep for 20 minutes" */
const char *effect_onset(Play *play, const Effect *effect, Term term);
/* To be joined to his name: "'s bless ends", " is no longer asleep". */
const char *effect_passing(Arena *arena, const Effect *effect);

/* H6: a character's timers, but for his effects, stand still while he is dead or retired. */

/* Around death and retirement. */
void timers_stop(Play *play, Character *character);
void timers_resume(Play *play, Character *character);
/* Retires him, and records that. The caller lists the characters anew. */
void leave_play(Play *play, Character *character);

#endif
