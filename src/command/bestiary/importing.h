/* What the imports of monsters and of encounters share. Each leaves ordinary commands in the
 * ledger, so that it can run again without its file. */
#ifndef LUCKBOOK_COMMAND_BESTIARY_IMPORTING_H
#define LUCKBOOK_COMMAND_BESTIARY_IMPORTING_H

#include <jansson.h>

#include "bestiary.h"
#include "luckbook/statblock/statblock.h"

typedef struct {
    Call *call;
    Call trial; /* for reading figures, whose faults are gathered and don't stop it */
    Play play;
    Error fault;
    json_t *taken; /* the keys of the names that the text has used, each with how often */
    json_t *known; /* those of the campaign's own, each with its place among the state's entities */
    Instructions instructions;
    const char *last_planned; /* the name of the record that the last of those is about */
    Words faults, remarks, differences;
    Words kept; /* the names of those that differ from the campaign's own */
    int added, unchanged;
} Import;

typedef const char *(*KeyMaker)(Arena *arena, const char *name);

/* Gives `plan` the whole text of `file`, then does all that it has planned, or nothing. */
bool import_as_planned(Call *call, FILE *file, const Shape *shape,
                       void (*plan)(Import *import, const char *text));
/* False if it is unfit, and then it is among the faults. `line` is the text's first. */
bool take_block(Import *import, const StatBlock *block, int line, Monster *monster);
/* Moves import->fault among the faults. */
void note_fault(Import *import, int line, const char *name);
/* The name itself, or "Orc (2)" if the text has used it. */
const char *unused_name(Import *import, const char *name, KeyMaker key_of);
/* The campaign's own record with that key, or NULL. */
const void *known_record(const Import *import, const char *key);
/* Counts one that the campaign has already, and says whether it is to be replaced. */
bool replaces_known(Import *import, const char *name, bool same);
/* Tells of a part of the record `name`, unless it is as it was. A part that it lacks is NULL. */
void note_difference(Import *import, const char *name, const char *part, const char *old,
                     const char *new);
void note_monster_differences(Import *import, const char *name, const Monster *old,
                              const Monster *new);
/* "a; b; and 3 more". */
const char *first_few(Arena *arena, Words all, int most, const char *separator);
/* `arguments` ends in NULL. */
void plan_command(Import *import, const char *name, Words options, const char *const *arguments);

#endif
