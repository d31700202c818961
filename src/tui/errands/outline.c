#include "outline.h"

/* One list serves both ways, so they can't fall out of step. */
typedef struct {
    Text *into;   /* while packing */
    Parcel *from; /* while unpacking */
    Arena *arena;
} Passage;

static void pass(const Passage *way, void *bytes, size_t size)
{
    if (way->into)
        pack_bytes(way->into, bytes, size);
    else
        unpack_bytes(way->from, bytes, size);
}

static void pass_text(const Passage *way, const char **text)
{
    if (way->into)
        pack_text(way->into, *text);
    else
        *text = unpack_text(way->from, way->arena);
}

/* Gives the list's items, which are new and zeroed while unpacking. */
static void *pass_list(const Passage *way, void *items, int *count, size_t item_size)
{
    pass(way, count, sizeof *count);
    return way->into ? items : arena_alloc(way->arena, (size_t)*count * item_size);
}

#define PASS(way, value) pass(way, &(value), sizeof(value))
#define PASS_LIST(way, list) \
    ((list).items = pass_list(way, (list).items, &(list).count, sizeof *(list).items))

static void pass_row(const Passage *way, RecapRow *row)
{
    pass_text(way, &row->head.name);
    PASS(way, row->head.id);
    PASS(way, row->head.has_life);
    PASS(way, row->first);
    PASS(way, row->last);
    PASS(way, row->retired);
    PASS(way, row->opening);
    PASS(way, row->closing);
}

static Recap pass_outline(const Passage *way, Recap recap)
{
    pass_text(way, &recap.heading);
    pass_text(way, &recap.when);
    PASS(way, recap.session);
    PASS(way, recap.first);
    PASS(way, recap.last);
    PASS_LIST(way, recap.rows);
    for (int i = 0; i < recap.rows.count; i++)
        pass_row(way, &recap.rows.items[i]);
    PASS_LIST(way, recap.sessions);
    for (int i = 0; i < recap.sessions.count; i++) {
        PASS(way, recap.sessions.items[i].number);
        PASS(way, recap.sessions.items[i].first);
    }
    PASS_LIST(way, recap.luck_uses);
    for (int i = 0; i < recap.luck_uses.count; i++) {
        pass_text(way, &recap.luck_uses.items[i].use);
        PASS(way, recap.luck_uses.items[i].times);
        PASS(way, recap.luck_uses.items[i].points);
    }
    return recap;
}

void pack_outline(Text *parcel, const Recap *recap)
{
    pass_outline(&(Passage){.into = parcel}, *recap);
}

Recap unpack_outline(Parcel *parcel, Arena *arena)
{
    return pass_outline(&(Passage){.from = parcel, .arena = arena}, (Recap){0});
}
