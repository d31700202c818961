/* The one place where the DM's secrets are removed. A seat's views, names, searches and messages
 * are all made from what is left, so none of them has a secret to give away. */
#ifndef LUCKBOOK_BOOK_VEIL_H
#define LUCKBOOK_BOOK_VEIL_H

#include "transaction.h"

#define KEEP_IF(arena, list, condition)           \
    for (int i = (list).count - 1; i >= 0; i--) { \
        if (!(condition))                         \
            LIST_REMOVE(arena, &(list), i);       \
    }

typedef struct {
    Arena *arena;
    Seat seat;
    bool any_hidden; /* now, whatever they were when an entry was written */
    Words names;     /* folded: words that would give a hidden NPC away, besides the stored keys */
    Book *book;
    Error *error;
} Veil;

/* Needs a transaction, and lasts no longer. */
Veil veil_over(Book *book, Arena *arena, Error *error);
bool is_hidden(const Veil *veil, EntityId character);
/* Whether the seat may know no more of it than what it did to the numbers. */
bool is_withheld(const Veil *veil, const Entry *entry);
/* Leaves what the seat may read of it. False if that is nothing. */
bool veil_entry(const Veil *veil, Entry *entry);
/* Only when it was, and to whom; `name` may be NULL. */
Entry unexplained(Arena *arena, const Entry *entry, const char *name);
bool names_the_hidden(const Veil *veil, const char *text);
/* What a hidden NPC goes by: "wight" for Wight 2, unless the players know of some other wight. */
const char *telltale_name(const State *state, const Character *hidden);

/* Each count on a sheet that says why a number has changed, or for how long. */
enum {
    HARM_UNDEAD_DRAIN,
    HARM_PERMANENT_DRAIN,
    HARM_SPELLS,
    HARM_YEARS,
    HARM_TEMP_HP,
    HARM_LIFE,                              /* and on, by Cause */
    HARM_ABILITY = HARM_LIFE + CAUSE_COUNT, /* and on, by Score */
    HARM_COUNT = HARM_ABILITY + ABILITY_COUNT
};

typedef struct {
    int of[HARM_COUNT];
} Harms;

/* The part of his harms that withheld entries did. */
typedef struct {
    Harms harms;
    Numbers spells;    /* their places among his draining spells */
    bool mended;       /* the entry asked about lessened this part, and no other */
    Minute head_start; /* that it gave the wait for a drained level that he knows of */
} Untold;

/* Lets go of traces that have not been asked about lately, once they take much room. */
void traces_thin(Secrets *secrets);
bool is_harmed(const Character *character);
/* As it stood after that entry or, given 0, as it is. */
Untold untold_after(const Veil *veil, EntityId character, EntryId entry);

/* These work in place. The causes go first, since they are traced in the whole state. */
void veil_causes(const Veil *veil, State *state);
void veil_causes_of(const Veil *veil, const State *state, Character *character);
void veil_state(State *state, Seat seat);
void veil_character(const State *state, Character *character);
bool sort_is_shown(const State *state, const char *sort);

#endif
