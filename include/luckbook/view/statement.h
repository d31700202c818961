/* The story of one balance, like a bank's statement. Texts are inked. */
#ifndef LUCKBOOK_VIEW_STATEMENT_H
#define LUCKBOOK_VIEW_STATEMENT_H

#include "luckbook/book/history.h"
#include "luckbook/view/output.h"

/* The entry that gave Life back. */
typedef struct {
    EntryId id;
    Minute minute;
    const char *text;
} LossCure;

/* Life that one entry took for one cause, and what has become of it. */
typedef struct {
    EntryId entry;
    Minute minute;
    Cause cause;
    int points, returned;
    LossCure cure; /* the last to return some of it */
} Loss;

typedef struct {
    const State *state;
    const Character *character;
    const char *title;   /* "Brom's Life" */
    const char *closing; /* "Life now: 12, of 14 earned" */
    MovementCursor cursor;
    VEC(Loss) losses; /* oldest first */
} Statement;

typedef struct {
    Movement movement;
    const char *session; /* "4", or "-" between sessions */
    int day;
    const char *what;             /* and by whom */
    const char *change, *balance; /* "-2" and "12" */
    const char *cure;             /* of a loss of Life: what would or did return it; else "" */
    LIST(Loss) losses;
} StatementRow;

typedef VEC(StatementRow) StatementRows;

/* What can be said of it without the ledger. */
Statement statement_unread(Arena *arena, const State *state, const Character *character,
                           Measure measure);
/* Refused if he has no such balance, or the seat may not see it. */
bool statement_open(Statement *statement, Arena *arena, Book *book, const State *state,
                    const Character *character, Measure measure, Error *error);
/* The next stretch, oldest first. Call it until `statement->cursor.finished`. */
StatementRows statement_next(Statement *statement, Arena *arena, Book *book, Error *error);

bool print_statement(const Output *output, Statement *statement, Book *book, Error *error);

#endif
