/* Text from a module, on its way to a shelf: what is understood of it, and keeping it. */
#ifndef LUCKBOOK_ACTION_PASTE_H
#define LUCKBOOK_ACTION_PASTE_H

#include "luckbook/action/action.h"
#include "luckbook/action/form.h"
#include "luckbook/action/preview.h"
#include "luckbook/view/shelves.h"

typedef struct {
    const char *text;
    Shelf shelf;
    bool ascending;   /* its Armor Classes */
    const char *name; /* a table's; NULL until it has one */
} Paste;

/* Whether it is more than a name or a word to search for. `pasted` may be NULL. */
bool paste_is_block(const char *pasted);
/* Whether it is a stat block that has fallen into a form for a monster. */
bool form_takes_as_block(const Form *form, const char *pasted);
/* `open` if it can be kept there, and otherwise another shelf where it can, if there is one. */
Shelf paste_likeliest_shelf(const Actor *actor, const char *text, Shelf open);

/* What keeping it would record. */
Preview paste_preview(const Actor *actor, Arena *arena, const Paste *paste);
/* Its monsters or its table, as they are read; nothing if it has none. */
void print_paste(const Output *output, const Actor *actor, Arena *arena, const Paste *paste);
/* The name to offer for a table; empty if its text gives none. */
const char *paste_title(Arena *arena, const Paste *paste);
/* What to search its shelf for, to find it once it is kept. */
const char *paste_sought(Arena *arena, const Paste *paste);
/* The command that keeps it, while the console's `pasted` is its text. */
Words paste_words(Arena *arena, const Paste *paste);

typedef VEC(Action) Actions;

/* For each of its first few monsters, once they are kept: the form that puts it in play. */
Actions paste_into_play(const Actor *actor, Arena *arena, const Paste *paste);

#endif
