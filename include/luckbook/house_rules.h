/* The rule tables as settings that a campaign can read and change by key. */
#ifndef LUCKBOOK_HOUSE_RULES_H
#define LUCKBOOK_HOUSE_RULES_H

#include "luckbook/play.h"

typedef struct {
    const char *key;   /* "luck.cost.critical" */
    const char *value; /* as `rules set` takes it; "" if it has none */
    const char *usual; /* the built-in value; NULL in a row that the campaign added */
    const Field *field;
} Setting;

typedef VEC(Setting) Settings;

/* Every one, in the order of the tables. */
Settings settings_of(Arena *arena, const Tables *tables);

#endif
