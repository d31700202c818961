/* A party from a spreadsheet's CSV. Nothing here needs a campaign. */
#ifndef LUCKBOOK_COMMAND_FILES_SPREADSHEET_H
#define LUCKBOOK_COMMAND_FILES_SPREADSHEET_H

#include <stdint.h>
#include <stdio.h>

#include "luckbook/base/text.h"

typedef struct {
    int row;     /* as the spreadsheet numbers it */
    Words words; /* an `add`, which ends in his name */
} PartyMember;

typedef struct {
    VEC(PartyMember) members;
    Words ignored; /* the columns that mean nothing here */
} PartySheet;

/* `csv` is UTF-8, as from decoding_open. `size` is for showing progress, and 0 if unknown. */
bool party_sheet_read(Arena *arena, FILE *csv, int64_t size, PartySheet *party, Error *error);
bool party_sheet_too_big(Error *error);
void blame_row(Error *error, int row);

/* Its parts. */

/* Only the top, where the headings are sought, is ever held in memory. */
typedef struct {
    Text top;
    FILE *rest; /* NULL to read the top alone */
    int64_t size;
} CsvSource;

/* Gets each row that isn't blank, with trimmed cells that last for the call. False stops. */
typedef bool (*RowVisitor)(void *context, int row, Words cells);
typedef enum { ANY_QUOTES, PROPER_QUOTES } Quoting;
bool csv_visit_rows(const CsvSource *csv, char separator, Quoting quoting, RowVisitor visit,
                    void *context, Error *error);

/* An option of `add`, its NEW-NAME, or one of the two that only a spreadsheet has. */
typedef struct {
    const char *key; /* NULL if the column is ignored */
    enum { CELL_TEXT, CELL_NUMBER, CELL_FLAG } type;
} Column;

typedef VEC(Column) Columns;

#define NAME_COLUMN "NEW-NAME"
#define LEVEL_COLUMN "level"
#define MAX_HP_COLUMN "max-hp"

Columns columns_under(Arena *arena, Words headings);
/* Its place, or -1. */
int column_index(Columns columns, const char *key);
/* The `add` that a row stands for. */
bool row_to_words(Arena *arena, Columns columns, Words cells, char separator, Words *words,
                  Error *error);

#endif
