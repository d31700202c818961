/* What characters own. */
#ifndef LUCKBOOK_RULES_THINGS_H
#define LUCKBOOK_RULES_THINGS_H

#include "luckbook/rules/coins.h"
#include "luckbook/rules/play.h"

/* Gold, gear and feats. */

bool change_gold(Play *play, Character *character, int change);
/* A change below 0 drops. */
bool change_gear(Play *play, Character *character, const char *name, int change);
bool change_feat(Play *play, Character *character, const char *name, int change);

/* A holder is a character or the stash. These record nothing, so their callers do. A pointer to an
 * item holds until its holder's gear changes. */

/* One of what the text names (I1), with its kind's figures or as plain gear. */
Item item_from_text(Play *play, const char *text);
/* By its name, its false name, or another way of writing either; "dagger #2" is the second of that
 * name. Each refuses and gives NULL if he has none. The second takes part of a name too. */
const Item *find_item(Play *play, const Character *holder, const char *text);
const Item *find_item_loosely(Play *play, const Character *holder, const char *text);
/* Raises the count of its like, or adds a line. It arrives unequipped. */
bool put_item(Play *play, Character *holder, Item item);
/* Takes `count` away, into `taken` unless that is NULL. With the last of them goes the line. */
bool take_item(Play *play, Character *holder, const Item *item, int count, Item *taken);
/* As take_item, but the line of one that stays when it is used up does stay (I9). */
bool use_up_item(Play *play, Character *holder, const Item *item, int count);

/* These record. */

bool equip_item(Play *play, Character *character, const Item *item);
bool unequip_item(Play *play, Character *character, const Item *item);

/* Giving, buying and selling. `agreed` is a price for the whole lot, or NULL for the listed one. */

bool give_item(Play *play, Character *giver, Character *receiver, const char *text, int count);
bool buy_item(Play *play, Character *buyer, const char *text, int count, const Coins *agreed);
bool sell_item(Play *play, Character *seller, const char *text, int count, const Coins *agreed);

#endif
