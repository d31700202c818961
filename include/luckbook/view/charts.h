/* A balance over a recap's stretch of the ledger, thinned to a given width. */
#ifndef LUCKBOOK_VIEW_CHARTS_H
#define LUCKBOOK_VIEW_CHARTS_H

#include "luckbook/view/recap.h"

/* An equal share of the recap's entries. It keeps its extremes, so no near death is thinned away.
 */
typedef struct {
    bool present; /* false before he joined and after he left */
    int low, high, last;
} ChartSlice;

typedef struct {
    ChartSlice *slices;
    int count;
    int low, high; /* over all of it */
} Chart;

/* Leaves out what was undone. `slices` is at least 1. What Luck was spent on is in the recap. */
Chart view_chart(Arena *arena, Book *book, const Recap *recap, const RecapRow *row, Measure measure,
                 int slices, Error *error);
/* The slice in which an entry falls, such as the first of a session. */
int chart_slice_of(const Recap *recap, EntryId entry, int slices);

#endif
