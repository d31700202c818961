/* Hit points, Life and Luck at a glance. */
#include <string.h>

#include "luckbook/view/spells.h"
#include "panels.h"

/* Anything above 0 shows, and only the whole fills the bar. */
static int share(int part, int whole, int cells)
{
    if (part <= 0 || whole <= 0)
        return 0;
    if (part >= whole)
        return cells;
    return clamp_int((int)(((int64_t)part * cells + whole / 2) / whole), 1, cells - 1);
}

static const char *bar(Arena *arena, Ink ink, int full, int half, int cells)
{
    return arena_printf(arena, "%s%s%s" DIM "%s" PLAIN, ink_mark(ink),
                        repeated(symbol("▆", "#"), full), repeated(symbol("▃", "+"), half),
                        repeated(symbol("▁", "."), cells - full - half));
}

const char *hp_gauge(Arena *arena, const PartyRow *row, int cells)
{
    int drained = share(row->hp_drained, row->hp_max + row->hp_drained, cells);
    int left = cells - drained;
    return arena_printf(arena, "%s" LIFE "%s" PLAIN,
                        bar(arena, row->hp_ink, share(row->hp, row->hp_max, left), 0, left),
                        repeated(symbol("×", "x"), drained));
}

const char *life_gauge(Arena *arena, const PartyRow *row, int cells)
{
    if (!row->has_life)
        return "";
    int full = share(row->life, row->life_earned, cells);
    int curable = share(row->life + row->life_curable, row->life_earned, cells) - full;
    return bar(arena, row->dead ? INK_DIM : INK_LIFE, full, curable, cells);
}

const char *luck_gauge(Arena *arena, const PartyRow *row, int cells)
{
    bool overflows = row->luck > cells;
    return arena_printf(arena, LUCK "%s%s" PLAIN,
                        repeated(symbol("◆", "*"), overflows ? cells - 1 : row->luck),
                        overflows && cells > 0 ? "+" : "");
}

const char *hp_figures(Arena *arena, const PartyRow *row)
{
    const char *temp = row->hp_temp > 0 ? arena_printf(arena, GOOD "+%d", row->hp_temp) : "";
    return arena_printf(arena, "%s%d%s" DIM "/%d" PLAIN, row->hp > 0 ? STRONG : BAD, row->hp, temp,
                        row->hp_max);
}

const char *life_figures(Arena *arena, const PartyRow *row)
{
    if (!row->has_life)
        return "";
    return arena_printf(arena, "%s%d" DIM "/%d" PLAIN, row->life > 0 ? STRONG : BAD, row->life,
                        row->life_earned);
}

const char *condition_text(Arena *arena, const PartyRow *row)
{
    return arena_printf(arena, "%s%s" PLAIN, ink_mark(row->hp_ink), row->condition);
}

/* After another tag, "2/1" can do without the word. */
const char *tags_within(Arena *arena, const char *tags, int cells)
{
    const char *word = shown_width(tags) > cells ? strstr(tags, ", " SPELLS_LEFT_LABEL) : NULL;
    return word ? arena_printf(arena, "%.*s, %s", (int)(word - tags), tags,
                               word + strlen(", " SPELLS_LEFT_LABEL))
                : tags;
}
