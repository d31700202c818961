/* What a caster knows, and what he has in mind (M1 to M5). */
#ifndef LUCKBOOK_RULES_SLOTS_H
#define LUCKBOOK_RULES_SLOTS_H

#include "luckbook/model/spell.h"
#include "luckbook/rules/play.h"

/* M1: who casts, and how much. These hold whether or not parts.slots is on. */

/* By spell level, from 1; at[0] is not used. */
typedef struct {
    int at[HIGHEST_SPELL_LEVEL + 1];
    int highest; /* 0 if there are none */
} Slots;

/* How one of his classes casts; NULL if it never does. */
const CasterRow *caster_row(const Tables *tables, const Character *character, int class_index);
Slots class_slots(const Tables *tables, const Character *character, int class_index);
/* Those of all his classes that cast from that list. */
Slots list_slots(const Tables *tables, const Character *character, SpellList list);
/* The same, with no level drained. */
Slots list_slots_undrained(const Tables *tables, const Character *character, SpellList list);
/* He has a slot, or would but for a drain, or has spells written down. */
bool casts_spells(const Tables *tables, const Character *character);
/* A monster has no class to give it slots, and so has whatever spells the DM lists. */
bool casts_without_slots(const Character *character);
/* Whether he has a class that casts from that list, at whatever level. */
bool has_spell_list(const Tables *tables, const Character *character, SpellList list);
/* The list that decides between two spells of one name. */
SpellList own_spell_list(const Tables *tables, const Character *character);
/* The level at which he casts from that list; with no such class, his best level or Hit Dice. */
int casting_level(const Tables *tables, const Character *character, SpellList list);
/* NULL unless he is a specialist wizard. */
const SpecialistRow *specialty_of(const Tables *tables, const Character *character);
bool is_of_specialty(Arena *arena, const SpecialistRow *specialty, const Spell *spell);

/* M2: the spellbook and the daily list. */

bool has_in_spellbook(const Character *character, const Spell *spell);
/* Whether his classes, spheres, school and INT allow it, whatever his book and slots hold. */
bool spell_is_open_to(Arena *arena, const Tables *tables, const Character *character,
                      const Spell *spell);
/* Percent. 0 if his INT is unknown. */
int chance_to_learn(Arena *arena, const Tables *tables, const Character *character,
                    const Spell *spell);
/* With `check`, he rolls for each. */
bool learn_spells(Play *play, Character *character, Spells spells, bool check);
/* By its name in his spellbook. It leaves his daily list too. */
bool forget_spell(Play *play, Character *character, const char *name);
/* The whole list, with a spell once for each copy. With none, he keeps no list. */
bool prepare_spells(Play *play, Character *character, Spells spells);
/* "sleep x2, fireball": his copies in that state, or "". */
const char *copies_text(Arena *arena, const Character *character, CopyState state);
/* Likewise all of them, as `spell prepare` takes them. */
const char *daily_list_text(Arena *arena, const Character *character);

/* M3: casting. */

/* He keeps a daily list, in a game that has slots. */
bool is_held_to_slots(const Tables *tables, const Character *character);
int copies_ready(const Character *character, const Spell *spell);
/* Crosses one off if he is held to slots, or refuses. It calls note_casting, and records nothing.
 */
bool spend_copy(Play *play, Character *character, const Spell *spell);
/* His night's rest must begin again (M4). */
void note_casting(Play *play, Character *character);

/* M4: memorizing. `memorize_spells` of rules/time.h moves the clock for it. */

/* For all that he lacks and has a slot for. */
Minute study_needed(const Tables *tables, const Character *character);
/* Of complete rest, before he may study; 0 if he has had it. */
Minute sleep_needed(const State *state, const Character *character);

/* M5: fits every daily list to its slots, whatever has changed them. */
void settle_spells(Play *play);
/* For a drain that Luck has just undone: he never forgot what it took. It records nothing. */
void recall_spells(Play *play, Character *character);
/* When the copy at that place in his list has a slot again; 0 if time alone won't bring one. */
Minute slot_returns_at(Arena *arena, const State *state, const Character *character, int index);

#endif
