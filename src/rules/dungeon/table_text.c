/* D4: reading a random table as it is printed. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "steps.h"

enum { D10 = 10, PERCENTILE = 100, MOST_DIGITS = 4 };

typedef struct {
    Arena *arena;
    bool side_by_side; /* a line may hold several rows */
    bool listed;       /* a row may list its numbers: "1,2" */
    int comma_rows;    /* rows with a comma straight after their number, as in CSV */
    TableRows rows;
    Text words;       /* of the last row, which may go on in the next line */
    const char *dice; /* that a heading names, or NULL */
    bool padded;      /* a number had a 0 in front, as percentiles do */
    int or_less;      /* the number of a row such as "2 or less", or 0 */
    int or_more;      /* and of one such as "12+" */
    Words faults;
} Parse;

/* With every dash a minus, every line's end a line feed, and a tab between cells. */
static const char *plain_text(Arena *arena, const char *text)
{
    static const struct {
        const char *printed, *plain;
    } MARKS[] = {{"\r", "\n"}, {"–", "-"},   {"—", "-"}, {"−", "-"},
                 {"‐", "-"},   {"‑", "-"},   {"‒", "-"}, {"\u00a0", " "},
                 {"|", "\t"},  {"  ", "\t"}, {"**", ""}, {"\f", "\n"}};
    Text plain = {.arena = arena};
    while (*text) {
        int i = 0;
        while (i < COUNT_OF(MARKS) && !text_starts_with(text, MARKS[i].printed))
            i++;
        bool marked = i < COUNT_OF(MARKS);
        text_add_bytes(&plain, marked ? MARKS[i].plain : text, marked ? strlen(MARKS[i].plain) : 1);
        text += marked ? strlen(MARKS[i].printed) : 1;
    }
    return text_string(&plain);
}

/* What follows the number, or NULL if there is none. "00" is 100, and "3d4" is no number. */
static const char *read_number(const char *text, int *number)
{
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS || isalpha((unsigned char)text[digits]))
        return NULL;
    *number = (int)strtol(text, NULL, 10);
    if (*number == 0 && digits > 1)
        *number = digits == 2 ? PERCENTILE : 10 * PERCENTILE;
    return text + digits;
}

/* What follows "7" or "01-15", or NULL if the text starts with neither. */
static const char *read_range(const char *text, TableRow *row)
{
    const char *rest = read_number(text + strspn(text, "\""), &row->least);
    if (!rest)
        return NULL;
    row->most = row->least;
    const char *link = rest + strspn(rest, " ");
    size_t length = text_starts_with(link, "to ") ? strlen("to") : strspn(link, "-");
    const char *end =
        length ? read_number(link + length + strspn(link + length, " "), &row->most) : NULL;
    if (end && text_starts_with(text, "00-"))
        row->least = 0;
    /* A d10 shows its 10 as 0. */
    if (end && row->least > 0 && row->most == 0)
        row->most = D10;
    return end ? end : rest;
}

/* What follows the rest of a list such as "1,2,3" or "1 or 2". Only the next number goes on with
 * it, since any other is a count of monsters. */
static const char *read_list(const char *text, TableRow *row)
{
    for (;;) {
        const char *link = text + strspn(text, " ");
        size_t length = text_starts_with(link, "or ")    ? strlen("or")
                        : text_starts_with(link, "and ") ? strlen("and")
                                                         : strspn(link, ",/&");
        TableRow next = {0};
        const char *rest =
            length ? read_range(link + length + strspn(link + length, " "), &next) : NULL;
        if (!rest || next.least != row->most + 1)
            return text;
        row->most = next.most;
        text = rest;
    }
}

/* What follows the words that leave a row open at one end, if the text starts with any. */
static const char *read_open_end(Parse *parse, const char *text, TableRow row)
{
    static const struct {
        const char *words;
        bool upwards;
    } ENDS[] = {{"+", true},       {" or more", true},  {" or higher", true},
                {" and up", true}, {" or less", false}, {" or lower", false}};
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        if (!text_starts_with(text, ENDS[i].words))
            continue;
        const char *rest = text + strlen(ENDS[i].words);
        if (isalnum((unsigned char)*rest))
            continue;
        if (ENDS[i].upwards)
            parse->or_more = row.most;
        else
            parse->or_less = row.least;
        return rest;
    }
    return text;
}

static void close_row(Parse *parse)
{
    if (parse->rows.count == 0)
        return;
    const char *text = text_string(&parse->words);
    size_t length = strlen(text);
    while (length > 0 && strchr(",; ", text[length - 1]))
        length--;
    if (length > 1 && text[0] == '"' && text[length - 1] == '"') {
        text++;
        length -= 2;
    }
    parse->rows.items[parse->rows.count - 1].text = arena_slice(parse->arena, text, length);
    parse->words = (Text){.arena = parse->arena};
}

static const char *usual_form(Arena *arena, const char *printed)
{
    const char *dice = text_fold(arena, printed);
    if (text_equal(dice, "d%") || text_equal(dice, "d00"))
        return "1d100";
    return dice[0] == 'd' ? arena_printf(arena, "1%s", dice) : dice;
}

static void read_heading(Parse *parse, const char *text)
{
    for (const char *at = text; *at; at++) {
        size_t length = at == text || strchr(" (\"", at[-1]) ? dice_length(parse->arena, at) : 0;
        if (length) {
            parse->dice = usual_form(parse->arena, arena_slice(parse->arena, at, length));
            return;
        }
    }
}

static void read_cell(Parse *parse, const char *cell, bool may_start_row)
{
    TableRow row = {0};
    const char *rest = may_start_row ? read_range(cell, &row) : NULL;
    if (rest) {
        parse->comma_rows += *rest == ',';
        rest = parse->listed ? read_list(rest, &row) : rest;
        close_row(parse);
        VEC_PUSH(parse->arena, &parse->rows, row);
        parse->padded |= cell[0] == '0';
        rest = read_open_end(parse, rest, row);
        cell = rest + (*rest == '"');
        cell += strspn(cell, " .):,;%=-");
    }
    if (parse->rows.count == 0)
        read_heading(parse, cell);
    else if (cell[strspn(cell, " -=:_+,;")])
        text_join(&parse->words, " ", "%s", cell);
}

static void read_line(Parse *parse, const char *line)
{
    if (text_starts_with(line, "- ") || text_starts_with(line, "* "))
        line += strlen("- ");
    Words cells = words_cut(parse->arena, line, '\t');
    bool first = true;
    for (int i = 0; i < cells.count; i++) {
        if (!*cells.items[i])
            continue;
        read_cell(parse, cells.items[i], first || (parse->side_by_side && parse->words.length > 0));
        first = false;
    }
}

static int by_least(const void *a, const void *b)
{
    const TableRow *first = a;
    const TableRow *second = b;
    return first->least != second->least ? first->least - second->least
                                         : first->most - second->most;
}

/* Rows from 2 to 12 mean 2d6, and rows from 01 to 90 mean a d100 that they fall short of. */
static const char *dice_implied(const Parse *parse, int least, int most)
{
    static const int SIDES[] = {4, 6, 8, 10, 12, 20};
    enum { LARGEST_SMALL_DIE = 30, MOST_DICE = 4 };
    for (int i = 0; least > 1 && least <= MOST_DICE && i < COUNT_OF(SIDES); i++)
        if (most == least * SIDES[i])
            return arena_printf(parse->arena, "%dd%d", least, SIDES[i]);
    if (least == 0)
        return arena_printf(parse->arena, "1d%d-1", most + 1);
    bool percentile =
        most < PERCENTILE && most > (parse->padded ? LARGEST_SMALL_DIE : PERCENTILE / 2);
    return arena_printf(parse->arena, "1d%d", percentile ? PERCENTILE : most);
}

static void stretch_open_ends(Parse *parse, DiceRange range)
{
    for (int i = 0; i < parse->rows.count; i++) {
        TableRow *row = &parse->rows.items[i];
        if (parse->or_less && row->least == parse->or_less)
            row->least = min_int(row->least, range.least);
        if (parse->or_more && row->most == parse->or_more)
            row->most = max_int(row->most, range.most);
    }
}

static Parse read_rows(Arena *arena, Words lines, bool side_by_side, bool listed)
{
    Parse parse = {
        .arena = arena, .side_by_side = side_by_side, .listed = listed, .words = {.arena = arena}};
    for (int i = 0; i < lines.count; i++)
        read_line(&parse, lines.items[i]);
    close_row(&parse);
    if (parse.rows.count == 0)
        return parse;
    qsort(parse.rows.items, (size_t)parse.rows.count, sizeof(TableRow), by_least);
    int most = 1;
    for (int i = 0; i < parse.rows.count; i++)
        most = max_int(most, parse.rows.items[i].most);
    int least = parse.rows.items[0].least;
    if (!parse.dice || least == 0)
        parse.dice = dice_implied(&parse, least, most);
    DiceRange range = dice_range(parse.dice, &(Error){0});
    stretch_open_ends(&parse, range);
    parse.faults = table_faults(arena, parse.rows, range);
    return parse;
}

/* A later column of numbers is a second run of rows only if the table is whole that way. */
static Parse read_columns(Arena *arena, Words lines, bool listed)
{
    Parse parse = read_rows(arena, lines, true, listed);
    return parse.faults.count > 0 ? read_rows(arena, lines, false, listed) : parse;
}

bool random_table_read(Arena *arena, const char *text, RandomTable *table, Error *error)
{
    const char *plain = text_trim(arena, plain_text(arena, text));
    Words lines = words_cut(arena, plain, strchr(plain, '\n') ? '\n' : ';');
    Parse parse = read_columns(arena, lines, false);
    /* In CSV, "1,2 orcs" is a row of two orcs. */
    if (parse.faults.count > 0 || parse.comma_rows < max_int(2, parse.rows.count)) {
        Parse listed = read_columns(arena, lines, true);
        parse = listed.faults.count <= parse.faults.count ? listed : parse;
    }
    if (parse.rows.count == 0)
        return bad_input(error, "No row was found. Start each line with its number or range, as in "
                                "\"01-15 3d4 giant rats\".");
    if (parse.rows.count > LIMIT_TABLE_ROWS)
        return bad_input(error, "A table can have at most 1,000 rows. Split it into tables that "
                                "name each other.");
    if (parse.faults.count > 0)
        return refuse_table_faults(arena, parse.dice, parse.faults, error);
    table->dice = parse.dice;
    table->rows.items = parse.rows.items;
    table->rows.count = parse.rows.count;
    return dice_check(table->dice, &(DiceRange){0}, error);
}

/* "Roll", "d6" and "Result" head columns, and name no table. */
static bool heads_column(Arena *arena, const char *word)
{
    static const char *const HEADS[] = {"roll", "die", "dice", "result", "encounter", "monster"};
    for (int i = 0; i < COUNT_OF(HEADS); i++)
        if (text_equal(text_fold(arena, word), HEADS[i]))
            return true;
    return word[strspn(word, "#-=:_*")] == '\0';
}

const char *random_table_title(Arena *arena, const char *text)
{
    Words lines = words_cut(arena, plain_text(arena, text), '\n');
    for (int i = 0; i < lines.count; i++) {
        char *line = arena_text(arena, lines.items[i] + strspn(lines.items[i], "#*- \t"));
        if (read_range(line, &(TableRow){0}))
            break;
        for (char *tab = strchr(line, '\t'); tab; tab = strchr(tab, '\t'))
            *tab = ' ';
        Words words = words_cut(arena, line, ' ');
        Text title = {.arena = arena};
        bool names = false;
        for (int w = 0; w < words.count; w++) {
            const char *word = words.items[w];
            if (!*word || dice_length(arena, word + (*word == '(')) ||
                text_equal(text_fold(arena, word), "(roll"))
                continue;
            names |= !heads_column(arena, word);
            text_join(&title, " ", "%s", word);
        }
        while (names && title.length > 0 && strchr(" :,-#", title.bytes[title.length - 1]))
            title.length--;
        if (names)
            return arena_slice(arena, title.bytes, title.length);
    }
    return "";
}
