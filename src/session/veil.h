/* The one place where the DM's secrets are removed. A seat's views, names, searches and messages
 * are all made from what is left, so none of them has a secret to give away. */
#ifndef LUCKBOOK_SESSION_VEIL_H
#define LUCKBOOK_SESSION_VEIL_H

#include "turn.h"

/* Both work in place. */
void veil_state(State *state, Seat seat);
void veil_character(const State *state, Character *character);

typedef struct {
    Arena *arena;
    Seat seat;
    Characters hidden; /* now, whatever they were when an entry was written */
} Veil;

/* Needs a transaction. */
Veil veil_over(Session *session, Arena *arena, Error *error);
/* Leaves what the seat may read of it. False if that is nothing. */
bool veil_entry(const Veil *veil, Entry *entry);
bool names_the_hidden(const Veil *veil, const char *text);

#endif
