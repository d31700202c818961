/* What characters own. */
#ifndef LUCKBOOK_RULES_THINGS_H
#define LUCKBOOK_RULES_THINGS_H

#include "luckbook/rules/coins.h"
#include "luckbook/rules/play.h"

typedef VEC(const Character *) Likenesses;

/* As the ledger has them, which no rule changes. */
Likenesses likenesses_of_those_in_play(const State *state);
/* Tells the DM of each whose load has since gone into another band, or whose Armor Class has
 * changed unknown to him. A player isn't told, since what he doesn't know of weighs too. */
void remark_on_burdens(Play *play, Likenesses before);

/* Feats. */

/* A change below 0 drops. */
bool change_feat(Play *play, Character *character, const char *name, int change);

/* A holder is a character or the stash. These record nothing, so their callers do. A pointer to an
 * item holds until its holder's gear changes. */

/* One of what the text names (I1), with its kind's figures or as plain gear. */
Item item_from_text(Play *play, const char *text);
/* By its name, its false name, or another way of writing either; "dagger #2" is the second of that
 * name. Each refuses and gives NULL if he has none. The second takes part of a name too. */
const Item *find_item(Play *play, const Character *holder, const char *text);
const Item *find_item_loosely(Play *play, const Character *holder, const char *text);
/* Loosely, and of several that fit, among those that are `likelier` if any is. */
const Item *find_item_preferring(Play *play, const Character *holder, const char *text,
                                 bool (*likelier)(const Item *item));
/* Raises the count of its like, or adds a line. It arrives unequipped. */
bool put_item(Play *play, Character *holder, Item item);
/* Takes `count` away, into `taken` unless that is NULL. With the last of them goes the line. */
bool take_item(Play *play, Character *holder, const Item *item, int count, Item *taken);
/* As take_item, but the line of one that stays when it is used up does stay (I9). */
bool use_up_item(Play *play, Character *holder, const Item *item, int count);

/* A figure as it was typed: "weight" and "0.5". */
typedef struct {
    const char *word, *value;
} GivenFigure;

typedef VEC(GivenFigure) GivenFigures;

/* In the order in which they are best given. */
Words figure_words(Arena *arena);
bool give_figures(Play *play, Item *item, GivenFigures given);
/* Remarks on plain gear that may have been meant as more. */
void hint_at_kind(Play *play, const Item *item);

/* These record. */

bool add_item(Play *play, Character *holder, Item item);
/* One that is used up goes, whatever the count. */
bool drop_item(Play *play, Character *holder, const Item *item, int count);
bool use_item(Play *play, Character *holder, const Item *item, int count);
/* Charges, if it takes them; or else any of it. */
bool item_has_some_left(const Item *item);
bool identify_item(Play *play, Character *holder, const Item *item);
bool correct_item(Play *play, Character *holder, const Item *item, GivenFigure given);
/* The campaign's own kinds, which must have been loaded. `aliases` may be NULL. */
bool define_kind(Play *play, const char *name, const char *aliases, GivenFigures given);
bool forget_kind(Play *play, const char *name);
bool equip_item(Play *play, Character *character, const Item *item);
bool unequip_item(Play *play, Character *character, const Item *item);

/* Giving, buying and selling. `agreed` is a price for the whole lot, or NULL for the listed one. */

bool give_item(Play *play, Character *giver, Character *receiver, const char *text, int count);
bool buy_item(Play *play, Character *buyer, const char *text, int count, const Coins *agreed);
bool sell_item(Play *play, Character *seller, const char *text, int count, const Coins *agreed);

#endif
