/* Lines, columns and JSON values on their way to a stream. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "luckbook/io/line.h"
#include "luckbook/io/progress.h"
#include "luckbook/view/output.h"

enum { COLUMN_GAP = 2, NARROWEST_WRAP = 24 };

static void switch_ink(const Output *output, Ink ink)
{
    static const char *const CODES[INK_COUNT] = {
        [INK_PLAIN] = "",   [INK_STRONG] = ";1", [INK_DIM] = ";2",
        [INK_GOOD] = ";32", [INK_WARN] = ";33",  [INK_BAD] = ";1;31",
        [INK_LIFE] = ";35", [INK_LUCK] = ";36",  [INK_TITLE] = ";1;34",
    };
    if (output->style == OUTPUT_COLOUR)
        fprintf(output->stream, "\033[0%sm", CODES[ink]);
    else if (output->style == OUTPUT_INKED)
        fputs(ink_mark(ink), output->stream);
}

static void put_glyph(const Output *output, int32_t code)
{
    utf8proc_uint8_t bytes[4];
    if (code < 0x80)
        putc_unlocked(code, output->stream);
    else if (output->ascii)
        fputs(ink_ascii(code), output->stream);
    else
        fwrite(bytes, 1, (size_t)utf8proc_encode_char(code, bytes), output->stream);
}

void output_line(const Output *output, const char *inked)
{
    if (!output->stream)
        return;
    progress_give_way(output->stream);
    Glyph glyph = {.ink = INK_PLAIN};
    Ink ink = INK_PLAIN;
    int spaces = 0; /* held back, so that no line ends in them */
    while (ink_next(&inked, &glyph)) {
        if (glyph.code == ' ') {
            spaces++;
            continue;
        }
        for (; spaces > 0; spaces--)
            putc_unlocked(' ', output->stream);
        if (glyph.ink != ink)
            switch_ink(output, ink = glyph.ink);
        put_glyph(output, glyph.code);
    }
    if (ink != INK_PLAIN)
        switch_ink(output, INK_PLAIN);
    putc_unlocked('\n', output->stream);
}

void output_hanging(const Output *output, const char *lead, const char *body)
{
    Arena arena = {0};
    int indent = ink_width(lead);
    Words lines = {0};
    if (output->width - indent >= NARROWEST_WRAP)
        lines = ink_wrap(&arena, body, output->width - indent);
    if (lines.count == 0)
        VEC_PUSH(&arena, &lines, body);
    for (int i = 0; i < lines.count; i++)
        output_line(output,
                    arena_printf(&arena, "%s" PLAIN "%s",
                                 i == 0 ? lead : ink_pad(&arena, "", indent), lines.items[i]));
    arena_free(&arena);
}

void grid_add(Arena *arena, Grid *grid, const char *const *cells)
{
    VEC_PUSH(arena, grid, words_from(arena, cells));
}

/* A row's last cell takes what room it likes, so a row of one cell can be a heading. */
static int column_width(const Grid *grid, int column)
{
    int width = 0;
    for (int i = 0; i < grid->count; i++)
        if (column < grid->items[i].count - 1)
            width = max_int(width, ink_width(grid->items[i].items[column]));
    return width;
}

bool output_grid_fits(const Output *output, const Grid *grid)
{
    for (int i = 0; i < grid->count && output->width > 0; i++) {
        const Words *row = &grid->items[i];
        int needed = min_int(ink_width(row->items[row->count - 1]), NARROWEST_WRAP);
        for (int column = 0; column < row->count - 1; column++)
            needed += column_width(grid, column) + COLUMN_GAP;
        if (needed > output->width)
            return false;
    }
    return true;
}

void output_grid(const Output *output, const Grid *grid)
{
    Arena arena = {0};
    VEC(int) widths = {0};
    for (int i = 0; i < grid->count; i++) {
        const Words *row = &grid->items[i];
        Text lead = {.arena = &arena};
        for (int column = 0; column < row->count - 1; column++) {
            if (column == widths.count)
                VEC_PUSH(&arena, &widths, column_width(grid, column));
            if (widths.items[column] > 0)
                text_add(&lead, "%s" PLAIN,
                         ink_pad(&arena, row->items[column], widths.items[column] + COLUMN_GAP));
        }
        output_hanging(output, text_string(&lead), row->items[row->count - 1]);
    }
    arena_free(&arena);
}

void output_json_part(const Output *output, const char *before, json_t *value)
{
    if (output->stream) {
        progress_give_way(output->stream);
        fputs(before, output->stream);
        /* Escaped, so that no control character of any range reaches a terminal. */
        json_dump_callback(value, line_add_json, output->stream,
                           JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15) | JSON_ENCODE_ANY);
    }
    json_decref(value);
}

void output_json(const Output *output, json_t *value)
{
    output_json_part(output, "", value);
    output_line(output, "");
}

static bool put_unquoted(FILE *stream, const char *text, size_t length)
{
    json_t *string = json_stringn(text, length);
    if (!string) {
        errno = EILSEQ;
        return false;
    }
    char *quoted = json_dumps(string, JSON_ENSURE_ASCII | JSON_ENCODE_ANY);
    if (!quoted)
        out_of_memory();
    line_add_json(quoted + 1, strlen(quoted) - 2, stream);
    free(quoted);
    json_decref(string);
    return true;
}

/* A line at a time, so that no character is cut in two. */
bool output_json_text(const Output *output, const char *key, FILE *text)
{
    if (!output->stream)
        return true;
    output_json_part(output, "{", json_string(key));
    fputs(": \"", output->stream);
    char *line = NULL;
    size_t room = 0;
    bool sound = true;
    for (ssize_t length;
         sound && !ferror(output->stream) && (length = getline(&line, &room, text)) > 0;)
        sound = put_unquoted(output->stream, line, (size_t)length);
    free(line);
    output_line(output, "\"}");
    return sound && !ferror(text);
}

void output_error(const Output *output, const Output *messages, const Error *error)
{
    Arena arena = {0};
    Words lines = words_cut(&arena, error->message, '\n');
    for (int i = 0; i < lines.count; i++)
        output_hanging(messages, "", lines.items[i]);
    arena_free(&arena);
    if (output->style == OUTPUT_JSON)
        output_json(output, json_pack("{s{ss ss ss? sb}}", "error", "kind",
                                      error_kind_word(error->kind), "message", error->message,
                                      "rule", error->rule, "needs_yes", error->needs_yes));
}
