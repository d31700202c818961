/* Reading a file of house rules into amendments. */
#include <errno.h>
#include <ini.h>
#include <string.h>
#include <sys/stat.h>

#include "command/call.h"
#include "files.h"
#include "luckbook/io/line.h"

enum { MOST_AMENDMENTS = 20000 };

static const char BLANKS[] = " \t";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

typedef struct {
    Arena *arena;
    Error *error;
    FILE *file;
    char *buffer;     /* of LIMIT_LINE + 1 bytes */
    const char *line; /* all of the one that inih has the start of */
    int number;
    bool understood;
    bool in_broken_section; /* whose keys inih would lay to the section before */
    Amendments *amendments;
    Faults *faults;
} Reader;

static void add_fault(Reader *reader, const char *key, const char *message)
{
    VEC_PUSH(reader->arena, reader->faults, (Fault){ERROR_INPUT, reader->number, key, message});
    reader->understood = true;
}

/* Without its indent, which inih would take to continue the last one. NULL if no more can be read.
 */
static const char *cut_line(Reader *reader)
{
    char *line = reader->buffer;
    LineRead result = line_read(reader->file, line);
    reader->number++;
    if (result == LINE_TOO_LONG)
        add_fault(reader, NULL, "A line can be at most 64 KiB long. Shorten it.");
    else if (result == LINE_NOT_TEXT)
        error_set(reader->error, ERROR_INPUT, NULL,
                  "It is UTF-16 (\"Unicode\"), or not text at all. Save it as UTF-8.");
    if (result != LINE_WHOLE)
        return NULL;
    text_plain_spaces(line);
    if (text_starts_with(line, BYTE_ORDER_MARK))
        line += strlen(BYTE_ORDER_MARK);
    return line + strspn(line, BLANKS);
}

/* inih tells only of its first fault, so a line that it passes over in silence is noted here. */
static char *next_line(char *buffer, int size, void *stream)
{
    Reader *reader = stream;
    if (!reader->understood)
        add_fault(reader, text_excerpt(reader->arena, reader->line),
                  "This is not KEY = VALUE, a [section] or a ; comment.");
    while (reader->faults->count < MOST_FAULTS && reader->amendments->count <= MOST_AMENDMENTS) {
        const char *line = cut_line(reader);
        if (!line)
            break;
        if (!*line || *line == ';' || *line == '#')
            continue;
        if (!text_is_utf8(line)) {
            add_fault(reader, NULL, "This is not UTF-8 text. Save the file as UTF-8.");
        } else {
            const char *end = *line == '[' ? strchr(line, ']') : NULL;
            const char *after = end ? end + 1 + strspn(end + 1, BLANKS) : "";
            reader->line = line;
            if (*line == '[')
                reader->in_broken_section = !end;
            reader->understood = end && (!*after || *after == ';' || *after == '#');
            /* From r59 on, inih discards what follows a full buffer that has no newline. */
            snprintf(buffer, (size_t)size, "%.*s\n", size - (int)sizeof "\n", line);
            return buffer;
        }
    }
    return NULL;
}

static bool starts_comment(const char *text)
{
    return (*text == ';' || *text == '#') && strchr(BLANKS, text[-1]);
}

/* Up to a comment. In quotes it may hold anything, with "" for a quote. NULL if they don't end. */
static const char *read_value(Arena *arena, const char *text)
{
    Text value = {.arena = arena};
    text += strspn(text, BLANKS);
    if (*text == '"') {
        for (text++; *text != '"' || *++text == '"'; text++) {
            if (!*text)
                return NULL;
            text_add_bytes(&value, text, 1);
        }
    }
    for (; *text && !starts_comment(text); text++)
        text_add_bytes(&value, *text == '\t' ? " " : text, 1);
    return text_trim(arena, text_string(&value));
}

/* inih's own value stops at 200 bytes, so it is taken from the whole line. */
static int take_pair(void *user, const char *section, const char *name, const char *cut_value)
{
    (void)cut_value;
    Reader *reader = user;
    reader->understood = true;
    if (reader->in_broken_section)
        return true;
    Arena *arena = reader->arena;
    char *key = arena_printf(arena, "%s%s%s", text_trim(arena, section), *section ? "." : "", name);
    text_scrub(key); /* inih may have cut a long section inside a character */
    const char *value = read_value(arena, reader->line + strcspn(reader->line, "=:") + 1);
    if (value)
        VEC_PUSH(arena, reader->amendments, (Amendment){key, value, reader->number});
    else
        add_fault(reader, text_excerpt(arena, key), "Its quote is never closed.");
    return true;
}

/* NULL on failure. */
static FILE *open_plain_file(const char *path, Error *error)
{
    struct stat status;
    FILE *file = NULL;
    bool found = stat(path, &status) == 0;
    if (found && !S_ISREG(status.st_mode))
        error_set(error, ERROR_INPUT, NULL, "It is not a plain file. Save the rules in one.");
    else if (found && status.st_size > LIMIT_FILE)
        error_set(error, ERROR_INPUT, NULL, "A file can be at most 256 MiB. Split it up.");
    else if (!found || !(file = fopen(path, "re")))
        error_set(error, ERROR_INPUT, NULL, "It can't be read: %s.", strerror(errno));
    return file;
}

bool read_rules_file(Call *call, const char *path, Amendments *amendments, Faults *faults)
{
    FILE *file = open_plain_file(path, call->error);
    if (!file)
        return false;
    if (!require_not_a_campaign(file, call->error)) {
        fclose(file);
        return false;
    }
    char buffer[LIMIT_LINE + 1];
    Reader reader = {call->arena,     call->error,        file,
                     buffer,          .understood = true, .amendments = amendments,
                     .faults = faults};
    ini_parse_stream(next_line, &reader, take_pair, &reader);
    if (ferror(file))
        error_set(call->error, ERROR_INPUT, NULL, "It can't be read to its end. Try again.");
    fclose(file);
    if (failed(call->error))
        return false;
    if (amendments->count > MOST_AMENDMENTS)
        return bad_input(call->error, "A file can hold at most 20,000 settings. Split it up.");
    drop_outdated_settings(call->arena, amendments);
    return amendments->count + faults->count > 0 ||
           bad_input(call->error, "It holds no setting. `rules export` shows what they look like.");
}
