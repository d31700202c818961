/* A document on a terminal. */
#include "document.h"

static void begin(Document *document, const char *title)
{
    (void)document, (void)title;
}

static void page(Document *document, PageKind kind, const char *title, const char *byline)
{
    (void)kind;
    output_hanging(&document->output, "", arena_printf(document->arena, TITLE "%s", title));
    output_hanging(&document->output, "", arena_printf(document->arena, DIM "%s", byline));
}

static void section(Document *document, Breadth breadth, const char *title)
{
    (void)breadth;
    output_line(&document->output, "");
    if (*title)
        output_line(&document->output, arena_printf(document->arena, TITLE "%s", title));
}

static void paragraph(Document *document, const char *text)
{
    output_hanging(&document->output, "  ", text);
}

static void item(Document *document, const char *label, const char *text, const char *aside)
{
    Text line = {.arena = document->arena};
    if (*label)
        text_add(&line, STRONG "%s" PLAIN "%s", label, *text ? ": " : "");
    text_add(&line, "%s", text);
    if (*aside)
        text_add(&line, DIM " (%s" DIM ")", aside);
    output_hanging(&document->output, "  - ", text_string(&line));
}

/* For a narrow terminal: an item for each row, in which every cell follows its heading. */
static void table_as_items(Document *document, const Grid *grid)
{
    const Words *headings = &grid->items[0];
    for (const Words *row = headings + 1; row < grid->items + grid->count; row++) {
        Text cells = {.arena = document->arena};
        for (int i = 1; i < row->count; i++)
            if (*row->items[i])
                text_join(&cells, PLAIN ", ", DIM "%s%s" PLAIN "%s", headings->items[i],
                          *headings->items[i] ? " " : "", row->items[i]);
        item(document, row->items[0], text_string(&cells), "");
    }
}

static void table(Document *document, const Grid *grid)
{
    Grid indented = {0};
    for (int row = 0; row < grid->count; row++) {
        Words cells = {0};
        for (int i = 0; i < grid->items[row].count; i++)
            VEC_PUSH(document->arena, &cells,
                     arena_printf(document->arena, "%s%s%s", i == 0 ? "  " : "",
                                  row == 0 ? DIM : "", grid->items[row].items[i]));
        VEC_PUSH(document->arena, &indented, cells);
    }
    if (output_grid_fits(&document->output, &indented))
        output_grid(&document->output, &indented);
    else
        table_as_items(document, grid);
}

static void end(Document *document)
{
    (void)document;
}

const Markup TEXT_MARKUP = {begin, page, section, paragraph, item, table, end};
