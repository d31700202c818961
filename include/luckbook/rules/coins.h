/* I5 and I7: coins, paying with them, and sharing them out. A `holder` is a character or the
 * stash. */
#ifndef LUCKBOOK_RULES_COINS_H
#define LUCKBOOK_RULES_COINS_H

#include "luckbook/rules/play.h"

typedef struct {
    int count[COIN_COUNT];
} Coins;

/* Amounts. */

/* 12, 5sp, "3gp 4sp", 2.5, 1,200 or "2d6 sp", with no sign. Dice are rolled for `purpose`. */
bool coins_read(Play *play, const char *text, const char *purpose, Coins *coins);
/* The same, for what it is worth in copper. */
bool price_read(Play *play, const char *text, const char *purpose, int *copper);
/* "3 gp, 4 sp", or "0 gp" for none. */
const char *coins_text(Arena *arena, Coins coins);
/* The same for a price in copper. */
const char *price_text(Arena *arena, const Tables *tables, int64_t copper);
/* A price as a shop names it, in gold, silver and copper. */
Coins coins_for(const Tables *tables, int64_t copper);
/* In copper. */
int64_t coins_worth(const Tables *tables, Coins coins);
Coins coins_of(const Character *holder);
bool coins_are_none(Coins coins);

/* "platinum" and so on. */
extern const char *const COIN_METALS[COIN_COUNT];

/* Purses. The caller records these two. */

/* With change. Refused if all that he has is worth less. */
bool pay_coins(Play *play, Character *holder, Coins price);
bool receive_coins(Play *play, Character *holder, Coins coins);

/* These record an entry. */

bool gain_coins(Play *play, Character *holder, Coins coins);
bool spend_coins(Play *play, Character *holder, Coins price);
/* The giver makes change, so that the coins that arrive are those named. */
bool give_coins(Play *play, Character *giver, Character *receiver, Coins coins);
/* A correction. */
bool set_coins(Play *play, Character *holder, Coin coin, int count);
/* As in the middle of a sentence: "Brom", "the stash". */
const char *holder_spoken(const Character *holder);
/* Makes `other` the entry's object, so that it is withheld while he is hidden. */
void involve(Entry *entry, const Character *other);

/* Shares. */

enum { WHOLE_SHARE = 100 };

/* In hundredths. */
int share_of(const Character *holder);
/* "1", "0.5" */
const char *share_text(Arena *arena, int hundredths);
bool share_read(Play *play, const char *text, int *hundredths);
bool set_share(Play *play, Character *character, int hundredths);
/* Refused if none of them has a share. */
bool require_shares(Play *play, Characters among);
/* What falls to one of them, rounded down. */
int portion_of(int total, const Character *holder, Characters among);

/* These record an entry for each who has a part in them. */

/* Odd coins go to the stash. With a `giver` they come out of his purse. */
bool split_coins(Play *play, Character *giver, Characters among, Coins coins);
/* Each pays his share, rounded up, and what is over goes to the stash. */
bool split_cost(Play *play, Characters among, Character *receiver, Coins cost);

#endif
