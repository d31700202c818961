/* Where a command's answer goes, and the text and JSON forms of each view. */
#ifndef LUCKBOOK_VIEW_OUTPUT_H
#define LUCKBOOK_VIEW_OUTPUT_H

#include <jansson.h>
#include <stdio.h>

#include "luckbook/book/history.h"
#include "luckbook/view/view.h"

typedef enum {
    OUTPUT_PLAIN,
    OUTPUT_COLOUR, /* with a terminal's escape codes */
    OUTPUT_INKED,  /* with ink marks left in, for the screen to draw */
    OUTPUT_JSON,
} OutputStyle;

typedef struct {
    FILE *stream; /* NULL drops everything */
    OutputStyle style;
    bool ascii;
    int width; /* of the terminal, for wrapping; 0 never wraps */
} Output;

/* One line of inked text. No control character in it gets through. */
void output_line(const Output *output, const char *inked);
/* `lead`, then `body` wrapped beside it. */
void output_hanging(const Output *output, const char *lead, const char *body);
/* Rows of inked cells, in aligned columns. The last column wraps. */
typedef VEC(Words) Grid;
void grid_add(Arena *arena, Grid *grid, const char *const *cells);
#define GRID_ROW(arena, grid, ...) grid_add(arena, grid, (const char *const[]){__VA_ARGS__, NULL})
void output_grid(const Output *output, const Grid *grid);
/* Whether output_grid would stay within the width. */
bool output_grid_fits(const Output *output, const Grid *grid);
/* Writes `before` and then the value, which it releases. */
void output_json_part(const Output *output, const char *before, json_t *value);
/* Writes the value on a line and releases it. */
void output_json(const Output *output, json_t *value);
/* Writes {"KEY": "all the rest of `text`"} on a line. False, with errno, if it can't be read. */
bool output_json_text(const Output *output, const char *key, FILE *text);
/* The message goes to `messages`, and in JSON style the error's value to `output` as well. */
void output_error(const Output *output, const Output *messages, const Error *error);

void print_party(const Output *output, Arena *arena, const State *state);
void print_sheet(const Output *output, Arena *arena, const State *state,
                 const Character *character);
/* In JSON, an array. */
void print_sheets(const Output *output, Arena *arena, const State *state, Characters characters);
/* The party or, unless `character` is NULL, his sheet, marked as the past. */
void print_past(const Output *output, Arena *arena, const State *past, const Character *character);
bool print_sessions(const Output *output, Book *book, const State *state, Error *error);
void print_requests(const Output *output, Arena *arena, const State *state);
void print_timers(const Output *output, Arena *arena, const State *state);
/* Those that have been loaded. */
void print_random_tables(const Output *output, Arena *arena, const State *state);
void print_random_table(const Output *output, Arena *arena, const RandomTable *table);
void print_luck_menu(const Output *output, Arena *arena, LuckMenu menu);

/* Prints entries one at a time, so that a ledger of any length needs no more memory than one. */
typedef struct {
    const Output *output;
    const State *state;
    bool as_outcome;        /* {"entries": [...]}, and no headings for days */
    bool time_passed;       /* in that outcome */
    const Request *request; /* that it made */
    int64_t printed;
    int day;
} EntryPrinter;

void print_entry(EntryPrinter *printer, const Entry *entry);
void print_entries_end(EntryPrinter *printer, Words remarks);
void print_outcome(const Output *output, const Outcome *outcome);

#endif
