/* The party and its sheets as they stood after an entry. No key here runs a command. */
#include "ledger.h"
#include "luckbook/book/history.h"
#include "tui/widgets/panels.h"

enum { LEAP = 10, ENTRY_ROWS = 2 };

/* What the panels read from the App. */
typedef struct {
    const State *state;
    PartyView party;
    int selected, marked_count;
} Scene;

typedef struct {
    Scene scene;
    EntryId entry;
    const char *happened;
    Entries lately;
    EntityId chosen; /* he stays so through entries at which he is not in play */
    bool on_sheet;
    SheetCursor cursor;
    int top;
} Past;

static void exchange(App *app, Scene *scene)
{
    Scene other = {app->state, app->party, app->selected, app->marked_count};
    app->state = scene->state;
    app->party = scene->party;
    app->selected = scene->selected;
    app->marked_count = scene->marked_count;
    *scene = other;
}

static int row_of_chosen(const Past *past)
{
    for (int i = 0; i < past->scene.party.rows.count; i++)
        if (past->scene.party.rows.items[i].id == past->chosen)
            return i;
    return -1;
}

/* If the file can't be read, this closes. */
static void travel(App *app, Layer *layer, EntryId id)
{
    enum { LATELY = 60 };
    Past *past = layer->state;
    Arena *arena = &layer->cache;
    Book *book = app->console->book;
    arena_free(arena);
    Error error = {0};
    const State *state = book_state_at(book, arena, id, &error);
    if (!state ||
        !book_entries(book, arena, &(EntryFilter){.before = id + 1}, NEWEST, LATELY, &past->lately,
                      &error) ||
        past->lately.count == 0) {
        if (failed(&error))
            app_fail(app, &error);
        layer->closed = true;
        return;
    }
    past->entry = id;
    past->happened = view_entry(arena, state, &past->lately.items[--past->lately.count]).text;
    past->scene = (Scene){.state = state, .party = view_party(arena, state)};
    past->scene.selected = max_int(row_of_chosen(past), 0);
}

void past_open(App *app, EntryId id)
{
    const Entry *entry = ledger_step_from(app, id, 0);
    if (!entry)
        return;
    Layer *layer = overlay_open(app, &PAST_OVERLAY);
    ((Past *)layer->state)->chosen = entry->character ? entry->subject : app_seat(app).character;
    travel(app, layer, entry->id);
}

/* What a seat may see of the past changes with the present. */
static void past_reload(App *app, Layer *layer)
{
    travel(app, layer, ((const Past *)layer->state)->entry);
}

static void move_in_time(App *app, Layer *layer, int rows)
{
    EntryId from = ((const Past *)layer->state)->entry;
    const Entry *entry = ledger_step_from(app, from, rows);
    if (entry && entry->id != from)
        travel(app, layer, entry->id);
    else if (LEDGER_SCREEN.is_busy(app_screen(app)))
        app_say(app, "The ledger is still being searched. Press the key again.");
    else
        app_say(app,
                rows < 0 ? "The ledger shows nothing earlier." : "The ledger shows nothing later.");
}

static void choose(Past *past, int rows)
{
    Scene *scene = &past->scene;
    if (scene->party.rows.count == 0)
        return;
    scene->selected = clamp_int(scene->selected + rows, 0, scene->party.rows.count - 1);
    past->chosen = scene->party.rows.items[scene->selected].id;
}

static void past_step(App *app, Layer *layer, int rows)
{
    (void)app;
    Past *past = layer->state;
    if (past->on_sheet)
        past->cursor.moved += rows;
    else
        choose(past, rows);
}

static int entries_for(Verb verb)
{
    static const int ENTRIES[] = {[DO_LEFT] = -1,
                                  [DO_RIGHT] = 1,
                                  [DO_PAGE_UP] = -LEAP,
                                  [DO_PAGE_DOWN] = LEAP,
                                  [DO_FIRST] = -ALL_THE_WAY,
                                  [DO_LAST] = ALL_THE_WAY};
    return (int)verb < COUNT_OF(ENTRIES) ? ENTRIES[verb] : 0;
}

static bool past_act(App *app, Layer *layer, Verb verb)
{
    Past *past = layer->state;
    if (entries_for(verb) != 0) {
        move_in_time(app, layer, entries_for(verb));
    } else if (verb == DO_ACCEPT) {
        choose(past, 0);
        past->on_sheet = !past->on_sheet;
    } else if (page_of_verb(verb) >= 0) {
        choose(past, 0);
        past->on_sheet = true;
        past->cursor = (SheetCursor){.page = (SheetPage)page_of_verb(verb)};
    } else if (verb == DO_MORE) {
        bool last = past->scene.selected == past->scene.party.rows.count - 1;
        choose(past, last ? -ALL_THE_WAY : 1);
    } else {
        return false;
    }
    return true;
}

/* In place of the title and the tabs, which tell of the present. */
static void draw_when(App *app, const Past *past, Rect *area)
{
    Arena *arena = &app->scratch;
    Text when = {.arena = arena};
    text_add(&when, "  THE PAST · entry %lld · %s", (long long)past->entry, app->party.clock);
    if (app->party.session)
        text_add(&when, " · Session %d", app->party.session);
    if (app->party.round)
        text_add(&when, " · Round %d", app->party.round);
    Rect row = cut_top(area, 1);
    const char *notice = "read only  ";
    if (shown_width(text_string(&when)) + shown_width(notice) < row.width)
        draw_right(row, notice);
    draw_text(row, text_string(&when));
    draw_highlight(row);
    for (Rect rows = *area; rows.height > 0;)
        draw_text(cut_top(&rows, 1), symbol(WARN "┃", WARN "|"));
    cut_left(area, 1);
    cut_right(area, 1);
    Rect happened = rect_inset(cut_top(area, ENTRY_ROWS), 1, 0);
    draw_lines(happened,
               shown_lines(arena_printf(arena, DIM "After: %s", past->happened), happened.width));
}

static void draw_past_sheet(App *app, Past *past, Rect area)
{
    SheetView sheet = view_sheet(&app->scratch, app->state, app_character(app));
    SheetRow row = sheet_settle(&sheet, &past->cursor);
    int reasons = explanation_rows(area);
    draw_sheet(app, &area, &sheet, &past->cursor, reasons);
    Rect explanation = cut_bottom(&area, min_int(reasons, area.height));
    draw_explanation(app, &explanation, &row);
}

static void draw_past_party(App *app, Past *past, Rect area)
{
    draw_side_sheet(app, &area);
    int count = app->party.rows.count;
    int rows = min_int(count, area.height * 2 / 3);
    Roster roster = party_roster(app, NULL);
    draw_party_table(app, cut_top(&area, rows + 1), &roster, &past->top, NULL);
    if (app->party.upcoming.count > 0) {
        cut_top(&area, gap_for(area));
        draw_upcoming(app, cut_top(&area, min_int(app->party.upcoming.count + 1, area.height / 2)));
    }
    cut_top(&area, gap_for(area));
    draw_latest_entries(app, area, "Before that", past->lately);
}

static void past_draw(App *app, Layer *layer, Rect area)
{
    Past *past = layer->state;
    area = (Rect){0, 0, area.width, area.y + area.height};
    draw_clear(area);
    bool absent = past->on_sheet ? row_of_chosen(past) < 0 : past->scene.party.rows.count == 0;
    exchange(app, &past->scene);
    draw_when(app, past, &area);
    if (absent)
        draw_text(rect_inset(area, 1, 1),
                  past->on_sheet ? "There was no such sheet then." : "Nobody was in play.");
    else if (past->on_sheet)
        draw_past_sheet(app, past, area);
    else
        draw_past_party(app, past, area);
    exchange(app, &past->scene);
}

const LayerKind PAST_OVERLAY = {
    .name = "Past",
    .state_size = sizeof(Past),
    .draw = past_draw,
    .step = past_step,
    .act = past_act,
    .reload = past_reload,
};
