/* Reading the name of a skill, or of anything else that `check` rolls. */
#ifndef LUCKBOOK_COMMAND_PARSE_TESTS_H
#define LUCKBOOK_COMMAND_PARSE_TESTS_H

#include "command/table.h"
#include "luckbook/rules/training.h"

/* By any name that books give it; SKILL_COUNT if it is none. */
Skill skill_named(Arena *arena, const char *text);
bool names_ability(Arena *arena, const char *text);
bool read_skill(Call *call, const char *text, Skill *skill);
/* The whole of `check`. */
bool call_for_check(Call *call);

#endif
