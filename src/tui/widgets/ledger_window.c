#include "ledger_window.h"

/* In entries: how many are kept on each side of the cursor, read at once, and held at most. */
enum { MARGIN = 150, BATCH = 300, MOST_HELD = 3000 };
/* In ids: what is read for a key, where each entry must be read to be judged, and where SQLite
 * judges. Between keys it is a sliver of that, so that the next one never waits. */
enum { SIFTED_STRETCH = 2048, INDEXED_STRETCH = 32768, SLIVERS = 16 };

static EntryId clamp_id(EntryId id, IdRange range)
{
    if (id < range.low)
        return range.low;
    return id > range.high ? range.high : id;
}

static bool lacks_older(const LedgerWindow *window)
{
    return window->read.low > window->all.low && window->list.cursor < MARGIN;
}

static bool lacks_newer(const LedgerWindow *window)
{
    return window->read.high < window->all.high &&
           window->list.entries.count - window->list.cursor < MARGIN;
}

bool window_is_short(const LedgerWindow *window)
{
    return lacks_older(window) || lacks_newer(window);
}

const Entry *window_entry(const LedgerWindow *window)
{
    return window->list.entries.count > 0 ? &window->list.entries.items[window->list.cursor] : NULL;
}

static Entries read_range(App *app, LedgerWindow *window, IdRange range, LedgerEnd end)
{
    EntryFilter filter = window->filter;
    filter.after = range.low;
    filter.before = range.high + 1;
    Entries found = {0};
    Error error = {0};
    if (book_entries(app->console->book, window->arena, &filter, end, BATCH, &found, &error))
        return found;
    app_fail(app, &error);
    window->all = window->read; /* or it would be tried for ever */
    return (Entries){0};
}

static void append(Arena *arena, Entries *entries, Entries more)
{
    for (int i = 0; i < more.count; i++)
        VEC_PUSH(arena, entries, more.items[i]);
}

static void read_older(App *app, LedgerWindow *window, int stretch)
{
    IdRange range = {clamp_id(window->read.low - stretch, window->all), window->read.low};
    Entries older = read_range(app, window, range, NEWEST);
    window->read.low = older.count == BATCH ? older.items[0].id - 1 : range.low;
    if (older.count == 0)
        return;
    append(window->arena, &older, window->list.entries);
    window->list.entries = older;
}

static void read_newer(App *app, LedgerWindow *window, int stretch)
{
    IdRange range = {window->read.high, clamp_id(window->read.high + stretch, window->all)};
    Entries newer = read_range(app, window, range, OLDEST);
    window->read.high = newer.count == BATCH ? newer.items[BATCH - 1].id : range.high;
    append(window->arena, &window->list.entries, newer);
}

/* The cursor keeps its row on the screen. */
static void seek_anchor(LedgerWindow *window)
{
    EntryList *list = &window->list;
    int below_cursor = list->last - list->cursor;
    list->cursor = max_int(list->entries.count - 1, 0);
    while (list->cursor > 0 && list->entries.items[list->cursor].id > window->anchor)
        list->cursor--;
    list->last = list->cursor + below_cursor;
}

static void read_on(App *app, LedgerWindow *window, int divisor)
{
    bool sifted = window->filter.search || app->console->seat != SEAT_DM;
    int stretch = (sifted ? SIFTED_STRETCH : INDEXED_STRETCH) / divisor;
    if (lacks_older(window))
        read_older(app, window, stretch);
    seek_anchor(window);
    if (lacks_newer(window))
        read_newer(app, window, stretch);
    seek_anchor(window);
}

void window_read_on(App *app, LedgerWindow *window)
{
    read_on(app, window, SLIVERS);
}

void window_centre(App *app, LedgerWindow *window, EntryId anchor)
{
    arena_free(window->arena);
    window->list = (EntryList){.last = window->list.last - window->list.cursor};
    window->anchor = clamp_id(anchor, window->all);
    window->read = (IdRange){window->anchor, window->anchor};
    read_on(app, window, 1);
}

void window_step(App *app, LedgerWindow *window, int rows)
{
    EntryList *list = &window->list;
    if (rows == -ALL_THE_WAY && window->read.low > window->all.low) {
        window_centre(app, window, 0);
    } else if (rows == ALL_THE_WAY && window->read.high < window->all.high) {
        window_centre(app, window, NEWEST_ID);
    } else if (list->entries.count > 0) {
        list->cursor = clamp_int(list->cursor + rows, 0, list->entries.count - 1);
        list->last = max_int(list->last, list->cursor);
        window->anchor = window_entry(window)->id;
        if (list->entries.count > MOST_HELD)
            window_centre(app, window, window->anchor);
        else
            read_on(app, window, window->filter.search ? SLIVERS : 1);
    }
}
