/* The rule tables as settings that a campaign can read and change by key. */
#ifndef LUCKBOOK_RULES_HOUSE_H
#define LUCKBOOK_RULES_HOUSE_H

#include "luckbook/rules/play.h"

typedef struct {
    const char *key;   /* "luck.cost.critical" */
    const char *value; /* as `rules set` takes it; "" if it has none */
    const char *usual; /* the game's own value; NULL in a row that the campaign added */
    const Field *field;
    const char *row; /* "use.critical"; NULL outside the lists */
} Setting;

typedef VEC(Setting) Settings;

/* Every one, in the order of the tables. */
Settings settings_of(Arena *arena, const Tables *tables);
/* Without those of the parts that are off (G3). */
Settings settings_in_play(Arena *arena, const Tables *tables);

/* Whether it differs from the rules of the game. */
bool setting_is_changed(const Setting *setting);
/* Those with that key, or under that start of a key, or of that rule. Fails if there are none. */
bool settings_choose(Arena *arena, const Tables *tables, const char *typed, Settings *chosen,
                     Error *error);
/* The built-in rows that the campaign has removed, as in "race.orc". */
Words rows_removed(Arena *arena, const Tables *tables);

/* "race", "class", …: the lists that rows can be added to. */
Words row_kinds(Arena *arena);
Words row_names_of(Arena *arena, const Tables *tables, const char *kind);

/* One change. Besides its fields, a row has the keys `like`, the row that it starts as a copy of
 * if it is new, and `remove`. */
typedef struct {
    const char *key, *value;
    int line; /* in a file, or 0 */
} Amendment;

typedef VEC(Amendment) Amendments;

typedef struct {
    ErrorKind kind;
    int line;        /* or 0 */
    const char *key; /* NULL in a line that has none */
    const char *message;
} Fault;

typedef VEC(Fault) Faults;

/* Checking stops at this many. */
enum { MOST_FAULTS = 100 };

/* Each makes one entry, or fails naming every fault. The first may add rows, and also reports the
 * `faults` that were found in reading the amendments. */
bool amend_rules(Play *play, Amendments amendments, Faults faults);
bool set_rule(Play *play, const char *key, const char *value);
/* G1. The campaign's own house rules stay. */
bool change_game(Play *play, Game game);
/* With no `like`, it starts with the numbers of the first of its kind. */
bool add_rule_row(Play *play, const char *kind, const char *name, const char *like);
bool remove_rule_row(Play *play, const char *kind, const char *name);

#endif
