/* The names that commands take, as they are said in an entry. */
#include <string.h>

#include "luckbook/rules/sheet.h"

static const struct {
    const char *name, *spoken;
} LUCK_USES[] = {
    {"save", "a save"},
    {"hit", "a hit"},
    {"parry", "a parry"},
    {"upgrade-hit", "making a hit a natural 20"},
    {"max-damage", "full damage"},
    {"reroll-low", "rerolling low dice"},
    {"check", "a check"},
    {"extra-attack", "an extra attack"},
    {"avoid-attack", "avoiding an attack"},
    {"heroic", "a heroic feat"},
    {"any-save", "a hard save"},
    {"impossible-save", "an impossible save"},
    {"natural-20", "a natural 20"},
    {"called-shot", "a called shot"},
    {"max-spell", "a spell's full damage"},
    {"avoid-trap", "avoiding a trap"},
    {"two-attacks", "two more attacks"},
    {"two-phases", "striking two phases sooner"},
    {"great-heroic", "a great heroic feat"},
    {"critical", "a critical hit"},
    {"critical-spell", "a critical spell"},
    {"three-attacks", "three more attacks"},
    {"act-first", "acting first"},
    {"beyond-rules", "something beyond the rules"},
    {"round-hit", "a round of better aim"},
    {"round-damage", "a round of harder blows"},
    {"round-ac", "a round of better defence"},
    {"round-saves", "a round of better saves"},
    {"reroll-save", "rerolling a save"},
    {"reroll-attack", "rerolling an attack"},
    {"reroll-check", "rerolling a check"},
    {"reroll-damage", "rerolling damage"},
    {"deflect", "deflecting a blow"},
    {"stop-bleeding", "stopping the bleeding"},
    {"negate", "negating a foe's Luck"},
    {"bonus", "a bonus"},
    {"reroll", "a reroll"},
    {"force-reroll", "forcing a reroll"},
    {"other", "something else"},
};

const char *name_spoken(Arena *arena, const char *name)
{
    char *spoken = arena_printf(arena, "%s", name);
    for (char *dash = strchr(spoken, '-'); dash; dash = strchr(dash, '-'))
        *dash = ' ';
    return spoken;
}

const char *luck_use_spoken(Arena *arena, const char *use)
{
    for (int i = 0; i < COUNT_OF(LUCK_USES); i++)
        if (text_equal(LUCK_USES[i].name, use))
            return LUCK_USES[i].spoken;
    return name_spoken(arena, use);
}
