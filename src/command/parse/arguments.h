/* Reading a command's arguments. Each arg_ function takes an argument's key; one that was left out
 * succeeds, and changes nothing. */
#ifndef LUCKBOOK_COMMAND_PARSE_ARGUMENTS_H
#define LUCKBOOK_COMMAND_PARSE_ARGUMENTS_H

#include "command/table.h"
#include "luckbook/rules/character.h"
#include "luckbook/rules/luck.h"

const char *arg(const Call *call, const char *key);
bool arg_int(Call *call, const char *key, int least, int most, int *value);
bool arg_maybe(Call *call, const char *key, int least, int most, Maybe *value);
/* A number or dice, and never below 0. */
bool arg_amount(Call *call, const char *key, const char *purpose, int *amount);
/* The same, left for a rule to roll. */
bool arg_dice(Call *call, const char *key, const char *purpose, const char **dice);
bool arg_bonus(Call *call, const char *key, int *bonus);
bool arg_save(Call *call, const char *key, Save *save);
/* --luck and --burn. */
bool arg_luck(Call *call, LuckSpending *luck);
bool arg_duration(Call *call, const char *key, Minute *minutes);
/* The place of the word among the usage's a|b|c. */
bool arg_choice(Call *call, const char *key, int *index);
/* Trimmed; NULL if it was left out or is blank. */
const char *arg_text(const Call *call, const char *key);
/* Somebody in play. */
bool arg_character(Call *call, const char *key, Character **character);
/* A player character in play. */
bool arg_seat(Call *call, const char *key, Character **character);
/* In play or retired. */
bool arg_anyone(Call *call, const char *key, Character **character);
/* Several, where a shortened name stands for one of the retired. */
bool arg_retired(Call *call, const char *key, Characters *characters);
/* A range among them passes over the retired. */
bool arg_characters(Call *call, const char *key, Characters *characters);
/* For what can't be done to the dead: a range passes over them too. */
bool arg_living(Call *call, const char *key, Characters *characters);
/* The same, where a group's name stands for all of it. */
bool arg_groups(Call *call, const char *key, Characters *characters);
/* --half, which may name only those among the targets. */
bool arg_saved(Call *call, Characters targets, Characters *saved);
/* Figures of the skirmish, each by its index. */
bool arg_figures(Call *call, const char *key, Numbers *indexes);
bool read_amount(Call *call, const char *text, const char *purpose, int *amount);
/* The same for experience and coins, whose plain numbers may be larger. */
bool read_large_amount(Call *call, const char *text, const char *purpose, int *amount);
/* One total, or one for each class. */
bool read_experience(Call *call, const char *text, Numbers *xp);
/* As the campaign writes it. */
bool read_armor_class(Call *call, const char *text, int *ac);
/* The damage of each, with commas between; NULL for none. */
bool arg_attacks(Call *call, const char *key, const char **attacks);
/* The word of SAVE_WORDS for a save that books call something else; any other text as it is. */
const char *save_word(Arena *arena, const char *typed);
/* That it differs from the others' names by more than an apostrophe's shape. */
bool require_distinct_name(Call *call, const Character *bearer, const char *name);
bool read_character(Call *call, const char *typed, Character **character);
bool read_classes(Call *call, const char *text, ClassChoices *classes);
bool read_score(Call *call, const char *text, Score score, int *value, int *percent);
/* Any of the eighteen, by its short or its full name. */
bool read_ability(Call *call, const char *text, Score *ability);
/* Numbers with `separator` between them; as many as `count`, unless that is 0. */
bool read_numbers(Call *call, const char *text, const char *what, char separator, int count,
                  Numbers *numbers);
bool read_cause(Call *call, const char *text, Cause *cause);
/* NOW/MAX, or one number alone, which sets only `current`. */
bool read_hp(Call *call, const char *text, Maybe *current, Maybe *max);
/* Both write a plain field's value into its member of `into`: as `set` takes one, or from all of
 * `add`'s options for them. */
bool read_plain(Call *call, const PlainField *plain, const char *text, Character *into);
bool arg_plain_fields(Call *call, Character *into);
/* The whole of a command that applies one rule to NAME, or to NAME or each of NAMES with one
 * amount. */
bool call_for_one(Call *call, bool (*rule)(Play *play, Character *character));
bool call_for_each(Call *call, bool (*read)(Call *call, const char *key, Characters *characters),
                   bool (*rule)(Play *play, Character *character));
bool call_with_amount(Call *call, const char *key, const char *purpose,
                      bool (*rule)(Play *play, Character *character, int amount));

#endif
