/* Characters and monsters from a spreadsheet's CSV or a Markdown table, as commands. */
#ifndef LUCKBOOK_COMMAND_SPREADSHEET_SPREADSHEET_H
#define LUCKBOOK_COMMAND_SPREADSHEET_SPREADSHEET_H

#include <stdint.h>
#include <stdio.h>

#include "command/call.h"

typedef enum { AC_UNSTATED, AC_ASCENDING, AC_DESCENDING } AcOrder;

/* What is known of a sheet from outside it. */
typedef struct {
    const State *state; /* with its catalogue and its spells loaded */
    const Tables *tables;
    Arguments defaults; /* options of `add`, for what a row leaves out */
    AcOrder ac_order;
    int64_t size; /* for showing progress; 0 if unknown */
} SheetSetting;

typedef struct {
    int row; /* as the spreadsheet numbers it */
    Words words;
} RowCommand;

/* One that gives both an Armor Class and things to wear. */
typedef struct {
    int row;
    const char *name, *ac;
} ArmoredRow;

typedef struct {
    const char *column, *name;
    int count;
} ListedSpell;

typedef VEC(ListedSpell) ListedSpells;

typedef struct {
    int row;
    const char *name;
    ListedSpells spells;
} CasterOnSheet;

typedef struct {
    VEC(RowCommand) commands; /* for each row an `add`, and then those that fit him out */
    Words remarks;            /* all that was passed over, or not taken as it stands */
    const char *note;         /* what a message that names a row needs said, or NULL */
    VEC(ArmoredRow) armored;
    VEC(CasterOnSheet) casters;
} PartySheet;

Arguments options_of_add(Arena *arena);
/* `csv` is UTF-8, as from decoding_open. */
bool party_sheet_read(Arena *arena, FILE *csv, const SheetSetting *setting, PartySheet *party,
                      Error *error);
/* Given the state that its commands lead to, adds those that make each sheet show its row's. */
void party_correct_armor_classes(Arena *arena, PartySheet *party, const State *fitted_out);
/* Likewise those for spellbooks and daily lists. `library` has the campaign's own spells. */
void party_add_spells(Arena *arena, PartySheet *party, const State *library, const State *made);
/* NULL if none has that name. */
const Character *character_of_row(Arena *arena, const State *state, const char *name);
bool party_sheet_too_big(Error *error);
void blame_row(Error *error, int row);

#endif
