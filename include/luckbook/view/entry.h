/* One entry, opened. Texts are inked. */
#ifndef LUCKBOOK_VIEW_ENTRY_H
#define LUCKBOOK_VIEW_ENTRY_H

#include "luckbook/view/view.h"

typedef struct {
    const char *label; /* "Dice"; "" if it is the same as the one before */
    const char *text;
} Fact;

typedef VEC(Fact) Facts;

/* When, by whom, its command's dice, each change and its rule, as far as the seat may see them. */
Facts view_entry_facts(Arena *arena, Book *book, const State *state, const Entry *entry,
                       Error *error);
/* A line for each: "Brom, hit points: 40 → 34". */
Words view_changes(Arena *arena, const State *state, FieldChanges changes);

/* As a DM would name it: "Luck spent". */
const char *entry_kind_title(EntryKind kind);
/* False if only a part that is off makes such entries (G3). */
bool entry_kind_in_play(const Tables *tables, EntryKind kind);

#endif
