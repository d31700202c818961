#include "adventure.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "bestiary.h"

#define DIGITS "0123456789"

enum { MOST_TITLE_WORDS = 8, DEEPEST = 7, LONGEST_BARE_NAME = 64 };

static Words lines_of(Arena *arena, const char *text)
{
    Words lines = {0};
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        VEC_PUSH(arena, &lines, arena_slice(arena, text, length));
        text += length;
        text += text_starts_with(text, "\r\n") ? 2 : *text != '\0';
    }
    return lines;
}

/* Without Markdown's marks. Never NULL. */
static const char *unmarked(Arena *arena, const char *line)
{
    Text text = {.arena = arena};
    line += strspn(line, " \t#>");
    line += text_starts_with(line, "- ") || text_starts_with(line, "+ ");
    for (const char *at = line; *at; at++) {
        bool multiplies =
            at > line && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]);
        if (!strchr("*_`", *at) || multiplies)
            text_add_bytes(&text, at, 1);
    }
    const char *plain = one_line(arena, text_string(&text));
    return plain ? plain : "";
}

static bool starts_with_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 && !isalpha((unsigned char)text[length]);
}

/* Where a label that only a stat line has stands, or NULL. */
static const char *first_figure(const char *text)
{
    static const char *const LABELS[] = {"AC", "HD", "Armor Class", "Armour Class", "Hit Dice"};
    for (const char *at = text; *at; at++)
        for (int i = 0; i < COUNT_OF(LABELS); i++)
            if ((at == text || !isalpha((unsigned char)at[-1])) && starts_with_word(at, LABELS[i]))
                return at;
    return NULL;
}

/* The length of "12. ", "3a) ", "B4: " or "Room 20 - ", or 0. */
static size_t key_length(const char *line)
{
    static const char *const PLACES[] = {"room", "area", "encounter", "location", "cave", "hex"};
    const char *at = line;
    for (int i = 0; i < COUNT_OF(PLACES) && at == line; i++)
        if (starts_with_word(line, PLACES[i]))
            at += strlen(PLACES[i]) + strspn(line + strlen(PLACES[i]), " #");
    bool named = at > line;
    at += isupper((unsigned char)*at) && isdigit((unsigned char)at[1]);
    size_t digits = strspn(at, DIGITS);
    if (digits == 0 || digits > 4)
        return 0;
    at += digits;
    at += isalpha((unsigned char)*at) && !isalnum((unsigned char)at[1]);
    bool marked = (*at && strchr(".):", *at)) || text_starts_with(at, " - ") ||
                  text_starts_with(at, " – ") || text_starts_with(at, " — ");
    size_t mark = strspn(at, ".): -");
    if (text_starts_with(at + mark, "– ") || text_starts_with(at + mark, "— "))
        mark += strlen("– ");
    bool apart = !at[mark] || memchr(at, ' ', mark);
    return (named || marked) && apart ? (size_t)(at - line) + mark : 0;
}

static bool is_title(Arena *arena, const char *text)
{
    return !first_figure(text) && words_cut(arena, text, ' ').count <= MOST_TITLE_WORDS;
}

static bool is_in_capitals(const char *text)
{
    int capitals = 0;
    for (; *text && !islower((unsigned char)*text) && *text != ':'; text++)
        capitals += isupper((unsigned char)*text) != 0;
    return !*text && capitals > 3;
}

/* "Treasure" and the like belong to the area above them. */
static bool names_a_part(const char *title)
{
    static const char *const PARTS[] = {"treasure",  "treasures", "loot",  "monster", "monsters",
                                        "creatures", "tactics",   "notes", "trap",    "traps"};
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (starts_with_word(title, PARTS[i]) && strlen(title) <= strlen(PARTS[i]) + 1)
            return true;
    return false;
}

typedef struct {
    const char *title; /* NULL if the line is no heading */
    const char *rest;  /* of its line */
    int depth;
    bool keyed;
} Heading;

/* "12. GUARD ROOM: Three orcs…" has its title in the line, and "12. Three orcs (AC 6…" has none. */
static Heading keyed_heading(Arena *arena, const char *plain)
{
    size_t key = key_length(plain);
    if (key == 0 || islower((unsigned char)plain[key]))
        return (Heading){0};
    const char *figure = first_figure(plain);
    size_t length = key + strcspn(plain + key, ".:(");
    bool names_monster = figure && plain + length + 2 >= figure;
    if (names_monster || !is_title(arena, arena_slice(arena, plain + key, length - key)))
        length = key;
    else if (plain[length] == '(' && !figure && !strpbrk(plain + length, ".:"))
        length = strlen(plain);
    const char *rest = plain + length + strspn(plain + length, ".: ");
    while (strchr(" .:-", plain[length - 1]))
        length--;
    return (Heading){arena_slice(arena, plain, length), rest, DEEPEST, true};
}

static bool is_rule(const char *line)
{
    size_t length = strspn(line, "=-");
    return length >= 3 && !line[length + strspn(line + length, " ")];
}

static Heading heading_at(Arena *arena, Words lines, int index)
{
    const char *line = lines.items[index] + strspn(lines.items[index], " \t");
    const char *plain = unmarked(arena, line);
    int hashes = (int)strspn(line, "#");
    const char *next = index + 1 < lines.count ? lines.items[index + 1] : "";
    if (!*plain || is_rule(plain) || names_a_part(plain))
        return (Heading){0};
    if (hashes > 0 && (line[hashes] == ' ' || hashes > 1) && !first_figure(plain))
        return (Heading){plain, "", min_int(hashes, DEEPEST - 1), key_length(plain) > 0};
    if (is_rule(next) && is_title(arena, plain))
        return (Heading){plain, "", *next == '=' ? 1 : 2, key_length(plain) > 0};
    return keyed_heading(arena, plain);
}

/* In a text with no other headings, a line in capitals or in bold that stands alone is one. */
static Heading bare_heading_at(Arena *arena, Words lines, int index)
{
    const char *line = text_trim(arena, lines.items[index]);
    const char *plain = unmarked(arena, line);
    bool bold = text_starts_with(line, "**") && text_equal(strstr(line + 2, "**"), "**");
    bool apart = index == 0 || !*text_trim(arena, lines.items[index - 1]);
    bool fits = apart && *plain && (bold || is_in_capitals(plain)) && is_title(arena, plain);
    return fits && !names_a_part(plain) ? (Heading){plain, "", DEEPEST, false} : (Heading){0};
}

/* What is deeper than a keyed area's heading is part of it, unless it is a heading with a key too.
 * A numbered list under such a heading is only a list. */
static bool opens_area(Heading heading, Heading current)
{
    return heading.title && (!current.keyed || heading.depth <= current.depth ||
                             (heading.keyed && heading.depth < DEEPEST));
}

static Areas cut_at(Arena *arena, Words lines, Heading (*find)(Arena *, Words, int))
{
    Areas areas = {0};
    Area area = {.line = 1};
    Heading current = {0};
    for (int i = 0; i < lines.count; i++) {
        Heading heading = find(arena, lines, i);
        bool opens = opens_area(heading, current);
        if (opens) {
            VEC_PUSH(arena, &areas, area);
            area = (Area){.heading = heading.title, .line = i + 1};
            current = heading;
        }
        VEC_PUSH(arena, &area.lines, opens ? heading.rest : lines.items[i]);
    }
    VEC_PUSH(arena, &areas, area);
    return areas;
}

Areas adventure_areas(Arena *arena, const char *text)
{
    Words lines = lines_of(arena, text);
    Areas areas = cut_at(arena, lines, heading_at);
    return areas.count > 1 ? areas : cut_at(arena, lines, bare_heading_at);
}

/* "2 bone hounds", left of a stat line, tells nothing that the roster doesn't. */
static void drop_bare_name(Arena *arena, Text *kept, const char **rest)
{
    enum { MOST_NAME_WORDS = 3 };
    const char *all = text_string(kept);
    size_t start = kept->length;
    while (start > 0 && all[start - 1] != '.' && kept->length - start < LONGEST_BARE_NAME)
        start--;
    if ((start > 0 && all[start - 1] != '.') || kept->length == 0 ||
        words_cut(arena, text_trim(arena, all + start), ' ').count > MOST_NAME_WORDS)
        return;
    kept->length = start;
    kept->bytes[start] = '\0';
    *rest += **rest == '.';
}

/* A sentence keeps all but its bracket of figures, and one that is a stat line goes whole. */
static const char *without_figures(Arena *arena, const char *text)
{
    Text kept = {.arena = arena};
    for (const char *figure = first_figure(text); figure; figure = first_figure(text)) {
        const char *start = figure;
        while (start > text && start[-1] != '(' && !text_starts_with(start - 1, ". "))
            start--;
        bool bracketed = start > text && start[-1] == '(';
        text_add_bytes(&kept, text, (size_t)(start - text) - bracketed);
        while (kept.length > 0 && kept.bytes[kept.length - 1] == ' ')
            kept.bytes[--kept.length] = '\0';
        text = figure;
        for (int depth = 1; *text && (bracketed ? depth > 0 : !text_starts_with(text, ". "));
             text++)
            depth += (*text == '(') - (*text == ')');
        text += !bracketed && *text;
        if (bracketed && (!*text || *text == '.'))
            drop_bare_name(arena, &kept, &text);
    }
    text_add(&kept, "%s", text);
    return text_string(&kept);
}

/* Where "Treasure:" starts the text or a sentence of it, or NULL. */
static const char *treasure_label(const char *text)
{
    static const char *const LABELS[] = {"treasure", "loot"};
    for (const char *at = text; *at; at++) {
        if (at > text && (at < text + 2 || at[-1] != ' ' || !strchr(".!)", at[-2])))
            continue;
        for (int i = 0; i < COUNT_OF(LABELS); i++)
            if (starts_with_word(at, LABELS[i]) && strchr(":.", at[strlen(LABELS[i])]))
                return at;
    }
    return NULL;
}

static const char *after_label(const char *label)
{
    const char *hoard = label + strcspn(label, ":. ");
    return hoard + strspn(hoard, ":. ");
}

const char *notes_without_treasure(Arena *arena, const char *notes, const char *treasure)
{
    if (!notes || !treasure)
        return notes;
    Words pieces = words_cut(arena, notes, ';');
    Text kept = {.arena = arena};
    bool in_hoard = false;
    for (int i = 0; i < pieces.count; i++) {
        const char *piece = pieces.items[i];
        const char *label = treasure_label(piece);
        in_hoard = (label || in_hoard) && strstr(treasure, label ? after_label(label) : piece);
        if (!in_hoard)
            text_join(&kept, "; ", "%s", piece);
        else if (label && label > piece)
            text_join(&kept, "; ", "%.*s", (int)(label - piece) - 1, piece);
    }
    return kept.length > 0 ? text_string(&kept) : NULL;
}

typedef struct {
    Text treasure, notes;
    bool treasure_follows; /* its label stood alone */
} Prose;

static void add_paragraph(Arena *arena, Prose *prose, const char *text)
{
    text = without_figures(arena, text);
    const char *label = treasure_label(text);
    if (!label) {
        text_join(prose->treasure_follows ? &prose->treasure : &prose->notes, " ", "%s", text);
        prose->treasure_follows &= !*text;
        return;
    }
    const char *hoard = after_label(label);
    text_join(&prose->notes, " ", "%.*s", (int)(label - text), text);
    text_join(&prose->treasure, " ", "%s", hoard);
    prose->treasure_follows = !*hoard;
}

AreaProse area_prose(Arena *arena, const Area *area, StatBlocks blocks)
{
    enum { TALLEST_STAT_LINE = 4 };
    Prose prose = {.treasure.arena = arena, .notes.arena = arena};
    Text paragraph = {.arena = arena};
    int block = 0;
    for (int i = 0; i < area->lines.count; i++) {
        while (block < blocks.count && blocks.items[block].last_line <= i)
            block++;
        const StatBlock *near = block < blocks.count ? &blocks.items[block] : NULL;
        const char *raw = area->lines.items[i] + strspn(area->lines.items[i], " \t");
        const char *line = unmarked(arena, raw);
        if (is_rule(line) || (near && near->line <= i + 1 && !treasure_label(line) &&
                              near->last_line - near->line >= TALLEST_STAT_LINE))
            line = "";
        bool item = text_starts_with(raw, "- ") || text_starts_with(raw, "* ");
        if (!*line || treasure_label(line) == line) {
            add_paragraph(arena, &prose, text_string(&paragraph));
            paragraph = (Text){.arena = arena};
        }
        bool goes_on = paragraph.length > 0 && !strchr(".:", paragraph.bytes[paragraph.length - 1]);
        if (*line)
            text_join(&paragraph, item && goes_on ? ". " : " ", "%s", line);
    }
    add_paragraph(arena, &prose, text_string(&paragraph));
    return (AreaProse){one_line(arena, text_string(&prose.treasure)),
                       one_line(arena, text_string(&prose.notes))};
}
