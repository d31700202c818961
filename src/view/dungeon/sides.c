/* Who would take part in what a group does, and how a command names them. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/rules/combat.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/view/fight.h"

Characters view_able(Arena *arena, Characters characters)
{
    Characters able = {0};
    for (int i = 0; i < characters.count; i++)
        if (can_act(characters.items[i]))
            VEC_PUSH(arena, &able, characters.items[i]);
    return able;
}

Characters view_ready_to_attack(Arena *arena, const State *state, Characters characters)
{
    Characters able = view_able(arena, characters);
    Characters ready = {0};
    for (int i = 0; i < able.count; i++)
        if (view_attacks_left(state, able.items[i]) != 0)
            VEC_PUSH(arena, &ready, able.items[i]);
    return ready.count > 0 ? ready : able;
}

static bool is_target_of(const Character *foe, Characters attackers)
{
    for (int i = 0; i < attackers.count; i++)
        if (attackers.items[i]->fight.target == foe->id)
            return true;
    return false;
}

Characters view_likely_foes(Arena *arena, const State *state, Characters attackers)
{
    Characters standing = {0};
    Characters engaged = {0};
    for (int i = 0; i < state->characters.count; i++) {
        Character *foe = state->characters.items[i];
        if (!is_with_the_party(foe) || status_of(foe) != STATUS_UP ||
            (fight_is_on(state) && !foe->fight.joined))
            continue;
        VEC_PUSH(arena, &standing, foe);
        if (is_target_of(foe, attackers))
            VEC_PUSH(arena, &engaged, foe);
    }
    return engaged.count > 0 ? engaged : standing;
}

Characters view_morale_due(Arena *arena, const State *state)
{
    return fight_is_on(state) ? morale_due(arena, state) : (Characters){0};
}

/* Where the space before a monster's number is, or NULL if he has none. */
static const char *before_number(Arena *arena, const Character *character)
{
    bool numbered = character->npc && !text_equal(sort_of(arena, character), character->key);
    return numbered ? strrchr(character->name, ' ') : NULL;
}

const char *view_sort_name(Arena *arena, const Character *character)
{
    const char *space = before_number(arena, character);
    return space ? arena_slice(arena, character->name, (size_t)(space - character->name))
                 : character->name;
}

/* How many from `first` on are numbered one after another. */
static int run_from(Arena *arena, Characters characters, int first)
{
    enum { LONGEST_NUMBER = 6 };
    const char *space = before_number(arena, characters.items[first]);
    if (!space || space[1] == '0' || strlen(space + 1) > LONGEST_NUMBER)
        return 1;
    const char *sort = view_sort_name(arena, characters.items[first]);
    long number = strtol(space + 1, NULL, 10);
    int length = 1;
    while (first + length < characters.count &&
           text_equal(characters.items[first + length]->name,
                      arena_printf(arena, "%s %ld", sort, number + length)))
        length++;
    return length;
}

const char *view_names(Arena *arena, Characters characters)
{
    Text names = {.arena = arena};
    for (int i = 0, run = 0; i < characters.count; i += run) {
        run = run_from(arena, characters, i);
        text_join(&names, ",", "%s", characters.items[i]->name);
        const char *last = before_number(arena, characters.items[i + run - 1]);
        if (run > 1 && last)
            text_add(&names, "-%s", last + 1);
    }
    return text_string(&names);
}

const char *view_attack_tally(Arena *arena, Entries entries, Words remarks)
{
    const char *tally = attack_tally(arena, entries, 0);
    return tally && words_index(remarks, tally) >= 0 ? tally : NULL;
}
