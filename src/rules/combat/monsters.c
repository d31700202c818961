/* What a monster has besides a sheet: its attacks, its sort, and whether the players know of it. */
#include <ctype.h>
#include <string.h>

#include "luckbook/rules/combat.h"
#include "steps.h"

enum { MOST_ATTACKS = 12 };

const char *sort_of(Arena *arena, const Character *character)
{
    const char *key = character->key;
    const char *number = strrchr(key, ' ');
    bool numbered = number && isdigit((unsigned char)number[1]) &&
                    !number[1 + strspn(number + 1, "0123456789")];
    return numbered ? arena_slice(arena, key, (size_t)(number - key)) : key;
}

bool require_hideable(Play *play, const Character *character)
{
    return character->npc ||
           refuse(play->error, NULL,
                  "%s is a player character, and only NPCs can be hidden. To keep one change from "
                  "the players, add --secret to it.",
                  character->name);
}

bool set_hidden(Play *play, Character *character, bool hidden)
{
    if (!require_hideable(play, character))
        return false;
    character->hidden = hidden;
    return hidden ? record(play, ENTRY_HIDE, character, NULL, "is hidden from the players")
                  : record(play, ENTRY_REVEAL, character, NULL, "is revealed");
}

bool give_attacks(Play *play, Character *character, const char *attacks)
{
    Words each = attacks ? words_cut(play->arena, attacks, ',') : (Words){0};
    if (each.count > MOST_ATTACKS)
        return bad_input(play->error, "Nobody can have more than %d attacks. Give fewer.",
                         MOST_ATTACKS);
    for (int i = 0; i < each.count; i++)
        if (!amount_check(each.items[i], "damage", play->error))
            return false;
    character->attacks = attacks ? words_join(play->arena, each, ",") : NULL;
    return true;
}

bool set_attacks(Play *play, Character *character, const char *attacks)
{
    return give_attacks(play, character, attacks) &&
           record(play, ENTRY_SET, character, NULL, "'s attacks are now %s",
                  attacks ? character->attacks : "none");
}

bool set_drains(Play *play, Character *character, int levels)
{
    character->drains = levels;
    return record(play, ENTRY_SET, character, NULL, "'s hits now drain %d level%s", levels,
                  plural(levels));
}
