/* A row's cells, freed of what spreadsheets do to them. */
#include <fnmatch.h>
#include <regex.h>
#include <string.h>

#include "parts.h"

enum { LONGEST_FIGURE = 256, MOST_GROUPS = 12 };

bool is_one_of(Arena *arena, const char *cell, const char *words)
{
    return words_index(words_cut(arena, words, ' '), text_fold(arena, cell)) >= 0;
}

bool cell_is_blank(Arena *arena, const char *cell)
{
    return !*cell || is_one_of(arena, cell, "- -- --- – — ? n/a nil none");
}

Words cell_match(Arena *arena, const char *text, const char *pattern)
{
    Words groups = {0};
    regex_t regex;
    regmatch_t found[MOST_GROUPS];
    if (!text || strlen(text) > LONGEST_FIGURE ||
        regcomp(&regex, pattern, REG_EXTENDED | REG_ICASE) != 0)
        return groups;
    if (regexec(&regex, text, MOST_GROUPS, found, 0) == 0)
        for (size_t i = 0; i <= regex.re_nsub && i < MOST_GROUPS; i++)
            VEC_PUSH(arena, &groups,
                     arena_slice(arena, text + max_int(0, (int)found[i].rm_so),
                                 (size_t)(found[i].rm_eo - found[i].rm_so)));
    regfree(&regex);
    return groups;
}

static bool groups_thousands(const char *text, const char *at)
{
    return *at == ',' && at > text && strchr(DIGITS, at[-1]) && strspn(at + 1, DIGITS) == 3;
}

Words cell_parts(Arena *arena, const char *text, const char *separators)
{
    Words parts = {0};
    int depth = 0;
    for (const char *start = text, *at = text;; at++) {
        depth = max_int(0, depth + (*at == '(' || *at == '[') - (*at == ')' || *at == ']'));
        if (*at && (depth > 0 || !strchr(separators, *at) || groups_thousands(text, at)))
            continue;
        const char *part = text_trim(arena, arena_slice(arena, start, (size_t)(at - start)));
        if (*part)
            VEC_PUSH(arena, &parts, part);
        if (!*at)
            return parts;
        start = at + 1;
    }
}

static Cell *cell_keyed(const Row *row, const char *key)
{
    for (int i = 0; i < row->cells.count; i++)
        if (text_equal(row->cells.items[i].key, key))
            return &row->cells.items[i];
    return NULL;
}

const char *row_value(const Row *row, const char *key)
{
    const Cell *cell = cell_keyed(row, key);
    return cell ? cell->value : NULL;
}

const char *row_take(Row *row, const char *key)
{
    Cell *cell = cell_keyed(row, key);
    const char *value = cell ? cell->value : NULL;
    if (cell)
        *cell = (Cell){0};
    return value;
}

void row_put(Row *row, const char *key, const char *value)
{
    row_take(row, key);
    VEC_PUSH(row->arena, &row->cells, ((Cell){key, value}));
}

const char *row_default(const Row *row, const char *key)
{
    const Argument *option = argument_named(row->setting->defaults, key);
    return option && !cell_keyed(row, key) ? option->value : NULL;
}

Followup *row_follow(Row *row, Stage stage, const char *command, const char *text)
{
    VEC_PUSH(row->arena, &row->followups, ((Followup){stage, command, .text = text}));
    return &row->followups.items[row->followups.count - 1];
}

Followup *row_followup(const Row *row, const char *command, const char *text)
{
    for (int i = 0; i < row->followups.count; i++) {
        Followup *followup = &row->followups.items[i];
        if (text_equal(followup->command, command) && text_equal(followup->text, text))
            return followup;
    }
    return NULL;
}

void row_remark(Row *row, const char *what, const char *cell, const char *reading)
{
    Arena *arena = row->arena;
    VEC_PUSH(arena, row->remarks,
             arena_printf(arena, "Row %d: %s \"%s\" is %s%s.", row->number, what,
                          text_excerpt(arena, cell), reading ? "read as " : "left out",
                          reading ? reading : ""));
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
    static const char *const DATES[] = {
        "[0-9]-[A-Z][a-z][a-z]*", "[0-3][0-9]-[A-Z][a-z][a-z]*", "[A-Z][a-z][a-z]-[0-9]*",
        "[12][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]", "[0-9]*[/.][0-9]*[/.][12][09][0-9][0-9]"};
    for (int i = 0; i < COUNT_OF(DATES); i++)
        if (fnmatch(DATES[i], cell, 0) == 0)
            return true;
    return false;
}

static const char *on_one_line(Arena *arena, const char *cell)
{
    char *line = arena_slice(arena, cell, strlen(cell));
    for (char *at = line; (at = strpbrk(at, "\r\n\t"));)
        *at = ' ';
    return line;
}

static bool check_cell(Row *row, Column column, int index, const char *cell)
{
    const char *name = column.key + strspn(column.key, "-");
    const char *quoted = text_excerpt(row->arena, cell);
    bool is_number = column.type == CELL_NUMBER;
    bool is_dice = text_equal(name, "attacks") || text_equal(name, DAMAGE_COLUMN);
    bool is_list = column.type == CELL_THINGS || column.type == CELL_SPELLS;
    if (text_has_controls(is_list ? on_one_line(row->arena, cell) : cell))
        return bad_input(
            row->error, "Cell %d holds a line break or a control character. Retype it.", index + 1);
    if (is_one_of(row->arena, cell, "#ref! #value! #name? #div/0! #n/a #num! #error!"))
        return bad_input(row->error, "Cell %d holds %s, from a formula that failed. Retype it.",
                         index + 1, cell);
    if ((is_number || is_dice) && !text_equal(name, "xp") && looks_like_date(cell))
        return bad_input(row->error, "Its %s is \"%s\", which is no number. " DATE_ADVICE, name,
                         quoted);
    if (is_number && fnmatch("[0-9]*[Ee]+[0-9]*", cell, 0) == 0)
        return bad_input(row->error,
                         "Its %s is \"%s\", which the spreadsheet may have rounded. Format the "
                         "column as plain numbers.",
                         name, quoted);
    return true;
}

static bool read_flag(Row *row, const char *key, const char *cell)
{
    bool yes = is_one_of(row->arena, cell, YES_WORDS);
    row_put(row, key, yes ? "" : NULL);
    return yes || is_one_of(row->arena, cell, NO_WORDS) ||
           bad_input(row->error, "Its %s must be yes or no, not \"%s\".", key + strspn(key, "-"),
                     text_excerpt(row->arena, cell));
}

/* "120 gp" is 120 under Gold. */
static const char *without_unit(Arena *arena, const char *key, const char *cell)
{
    static const Cell UNITS[] = {
        {"--gold", "gp"},      {"--xp", "xp"},         {"--hp", "hp"},
        {MAX_HP_COLUMN, "hp"}, {"--age", "years|yrs"}, {LEVEL_COLUMN, "st|nd|rd|th"},
    };
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        if (!text_equal(key, UNITS[i].key) || !cell[strspn(cell, DIGITS)])
            continue;
        Words found =
            cell_match(arena, cell, arena_printf(arena, "^(.*[0-9]) ?(%s)\\.?$", UNITS[i].value));
        return found.count > 0 ? found.items[1] : cell;
    }
    return cell;
}

bool row_read(Row *row, Columns columns, Words cells, char separator)
{
    Arena *arena = row->arena;
    for (int i = 0; i < cells.count && !failed(row->error); i++) {
        Column column = columns.items[i];
        bool is_prose = text_equal(column.key, "--notes");
        const char *cell = is_prose ? on_one_line(arena, cells.items[i]) : cells.items[i];
        bool is_name = text_equal(column.key, NAME_COLUMN) && is_one_of(arena, cell, "nil none");
        if (!column.key || (cell_is_blank(arena, cell) && !is_name) ||
            !check_cell(row, column, i, cell))
            continue;
        const char *saves = row_value(row, "--saves");
        switch (column.type) {
        case CELL_TEXT:
            row_put(row, column.key, arena_text(arena, cell));
            break;
        case CELL_NUMBER:
            row_put(row, column.key,
                    number_cell(arena, without_unit(arena, column.key, cell), separator));
            break;
        case CELL_FLAG:
            read_flag(row, column.key, cell);
            break;
        case CELL_SAVE:
            row_put(row, column.key,
                    arena_printf(arena, "%s%s%s", saves ? saves : "", saves ? "/" : "",
                                 number_cell(arena, cell, separator)));
            break;
        case CELL_THING:
        case CELL_THINGS:
            read_things(row, column, cell);
            break;
        case CELL_SPELLS:
            read_spells(row, column.key, cell);
            break;
        }
    }
    return !failed(row->error);
}
