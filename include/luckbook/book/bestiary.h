/* Monsters and encounters, loaded as they are asked for. A seat's book has none of its own. */
#ifndef LUCKBOOK_BOOK_BESTIARY_H
#define LUCKBOOK_BOOK_BESTIARY_H

#include "luckbook/book/reading.h"
#include "luckbook/model/encounter.h"

/* NULL if there is none, which is no error. A plural will do. */
const Monster *book_find_monster(Book *book, State *state, const char *text, Error *error);
/* The same, or an error with "did you mean". */
const Monster *book_monster(Book *book, State *state, const char *text, Error *error);
/* All of them, by name. */
Monsters book_monsters(Book *book, State *state, Error *error);

/* NULL if none has just that name, which is no error. */
Encounter *book_find_encounter(Book *book, State *state, const char *name, Error *error);
/* The one with that name, or the only one whose name has those words; or an error. */
Encounter *book_encounter(Book *book, State *state, const char *text, Error *error);
Encounters book_encounters(Book *book, State *state, Error *error);

#endif
