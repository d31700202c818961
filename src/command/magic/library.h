/* The commands that read and change the list of all spells, and what they share. */
#ifndef LUCKBOOK_COMMAND_MAGIC_LIBRARY_H
#define LUCKBOOK_COMMAND_MAGIC_LIBRARY_H

#include <stdio.h>

#include "command/spreadsheet/spreadsheet.h"
#include "luckbook/model/spell.h"

bool run_spell_define(Call *call);
bool run_spell_import(Call *call);
/* --class, which may be any class that casts from the list. Left out, it changes nothing. */
bool arg_spell_list(Call *call, SpellList *list);

typedef struct {
    VEC(RowCommand) commands; /* a `spell define` for each row */
    Words remarks;            /* what was passed over */
} SpellSheet;

/* `csv` is UTF-8, as from decoding_open. */
bool spell_sheet_read(Arena *arena, FILE *csv, SpellSheet *spells, Error *error);

#endif
