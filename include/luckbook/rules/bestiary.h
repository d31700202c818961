/* The bestiary and prepared encounters (N1, N4). What a rule looks up must have been loaded. */
#ifndef LUCKBOOK_RULES_BESTIARY_H
#define LUCKBOOK_RULES_BESTIARY_H

#include "luckbook/model/encounter.h"
#include "luckbook/rules/character.h"

enum { LIMIT_BANDS = 100 };

/* N1: keeping monsters. */

bool require_sound_monster(Play *play, const Monster *monster);
/* Whether they differ at most in their keys. */
bool monsters_match(const Monster *one, const Monster *other);
/* It takes the place of any of its name. */
bool define_monster(Play *play, Monster monster);
bool drop_monster(Play *play, const Monster *monster);

/* N1: putting them in play. */

/* All but a name and hit points. */
NewCharacter sheet_of_monster(const Play *play, const Monster *monster);
/* Those that its block gave the one at that place among several, or else a roll. */
bool give_monster_hp(Play *play, const Monster *monster, int place, NewCharacter *sheet);

/* N4. */

bool require_sound_encounter(Play *play, const Encounter *encounter);
/* It takes the place of any of its name. */
bool keep_encounter(Play *play, Encounter encounter);
bool drop_encounter(Play *play, Encounter *encounter);

/* A band that is about to enter play. */
typedef struct {
    const Monster *monster;
    int first; /* the lowest number that none of its name has had */
} Arrival;

/* With an arrival for each of its bands. */
bool run_encounter(Play *play, Encounter *encounter, const Arrival *arrivals, bool hidden);

#endif
