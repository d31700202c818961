/* The skirmish as a whole: its sides, its rounds and its winner. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/skirmish.h"

Words figure_names(Arena *arena, const Skirmish *skirmish)
{
    Words names = {0};
    for (int i = 0; i < skirmish->figures.count; i++)
        VEC_PUSH(arena, &names, skirmish->figures.items[i].name);
    return names;
}

static Words sides_of(Arena *arena, const Skirmish *skirmish, bool only_in_bunker)
{
    Words sides = {0};
    for (int i = 0; i < skirmish->figures.count; i++) {
        const Figure *figure = &skirmish->figures.items[i];
        bool counts = !only_in_bunker || (figure->place != PLACE_OUTSIDE && figure_stands(figure));
        if (counts && words_index(sides, figure->side) < 0)
            VEC_PUSH(arena, &sides, figure->side);
    }
    return sides;
}

Words side_names(Arena *arena, const Skirmish *skirmish)
{
    return sides_of(arena, skirmish, false);
}

Words sides_in_bunker(Arena *arena, const Skirmish *skirmish)
{
    return sides_of(arena, skirmish, true);
}

bool require_skirmish(const State *state, Error *error)
{
    return state->skirmish.round > 0 ||
           refuse(error, NULL, "There is no skirmish. Begin one with: skirmish start.");
}

bool skirmish_start(Play *play, const char *title, bool one_kill)
{
    if (play->state->skirmish.round > 0)
        return refuse(play->error, NULL,
                      "A skirmish is under way already. Finish it first with: skirmish end.");
    if (title && !require_label(play, title))
        return false;
    play->state->skirmish = (Skirmish){.round = 1, .title = title, .one_kill = one_kill};
    record(play, ENTRY_SKIRMISH, NULL, "V1", "The skirmish begins%s%s%s", title ? ": " : "",
           title ? title : "", one_kill ? "; one Kill ends any figure" : "");
    remark(play, "Figures start within %d inches of the bunker.",
           play->tables->skirmish.start_inches);
    return true;
}

/* The one of `names` that is `name` in any letter case, or NULL. */
static const char *namesake(Arena *arena, Words names, const char *name)
{
    const char *key = text_fold(arena, name);
    for (int i = 0; i < names.count; i++)
        if (text_equal(text_fold(arena, names.items[i]), key))
            return names.items[i];
    return NULL;
}

static int highest_number(Arena *arena, Words names, const char *name)
{
    const char *stem = arena_printf(arena, "%s ", text_fold(arena, name));
    int highest = 0;
    for (int i = 0; i < names.count; i++) {
        const char *key = text_fold(arena, names.items[i]);
        int number = 0;
        if (text_starts_with(key, stem) &&
            text_to_int(key + strlen(stem), "", 1, LIMIT_NUMBER, &number, &(Error){0}))
            highest = max_int(highest, number);
    }
    return highest;
}

static bool add_to_side(Play *play, const Figure *figure)
{
    Skirmish *skirmish = &play->state->skirmish;
    if (!require_good_name(play, figure->name))
        return false;
    if (namesake(play->arena, figure_names(play->arena, skirmish), figure->name))
        return bad_input(play->error,
                         "A figure is called %s already. Choose another name, or number them with "
                         "--count.",
                         figure->name);
    int index = skirmish->figures.count;
    while (index > 0 && !text_equal(skirmish->figures.items[index - 1].side, figure->side))
        index--;
    index = index > 0 ? index : skirmish->figures.count;
    LIST_INSERT(play->arena, &skirmish->figures, index, figure);
    return true;
}

bool skirmish_add(Play *play, Figure figure, int count)
{
    Arena *arena = play->arena;
    const Skirmish *skirmish = &play->state->skirmish;
    if (!require_skirmish(play->state, play->error) || !require_good_name(play, figure.name) ||
        !require_good_name(play, figure.side))
        return false;
    if (skirmish->figures.count + max_int(count, 1) > LIMIT_FIGURES)
        return bad_input(play->error, "A skirmish can have at most %d figures, and this has %d.",
                         LIMIT_FIGURES, skirmish->figures.count);
    const char *side = namesake(arena, side_names(arena, skirmish), figure.side);
    figure.side = side ? side : figure.side;

    const char *stem = figure.name;
    int first = highest_number(arena, figure_names(arena, skirmish), stem) + 1;
    for (int i = 0; i < max_int(count, 1); i++) {
        if (count > 0)
            figure.name = arena_printf(arena, "%s %d", stem, first + i);
        if (!add_to_side(play, &figure))
            return false;
    }
    if (count > 1)
        record(play, ENTRY_SKIRMISH, NULL, "V1", "%s %d to %d join %s as %ss", stem, first,
               first + count - 1, figure.side, RANK_WORDS[figure.rank]);
    else
        record(play, ENTRY_SKIRMISH, NULL, "V1", "%s joins %s as a %s", figure.name, figure.side,
               RANK_WORDS[figure.rank]);
    return true;
}

bool skirmish_rename(Play *play, int index, const char *name)
{
    Skirmish *skirmish = &play->state->skirmish;
    const char *before = skirmish->figures.items[index].name;
    if (!require_good_name(play, name))
        return false;
    const char *taken = namesake(play->arena, figure_names(play->arena, skirmish), name);
    if (taken && (!text_equal(taken, before) || text_equal(name, before)))
        return bad_input(play->error, "A figure is called %s already. Choose another name.", taken);
    ((Figure *)LIST_EDIT(play->arena, &skirmish->figures))[index].name = name;
    return record(play, ENTRY_SKIRMISH, NULL, "V1", "%s is now called %s", before, name);
}

bool skirmish_remove(Play *play, Numbers indexes)
{
    Skirmish *skirmish = &play->state->skirmish;
    const Skirmish before = *skirmish;
    for (int i = 0; i < indexes.count; i++) {
        const char *name = before.figures.items[indexes.items[i]].name;
        int index = words_index(figure_names(play->arena, skirmish), name);
        LIST_REMOVE(play->arena, &skirmish->figures, index);
        record(play, ENTRY_SKIRMISH, NULL, "V1", "%s is taken off the table", name);
    }
    return true;
}

bool skirmish_next_round(Play *play)
{
    Skirmish *skirmish = &play->state->skirmish;
    if (!require_skirmish(play->state, play->error))
        return false;
    skirmish->round++;
    record(play, ENTRY_SKIRMISH, NULL, "V1", "Round %d of the skirmish begins", skirmish->round);
    for (int i = 0; i < skirmish->figures.count; i++) {
        if (skirmish->figures.items[i].entering == PLACE_OUTSIDE)
            continue;
        Figure *figure = (Figure *)LIST_EDIT(play->arena, &skirmish->figures) + i;
        figure->place = figure->entering;
        figure->entering = PLACE_OUTSIDE;
        record(play, ENTRY_SKIRMISH, NULL, "V3", "%s is inside, in %s", figure->name,
               place_name(figure->place));
    }
    return true;
}

bool skirmish_end(Play *play)
{
    if (!require_skirmish(play->state, play->error))
        return false;
    Words sides = sides_in_bunker(play->arena, &play->state->skirmish);
    const char *names = words_join(play->arena, sides, " and ");
    int round = play->state->skirmish.round;
    play->state->skirmish = (Skirmish){0};
    if (sides.count == 1)
        record(play, ENTRY_SKIRMISH, NULL, "V4",
               "The skirmish ends in round %d: %s holds the bunker, and wins", round, names)
            ->topic = names;
    else
        record(play, ENTRY_SKIRMISH, NULL, "V4",
               "The skirmish ends in round %d with no winner: %s in the bunker", round,
               sides.count == 0 ? "nobody is" : arena_printf(play->arena, "%s are", names));
    return true;
}
