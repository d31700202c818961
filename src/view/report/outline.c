/* Recaps and statements as outlines. */
#include "document.h"

typedef struct {
    Document document; /* first, so that the Markup can reach the rest */
    Outline outline;
} Outliner;

static void add_section(Document *document, Breadth breadth, const char *title)
{
    (void)breadth;
    VEC_PUSH(document->arena, &((Outliner *)document)->outline, (OutlineSection){.title = title});
}

static void add_row(Document *document, OutlineRow row)
{
    Outline *outline = &((Outliner *)document)->outline;
    VEC_PUSH(document->arena, &outline->items[outline->count - 1].rows, row);
}

static void add_page(Document *document, PageKind kind, const char *title, const char *byline)
{
    (void)kind;
    add_section(document, WIDE, title);
    add_row(document, (OutlineRow){"", "", byline});
}

static void add_paragraph(Document *document, const char *text)
{
    add_row(document, (OutlineRow){text, "", ""});
}

static void add_item(Document *document, const char *label, const char *text, const char *aside)
{
    if (*label)
        text = arena_printf(document->arena, STRONG "%s: " PLAIN "%s", label, text);
    add_row(document, (OutlineRow){text, "", aside});
}

/* Each cell takes its heading with it. */
static void add_table(Document *document, const Grid *grid)
{
    for (int row = 1; row < grid->count; row++) {
        Words cells = grid->items[row];
        Text figures = {.arena = document->arena};
        for (int i = 1; i < cells.count; i++) {
            const char *heading = grid->items[0].items[i];
            if (*cells.items[i])
                text_join(&figures, PLAIN " · ", "%s%s%s", heading, *heading ? " " : "",
                          cells.items[i]);
        }
        add_row(document, (OutlineRow){arena_printf(document->arena, STRONG "%s", cells.items[0]),
                                       "", text_string(&figures)});
    }
}

Outline outline_recap(Arena *arena, const Recap *recap)
{
    static const Markup MARKUP = {.page = add_page,
                                  .section = add_section,
                                  .paragraph = add_paragraph,
                                  .item = add_item,
                                  .table = add_table};
    Outliner outliner = {.document = {.markup = &MARKUP, .arena = arena}};
    write_recap(&outliner.document, recap);
    return outliner.outline;
}

static OutlineRow movement_row(Arena *arena, const StatementRow *row)
{
    Text why = {.arena = arena};
    if (row->movement.entry.session)
        text_add(&why, "Session %s", row->session);
    text_join(&why, " · ", "Day %d", row->day);
    if (*row->cure)
        text_join(&why, " · ", "%s", row->cure);
    return (OutlineRow){arena_text(arena, row->what),
                        arena_printf(arena, "%s" PLAIN " → %s", row->change, row->balance),
                        text_string(&why)};
}

typedef struct {
    Arena arena;
    VEC(OutlineRow) rows;
} Batch;

static void add_newest_first(Arena *arena, OutlineSection *section, const Batch *batch, int most)
{
    for (int i = batch->rows.count - 1; i >= 0 && section->rows.count < most; i--) {
        OutlineRow row = batch->rows.items[i];
        VEC_PUSH(arena, &section->rows,
                 (OutlineRow){arena_text(arena, row.label), arena_text(arena, row.value),
                              arena_text(arena, row.why)});
    }
}

Outline outline_statement(Arena *arena, Statement *statement, Book *book, int most, Error *error)
{
    Batch older = {0}; /* with `newer`, it has the latest rows, however long the ledger is */
    Batch newer = {0};
    int total = 0;
    while (!statement->cursor.finished) {
        Arena stretch = {0};
        StatementRows rows = statement_next(statement, &stretch, book, error);
        for (int i = 0; i < rows.count; i++, total++) {
            if (newer.rows.count == most) {
                arena_free(&older.arena);
                older = newer;
                newer = (Batch){0};
            }
            VEC_PUSH(&newer.arena, &newer.rows, movement_row(&newer.arena, &rows.items[i]));
        }
        arena_free(&stretch);
    }
    OutlineSection section = {.title = statement->closing};
    add_newest_first(arena, &section, &newer, most);
    add_newest_first(arena, &section, &older, most);
    if (total > most)
        VEC_PUSH(arena, &section.rows,
                 (OutlineRow){"", "", arena_printf(arena, "and %d earlier", total - most)});
    arena_free(&older.arena);
    arena_free(&newer.arena);
    Outline outline = {0};
    VEC_PUSH(arena, &outline, section);
    return outline;
}
