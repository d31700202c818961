/* Finding the headings of a party's sheet, and the characters under them. */
#include "spreadsheet.h"
#include "luckbook/base/limits.h"

enum { MOST_TITLE_ROWS = 100, MOST_TITLE_BYTES = 4 * LIMIT_LINE, MOST_IGNORED = 100 };

typedef struct {
    Arena *arena;
    Error *error;
    PartySheet *party;
    char separator;
    int heading_row, known_columns;
    Words headings;
    Columns columns;
} Sheet;

/* A search for the headings with one separator. */
typedef struct {
    Sheet *best;
    char separator;
    int rows_seen;
} Search;

static int count_known(Columns columns)
{
    int known = 0;
    for (int i = 0; i < columns.count; i++)
        known += columns.items[i].key != NULL;
    return known;
}

/* Of the first rows, the one that names most columns; a title may happen to name one or two. */
static bool consider_headings(void *context, int row, Words cells)
{
    Search *search = context;
    Sheet *sheet = search->best;
    Arena scratch = {0};
    Columns columns = columns_under(&scratch, cells);
    int known = count_known(columns);
    if (known > max_int(1, sheet->known_columns) && column_index(columns, NAME_COLUMN) >= 0) {
        sheet->separator = search->separator;
        sheet->heading_row = row;
        sheet->known_columns = known;
        sheet->headings = (Words){0};
        for (int i = 0; i < cells.count; i++)
            VEC_PUSH(sheet->arena, &sheet->headings, arena_text(sheet->arena, cells.items[i]));
    }
    arena_free(&scratch);
    return ++search->rows_seen <= MOST_TITLE_ROWS;
}

static bool find_headings(Sheet *sheet, Text top)
{
    Error fault = {0};
    for (const char *separator = ",;\t"; *separator; separator++)
        csv_visit_rows(&(CsvSource){.top = top}, *separator, ANY_QUOTES, consider_headings,
                       &(Search){sheet, .separator = *separator}, &fault);
    if (!sheet->heading_row && failed(&fault))
        return bad_input(sheet->error, "%s", fault.message);
    sheet->columns = columns_under(sheet->arena, sheet->headings);
    return sheet->heading_row ||
           bad_input(sheet->error,
                     "The file is neither an exported campaign nor a party: no row has headings "
                     "with a Name and others such as Race and Class, and commas, semicolons or "
                     "tabs between them. "
                     "Add such a row, and save the sheet as CSV.");
}

static void ignore(Sheet *sheet, const char *column)
{
    Words *ignored = &sheet->party->ignored;
    if (ignored->count < MOST_IGNORED && words_index(*ignored, column) < 0)
        VEC_PUSH(sheet->arena, ignored, arena_text(sheet->arena, column));
}

static bool check_headings(Sheet *sheet)
{
    for (int i = 0; i < sheet->columns.count; i++) {
        const char *key = sheet->columns.items[i].key;
        const char *heading = text_excerpt(sheet->arena, sheet->headings.items[i]);
        int first = key ? column_index(sheet->columns, key) : i;
        if (first != i)
            return bad_input(sheet->error,
                             "The columns \"%s\" and \"%s\" mean the same. Remove or rename one.",
                             text_excerpt(sheet->arena, sheet->headings.items[first]), heading);
        if (!key && *heading)
            ignore(sheet, heading);
    }
    return true;
}

static bool repeats_headings(const Sheet *sheet, Words cells)
{
    for (int i = 0; i < cells.count && cells.count == sheet->headings.count; i++)
        if (!text_equal(cells.items[i], sheet->headings.items[i]))
            return false;
    return cells.count == sheet->headings.count;
}

static bool add_member(Sheet *sheet, int row, Words cells)
{
    if (cells.count > sheet->columns.count)
        return bad_input(sheet->error,
                         "It has more cells than there are headings. Give the last column a "
                         "heading, or put quotes around a cell that holds the separator.");
    bool says_anything = false;
    for (int i = 0; i < cells.count; i++) {
        says_anything |= sheet->columns.items[i].key && *cells.items[i];
        if (*cells.items[i] && !*sheet->headings.items[i]) {
            char label[sizeof "column -2147483648 (no heading)"];
            snprintf(label, sizeof label, "column %d (no heading)", i + 1);
            ignore(sheet, label);
        }
    }
    if (!says_anything)
        return true;
    if (sheet->party->members.count == LIMIT_CHARACTERS)
        return bad_input(sheet->error,
                         "A campaign has at most %d characters in play. Import fewer.",
                         LIMIT_CHARACTERS);
    PartyMember member = {.row = row};
    if (!row_to_words(sheet->arena, sheet->columns, cells, sheet->separator, &member.words,
                      sheet->error))
        return false;
    VEC_PUSH(sheet->arena, &sheet->party->members, member);
    return true;
}

static bool read_row(void *context, int row, Words cells)
{
    Sheet *sheet = context;
    if (row > sheet->heading_row && !repeats_headings(sheet, cells) &&
        !add_member(sheet, row, cells))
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

bool party_sheet_read(Arena *arena, FILE *csv, int64_t size, PartySheet *party, Error *error)
{
    *party = (PartySheet){0};
    Arena scratch = {0};
    CsvSource source = {{.arena = &scratch}, csv, size};
    Sheet sheet = {arena, error, .party = party};
    bool read = read_top(&source, error) && find_headings(&sheet, source.top) &&
                check_headings(&sheet) &&
                csv_visit_rows(&source, sheet.separator, PROPER_QUOTES, read_row, &sheet, error);
    arena_free(&scratch);
    return read && (party->members.count > 0 ||
                    bad_input(error,
                              "There is nobody under the headings in row %d. Give each "
                              "character a row.",
                              sheet.heading_row));
}
