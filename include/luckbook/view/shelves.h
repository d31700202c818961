/* What the DM has prepared, as three lists to search. A seat's are empty. */
#ifndef LUCKBOOK_VIEW_SHELVES_H
#define LUCKBOOK_VIEW_SHELVES_H

#include "luckbook/view/output.h"

typedef enum { SHELF_ENCOUNTERS, SHELF_BESTIARY, SHELF_TABLES, SHELF_COUNT } Shelf;

typedef struct {
    const char *name;
    const char *badge;          /* a word or two to stand beside it; may be "" */
    const char *key, *contents; /* its name, and all else that a search looks at, folded */
} ShelfRow;

typedef VEC(ShelfRow) ShelfRows;

bool view_shelf(Book *book, Arena *arena, Shelf shelf, ShelfRows *rows, Error *error);
/* Those that hold every word of `sought`: first by their names, and then by their contents. */
ShelfRows shelf_search(Arena *arena, ShelfRows rows, const char *sought);

/* What `text` would be kept as; nothing, if it can't be read so. */
void print_table_as_read(const Output *output, Arena *arena, const char *text);
const char *table_title_as_read(Arena *arena, const char *text);
void print_blocks_as_read(const Output *output, Arena *arena, const Tables *tables,
                          const char *text, bool ascending);

#endif
