/* The consciousness field, the Field Adept and his charms (parts C and F). */
#ifndef LUCKBOOK_RULES_ADEPT_H
#define LUCKBOOK_RULES_ADEPT_H

#include "luckbook/rules/skills.h"

/* C1 to C3: the consciousness field. */

/* A percentage. */
int sense_chance(const Tables *tables, const Character *character);
bool sense_surroundings(Play *play, Character *character);
bool read_opponent(Play *play, Character *reader, const Character *opponent);
/* With no `skill`, he hides by his own; but in the game `all`, or if he has none, the cap alone
 * decides. */
bool go_unnoticed(Play *play, Character *character, Maybe skill);

/* F1 to F4 and F10: what is open to an adept, and how he pays for it. */

/* What follows "he can", and the rule that says so. */
typedef struct {
    const char *deed, *rule;
    const char *power; /* its name, if it is one of F10's */
} ArtInfo;

extern const ArtInfo ARTS[ART_COUNT];

/* Hit points that an ally gives towards an effect (F4). */
typedef struct {
    Character *ally;
    int hp;
} Gift;

typedef VEC(Gift) Gifts;
bool is_adept(const Tables *tables, const Character *character);
/* The level that he has the use of; 0 for anyone else. */
int adept_level(const Tables *tables, const Character *character);
bool art_is_open(const Tables *tables, const Character *character, Art art);
bool has_yet_to_choose(const Tables *tables, const Character *character);
int price_at(Price price, int level);
/* All that he has above 0, temporary points included. */
int hp_to_spend(const Character *character);
int deepest_sinking(const Tables *tables, const Character *adept);
bool adept_choose(Play *play, Character *adept, Magic kind);
/* `spell` is what it imitates, or NULL. */
bool adept_effect(Play *play, Character *adept, const char *spell, int level, Gifts gifts);
bool adept_power(Play *play, Character *adept, const char *name, int cost, Gifts gifts);
/* `depth` is how far below 0; `bonus` and `luck` are for the check that any depth takes. */
bool adept_sink(Play *play, Character *adept, int depth, int bonus, const LuckSpending *luck);

/* F5 to F7: what an adept does to the hit points of others. */

/* What the cleric's turning chart gave (F7), or else whether to read it. */
typedef enum { TURNING_TURNS, TURNING_DESTROYS, TURNING_UNUSED, TURNING_TO_READ } Turning;
/* For a table that doesn't say. */
Turning usual_turning(const Tables *tables);
Theft theft_of(const Tables *tables, const Character *adept);
/* For a table that doesn't use the chart. */
const char *healing_dice(Arena *arena, const Tables *tables, const Character *adept);
int healings_today(const State *state, const Character *adept);
bool adept_steal(Play *play, Character *adept, Character *target, int bonus,
                 const LuckSpending *luck);
bool adept_lend(Play *play, Character *adept, Character *target, int hp);
bool adept_heal(Play *play, Character *adept, Character *target, Turning turning,
                const LuckSpending *luck);

/* F8 and F9: making charms, and working them. */

bool make_charm(Play *play, Character *adept, Charm charm);
/* One that was found or bought. */
bool add_charm(Play *play, Character *character, Charm charm);
bool drop_charm(Play *play, Character *character, const char *spell);
bool give_charm(Play *play, Character *giver, const char *spell, Character *receiver);
/* Leaves in `used` the one that he worked. */
bool use_charm(Play *play, Character *user, const char *spell, Charm *used);

#endif
