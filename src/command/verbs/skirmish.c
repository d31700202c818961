/* The Vanguard bunker skirmish. */
#include "luckbook/rules/skirmish.h"
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/view/skirmish.h"

static bool run_start(Call *call)
{
    return skirmish_start(call->play, arg_text(call, "TITLE"), arg(call, "--one-kill") != NULL);
}

static bool run_add_figure(Call *call)
{
    Figure figure = {.name = text_trim(call->arena, arg(call, "LABEL")),
                     .side = text_trim(call->arena, arg(call, "SIDE"))};
    int rank = RANK_TROOPER;
    int count = 0;
    if (!arg_choice(call, RANK_CHOICES, &rank) ||
        !arg_int(call, "--count", 1, LIMIT_FIGURES, &count) ||
        !arg_int(call, "--points", 0, LIMIT_NUMBER, &figure.counters[COUNTER_POINTS]))
        return false;
    figure.rank = (Rank)rank;
    return skirmish_add(call->play, figure, count);
}

static bool run_rename(Call *call)
{
    Numbers figures = {0};
    if (!arg_figures(call, "FIGURES", &figures))
        return false;
    if (figures.count > 1)
        return bad_input(call->error, "No two figures can share a name. Rename one at a time.");
    return skirmish_rename(call->play, figures.items[0],
                           text_trim(call->arena, arg(call, "LABEL")));
}

static bool run_remove(Call *call)
{
    Numbers figures = {0};
    return arg_figures(call, "FIGURES", &figures) && skirmish_remove(call->play, figures);
}

static bool run_kill(Call *call)
{
    Numbers figures = {0};
    int kills = 1;
    bool done =
        arg_figures(call, "FIGURES", &figures) && arg_int(call, "N", 1, LIMIT_NUMBER, &kills);
    for (int i = 0; done && i < figures.count; i++)
        done = figure_take_kills(call->play, figures.items[i], kills);
    return done;
}

static bool for_each_figure(Call *call, bool (*rule)(Play *play, int index))
{
    Numbers figures = {0};
    bool done = arg_figures(call, "FIGURES", &figures);
    for (int i = 0; done && i < figures.count; i++)
        done = rule(call->play, figures.items[i]);
    return done;
}

static bool run_capture(Call *call)
{
    return for_each_figure(call, figure_capture);
}

static bool run_free(Call *call)
{
    return for_each_figure(call, figure_free);
}

static bool run_grenade(Call *call)
{
    Numbers figures = {0};
    bool done = arg_figures(call, "FIGURES", &figures);
    for (int i = 0; done && i < figures.count; i++)
        done = figure_launch_grenade(call->play, figures.items[i], arg(call, "--two-dice") != NULL);
    return done;
}

static bool run_enter(Call *call)
{
    Numbers figures = {0};
    int hold = 0;
    bool done = arg_figures(call, "FIGURES", &figures) && arg_choice(call, HOLD_CHOICES, &hold);
    for (int i = 0; done && i < figures.count; i++)
        done = figure_enter(call->play, figures.items[i], (BunkerPlace)(PLACE_NW + hold));
    return done;
}

static bool run_move(Call *call)
{
    Numbers figures = {0};
    int place = 0;
    bool done = arg_figures(call, "FIGURES", &figures) && arg_choice(call, PLACE_CHOICES, &place);
    for (int i = 0; done && i < figures.count; i++)
        done = figure_move(call->play, figures.items[i], (BunkerPlace)place);
    return done;
}

static bool run_count(Call *call)
{
    Numbers figures = {0};
    int counter = 0;
    int number = 0;
    bool relative = arg(call, "N")[0] == '+' || arg(call, "N")[0] == '-';
    bool done = arg_figures(call, "FIGURES", &figures) &&
                arg_choice(call, COUNTER_CHOICES, &counter) &&
                arg_int(call, "N", -LIMIT_NUMBER, LIMIT_NUMBER, &number);
    for (int i = 0; done && i < figures.count; i++) {
        const Figure *figure = &call->state->skirmish.figures.items[figures.items[i]];
        done = figure_set_counter(call->play, figures.items[i], (Counter)counter,
                                  number + (relative ? figure->counters[counter] : 0));
    }
    return done;
}

static bool run_round(Call *call)
{
    return skirmish_next_round(call->play);
}

static bool run_show(Call *call)
{
    if (!require_skirmish(call->state, call->error))
        return false;
    print_skirmish(call->output, call->arena, call->state);
    return true;
}

static bool run_end(Call *call)
{
    return skirmish_end(call->play);
}

static const Command COMMANDS[] = {
    {"skirmish start", "[TITLE] [--one-kill]", CHANGES, DM_ONLY, run_start, "V1",
     "Begin a skirmish for the bunker. With --one-kill, one Kill ends any figure."},
    {"skirmish add", "LABEL SIDE [" RANK_CHOICES "] [--count N] [--points N]", CHANGES, DM_ONLY,
     run_add_figure, "V1",
     "Add a figure to a side, or with --count several numbered ones. FIGURES in the other commands "
     "is a list such as t1-3,Vex."},
    {"skirmish rename", "FIGURES LABEL", CHANGES, DM_ONLY, run_rename, "V1",
     "Give one figure another name."},
    {"skirmish remove", "FIGURES", CHANGES, DM_ONLY, run_remove, "V1",
     "Take figures off the table, as if they had never been added."},
    {"skirmish kill", "FIGURES [N]", CHANGES, DM_ONLY, run_kill, "V1",
     "Score a Kill on each, or N."},
    {"skirmish capture", "FIGURES", CHANGES, DM_ONLY, run_capture, "V1", "Take figures captive."},
    {"skirmish free", "FIGURES", CHANGES, DM_ONLY, run_free, "V1", "Release captives."},
    {"skirmish grenade", "FIGURES [--two-dice]", CHANGES, DM_ONLY, run_grenade, "V2",
     "Each launches a grenade: a d24, or 2d12 with --two-dice, and then a d12 for its drift."},
    {"skirmish enter", "FIGURES " HOLD_CHOICES, CHANGES, DM_ONLY, run_enter, "V3",
     "Spend this round on entering a hold of the bunker."},
    {"skirmish move", "FIGURES " PLACE_CHOICES, CHANGES, DM_ONLY, run_move, "V3",
     "Go to a neighbouring hold, stop in the centre, or leave the bunker."},
    {"skirmish count", "FIGURES " COUNTER_CHOICES " N", CHANGES, DM_ONLY, run_count, "V5",
     "Set a counter to N, or change it by +N or -N."},
    {"skirmish round", "", CHANGES, DM_ONLY, run_round, "V1",
     "Begin the next round. Those who were entering are inside."},
    {"skirmish show", "", READS, OPEN_TO(ANY_SEAT), run_show, "V4",
     "List the figures, and say who holds the bunker."},
    {"skirmish end", "", CHANGES, DM_ONLY, run_end, "V4",
     "End the skirmish, and record its winner."},
};

const CommandGroup SKIRMISH_COMMANDS = {"The Vanguard skirmish", LIST_OF(COMMANDS)};
