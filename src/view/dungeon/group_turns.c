/* The turns of a fight in which groups are folded. */
#include "luckbook/view/roster.h"

static const MonsterGroup *fold_holding(const Roster *roster, EntityId id)
{
    for (int i = 0; i < roster->lines.count; i++) {
        const MonsterGroup *group = folded_group(&roster->lines.items[i]);
        if (group && group_includes(group, id))
            return group;
    }
    return NULL;
}

Characters view_passed_with_turn(Arena *arena, const State *state, const FightView *fight,
                                 const Roster *roster)
{
    const MonsterGroup *acting = fold_holding(roster, fight->turn);
    Characters passed = {0};
    for (int i = 0; i < fight->active_count; i++) {
        const FightRow *row = &fight->rows.items[i];
        if (row->turn != TURN_TO_COME)
            continue;
        const MonsterGroup *group = fold_holding(roster, row->who.id);
        if (group != acting)
            acting = NULL;
        if (group && (group == acting || row->attacks_left == 0))
            VEC_PUSH(arena, &passed, state_character(state, row->who.id));
    }
    return passed;
}

EntityId view_turn_taker(Arena *arena, const State *state, const FightView *fight,
                         const Roster *roster)
{
    const MonsterGroup *group = fold_holding(roster, fight->turn);
    Characters members = {0};
    for (int i = 0; group && i < group->members.count; i++)
        VEC_PUSH(arena, &members, state_character(state, group->members.items[i]));
    Characters ready = view_ready_to_attack(arena, state, members);
    return ready.count > 0 ? ready.items[0]->id : fight->turn;
}

/* A member of a folded group goes by the group's name. */
static const char *name_in(Arena *arena, const State *state, const Roster *roster, EntityId id)
{
    const Character *character = state_character(state, id);
    return fold_holding(roster, id) ? view_sort_name(arena, character) : character->name;
}

const char *view_roster_headline(Arena *arena, const State *state, const FightView *fight,
                                 const Roster *roster)
{
    if (!fight->holder)
        return fight->headline;
    Characters passed = view_passed_with_turn(arena, state, fight, roster);
    const char *next = NULL;
    for (int i = 0; i < fight->active_count && !next; i++) {
        const FightRow *row = &fight->rows.items[i];
        if (row->turn == TURN_TO_COME &&
            !characters_include(passed, state_character(state, row->who.id)))
            next = name_in(arena, state, roster, row->who.id);
    }
    return view_headline(arena, fight->round, name_in(arena, state, roster, fight->turn), next);
}
