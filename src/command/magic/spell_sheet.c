/* A spreadsheet of spells, as a `spell define` for each row. */
#include <stdlib.h>
#include <string.h>

#include "command/spreadsheet/parts.h"
#include "library.h"
#include "luckbook/base/limits.h"

enum { MOST_TITLE_ROWS = 100, MOST_TITLE_BYTES = 4 * LIMIT_LINE, MOST_SAID = 20 };

enum { COLUMN_NAME, COLUMN_CLASS, COLUMN_LEVEL };

static const struct {
    const char *option, *headings;
} COLUMNS[] = {
    [COLUMN_NAME] = {NULL, "name spell spellname spells"},
    [COLUMN_CLASS] = {"--class", "class list caster spelllist"},
    [COLUMN_LEVEL] = {"--level", "level lvl lv spelllevel"},
    {"--like", "like"},
    {"--school", "school schools"},
    {"--sphere", "sphere spheres"},
    {"--casting-time", "castingtime casttime casting ct"},
    {"--duration", "duration dur"},
    {"--save", "save saves savingthrow st"},
    {"--damage", "damage dmg"},
    {"--healing", "healing heals heal"},
    {"--reverses", "reverses reverseof"},
    {"--aliases", "aliases alias alsocalled"},
    {"--notes", "notes note description effect comments"},
};

/* For each of COLUMNS, its place in a row, or -1. */
typedef struct {
    int place[COUNT_OF(COLUMNS)];
    int known;    /* 0 without a name among them */
    int repeated; /* the place of a heading that means the same as an earlier one, or 0 */
} Layout;

typedef struct {
    const char *key;
    int row;
} Listed;

typedef struct {
    Arena *arena;
    Error *error;
    SpellSheet *spells;
    char separator, trying;
    int heading_row, rows_tried, passed_over;
    Layout layout;
    Words headings;
    VEC(Listed) listed;
} Sheet;

static int column_called(const char *heading)
{
    Arena scratch = {0};
    const char *bare = bare_heading(&scratch, heading);
    int column = COUNT_OF(COLUMNS) - 1;
    while (column >= 0 && !is_among(COLUMNS[column].headings, bare))
        column--;
    arena_free(&scratch);
    return column;
}

static Layout layout_of(Words cells)
{
    Layout layout = {0};
    memset(layout.place, -1, sizeof layout.place);
    for (int i = 0; i < cells.count; i++) {
        int column = column_called(cells.items[i]);
        if (column >= 0 && layout.place[column] >= 0) {
            layout.repeated = i;
        } else if (column >= 0) {
            layout.place[column] = i;
            layout.known++;
        }
    }
    layout.known = layout.place[COLUMN_NAME] < 0 ? 0 : layout.known;
    return layout;
}

static bool consider_headings(void *context, int row, Words cells)
{
    Sheet *sheet = context;
    Layout layout = layout_of(cells);
    if (layout.known > max_int(1, sheet->layout.known)) {
        sheet->layout = layout;
        sheet->separator = sheet->trying;
        sheet->heading_row = row;
        sheet->headings = words_copy(sheet->arena, cells);
    }
    return ++sheet->rows_tried <= MOST_TITLE_ROWS;
}

static bool find_headings(Sheet *sheet, Text top)
{
    static const char SEPARATORS[] = {',', ';', '\t', MARKDOWN_SEPARATOR};
    for (int i = 0; i < COUNT_OF(SEPARATORS); i++) {
        sheet->trying = SEPARATORS[i];
        sheet->rows_tried = 0;
        csv_visit_rows(&(CsvSource){.top = top}, sheet->trying, ANY_QUOTES, consider_headings,
                       sheet, &(Error){0});
    }
    if (!sheet->heading_row)
        return bad_input(sheet->error,
                         "No row has headings with a Name and others such as Class and Level, and "
                         "commas, semicolons, tabs or bars between them. Add such a row, and save "
                         "the sheet as CSV.");
    return !sheet->layout.repeated ||
           bad_input(sheet->error,
                     "The column \"%s\" means the same as an earlier one. Remove or rename it.",
                     text_excerpt(sheet->arena, sheet->headings.items[sheet->layout.repeated]));
}

/* On one line, or NULL if it is blank. "None" is a save like any other. */
static const char *cell_of(const Sheet *sheet, Words cells, int column)
{
    int place = sheet->layout.place[column];
    if (place < 0 || place >= cells.count)
        return NULL;
    char *cell = arena_text(sheet->arena, cells.items[place]);
    for (char *gap = strpbrk(cell, "\t\r\n"); gap; gap = strpbrk(gap, "\t\r\n"))
        *gap = ' ';
    bool is_save = *cell && text_equal(COLUMNS[column].option, "--save");
    return !is_save && cell_is_blank(sheet->arena, cell) ? NULL : cell;
}

/* "3rd" and "3.0" are 3. */
static const char *plain_level(Arena *arena, const char *cell)
{
    size_t digits = strspn(cell, DIGITS);
    return digits > 0 && is_one_of(arena, cell + digits, "st nd rd th .0 ,0 .00 ,00")
               ? arena_slice(arena, cell, digits)
               : cell;
}

static void pass_over(Sheet *sheet, int row, const char *cell, const char *why)
{
    if (++sheet->passed_over <= MOST_SAID)
        VEC_PUSH(sheet->arena, &sheet->spells->remarks,
                 arena_printf(sheet->arena, "Row %d: \"%s\" is passed over, as %s.", row,
                              text_excerpt(sheet->arena, cell), why));
}

static bool add_spell(Sheet *sheet, int row, Words cells)
{
    Arena *arena = sheet->arena;
    const char *name = cell_of(sheet, cells, COLUMN_NAME);
    if (!name)
        return bad_input(sheet->error, "It has no name. Give it one, or remove the row.");
    if (cells.count > sheet->headings.count)
        return bad_input(sheet->error,
                         "It has more cells than there are headings. Give the last column a "
                         "heading, or put quotes around a cell that holds the separator.");
    if (sheet->spells->commands.count == LIMIT_IMPORTED_SPELLS)
        return bad_input(sheet->error, "One file can have at most %d spells. Split it.",
                         LIMIT_IMPORTED_SPELLS);
    Words words = words_from(arena, (const char *const[]){"spell", "define", NULL});
    for (int column = COLUMN_NAME + 1; column < COUNT_OF(COLUMNS); column++) {
        const char *cell = cell_of(sheet, cells, column);
        if (cell)
            VEC_PUSH(arena, &words,
                     arena_printf(arena, "%s=%s", COLUMNS[column].option,
                                  column == COLUMN_LEVEL ? plain_level(arena, cell) : cell));
    }
    VEC_PUSH(arena, &words, "--");
    VEC_PUSH(arena, &words, name);
    VEC_PUSH(arena, &sheet->spells->commands, (RowCommand){.row = row, .words = words});
    const char *list = cell_of(sheet, cells, COLUMN_CLASS);
    const char *key = arena_printf(arena, "%s %s", bare_heading(arena, list ? list : ""),
                                   spell_letters(arena, name));
    VEC_PUSH(arena, &sheet->listed, (Listed){.key = key, .row = row});
    return true;
}

static bool read_row(void *context, int row, Words cells)
{
    Sheet *sheet = context;
    int name = sheet->layout.place[COLUMN_NAME];
    bool repeats_headings =
        name < cells.count && text_equal(cells.items[name], sheet->headings.items[name]);
    if (row <= sheet->heading_row || repeats_headings)
        return true;
    int filled = 0;
    for (int i = 0; i < cells.count; i++)
        filled += *cells.items[i] != '\0';
    if (filled == 1)
        pass_over(sheet, row, cells.items[cells.count - 1], "it stands alone in its row");
    else if (is_one_of(sheet->arena, cells.items[0], "total totals total:"))
        pass_over(sheet, row, cells.items[0], "a row of totals");
    else if (!add_spell(sheet, row, cells))
        blame_row(sheet->error, row);
    return !failed(sheet->error);
}

static int by_key_and_row(const void *first, const void *second)
{
    const Listed *a = first;
    const Listed *b = second;
    int order = strcmp(a->key, b->key);
    return order ? order : a->row - b->row;
}

static bool require_each_once(Sheet *sheet)
{
    if (sheet->listed.count == 0)
        return bad_input(sheet->error,
                         "There is no spell under the headings in row %d. Give each a row, with "
                         "more than its name.",
                         sheet->heading_row);
    Listed *listed = sheet->listed.items;
    qsort(listed, (size_t)sheet->listed.count, sizeof *listed, by_key_and_row);
    for (int i = 1; i < sheet->listed.count; i++) {
        if (text_equal(listed[i].key, listed[i - 1].key)) {
            error_set(sheet->error, ERROR_INPUT, NULL, "Row %d has the same spell. Remove one.",
                      listed[i - 1].row);
            blame_row(sheet->error, listed[i].row);
            return false;
        }
    }
    return true;
}

static void say_what_was_ignored(Sheet *sheet)
{
    Arena *arena = sheet->arena;
    Words ignored = {0};
    for (int i = 0; i < sheet->headings.count && ignored.count < MOST_SAID; i++)
        if (*sheet->headings.items[i] && column_called(sheet->headings.items[i]) < 0)
            VEC_PUSH(arena, &ignored, text_excerpt(arena, sheet->headings.items[i]));
    if (sheet->passed_over > MOST_SAID)
        VEC_PUSH(arena, &sheet->spells->remarks,
                 arena_printf(arena, "So are %d more.", sheet->passed_over - MOST_SAID));
    if (ignored.count > 0)
        VEC_PUSH(arena, &sheet->spells->remarks,
                 arena_printf(arena, "Ignored column%s: %s.", plural(ignored.count),
                              words_join(arena, ignored, ", ")));
}

bool spell_sheet_read(Arena *arena, FILE *csv, SpellSheet *spells, Error *error)
{
    *spells = (SpellSheet){0};
    Sheet sheet = {.arena = arena, .error = error, .spells = spells};
    CsvSource source = {.top = {.arena = arena}, .rest = csv};
    char *top = arena_alloc(arena, MOST_TITLE_BYTES);
    text_add_bytes(&source.top, top, fread(top, 1, MOST_TITLE_BYTES, csv));
    if (failed(error) || !find_headings(&sheet, source.top) ||
        !csv_visit_rows(&source, sheet.separator, PROPER_QUOTES, read_row, &sheet, error) ||
        !require_each_once(&sheet))
        return false;
    say_what_was_ignored(&sheet);
    return true;
}
