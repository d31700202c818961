/* A campaign as JSON Lines: a header, a line for each row of each table, and an end line. */
#ifndef LUCKBOOK_STORE_TRANSFER_LINES_H
#define LUCKBOOK_STORE_TRANSFER_LINES_H

#include "store/database.h"

/* In the order in which they are written, so that a row refers only to earlier ones. */
typedef enum { TABLE_ENTITY, TABLE_COMMAND, TABLE_ENTRY, TABLE_CHANGE, TABLE_COUNT } Table;

extern const char *const TABLE_WORDS[];

/* The row that was just inserted, whose id is `id`, holds only what luckbook could have written. */
bool check_imported_row(Store *store, Arena *arena, Table table, int64_t id, Error *error);
/* Checks a row of `change`, given in the order of its columns, and makes it in `state`. */
bool apply_imported_change(Store *store, Arena *arena, const Value *row, Error *error);

#endif
