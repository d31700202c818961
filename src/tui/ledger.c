/* The ledger screen. It holds a window of entries around its cursor, so its length costs nothing.
 */
#include "overlays.h"
#include "panels.h"

/* The window reaches so far each way, and is read again when the cursor nears an end of it. */
enum { REACH = 400, MARGIN = 150 };
enum { LONGEST_COMMAND = 600 };
#define OLDEST_ID ((EntryId)1)
#define NEWEST_ID (INT64_MAX - 1)

typedef struct {
    EntryList list;
    bool has_older, has_newer; /* than the window holds */
} Ledger;

static bool read_window(Session *session, Arena *arena, EntryId centre, Ledger *ledger,
                        Error *error)
{
    Entries window = {0};
    Entries newer = {0};
    if (!session_entries(session, arena, &(EntryFilter){.before = centre + 1}, NEWEST, REACH,
                         &window, error) ||
        !session_entries(session, arena, &(EntryFilter){.after = centre}, OLDEST, REACH, &newer,
                         error))
        return false;
    ledger->has_older = window.count == REACH;
    ledger->has_newer = newer.count == REACH;
    int cursor = max_int(window.count - 1, 0);
    int below_cursor = ledger->list.last - ledger->list.cursor;
    for (int i = 0; i < newer.count; i++)
        VEC_PUSH(arena, &window, newer.items[i]);
    ledger->list = (EntryList){window, min_int(cursor + below_cursor, window.count - 1), cursor};
    return true;
}

static void centre_on(App *app, Layer *layer, EntryId id)
{
    Arena arena = {0};
    Error error = {0};
    if (read_window(app->console->session, &arena, id, layer->state, &error)) {
        arena_free(&layer->cache);
        layer->cache = arena;
    } else {
        arena_free(&arena);
        app_complain(app, error.message);
    }
}

void ledger_go_to(App *app, EntryId id)
{
    centre_on(app, app_screen(app), id);
}

static const Entry *selected_entry(const Ledger *ledger)
{
    return &ledger->list.entries.items[ledger->list.cursor];
}

/* A cursor on the newest entry follows the ledger as it grows. */
static void ledger_reload(App *app, Layer *layer)
{
    const Ledger *ledger = layer->state;
    bool following = ledger->list.cursor >= ledger->list.entries.count - 1;
    centre_on(app, layer, following ? NEWEST_ID : selected_entry(ledger)->id);
}

static void ledger_step(App *app, Layer *layer, int rows)
{
    Ledger *ledger = layer->state;
    EntryList *list = &ledger->list;
    list->cursor = clamp_int(list->cursor + rows, 0, list->entries.count - 1);
    list->last = max_int(list->last, list->cursor);
    if (ledger->has_older && list->cursor < MARGIN)
        centre_on(app, layer, rows == -ALL_THE_WAY ? OLDEST_ID : selected_entry(ledger)->id);
    else if (ledger->has_newer && list->cursor >= list->entries.count - MARGIN)
        centre_on(app, layer, rows == ALL_THE_WAY ? NEWEST_ID : selected_entry(ledger)->id);
}

static void ledger_draw(App *app, Layer *layer, Rect area)
{
    Ledger *ledger = layer->state;
    EntryList *list = &ledger->list;
    if (list->entries.count == 0)
        return;
    list->last = clamp_int(list->last, list->cursor, list->cursor + area.height);
    while (list->last > list->cursor && entries_first_shown(app, list, area) > list->cursor)
        list->last--;
    draw_entries(app, list, area);
    app_cite(app, selected_entry(ledger)->rule);
}

static void read_entry(App *app, const Entry *entry)
{
    Arena *arena = &app->scratch;
    LedgerRow row = view_entry(arena, app->state, entry);
    Text text = {.arena = arena};
    text_add(&text, "%s\n", row.text);
    if (*row.detail)
        text_add(&text, "%s\n", row.detail);
    text_add(&text, "\n" DIM "When     " PLAIN "Day %d, %s\n", row.day, row.time);
    if (entry->session)
        text_add(&text, DIM "Session  " PLAIN "%d\n", entry->session);
    if (*row.rule)
        text_add(&text, DIM "Rule     " PLAIN "%s" DIM ", which Ctrl-G shows from the ledger\n",
                 row.rule);
    if (entry->words && *entry->words)
        text_add(&text, DIM "Command  " PLAIN "%s\n",
                 ink_clip(arena, entry->words, LONGEST_COMMAND));
    pager_open(app, arena_printf(arena, "Entry %lld", (long long)entry->id), text_string(&text));
}

static void take_back(App *app, const Entry *entry)
{
    Arena *arena = &app->scratch;
    const char *id = arena_printf(arena, "%lld", (long long)entry->id);
    question_open(app, arena_printf(arena, "Take back entry %s?", id),
                  words_from(arena, (const char *const[]){"undo", id, NULL}), NULL);
}

static bool ledger_act(App *app, Layer *layer, Verb verb)
{
    const Ledger *ledger = layer->state;
    if (ledger->list.entries.count == 0)
        return false;
    if (verb == DO_ACCEPT)
        read_entry(app, selected_entry(ledger));
    else if (verb == DO_TAKE_BACK)
        take_back(app, selected_entry(ledger));
    else if (verb == DO_FIND)
        ledger_search_open(app, selected_entry(ledger)->id);
    else
        return false;
    return true;
}

const LayerKind LEDGER_SCREEN = {
    .name = "Ledger",
    .state_size = sizeof(Ledger),
    .draw = ledger_draw,
    .step = ledger_step,
    .act = ledger_act,
    .reload = ledger_reload,
};
