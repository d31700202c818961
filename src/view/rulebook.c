/* Reads as much roff as the rules' page uses, so that each rule is written down only once. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "luckbook/view/rulebook.h"

static const unsigned char PAGE[] = {
#include "man/luckbook-rules.7.inc"
    0};

typedef enum { IN_PROSE, IN_TAG, IN_TABLE_FORMAT, IN_TABLE } Place;

typedef struct {
    Arena *arena;
    Rulebook book;
    const char *part;
    Place place;
    bool in_rule, in_cell;
    Text paragraph;
} Reader;

static size_t id_length(const char *text)
{
    size_t digits = isupper((unsigned char)*text) ? strspn(text + 1, "0123456789") : 0;
    return digits > 0 ? digits + 1 : 0;
}

static const char *from_roff(Arena *arena, const char *roff)
{
    static const struct {
        const char *escape, *text;
    } ESCAPES[] = {{"\\fB", STRONG}, {"\\fI", WARN}, {"\\fR", PLAIN},
                   {"\\-", "-"},     {"\\&", ""},    {"\\(mu", "×"},
                   {"T{", ""},       {"T}", ""},     {"\t", DIM " · " PLAIN}};
    Text text = {.arena = arena};
    while (*roff) {
        int i = 0;
        while (i < COUNT_OF(ESCAPES) && !text_starts_with(roff, ESCAPES[i].escape))
            i++;
        if (i < COUNT_OF(ESCAPES)) {
            text_add(&text, "%s", ESCAPES[i].text);
            roff += strlen(ESCAPES[i].escape);
        } else {
            text_add_bytes(&text, roff++, 1);
        }
    }
    return text_string(&text);
}

static void end_paragraph(Reader *reader)
{
    if (reader->in_rule && reader->paragraph.length > 0)
        VEC_PUSH(reader->arena, &reader->book.items[reader->book.count - 1].paragraphs,
                 text_string(&reader->paragraph));
    reader->paragraph = (Text){.arena = reader->arena};
}

static void take_request(Reader *reader, const char *line)
{
    const char *argument = line + strcspn(line, " ");
    argument += *argument != '\0';
    if (reader->place == IN_TAG) {
        reader->place = IN_PROSE;
        reader->in_rule = id_length(argument) == strlen(argument);
        if (reader->in_rule)
            VEC_PUSH(reader->arena, &reader->book, (RuleText){argument, reader->part, {0}});
        return;
    }
    if (text_starts_with(line, ".B ") || text_starts_with(line, ".I ")) {
        text_join(&reader->paragraph, " ", "%s%s" PLAIN, line[1] == 'B' ? STRONG : WARN,
                  from_roff(reader->arena, argument));
        return;
    }
    end_paragraph(reader);
    reader->place = text_starts_with(line, ".TP") ? IN_TAG : IN_PROSE;
    if (text_equal(line, ".TS"))
        reader->place = IN_TABLE_FORMAT;
    if (text_starts_with(line, ".SH")) {
        reader->part = from_roff(reader->arena, argument);
        reader->in_rule = false;
    }
}

static void take_table_line(Reader *reader, const char *line)
{
    Text *row = &reader->paragraph;
    bool runs_on =
        row->length > 0 && row->bytes[row->length - 1] != PLAIN[0] && !text_starts_with(line, "T}");
    text_add(row, "%s%s", runs_on ? " " : "", from_roff(reader->arena, line));
    reader->in_cell = strstr(line, "T{") || (reader->in_cell && !text_starts_with(line, "T}"));
    if (!reader->in_cell)
        end_paragraph(reader);
}

Rulebook rulebook_read(Arena *arena)
{
    Reader reader = {.arena = arena, .paragraph.arena = arena};
    Words lines = words_cut(arena, (const char *)PAGE, '\n');
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (line[0] == '.')
            take_request(&reader, line);
        else if (reader.place == IN_TABLE_FORMAT)
            reader.place = strchr(line, '.') ? IN_TABLE : IN_TABLE_FORMAT;
        else if (reader.place == IN_TABLE)
            take_table_line(&reader, line);
        else
            text_join(&reader.paragraph, " ", "%s", from_roff(arena, line));
    }
    return reader.book;
}

Rulebook rulebook_in_play(Arena *arena, const Tables *tables)
{
    Rulebook all = rulebook_read(arena);
    Rulebook book = {0};
    for (int i = 0; i < all.count; i++)
        if (rule_in_play(tables, all.items[i].id))
            VEC_PUSH(arena, &book, all.items[i]);
    return book;
}

const RuleText *rulebook_find(Rulebook book, const char *id)
{
    for (int i = 0; i < book.count; i++)
        if (strcasecmp(book.items[i].id, id) == 0)
            return &book.items[i];
    return NULL;
}

const char *rule_cited_in(Arena *arena, const char *message)
{
    const char *id = NULL;
    for (const char *at = strchr(message, '('); at; at = strchr(at + 1, '(')) {
        size_t length = id_length(at + 1);
        if (length > 0 && at[length + 1] == ')')
            id = arena_slice(arena, at + 1, length);
    }
    return id;
}
