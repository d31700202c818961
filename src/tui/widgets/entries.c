/* Ledger entries on the screen: wrapped, under their days, the newest at the bottom. */
#include "panels.h"

enum { TIME_WIDTH = 7, RULE_WIDTH = 4, MOST_ROWS = 3, MOST_ROWS_WITH_CURSOR = 5 };

typedef struct {
    LedgerRow row;
    Words text;
    int lead; /* the width of what stands before the time */
    bool starts_day;
    int height;
} Block;

static LedgerRow row_at(App *app, const EntryList *list, int index)
{
    return view_entry(&app->scratch, app->state, &list->entries.items[index]);
}

static Block block_of(App *app, const EntryList *list, int index, Rect area)
{
    Arena *arena = &app->scratch;
    Block block = {.row = row_at(app, list, index), .lead = 2};
    bool browsing = list->cursor >= 0;
    if (browsing) {
        long long newest = list->entries.items[list->entries.count - 1].id;
        block.lead += ink_width(arena_printf(arena, "%lld  ", newest));
    }
    const char *text = *block.row.detail
                           ? arena_printf(arena, "%s  " DIM "%s", block.row.text, block.row.detail)
                           : block.row.text;
    block.text = shown_lines(text, area.width - block.lead - TIME_WIDTH - RULE_WIDTH);
    block.starts_day = index == 0 || row_at(app, list, index - 1).day != block.row.day;
    int most = min_int(browsing ? MOST_ROWS_WITH_CURSOR : MOST_ROWS, area.height - 1);
    block.height = clamp_int(block.text.count, 1, most);
    return block;
}

int entries_first_shown(App *app, const EntryList *list, Rect area)
{
    int room = area.height - (list->cursor >= 0); /* with a cursor, the top row names the day */
    int first = list->last + 1;
    while (first > 0) {
        Block block = block_of(app, list, first - 1, area);
        if (block.height > room)
            break;
        room -= block.height + block.starts_day;
        first--;
    }
    return min_int(first, list->last);
}

static void draw_block(App *app, const EntryList *list, int index, const Block *block, Rect area)
{
    Arena *arena = &app->scratch;
    Rect lead = cut_left(&area, block->lead);
    Rect time = cut_left(&area, TIME_WIDTH);
    draw_text(time, arena_printf(arena, DIM "%s", block->row.time));
    if (list->cursor >= 0) {
        app_hotspot(app, (Hotspot){area, .rows = index - list->cursor});
        draw_text(cut_left(&lead, 2), pointer(index == list->cursor));
        draw_right(lead,
                   arena_printf(arena, DIM "%lld  ", (long long)list->entries.items[index].id));
        lead.width += TIME_WIDTH - 2;
        if (index == list->cursor)
            draw_highlight(lead);
    }
    draw_right(cut_right(&area, RULE_WIDTH), arena_printf(arena, DIM "%s", block->row.rule));
    draw_lines(area, block->text);
}

void draw_entries(App *app, const EntryList *list, Rect area)
{
    if (list->entries.count == 0)
        return;
    int first = entries_first_shown(app, list, area);
    Rect room = area;
    for (int i = first; i < list->entries.count && room.height > 0; i++) {
        Block block = block_of(app, list, i, area);
        bool headed = i == first ? list->cursor >= 0 : block.starts_day;
        if (headed && room.height == 1)
            break;
        if (headed)
            draw_text(cut_top(&room, 1),
                      arena_printf(&app->scratch, STRONG "  Day %d", block.row.day));
        draw_block(app, list, i, &block, cut_top(&room, block.height));
    }
}

void draw_latest_entries(App *app, Rect area, const char *title, Entries entries)
{
    if (area.height < 2 || entries.count == 0)
        return;
    draw_heading(cut_top(&area, 1), title);
    draw_entries(app, &(EntryList){entries, entries.count - 1, -1}, area);
}
