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

const char *view_roster_headline(Arena *arena, const State *state, const FightView *fight,
                                 const Roster *roster)
{
    Characters passed = view_passed_with_turn(arena, state, fight, roster);
    if (!fight->holder || passed.count == 0)
        return fight->headline;
    const char *next = NULL;
    for (int i = 0; i < fight->active_count && !next; i++) {
        const FightRow *row = &fight->rows.items[i];
        if (row->turn == TURN_TO_COME &&
            !characters_include(passed, state_character(state, row->who.id)))
            next = row->who.name;
    }
    const char *holder = fold_holding(roster, fight->turn)
                             ? view_sort_name(arena, state_character(state, fight->turn))
                             : fight->holder;
    return view_headline(arena, fight->round, holder, next);
}
