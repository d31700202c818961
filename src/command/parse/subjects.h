/* Whom a command that only reads is about. */
#ifndef LUCKBOOK_COMMAND_PARSE_SUBJECTS_H
#define LUCKBOOK_COMMAND_PARSE_SUBJECTS_H

#include "command/call.h"

typedef struct {
    Characters named; /* none if NAMES was left out */
    bool is_list;     /* and not one name, however many it came to */
} Subjects;

typedef bool ReadOne(Call *call, const char *key, Character **character);

/* NAMES. `read_one` finds each who is named by himself, and so may be retired or the stash. */
bool arg_subjects(Call *call, ReadOne *read_one, Subjects *subjects);

#endif
