/* Tables with a monster to each row: a spreadsheet's, a browser's or Markdown's. Whatever else the
 * text holds is gathered up as running text. */
#include <string.h>

#include "luckbook/base/typing.h"
#include "parts.h"

enum { LONGEST_QUOTED_CELL = 32 * 1024, LONGEST_HEADING = 60 };

/* A space stands for two or more, which line up the columns of plain text. */
static const char SEPARATORS[] = "\t,;| ";

typedef struct {
    Words cells;
    const char *end; /* of its last line */
} Row;

typedef struct {
    char separator;
    VEC(Stat) columns; /* without values */
    int name;          /* the column that holds it */
} Header;

static bool parts_cells(const char *at, char separator)
{
    return *at == separator && (separator != ' ' || at[1] == ' ');
}

/* The quote that closes a cell which opens with one; or NULL. */
static const char *closing_quote(const char *cell, char separator)
{
    for (int i = 1; *cell == '"' && i < LONGEST_QUOTED_CELL && cell[i]; i++) {
        if (cell[i] != '"')
            continue;
        if (cell[i + 1] != '"')
            return !cell[i + 1] || cell[i + 1] == '\n' || cell[i + 1] == separator ? cell + i
                                                                                   : NULL;
        i++;
    }
    return NULL;
}

static const char *unquoted(Arena *arena, const char *open, const char *close)
{
    char *cell = arena_alloc(arena, (size_t)(close - open));
    char *to = cell;
    for (const char *at = open + 1; at < close; at += 1 + (*at == '"'))
        *to++ = *at;
    return cell;
}

static Row row_at(Arena *arena, const char *at, char separator)
{
    Row row = {0};
    for (;; at++) {
        at += strspn(at, " ");
        const char *start = at;
        const char *close = closing_quote(at, separator);
        at = close ? close : at;
        while (*at && *at != '\n' && !parts_cells(at, separator))
            at++;
        const char *cell =
            close ? tidied(arena, unquoted(arena, start, close)) : snippet(arena, start, at);
        VEC_PUSH(arena, &row.cells, text_plain(arena, cell));
        if (*at != separator)
            break;
    }
    row.end = at;
    return row;
}

/* "Damage 2" goes on from "Damage 1". */
static bool is_numbered(Label label, const char *heading)
{
    return (label == LABEL_ATTACKS || label == LABEL_DAMAGE) && strpbrk(heading, DIGITS);
}

static bool header_from(Arena *arena, Words cells, Header *header)
{
    bool has[LABELS] = {0};
    int first = -1; /* of the columns that no label heads */
    int kind = -1;
    header->name = -1;
    for (int i = 0; i < cells.count; i++) {
        Label label = LABEL_OTHER;
        bool is_known = label_of_heading(cells.items[i], &label);
        if (!is_known || (has[label] && !is_numbered(label, cells.items[i])))
            label = LABEL_OTHER;
        has[label] = true;
        if (first < 0 && *cells.items[i] && !is_known &&
            !is_word(cells.items[i], "#|id|no|nr|key|index|room"))
            first = i;
        if (is_word(cells.items[i], "type") && first < 0)
            kind = i;
        if (label == LABEL_NAME)
            header->name = i;
        const char *printed = cells.items[i];
        VEC_PUSH(arena, &header->columns,
                 (Stat){.label = label,
                        .printed = strlen(printed) > LONGEST_HEADING ? text_excerpt(arena, printed)
                                                                     : printed});
    }
    if (kind >= 0 && first != kind + 1)
        first = kind;
    if (header->name < 0)
        header->name = cells.count > 0 && !*cells.items[0] && header->separator != '|' ? 0 : first;
    return (has[LABEL_AC] || has[LABEL_ASCENDING_AC]) && (has[LABEL_HIT_DICE] || has[LABEL_HP]);
}

/* Most lines are no header, so what is tried on them is thrown away. */
static bool is_header(const char *line, char separator)
{
    Arena scratch = {0};
    const char *alone = arena_slice(&scratch, line, strcspn(line, "\n"));
    bool found =
        strchr(alone, separator) && header_from(&scratch, row_at(&scratch, alone, separator).cells,
                                                &(Header){.separator = separator});
    arena_free(&scratch);
    return found;
}

/* The separator of the header on this line; or NUL. A header has few digits: THAC0's, or a die's.
 */
static char header_separator(const char *line)
{
    enum { MOST_DIGITS = 12 };
    int digits = 0;
    for (const char *at = line; *at && *at != '\n'; at++)
        digits += is_figure(*at);
    for (const char *separator = SEPARATORS; digits <= MOST_DIGITS && *separator; separator++)
        if (is_header(line, *separator))
            return *separator;
    return '\0';
}

static void add_cell(Arena *arena, Draft *draft, Stat stat)
{
    for (int i = 0; is_numbered(stat.label, stat.printed) && i < draft->stats.count; i++) {
        Stat *earlier = &draft->stats.items[i];
        if (earlier->label != stat.label || strlen(earlier->value) > LONGEST_CLAUSE)
            continue;
        /* A bare number of attacks gives way to the list of them. */
        bool is_count = stat.label == LABEL_ATTACKS && !is_numbered(stat.label, earlier->printed);
        if (is_count)
            *earlier = stat;
        else if (!says_nothing(stat.value))
            earlier->value = arena_printf(arena, "%s/%s", earlier->value, stat.value);
        return;
    }
    VEC_PUSH(arena, &draft->stats, stat);
}

/* Whether a column is headed "Min Damage", "Dmg (max)" or the like. */
static bool bounds_damage(Arena *arena, const Header *header, int column, const char *bound)
{
    if (column >= header->columns.count)
        return false;
    const char *heading = text_fold(arena, header->columns.items[column].printed);
    return strstr(heading, bound) && (strstr(heading, "dam") || strstr(heading, "dmg"));
}

static bool is_damage_range(Arena *arena, const Header *header, Words cells, int column)
{
    return column + 1 < cells.count && is_figure(*cells.items[column]) &&
           is_figure(*cells.items[column + 1]) && bounds_damage(arena, header, column, "min") &&
           bounds_damage(arena, header, column + 1, "max");
}

static void draft_row(Arena *arena, const Header *header, Words cells, int line, Drafts *drafts)
{
    Draft draft = {.heading = "", .is_row = true, .line = line, .last_line = line};
    for (int i = 0; i < cells.count; i++) {
        const char *cell = cells.items[i];
        if (!cell[strspn(cell, "-=: ")])
            continue;
        if (i == header->name) {
            draft.heading = cell;
        } else if (is_damage_range(arena, header, cells, i)) {
            const char *range = arena_printf(arena, "%s-%s", cell, cells.items[i + 1]);
            add_cell(arena, &draft, (Stat){LABEL_DAMAGE, header->columns.items[i].printed, range});
            i++;
        } else if (i < header->columns.count) {
            Stat stat = header->columns.items[i];
            stat.value = cell;
            add_cell(arena, &draft, stat);
        } else {
            VEC_PUSH(arena, &draft.strays, cell);
        }
    }
    /* A row with one cell is a title among the monsters. */
    if (draft.stats.count + (*draft.heading != '\0') > 1 &&
        !is_word(draft.heading, "total|totals|grand total|sum|average"))
        VEC_PUSH(arena, drafts, draft);
}

typedef struct {
    const char *at;
    int line;
} Place;

static void move_past(Place *place, const char *end)
{
    for (end += *end == '\n'; place->at < end; place->at++)
        place->line += *place->at == '\n';
}

/* A table ends at another header, or at a line that is no row and has labels or is a heading. */
static void draft_table(Arena *arena, Place *place, char separator, Drafts *drafts)
{
    Header header = {.separator = separator};
    Row row = row_at(arena, place->at, separator);
    header_from(arena, row.cells, &header);
    for (move_past(place, row.end); *place->at; move_past(place, row.end)) {
        row = row_at(arena, place->at, separator);
        bool is_short = row.cells.count * 2 <= header.columns.count;
        const char *line = arena_slice(arena, place->at, (size_t)(row.end - place->at));
        if (header_separator(place->at) ||
            (is_short &&
             (*line == '#' || (separator == '|' && *line) || tags_in(arena, line).count > 1)))
            return;
        draft_row(arena, &header, row.cells, place->line, drafts);
    }
}

/* The separator of a sheet that has its labels down the side, as in "AC,6,4"; or NUL. */
static char sideways_separator(const char *text)
{
    for (const char *line = text; *line; line += *line == '\n') {
        size_t length = strcspn(line, ",;\n");
        char cell[LONGEST_HEADING] = {0};
        memcpy(cell, line, length < sizeof cell ? length : 0);
        Label label = LABEL_OTHER;
        if (is_any(line[length], ",;") && is_any(line[length + 1], DIGITS "-\"") &&
            label_of_heading(cell, &label) && label == LABEL_HIT_DICE)
            return line[length];
        line += strcspn(line, "\n");
    }
    return '\0';
}

/* "Hit Dice ...... 3" is "Hit Dice: 3". */
static const char *without_leader(Arena *arena, const char *line)
{
    const char *dots = strstr(line, "....");
    if (!dots)
        return line;
    const char *label = snippet(arena, line, dots);
    if (!label_of_heading(label, &(Label){LABEL_OTHER}))
        return line;
    return arena_printf(arena, "%s: %s", label, dots + strspn(dots, ". "));
}

/* A row of cells goes in with tabs between, whatever parted them. */
static void gather_line(Text *running, Place *place, char sideways)
{
    size_t length = strcspn(place->at, "\n");
    const char *line = arena_slice(running->arena, place->at, length);
    bool is_piped = *line == '|';
    if (is_piped && !line[strspn(line, "|-: ")])
        line = "";
    else if (is_piped)
        line = words_join(running->arena, row_at(running->arena, line + 1, '|').cells, "\t");
    else if (sideways)
        line = words_join(running->arena, row_at(running->arena, line, sideways).cells, "\t");
    line = without_leader(running->arena, text_plain(running->arena, line));
    text_add_bytes(running, line, strlen(line));
    text_add_bytes(running, "\n", 1);
    move_past(place, place->at + length);
}

void draft_document(Arena *arena, const char *text, Drafts *drafts)
{
    char sideways = sideways_separator(text);
    Place place = {text, 1};
    while (*place.at) {
        Text running = {.arena = arena};
        int first_line = place.line;
        char separator = '\0';
        while (*place.at && !separator) {
            separator = header_separator(place.at);
            if (!separator)
                gather_line(&running, &place, sideways);
        }
        draft_running_text(arena, text_string(&running), first_line, drafts);
        if (separator)
            draft_table(arena, &place, separator, drafts);
    }
}
