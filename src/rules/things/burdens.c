/* What any change has done to a character's load (I6) and true Armor Class (I8). */
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"

Likenesses likenesses_of_those_in_play(const State *state)
{
    Likenesses likenesses = {0};
    for (int i = 0; i < state->characters.count; i++) {
        const Character *recorded = state_entity(state, state->characters.items[i]->id)->recorded;
        if (recorded)
            VEC_PUSH(state->arena, &likenesses, recorded);
    }
    return likenesses;
}

static void remark_on_load(Play *play, const Character *before, const Character *after)
{
    Load old = load_of(play->tables, before);
    Load load = load_of(play->tables, after);
    bool overloaded = is_overloaded(load);
    if (load.band == old.band && overloaded == is_overloaded(old))
        return;
    const char *pounds = pounds_text(play->arena, load.weight);
    if (overloaded)
        remark(play, "%s carries %s lb, and the base game allows no more than %d (I6).",
               after->name, pounds, load.limit);
    else
        remark(play, "%s's load is now %s: %s lb, movement %d (I6).", after->name, load.band->name,
               pounds, move_sum(TOTAL_ONLY, play->tables, after).total);
}

/* Entries give only the figure that his player knows. */
static void remark_on_true_armor(Play *play, const Character *before, const Character *after)
{
    const Tables *tables = play->tables;
    int unknown_before =
        armor_class(tables, before) - armor_class_known(play->arena, tables, before);
    int true_class = armor_class(tables, after);
    if (true_class - armor_class_known(play->arena, tables, after) != unknown_before)
        remark(play, "%s's true Armor Class is %d (I8).", after->name,
               ac_as_written(tables, true_class));
}

void remark_on_burdens(Play *play, Likenesses before)
{
    for (int i = 0; i < before.count && !play->by_player; i++) {
        const Character *was = before.items[i];
        const Character *is = character_in_play(play->state, was->id);
        if (!is || is->dead || differ_only_in_points(was, is))
            continue;
        remark_on_load(play, was, is);
        if (!is_same_gear(was->gear, is->gear))
            remark_on_true_armor(play, was, is);
    }
}
