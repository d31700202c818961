/* A sheet that gives each character a column, turned so that each has a row. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "parts.h"

enum { MOST_HEADINGS = 200 };

typedef struct {
    Arena *arena;
    VEC(Words) rows;
    int width;
} KeptRows;

static bool keep_row(void *context, int row, Words cells)
{
    (void)row;
    KeptRows *kept = context;
    VEC_PUSH(kept->arena, &kept->rows, words_copy(kept->arena, cells));
    kept->width = max_int(kept->width, cells.count);
    return kept->rows.count <= MOST_HEADINGS;
}

static void add_quoted(Text *csv, const char *cell)
{
    text_add_bytes(csv, "\"", 1);
    for (; *cell; cell++)
        text_add_bytes(csv, *cell == '"' ? "\"\"" : cell, *cell == '"' ? 2 : 1);
    text_add_bytes(csv, "\"", 1);
}

Text csv_transposed(Text csv, char separator, char new_separator)
{
    KeptRows kept = {.arena = csv.arena};
    Text turned = {.arena = csv.arena};
    if (!csv_visit_rows(&(CsvSource){.top = csv}, separator, PROPER_QUOTES, keep_row, &kept,
                        &(Error){0}) ||
        kept.rows.count > MOST_HEADINGS || kept.width > 2 * LIMIT_CHARACTERS)
        return turned;
    for (int column = 0; column < kept.width; column++) {
        for (int row = 0; row < kept.rows.count; row++) {
            Words cells = kept.rows.items[row];
            add_quoted(&turned, column < cells.count ? cells.items[column] : "");
            text_add_bytes(&turned, &new_separator, 1);
        }
        text_add_bytes(&turned, "\n", 1);
    }
    return turned;
}
