#include "luckbook/model/spell.h"
#include "model/fields.h"

const char *const SPELL_LIST_WORDS[] = {"wizard", "priest", NULL};
const char *const SPELL_SAVE_WORDS[] = {"none", "half", "negates", "special", NULL};
const char *const SPELL_WORKING_WORDS[] = {
    "plain",          "bless",      "curse",        "prayer",   "protection",
    "armor",          "shield",     "haste",        "helpless", "magic-missile",
    "vampiric-touch", "enervation", "energy-drain", "death",    "heal",
    "restoration",    "raise-dead", "resurrection", NULL};

#define RECORD Spell
static const Field SPELL_FIELDS[] = {
    {NAME("name", name)},
    {NAME("key", key)},
    {WORD("class", list, SPELL_LIST_WORDS)},
    {INT("level", level, 1, HIGHEST_SPELL_LEVEL)},
    {TEXT("school", school)},
    {TEXT("sphere", sphere)},
    {TEXT("casting_time", casting_time)},
    {TEXT("duration", duration)},
    {WORD("save", save, SPELL_SAVE_WORDS)},
    {TEXT("damage", damage)},
    {TEXT("healing", healing)},
    {TEXT("reverses", reverses)},
    {WORD("working", working, SPELL_WORKING_WORDS)},
    {TEXT("aliases", aliases)},
    {TEXT("notes", notes)},
};
const Shape SPELL_SHAPE = SHAPE("spell", SPELL_FIELDS);
#undef RECORD
