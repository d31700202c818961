/* The one place where the DM's secrets are removed. A seat's views, names, searches and messages
 * are all made from what is left, so none of them has a secret to give away. */
#ifndef LUCKBOOK_BOOK_VEIL_H
#define LUCKBOOK_BOOK_VEIL_H

#include "transaction.h"

typedef struct {
    Arena *arena;
    Seat seat;
    Characters hidden; /* now, whatever they were when an entry was written */
    Words names;       /* folded: the words that would give one of them away */
} Veil;

/* Needs a transaction. */
Veil veil_over(Book *book, Arena *arena, Error *error);
/* Leaves what the seat may read of it. False if that is nothing. */
bool veil_entry(const Veil *veil, Entry *entry);
/* Only when it was, and to whom; `name` may be NULL. */
Entry unexplained(Arena *arena, const Entry *entry, const char *name);
bool names_the_hidden(const Veil *veil, const char *text);
/* What a hidden NPC goes by: "wight" for Wight 2, unless the players know of some other wight. */
const char *telltale_name(const State *state, const Character *hidden);

/* Both work in place. */
void veil_state(State *state, Seat seat);
void veil_character(const State *state, Character *character);
bool sort_is_shown(const State *state, const char *sort);

#endif
