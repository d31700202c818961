/* G1 and G3: the games, and the optional parts that they are made of. What belongs to a part that
 * is off is not "in play": nobody is shown it, and nobody can use it. */
#ifndef LUCKBOOK_MODEL_GAMES_H
#define LUCKBOOK_MODEL_GAMES_H

#include "luckbook/model/tables.h"

/* The built-in tables, with that game's settings. */
Tables game_tables(Game game);
/* The Luck of part B comes with the bonuses of S9 and the hit dice of S10. */
void use_luck_system(Tables *tables, LuckSystem system);

/* Each list is of words, with spaces between, and may be NULL. */
typedef struct {
    const char *key, *value; /* the setting that brings it in: "parts.mana", "on" */
    size_t offset;           /* of that switch in Tables */
    const char *title;       /* as in the middle of a sentence */
    const char *rules;       /* ids, or the letter of all the rules of a part */
    const char *options;     /* that bring its rules into other commands */
    const char
        *fields; /* facts, settings and kinds of row that only it needs; they can still be typed */
} OptionalPart;

/* The part that it belongs to, if that is off; or else NULL. Given NULL for the tables or the
 * word, each gives NULL. */
const OptionalPart *part_barring_rule(const Tables *tables, const char *rule);
const OptionalPart *part_barring_option(const Tables *tables, const char *option);
const OptionalPart *part_barring_field(const Tables *tables, const char *word);
const OptionalPart *part_barring_ability(const Tables *tables, Score ability);
const OptionalPart *part_barring_class(const Tables *tables, const char *name);

bool rule_in_play(const Tables *tables, const char *rule);
bool field_in_play(const Tables *tables, const char *word);
bool ability_in_play(const Tables *tables, Score ability);
bool class_in_play(const Tables *tables, const char *name);

/* Whether a casting is paid for in Mana (S6), and not in a memorized copy. */
bool casts_by_mana(const Tables *tables);

/* True if `barring` is NULL. Otherwise it refuses `what`, naming the switch. */
bool require_in_play(const OptionalPart *barring, const char *what, Error *error);

#endif
