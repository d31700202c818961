/* The list of sessions, and a party or a sheet of the past, as a command's answer. */
#include "luckbook/io/real_time.h"
#include "luckbook/rules/sheet.h"
#include "view/json/json.h"

static json_t *session_json(const State *state, const Session *session)
{
    json_t *headlines = json_array();
    for (int i = 0; i < session->headlines.count; i++)
        json_array_append_new(headlines, json_string(session->headlines.items[i].text));
    return json_pack("{si ss? ss? sb so si si sI sI so}", "number", session->number, "title",
                     session->title, "summary", session->summary, "open", session->open, "at",
                     real_time_json(session->started_at), "first_day",
                     view_day(state, session->start), "last_day", view_day(state, session->end),
                     "first_entry", (json_int_t)session->first, "last_entry",
                     (json_int_t)session->last, "headlines", headlines);
}

static void add_session(Arena *arena, Grid *grid, const State *state, const Session *session)
{
    GRID_ROW(arena, grid, arena_printf(arena, "%3d", session->number),
             local_date_text(arena, session->started_at, DATE_IN_FIGURES),
             view_days(arena, state, session->start, session->end),
             arena_printf(arena, "%s%s", session->title ? session->title : DIM "untitled",
                          session->open ? GOOD " (open)" : ""));
    for (int i = 0; i < session->headlines.count; i++)
        GRID_ROW(arena, grid, "", "", "",
                 arena_printf(arena, DIM "  %s", session->headlines.items[i].text));
}

static void print_as_json(const Output *output, Book *book, const State *state, Error *error)
{
    bool first = true;
    for (SessionCursor cursor = {0}; !cursor.finished;) {
        Arena arena = {0};
        Sessions sessions = book_next_sessions(book, &arena, &cursor, error);
        for (int i = 0; i < sessions.count; i++, first = false)
            output_json_part(output, first ? "[" : ", ", session_json(state, &sessions.items[i]));
        arena_free(&arena);
    }
    if (!failed(error))
        output_line(output, first ? "[]" : "]");
}

static Grid next_rows(Arena *arena, Book *book, const State *state, SessionCursor *cursor,
                      Error *error)
{
    Grid grid = {0};
    bool at_top = cursor->after == 0;
    Sessions sessions = book_next_sessions(book, arena, cursor, error);
    if (at_top && sessions.count == 0)
        GRID_ROW(arena, &grid, "No session has been played yet.");
    else if (at_top)
        GRID_ROW(arena, &grid, DIM " NO", DIM "DATE", DIM "DAYS", DIM "TITLE");
    for (int i = 0; i < sessions.count; i++)
        add_session(arena, &grid, state, &sessions.items[i]);
    return grid;
}

/* Makes each cell but the last as wide as the widest of its column so far. */
static void widen(Arena *arena, Words *row, int widths[])
{
    for (int column = 0; column < row->count - 1; column++) {
        widths[column] = max_int(widths[column], ink_width(row->items[column]));
        row->items[column] = ink_pad(arena, row->items[column], widths[column]);
    }
}

/* It goes through them twice: to measure the columns, and then to print. */
static void print_as_text(const Output *output, Book *book, const State *state, Error *error)
{
    enum { ALIGNED_COLUMNS = 3 };
    int widths[ALIGNED_COLUMNS] = {0};
    for (int pass = 0; pass < 2 && !failed(error); pass++) {
        for (SessionCursor cursor = {0}; !cursor.finished;) {
            Arena arena = {0};
            Grid grid = next_rows(&arena, book, state, &cursor, error);
            for (int i = 0; i < grid.count; i++)
                widen(&arena, &grid.items[i], widths);
            if (pass > 0 && !failed(error))
                output_grid(output, &grid);
            arena_free(&arena);
        }
    }
}

bool print_sessions(const Output *output, Book *book, const State *state, Error *error)
{
    if (output->style == OUTPUT_JSON)
        print_as_json(output, book, state, error);
    else
        print_as_text(output, book, state, error);
    return !failed(error);
}

void print_past(const Output *output, Arena *arena, const State *past, const Character *character)
{
    if (output->style == OUTPUT_JSON) {
        json_t *json = character ? sheet_json(arena, past, character) : party_json(arena, past);
        json_object_set_new(json, "as_of", json_integer(past->as_of));
        output_json(output, json);
        return;
    }
    TimeOfDay time = time_of_day(&past->tables, past->campaign.minute);
    output_hanging(output, "",
                   arena_printf(arena,
                                WARN "THE PAST" PLAIN ": after entry %lld, on day %d at %02d:%02d",
                                (long long)past->as_of, time.day, time.hour, time.minute));
    if (character)
        print_sheet(output, arena, past, character);
    else
        print_party(output, arena, past);
}
