/* From libcsv's cells to numbered rows. */
#include <csv.h>
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/io/progress.h"
#include "parts.h"

typedef struct {
    RowVisitor visit;
    void *context;
    Error *error;
    char separator;
    bool stopped;
    bool after_return;
    int row;
    Arena arena; /* holds the row so far */
    Words cells;
    int blanks; /* cells held back, so that a row never ends in them */
    size_t bytes;
} Reader;

void blame_row(Error *error, int row)
{
    error_prefix(error, "Nothing was imported, because of row %d: ", row);
}

static void stop_at(Reader *reader, const char *fault)
{
    if (!reader->stopped && !failed(reader->error)) {
        error_set(reader->error, ERROR_INPUT, NULL, "%s", fault);
        blame_row(reader->error, reader->row);
    }
    reader->stopped = true;
}

static void stop_if_too_long(Reader *reader, size_t bytes)
{
    if (bytes > LIMIT_LINE)
        stop_at(reader, "A row can be at most 64 KiB long. Shorten it, or close its open quote.");
}

static const char *cell_text(Arena *arena, const char *bytes, size_t length)
{
    char *text = arena_slice(arena, bytes, length);
    text_plain_spaces(text);
    return text_trim(arena, text);
}

static void end_cell(void *bytes, size_t length, void *context)
{
    Reader *reader = context;
    stop_if_too_long(reader, reader->bytes += length + 1);
    const char *text = reader->stopped || !length ? "" : cell_text(&reader->arena, bytes, length);
    if (!*text) {
        reader->blanks++;
        return;
    }
    for (; reader->blanks > 0; reader->blanks--)
        VEC_PUSH(&reader->arena, &reader->cells, "");
    VEC_PUSH(&reader->arena, &reader->cells, text);
}

static void end_row(int ending, void *context)
{
    Reader *reader = context;
    bool rest_of_ending = ending == '\n' && reader->after_return && reader->bytes == 0;
    reader->after_return = ending == '\r';
    if (reader->row > LIMIT_ROWS && !rest_of_ending)
        stop_at(reader, "A spreadsheet can have at most 1,048,576 rows. Save only the party's.");
    if (reader->separator == MARKDOWN_SEPARATOR)
        reader->cells = markdown_cells(&reader->arena, reader->cells);
    if (!reader->stopped && reader->cells.count > 0 && !is_markdown_frame(reader->cells))
        reader->stopped = !reader->visit(reader->context, reader->row, reader->cells);
    reader->row += !rest_of_ending;
    arena_free(&reader->arena);
    reader->cells = (Words){0};
    reader->blanks = 0;
    reader->bytes = 0;
}

/* The bytes that follow the first `done`. 0 at the end. */
static size_t next_block(const CsvSource *csv, size_t done, char block[BUFSIZ], Reader *reader)
{
    if (done < csv->top.length) {
        size_t length = csv->top.length - done < BUFSIZ ? csv->top.length - done : BUFSIZ;
        memcpy(block, csv->top.bytes + done, length);
        return length;
    }
    if (!csv->rest)
        return 0;
    size_t length = fread(block, 1, BUFSIZ, csv->rest);
    if (done + length > LIMIT_FILE)
        party_sheet_too_big(reader->error);
    reader->stopped = failed(reader->error);
    return reader->stopped ? 0 : length;
}

/* A quote inside a cell that didn't begin with one is an inch mark. Only that one byte is let off,
 * or a quote left open could swallow whole rows unnoticed. */
static bool parse_block(struct csv_parser *parser, const char *block, size_t length, Reader *reader)
{
    size_t done = 0;
    while ((done += csv_parse(parser, block + done, length - done, end_cell, end_row, reader)) <
           length) {
        if (parser->quoted || block[done] != '"')
            return false;
        unsigned char options = (unsigned char)csv_get_opts(parser);
        csv_set_opts(parser, (unsigned char)(options & ~CSV_STRICT));
        done += csv_parse(parser, block + done, 1, end_cell, end_row, reader);
        csv_set_opts(parser, options);
    }
    return true;
}

bool csv_visit_rows(const CsvSource *csv, char separator, Quoting quoting, RowVisitor visit,
                    void *context, Error *error)
{
    static const char BAD_QUOTE[] = "A quote (\") is left open or is out of place. Put the whole "
                                    "cell in quotes, and double any quote inside it.";
    Reader reader = {visit, context, error, separator, .row = 1};
    struct csv_parser parser;
    csv_init(&parser,
             CSV_REPALL_NL | (quoting == PROPER_QUOTES ? CSV_STRICT | CSV_STRICT_FINI : 0));
    csv_set_delim(&parser, (unsigned char)separator);
    if (separator == MARKDOWN_SEPARATOR)
        csv_set_quote(&parser, '\0');
    char block[BUFSIZ];
    size_t length = 0;
    for (size_t done = 0; !reader.stopped && (length = next_block(csv, done, block, &reader)) > 0;
         done += length) {
        if (!parse_block(&parser, block, length, &reader))
            stop_at(&reader, BAD_QUOTE);
        stop_if_too_long(&reader, csv_get_buffer_size(&parser));
        progress_report("Reading", (int64_t)done, csv->size);
    }
    if (!reader.stopped && csv_fini(&parser, end_cell, end_row, &reader) != 0)
        stop_at(&reader, BAD_QUOTE);
    csv_free(&parser);
    arena_free(&reader.arena);
    return !failed(error);
}
