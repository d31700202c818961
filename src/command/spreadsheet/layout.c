/* Finding the headings of a sheet, and which of the rows under them are characters. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "parts.h"

enum {
    MOST_TITLE_ROWS = 100,
    MOST_TITLE_BYTES = 4 * LIMIT_LINE,
    MOST_IGNORED = 100,
    MOST_PASSED_OVER = 1000,
    /* A title, or a character called Hero, may happen to name one or two columns. */
    SURE_HEADINGS = 3,
};

typedef struct {
    Arena *arena;
    Error *error;
    const SheetSetting *setting;
    Arguments options;
    PartySheet *party;
    char separator;
    bool transposed;
    int heading_row, known_columns; /* of the row that names most columns */
    Words headings;                 /* of the table being read; none outside one */
    Columns columns;
    int passed_over;
    Words ignored;
    VEC(Row) members;
} Sheet;

/* A search for the headings with one separator. */
typedef struct {
    Sheet *best;
    char separator;
    int rows_seen;
} Search;

/* How many columns the cells would name as headings; none without a name among them. */
static int count_known(const Sheet *sheet, Words cells)
{
    Arena scratch = {0};
    Columns columns = has_name_heading(&scratch, cells)
                          ? columns_under(&scratch, sheet->options, cells)
                          : (Columns){0};
    int known = 0;
    for (int i = 0; i < columns.count; i++)
        known += columns.items[i].key != NULL;
    bool named = column_index(columns, NAME_COLUMN) >= 0;
    arena_free(&scratch);
    return named ? known : 0;
}

static bool consider_headings(void *context, int row, Words cells)
{
    Search *search = context;
    Sheet *sheet = search->best;
    int known = count_known(sheet, cells);
    if (known > max_int(1, sheet->known_columns)) {
        sheet->separator = search->separator;
        sheet->heading_row = row;
        sheet->known_columns = known;
    }
    return ++search->rows_seen <= MOST_TITLE_ROWS;
}

static void search_with(Sheet *sheet, Text top, char separator, Error *fault)
{
    csv_visit_rows(&(CsvSource){.top = top}, separator, ANY_QUOTES, consider_headings,
                   &(Search){sheet, .separator = separator}, fault);
}

static bool find_headings(Sheet *sheet, CsvSource *csv)
{
    static const char SEPARATORS[] = {',', ';', '\t', MARKDOWN_SEPARATOR, '\0'};
    if (strstr(text_string(&csv->top), "\n{\"type\""))
        return bad_input(sheet->error,
                         "This is an exported campaign with something before it, such as a "
                         "Markdown fence (```). Take out all but the lines that start with {.");
    Error fault = {0};
    for (const char *separator = SEPARATORS; *separator; separator++)
        search_with(sheet, csv->top, *separator, &fault);
    for (const char *old = SEPARATORS; *old && !sheet->heading_row && feof(csv->rest); old++) {
        char separator = *old == ';' ? ';' : ',';
        Text turned = csv_transposed(csv->top, *old, separator);
        search_with(sheet, turned, separator, &fault);
        sheet->transposed = sheet->heading_row > 0;
        csv->top = sheet->transposed ? turned : csv->top;
    }
    if (!sheet->heading_row && failed(&fault))
        return bad_input(sheet->error, "%s", fault.message);
    return sheet->heading_row ||
           bad_input(sheet->error,
                     "The file is neither an exported campaign nor a party: no row has headings "
                     "with a Name and others such as Race and Class, and commas, semicolons, tabs "
                     "or bars between them. Add such a row, and save the sheet as CSV.");
}

static void ignore(Sheet *sheet, const char *column)
{
    if (sheet->ignored.count < MOST_IGNORED)
        words_add_once(sheet->arena, &sheet->ignored, column);
}

static bool repeats_headings(const Sheet *sheet, Words cells)
{
    for (int i = 0; i < cells.count && cells.count == sheet->headings.count; i++)
        if (!text_equal(cells.items[i], sheet->headings.items[i]))
            return false;
    return cells.count == sheet->headings.count;
}

static bool start_table(Sheet *sheet, Words cells)
{
    sheet->headings = words_copy(sheet->arena, cells);
    sheet->columns = columns_under(sheet->arena, sheet->options, sheet->headings);
    for (int i = 0; i < sheet->columns.count; i++) {
        Column column = sheet->columns.items[i];
        const char *heading = text_excerpt(sheet->arena, cells.items[i]);
        int first = column.key ? column_index(sheet->columns, column.key) : i;
        if (first != i && !column_may_repeat(column))
            return bad_input(sheet->error,
                             "The columns \"%s\" and \"%s\" mean the same. Remove or rename one.",
                             text_excerpt(sheet->arena, cells.items[first]), heading);
        if (!column.key && *heading)
            ignore(sheet, heading);
    }
    return true;
}

static const char *first_filled(Words cells)
{
    int i = 0;
    while (!*cells.items[i])
        i++;
    return cells.items[i];
}

static bool pass_over(Sheet *sheet, int row, Words cells, const char *why)
{
    if (++sheet->passed_over > MOST_PASSED_OVER)
        return bad_input(sheet->error, "Over %d rows are no characters. Save only the party's.",
                         MOST_PASSED_OVER);
    VEC_PUSH(sheet->arena, &sheet->party->remarks,
             arena_printf(sheet->arena, "Row %d: \"%s\" is passed over, as %s.", row,
                          text_excerpt(sheet->arena, first_filled(cells)), why));
    return true;
}

static bool is_total(Arena *arena, const char *cell)
{
    return cell_match(arena, cell,
                      "^(party |grand |group |sub-?)?(totals?|sum|averages?|avg|mean)"
                      "( (party|gold|gp|xp|hp|level))*[:.]?$")
               .count > 0;
}

/* What a row holds, under the headings that mean something. */
typedef struct {
    bool named, totals;
    int filled, figures; /* the second leaves out what a template fills an empty row with */
} Contents;

static Contents contents_of(const Sheet *sheet, Words cells)
{
    Arena scratch = {0};
    Contents contents = {0};
    for (int i = 0; i < cells.count; i++) {
        const char *key = i < sheet->columns.count ? sheet->columns.items[i].key : NULL;
        const char *cell = cells.items[i];
        bool blank = !*cell || (key && cell_is_blank(&scratch, cell));
        contents.filled += !blank;
        contents.figures += key && !blank && !is_one_of(&scratch, cell, "0 false #n/a #div/0!");
        if (!blank && text_equal(key, NAME_COLUMN)) {
            contents.named = true;
            contents.totals |= is_total(&scratch, cell);
        }
    }
    contents.totals |= contents.figures > 0 && is_total(&scratch, first_filled(cells));
    arena_free(&scratch);
    return contents;
}

static bool add_member(Sheet *sheet, int number, Words cells)
{
    if (cells.count > sheet->columns.count)
        return bad_input(sheet->error,
                         "It has more cells than there are headings. Give the last column a "
                         "heading, or put quotes around a cell that holds the separator.");
    if (sheet->members.count == LIMIT_CHARACTERS)
        return bad_input(sheet->error,
                         "A campaign has at most %d characters in play. Import fewer.",
                         LIMIT_CHARACTERS);
    Row row = {sheet->arena, sheet->error, sheet->setting, &sheet->party->remarks,
               .number = number};
    if (!row_read(&row, sheet->columns, cells, sheet->separator) || !member_settle(&row))
        return false;
    VEC_PUSH(sheet->arena, &sheet->members, row);
    return true;
}

static bool name_is_enough(const Sheet *sheet)
{
    Arguments defaults = sheet->setting->defaults;
    return argument_named(defaults, "--class") || argument_named(defaults, "--hp") ||
           argument_named(defaults, "--hd");
}

static bool read_under_headings(Sheet *sheet, int row, Words cells)
{
    Contents contents = contents_of(sheet, cells);
    if (contents.totals)
        return pass_over(sheet, row, cells, "a row of totals");
    if (contents.filled == 1 && contents.figures == 1 && !(contents.named && name_is_enough(sheet)))
        return pass_over(sheet, row, cells, "it stands alone in its row");
    for (int i = 0; i < min_int(cells.count, sheet->headings.count); i++)
        if (*cells.items[i] && !*sheet->headings.items[i]) {
            char label[sizeof "column -2147483648 (no heading)"];
            snprintf(label, sizeof label, "column %d (no heading)", i + 1);
            ignore(sheet, label);
        }
    return (contents.figures == 0 && cells.count <= sheet->columns.count) ||
           add_member(sheet, row, cells);
}

static bool read_row(void *context, int row, Words cells)
{
    Sheet *sheet = context;
    bool in_markdown = sheet->separator == MARKDOWN_SEPARATOR;
    if (repeats_headings(sheet, cells))
        return true;
    if (row == sheet->heading_row || count_known(sheet, cells) >= SURE_HEADINGS)
        start_table(sheet, cells);
    else if (sheet->headings.count > 0 && !(in_markdown && cells.count == 1))
        read_under_headings(sheet, row, cells);
    else if (in_markdown && cells.count > 1)
        pass_over(sheet, row, cells, "it is in no table of characters");
    else
        sheet->headings = (Words){0}; /* a title, or the prose that ends a Markdown table */
    if (failed(sheet->error))
        blame_row(sheet->error, row);
    return !failed(sheet->error);
}

bool party_sheet_too_big(Error *error)
{
    return bad_input(error, "A spreadsheet can be at most 256 MiB. Save only the party's rows.");
}

static bool read_top(CsvSource *csv, Error *error)
{
    char block[BUFSIZ];
    size_t length = 0;
    while (csv->top.length < MOST_TITLE_BYTES && !failed(error) &&
           (length = fread(block, 1, sizeof block, csv->rest)) > 0)
        text_add_bytes(&csv->top, block, length);
    return !failed(error);
}

static bool finish(Sheet *sheet)
{
    if (sheet->members.count == 0)
        return bad_input(sheet->error,
                         "There is nobody under the headings in row %d. Give each character a row.",
                         sheet->heading_row);
    if (!settle_armor_classes(sheet->members.items, sheet->members.count))
        return false;
    for (int i = 0; i < sheet->members.count; i++)
        member_commands(&sheet->members.items[i], sheet->party);
    if (sheet->ignored.count > 0)
        VEC_PUSH(sheet->arena, &sheet->party->remarks,
                 arena_printf(sheet->arena, "Ignored column%s: %s.", plural(sheet->ignored.count),
                              words_join(sheet->arena, sheet->ignored, ", ")));
    return true;
}

bool party_sheet_read(Arena *arena, FILE *csv, const SheetSetting *setting, PartySheet *party,
                      Error *error)
{
    *party = (PartySheet){0};
    Arena scratch = {0};
    CsvSource source = {{.arena = &scratch}, csv, setting->size};
    Sheet sheet = {arena, error, setting, options_of_add(arena), .party = party};
    bool read = read_top(&source, error) && find_headings(&sheet, &source) &&
                csv_visit_rows(&source, sheet.separator, PROPER_QUOTES, read_row, &sheet, error);
    arena_free(&scratch);
    read = read && finish(&sheet);
    party->note =
        sheet.transposed ? "Its headings run down the side, so \"row\" means column." : NULL;
    return read;
}
