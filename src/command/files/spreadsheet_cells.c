/* From a row's cells, as people and spreadsheets write them, to the words of `add`. */
#include <fnmatch.h>
#include <string.h>

#include "spreadsheet.h"

#define DIGITS "0123456789"
#define DATE_ADVICE "If the spreadsheet made a date of it, format the column as text and retype it."

typedef struct {
    Arena *arena;
    Error *error;
    Columns columns;
    const char **values; /* by column; NULL is blank */
} Row;

static bool is_one_of(Arena *arena, const char *cell, const char *words)
{
    return words_index(words_cut(arena, words, ' '), text_fold(arena, cell)) >= 0;
}

/* "21,400.00" is 21400. A file with semicolons has its commas and points the other way round. What
 * isn't clearly a whole number is left for `add` to name. */
static const char *plain_number(Arena *arena, const char *cell, char separator)
{
    const char *marks = separator == ';' ? ". '" : ", '";
    size_t sign = *cell == '-';
    size_t leading = strspn(cell + sign, DIGITS);
    const char *rest = cell + sign + leading;
    Text number = {.arena = arena};
    text_add_bytes(&number, cell, sign + leading);
    while (leading <= 3 && *rest && strchr(marks, *rest) && strspn(rest + 1, DIGITS) == 3) {
        text_add_bytes(&number, rest + 1, 3);
        rest += 4;
    }
    bool whole = !*rest || is_one_of(arena, rest, ".0 .00 ,0 ,00");
    return leading > 0 && whole ? text_string(&number) : cell;
}

static const char *number_cell(Arena *arena, const char *cell, char separator)
{
    /* An apostrophe is how people keep 3/4 from becoming a date. */
    Words parts = words_cut(arena, cell + (*cell == '\''), '/');
    for (int i = 0; i < parts.count; i++)
        parts.items[i] = plain_number(arena, parts.items[i], separator);
    return words_join(arena, parts, "/");
}

static bool looks_like_date(const char *cell)
{
    static const char *const DATES[] = {"[0-9]*-[A-Z][a-z][a-z]*", "[A-Z][a-z][a-z]-[0-9]*",
                                        "[12][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]",
                                        "[0-9]*[/.][0-9]*[/.][12][09][0-9][0-9]"};
    for (int i = 0; i < COUNT_OF(DATES); i++)
        if (fnmatch(DATES[i], cell, 0) == 0)
            return true;
    return false;
}

static bool read_cell(Row *row, int index, const char *cell, char separator)
{
    Arena *arena = row->arena;
    Column column = row->columns.items[index];
    const char *name = column.key + strspn(column.key, "-");
    if (!*cell || is_one_of(arena, cell, "- – — n/a"))
        return true;
    if (text_has_controls(cell))
        return bad_input(
            row->error, "Cell %d holds a line break or a control character. Retype it.", index + 1);
    if (column.type == CELL_NUMBER && !text_equal(name, "xp") && looks_like_date(cell))
        return bad_input(row->error, "Its %s is \"%s\", which is no number. " DATE_ADVICE, name,
                         text_excerpt(arena, cell));
    if (column.type == CELL_NUMBER && fnmatch("[0-9]*[Ee]+[0-9]*", cell, 0) == 0)
        return bad_input(row->error,
                         "Its %s is \"%s\", which the spreadsheet may have rounded. Format the "
                         "column as plain numbers.",
                         name, text_excerpt(arena, cell));
    if (column.type == CELL_TEXT)
        row->values[index] = arena_text(arena, cell);
    else if (column.type == CELL_NUMBER)
        row->values[index] = number_cell(arena, cell, separator);
    else if (is_one_of(arena, cell, "yes y true x 1"))
        row->values[index] = "";
    else if (!is_one_of(arena, cell, "no n false 0"))
        return bad_input(row->error, "Its %s must be yes or no, not \"%s\".", name,
                         text_excerpt(arena, cell));
    return true;
}

/* Gives a column's value, and leaves the column blank. */
static const char *take(Row *row, const char *key)
{
    int index = column_index(row->columns, key);
    if (index < 0)
        return NULL;
    const char *value = row->values[index];
    row->values[index] = NULL;
    return value;
}

static void add_option(Row *row, Words *words, const char *key, const char *value)
{
    VEC_PUSH(row->arena, words, *value ? arena_printf(row->arena, "%s=%s", key, value) : key);
}

/* "Fighter 3" is "Fighter:3". */
static const char *with_colon(Arena *arena, const char *class)
{
    const char *space = strrchr(class, ' ');
    if (!space || strchr(class, ':') || space[1 + strspn(space + 1, DIGITS)])
        return class;
    return arena_printf(arena, "%.*s:%s", (int)(space - class), class, space + 1);
}

static bool add_classes(Row *row, Words *words)
{
    Arena *arena = row->arena;
    const char *class = take(row, "--class");
    const char *level = take(row, LEVEL_COLUMN);
    if (!class)
        return !level || bad_input(row->error, "It has a level and no class. Give the class too.");
    Words classes = words_cut(arena, class, '/');
    Words levels = level ? words_cut(arena, level, '/') : (Words){0};
    if (level && levels.count != classes.count)
        return bad_input(row->error,
                         "The level \"%s\" doesn't go with the class \"%s\". Give one for each "
                         "class, as 3/4 beside fighter/thief. " DATE_ADVICE,
                         text_excerpt(arena, level), text_excerpt(arena, class));
    for (int i = 0; i < classes.count; i++) {
        classes.items[i] = with_colon(arena, classes.items[i]);
        if (level && strchr(classes.items[i], ':'))
            return bad_input(row->error, "Its class has a level already. Give the level once.");
        if (level)
            classes.items[i] = arena_printf(arena, "%s:%s", classes.items[i], levels.items[i]);
    }
    add_option(row, words, "--class", words_join(arena, classes, "/"));
    return true;
}

static bool add_hit_points(Row *row, Words *words)
{
    const char *now = take(row, "--hp");
    const char *most = take(row, MAX_HP_COLUMN);
    if (now && most && strchr(now, '/'))
        return bad_input(row->error, "Its hit points have a maximum already. Give that once.");
    if (now && most)
        add_option(row, words, "--hp", arena_printf(row->arena, "%s/%s", now, most));
    else if (now || most)
        add_option(row, words, "--hp", now ? now : most);
    return true;
}

bool row_to_words(Arena *arena, Columns columns, Words cells, char separator, Words *words,
                  Error *error)
{
    Row row = {arena, error, columns, arena_alloc(arena, (size_t)columns.count * sizeof(char *))};
    for (int i = 0; i < cells.count; i++)
        if (columns.items[i].key && !read_cell(&row, i, cells.items[i], separator))
            return false;
    const char *name = take(&row, NAME_COLUMN);
    if (!name)
        return bad_input(error, "It has no name. Give one, or delete the row.");
    VEC_PUSH(arena, words, "add");
    if (!add_classes(&row, words) || !add_hit_points(&row, words))
        return false;
    for (int i = 0; i < columns.count; i++)
        if (row.values[i])
            add_option(&row, words, columns.items[i].key, row.values[i]);
    VEC_PUSH(arena, words, "--");
    VEC_PUSH(arena, words, name);
    return true;
}
