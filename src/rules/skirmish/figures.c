/* What one figure of the skirmish does, and what is done to it. */
#include <stdlib.h>

#include "luckbook/rules/skirmish.h"

enum { HOLDS = 4 };

int fight_dice(const Tables *tables, Rank rank)
{
    const int dice[] = {[RANK_TROOPER] = tables->skirmish.trooper_dice,
                        [RANK_COMMANDER] = tables->skirmish.commander_dice,
                        [RANK_COMMONER] = tables->skirmish.commoner_dice};
    return dice[rank];
}

int last_kill(const State *state, const Figure *figure)
{
    int last = state->skirmish.one_kill ? 1 : fight_dice(&state->tables, figure->rank) + 1;
    /* A house rule that changes the dice midway neither ends a figure nor brings one back. */
    return figure->out ? figure->kills : max_int(last, figure->kills + 1);
}

bool figure_stands(const Figure *figure)
{
    return !figure->out && !figure->captive;
}

const char *place_name(BunkerPlace place)
{
    static const char *const NAMES[] = {"the open",
                                        "the north-west hold",
                                        "the north-east hold",
                                        "the south-east hold",
                                        "the south-west hold",
                                        "the centre"};
    return NAMES[place];
}

/* "Disruption Points" */
static const char *counter_name(Counter counter)
{
    static const char *const NAMES[] = {"Disruption Points", "Condition Level", "Colour Dice",
                                        "squad points"};
    return NAMES[counter];
}

/* The figure, to be changed before the next entry. */
static Figure *edit(Play *play, int index)
{
    return (Figure *)LIST_EDIT(play->arena, &play->state->skirmish.figures) + index;
}

static bool refuse_fallen(Play *play, const Figure *figure)
{
    if (figure->out)
        return refuse(play->error, "V1", "%s is out (V1). If that was a mistake, undo it.",
                      figure->name);
    return refuse(play->error, "V1", "%s is a captive (V1). To release it: skirmish free %s.",
                  figure->name, word_quote(play->arena, figure->name));
}

/* Call it before the figure is marked as out or captive. */
static void fall(Play *play, Figure *figure)
{
    if (figure_stands(figure))
        figure->fell_in = play->state->skirmish.round;
    figure->entering = PLACE_OUTSIDE;
}

bool figure_take_kills(Play *play, int index, int kills)
{
    Figure *figure = edit(play, index);
    if (figure->out)
        return refuse_fallen(play, figure);
    int before = figure->kills;
    int last = last_kill(play->state, figure);
    figure->kills = min_int(before + kills, last);
    if (figure->kills == last) {
        fall(play, figure);
        figure->out = true;
    }
    record(play, ENTRY_SKIRMISH, NULL, "V1", "%s takes %d Kill%s%s", figure->name, kills,
           plural(kills), figure->out ? ", and is out" : "")
        ->delta = arena_printf(play->arena, "Kills %d → %d of %d", before, figure->kills, last);
    return true;
}

bool figure_capture(Play *play, int index)
{
    Figure *figure = edit(play, index);
    if (!figure_stands(figure))
        return refuse_fallen(play, figure);
    fall(play, figure);
    figure->captive = true;
    record(play, ENTRY_SKIRMISH, NULL, "V1", "%s is taken captive", figure->name);
    return true;
}

bool figure_free(Play *play, int index)
{
    Figure *figure = edit(play, index);
    if (figure->out)
        return refuse_fallen(play, figure);
    if (!figure->captive)
        return refuse(play->error, "V1", "%s is not a captive (V1).", figure->name);
    figure->captive = false;
    figure->fell_in = 0;
    record(play, ENTRY_SKIRMISH, NULL, "V1", "%s is freed", figure->name);
    return true;
}

/* V1: all act at once, so a figure that falls still has the rest of that round. */
static bool act(Play *play, Figure *figure)
{
    int round = play->state->skirmish.round;
    if (!figure_stands(figure) && figure->fell_in != round)
        return refuse_fallen(play, figure);
    if (figure->entered_in == round)
        return refuse(play->error, "V3",
                      "%s spends this whole round on entering the bunker (V3). Go on to the next "
                      "with: skirmish round.",
                      figure->name);
    figure->acted_in = round;
    return true;
}

bool figure_launch_grenade(Play *play, int index, bool two_dice)
{
    Figure *figure = edit(play, index);
    if (!act(play, figure))
        return false;
    const Tables *tables = play->tables;
    const char *dice = two_dice ? tables->skirmish.grenade_dice : tables->skirmish.grenade_die;
    int total = roll(play, dice, "grenade");
    int drift = roll(play, arena_printf(play->arena, "1d%d", tables->skirmish.drift_die), "drift");
    bool lands = total >= tables->skirmish.grenade_lands;
    record(play, ENTRY_SKIRMISH, NULL, "V2",
           "%s's grenade %s (%d, needs %d), and drifts to %d o'clock", figure->name,
           lands ? "lands" : "misses", total, tables->skirmish.grenade_lands, drift)
        ->verdict = verdict_of(lands);
    return !failed(play->error);
}

static bool is_hold(BunkerPlace place)
{
    return place != PLACE_OUTSIDE && place != PLACE_CENTRE;
}

bool figure_enter(Play *play, int index, BunkerPlace hold)
{
    Figure *figure = edit(play, index);
    int round = play->state->skirmish.round;
    if (!figure_stands(figure))
        return refuse_fallen(play, figure);
    if (figure->place != PLACE_OUTSIDE)
        return refuse(play->error, "V3", "%s is inside already (V3). Use skirmish move.",
                      figure->name);
    if (figure->acted_in == round && figure->entered_in != round)
        return refuse(play->error, "V3",
                      "%s has acted this round, and entering takes a whole one (V3). Go on to the "
                      "next with: skirmish round.",
                      figure->name);
    if (!act(play, figure))
        return false;
    figure->entering = hold;
    figure->entered_in = round;
    record(play, ENTRY_SKIRMISH, NULL, "V3", "%s spends the round on entering %s", figure->name,
           place_name(hold));
    return true;
}

static bool require_way(Play *play, const Figure *figure, BunkerPlace to)
{
    BunkerPlace from = figure->place == PLACE_CENTRE ? figure->came_from : figure->place;
    if (figure->place == to)
        return refuse(play->error, "V3", "%s is in %s already (V3).", figure->name, place_name(to));
    if (figure->place == PLACE_OUTSIDE)
        return refuse(play->error, "V3",
                      "%s is outside, and getting in takes a whole round (V3). Use skirmish enter.",
                      figure->name);
    if (figure->place == PLACE_CENTRE && to == PLACE_OUTSIDE)
        return refuse(play->error, "V3", "The centre has no way out (V3). Move %s to a hold first.",
                      figure->name);
    if (is_hold(to) && abs((int)to - (int)from) == HOLDS / 2)
        return refuse(play->error, "V3",
                      "%s can't go from %s to the one diagonally across (V3). Move it to a "
                      "neighbouring hold first.",
                      figure->name, place_name(from));
    return true;
}

bool figure_move(Play *play, int index, BunkerPlace place)
{
    Figure *figure = edit(play, index);
    if (!act(play, figure) || !require_way(play, figure, place))
        return false;
    BunkerPlace from = figure->place;
    figure->place = place;
    figure->came_from = place == PLACE_CENTRE ? from : PLACE_OUTSIDE;
    record(play, ENTRY_SKIRMISH, NULL, "V3", "%s moves from %s%s to %s", figure->name,
           place_name(from), is_hold(from) && is_hold(place) ? " through the centre" : "",
           place_name(place));
    return true;
}

bool figure_set_counter(Play *play, int index, Counter counter, int value)
{
    Figure *figure = edit(play, index);
    int before = figure->counters[counter];
    if (value < 0)
        return refuse(play->error, "V5", "%s's %s can't go below 0, from %d (V5). Take off less.",
                      figure->name, counter_name(counter), before);
    figure->counters[counter] = value;
    const char *course = value > before   ? "goes up"
                         : value < before ? "goes down"
                                          : "stays the same";
    record(play, ENTRY_SKIRMISH, NULL, "V5", "%s %s in %s", figure->name, course,
           counter_name(counter))
        ->delta = arena_printf(play->arena, "%d → %d", before, value);
    return true;
}
