/* What the DM can do with what he has prepared. `name` is that of a row of the shelf. */
#ifndef LUCKBOOK_ACTION_SHELVES_H
#define LUCKBOOK_ACTION_SHELVES_H

#include "luckbook/action/action.h"
#include "luckbook/view/shelves.h"

/* The command that prints it whole. */
Words words_to_show(Arena *arena, Shelf shelf, const char *name);
/* Runs an encounter, puts a monster in play, or rolls on a table. */
Action action_to_use(const Actor *actor, Arena *arena, Shelf shelf, const char *name);
/* Runs an encounter hidden, makes an encounter of a monster, or has monsters wander by a table. */
Action action_to_use_otherwise(Arena *arena, Shelf shelf, const char *name);
/* With 0 for `count`, the form leaves it open. */
Action action_to_put_in_play(const Actor *actor, Arena *arena, const char *monster, int count);
/* Not for a table, which is changed by pasting it again. */
Action action_to_amend(Arena *arena, Shelf shelf, const char *name);
Action action_to_drop(Arena *arena, Shelf shelf, const char *name);
Action action_to_import(Shelf shelf);

#endif
