/* Gaining Luck, paying with it, and what the program holds for it to change (parts K and B). */
#ifndef LUCKBOOK_RULES_LUCK_H
#define LUCKBOOK_RULES_LUCK_H

#include "luckbook/rules/play.h"

/* The rolls, blows and uses of Luck that the program holds of the present minute (K7). */

/* Each is of the present minute, and NULL if there is none. */
const Trial *last_trial(const State *state, const Character *character, TrialKind kind);
const Wound *last_wound(const State *state, const Character *character);
const Wound *last_wound_dealt(const State *state, const Character *dealer);
/* What an impossible save would be against: a hit that waits and drains, or else his last drain. */
const Wound *last_drain(const State *state, const Character *character);
/* It has dice or a drain, so it can land without the table naming its damage. */
bool knows_its_harm(const Blow *blow);
/* The first hit on him that waits for its damage. */
const Wound *pending_wound(const State *state, const Character *character);

/* Part K: Luck Points. */

typedef struct {
    const LuckUse *use;
    int cost;
    const char *description; /* may be NULL */
    bool burn;
    const char *damage; /* for `deflect` and `reroll-damage`: what it comes to now; may be NULL */
    const Character *against; /* for `negate` and `force-reroll`; may be NULL */
    bool by_phase;            /* for `initiative`: a phase earlier, and not first */
} LuckSpending;

/* What it does, in words. */
const char *luck_effect(Arena *arena, const LuckUse *use);
const char *luck_rule(const LuckUse *use);
/* The Life that he would have to burn to pay `cost` (K9). */
int luck_life_to_burn(const Tables *tables, const Character *character, int cost);
bool luck_award(Play *play, Character *character, int amount);
bool luck_convert(Play *play, Character *character, int life);
bool luck_give(Play *play);

/* K5 and B4: Luck that is spent before a roll, and waits for it. */

/* Whether the use does something for that kind of roll. */
bool luck_fits(const LuckUse *use, Occasion occasion);

/* K15: a use that can change nothing that the program holds says so. */

/* Not even the table can make anything of it: a bonus of +0. */
bool luck_is_wasted(const Tables *tables, const Character *character, const LuckUse *use);

/* Part B: Luck as an ability. */

bool luck_has_cap(const Tables *tables, const Character *character);
/* Whether he may still buy things with Luck (B2). */
bool is_in_creation(const Tables *tables, const Character *character);
bool luck_for_natural_20(Play *play, Character *character);

/* K3: a player's use of Luck waits for the DM. */

/* "3 Luck on critical, burning 1 Life" */
const char *request_text(Arena *arena, const Request *request);
bool require_waiting(Play *play, int id, const Request **request);
/* It is given its number and its round here. */
/* What a player's command is, for whether he must ask first. */
typedef enum {
    DEED_FREE,
    DEED_LUCK,
    DEED_ACTION,   /* attacks, spells and skills */
    DEED_GEAR,     /* what he does with the things and coins that he has */
    DEED_WINDFALL, /* things and coins from nowhere */
} Deed;

bool deed_waits(const Tables *tables, Deed deed);
bool make_request(Play *play, Request request);
/* Each of these only closes the request, and records that. */
void allow_request(Play *play, const Request *request, int cost);
void deny_request(Play *play, const Request *request);
void withdraw_request(Play *play, const Request *request);
/* All whose round has ended. */
void lapse_requests(Play *play);

#endif
