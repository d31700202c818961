/* The ledger for a spreadsheet. No cell can run as a formula, or holds a control character. */
#ifndef LUCKBOOK_VIEW_LEDGER_CSV_H
#define LUCKBOOK_VIEW_LEDGER_CSV_H

#include <stdio.h>

#include "luckbook/model/entry.h"

void csv_write_headings(FILE *stream);
void csv_write_entry(FILE *stream, Arena *arena, const Tables *tables, const Entry *entry);

#endif
