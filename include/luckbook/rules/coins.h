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

/* Purses. The caller records these two. */

/* With change. Refused if all that he has is worth less. */
bool pay_coins(Play *play, Character *holder, Coins price);
bool receive_coins(Play *play, Character *holder, Coins coins);

/* These record an entry. */

bool gain_coins(Play *play, Character *holder, Coins coins);
bool spend_coins(Play *play, Character *holder, Coins price);

#endif
