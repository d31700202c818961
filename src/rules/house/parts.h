/* What the parts of the house rules share. */
#ifndef LUCKBOOK_RULES_HOUSE_PARTS_H
#define LUCKBOOK_RULES_HOUSE_PARTS_H

#include "luckbook/rules/house.h"

/* What a key names. */
typedef struct {
    const Field *list; /* NULL outside the lists */
    const char *row;   /* its name, which the campaign may not have */
    const Field *field;
    const char *part; /* the field's name as it was typed */
} Place;

/* False unless it is a field of the tables or has the form of a row's key. */
bool place_of(Arena *arena, const char *key, Place *place);
const char *place_key(Arena *arena, Place place);
const char *row_key(Arena *arena, const Field *list, const char *name);
bool unknown_setting(Arena *arena, const Tables *tables, const char *typed, Error *error);

/* The list of rows of that kind, or NULL. */
const Field *list_named(const char *kind);
/* The list whose rows a field names, as class.NAME.group does; NULL for any other field. */
const Field *list_referred_to(const Field *field);
const char *row_name(const Field *list, const void *row);
/* -1 if it isn't there. */
int row_index(const Field *list, const Tables *tables, const char *name);
/* NULL if it isn't there. */
const void *row_of(const Field *list, const Tables *tables, const char *name);

const char *value_text(Arena *arena, const Field *field, const void *record);
bool value_read(Arena *arena, const Field *field, const char *text, void *record, Error *error);
bool switch_read(Arena *arena, const char *text, bool *on, Error *error);

/* Tables on their way to becoming the campaign's. */
typedef struct {
    Play *play;
    Arena *arena;
    Tables tables;
    Amendments applied; /* under their proper keys */
    Faults faults;
} Proposal;

/* What no single value shows: figures that contradict each other or somebody's sheet. */
void check_proposal(Proposal *proposal);
void check_base_game(Proposal *proposal);

/* What those two are made of. A key has one fault at most. */
#define TOGETHER "`rules change` sets several keys together."
bool is_amended(const Proposal *proposal, const char *key);
void fault(Proposal *proposal, const char *key, const char *message);
void check_rising(Proposal *proposal, const char *key, Numbers numbers);
/* Rising, and from 1. */
void check_levels(Proposal *proposal, const char *key, Numbers levels);
void check_above(Proposal *proposal, const char *key, const char *dice, int floor,
                 const char *what);

/* G1: gives it the settings of that game, but for the campaign's own house rules. */
void propose_game(Proposal *proposal, Game game);
/* " Brom: AC 5 → 3. Mira: loses Mana.", once the campaign has its new tables. */
const char *sheets_changed(Play *play, const Tables *before);
void remark_on_kept_rules(Play *play);

/* Makes them the campaign's tables and records that, or fails with the faults. */
bool adopt_proposal(Proposal *proposal);

#endif
