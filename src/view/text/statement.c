/* A statement as a command's answer, a stretch at a time. */
#include "luckbook/view/statement.h"
#include "luckbook/rules/sheet.h"
#include "view/json/json.h"

static json_t *loss_json(const Loss *loss)
{
    return json_pack("{ss si si ss? so}", "cause", CAUSE_WORDS[loss->cause], "points", loss->points,
                     "returned", loss->returned, "cure", CAUSES[loss->cause].cure, "cured_by",
                     number_or_null(loss->returned > 0, loss->cure.id));
}

static json_t *row_json(Arena *arena, const StatementRow *row)
{
    json_t *losses = json_array();
    for (int i = 0; i < row->losses.count; i++)
        json_array_append_new(losses, loss_json(&row->losses.items[i]));
    json_t *json = entry_json(arena, &row->movement.entry);
    json_object_update_new(json, json_pack("{si si si so}", "day", row->day, "change",
                                           row->movement.change, "balance", row->movement.balance,
                                           "losses", losses));
    return json;
}

/* The widths are fixed, since the rows to come are not yet known. */
static const char *columns(Arena *arena, const char *const cells[])
{
    static const int WIDTHS[] = {7, 7, 5, 7, 8};
    Text line = {.arena = arena};
    for (int i = 0; i < COUNT_OF(WIDTHS); i++)
        text_add(&line, "%*s" DIM "%s ", max_int(0, WIDTHS[i] - ink_width(cells[i])), "", cells[i]);
    text_add(&line, " ");
    return text_string(&line);
}

static void print_row(const Output *output, Arena *arena, const StatementRow *row)
{
    const char *cells[] = {arena_printf(arena, "%lld", (long long)row->movement.entry.id),
                           row->session, arena_printf(arena, "%d", row->day), row->change,
                           row->balance};
    const char *lead = columns(arena, cells);
    output_hanging(output, lead, row->what);
    if (*row->cure)
        output_hanging(output, ink_pad(arena, "", ink_width(lead)), row->cure);
}

static void print_heading(const Output *output, const Statement *statement)
{
    static const char *const HEADINGS[] = {"ENTRY", "SESSION", "DAY", "CHANGE", "BALANCE"};
    Arena arena = {0};
    output_line(output, arena_printf(&arena, TITLE "%s", statement->title));
    output_hanging(output, columns(&arena, HEADINGS), DIM "WHAT");
    arena_free(&arena);
}

bool print_statement(const Output *output, Statement *statement, Book *book, Error *error)
{
    if (!output->stream)
        return true;
    bool as_json = output->style == OUTPUT_JSON;
    bool first = true;
    if (!as_json)
        print_heading(output, statement);
    while (!statement->cursor.finished && !ferror(output->stream)) {
        Arena arena = {0};
        StatementRows rows = statement_next(statement, &arena, book, error);
        for (int i = 0; i < rows.count; i++, first = false)
            if (as_json)
                output_json_part(output, first ? "[" : ",\n", row_json(&arena, &rows.items[i]));
            else
                print_row(output, &arena, &rows.items[i]);
        arena_free(&arena);
    }
    if (failed(error))
        return false;
    if (as_json)
        output_line(output, first ? "[]" : "]");
    else
        output_line(output, statement->closing);
    return true;
}
