/* Things, as people read them and choose among them. */
#ifndef LUCKBOOK_VIEW_THINGS_H
#define LUCKBOOK_VIEW_THINGS_H

#include "luckbook/model/catalogue.h"
#include "luckbook/view/output.h"

/* What it does: "1d8/1d12", "AC 5", "saves +1"; or "". */
const char *view_item_figures(Arena *arena, const Tables *tables, const Figures *figures);
/* "15 gp, 4 lb" or "3 sp for 12, 0.1 lb"; or "". */
const char *view_price_and_weight(Arena *arena, const Tables *tables, const Figures *figures);
/* For each, the text that finds it in a command: its name, or "dagger #2". */
Words view_item_handles(Arena *arena, Items gear);

typedef enum {
    ITEMS_OWNED,
    ITEMS_TO_EQUIP, /* weapons first */
    ITEMS_EQUIPPED,
    ITEMS_TO_USE, /* first those that are made for it */
    ITEMS_UNIDENTIFIED,
} ItemChoice;

/* Their handles. */
Words view_items_for(Arena *arena, const Character *holder, ItemChoice choice);
/* What `item set` can correct. */
Words view_figure_words(Arena *arena);
/* The kinds that the text names, starts or is a later word of, the likeliest first. */
Catalogue view_kinds_matching(const State *state, const char *text);

/* All of it if `text` is NULL. */
void print_catalogue(const Output *output, Arena *arena, const State *state, const char *text);

#endif
