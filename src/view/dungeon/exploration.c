#include "luckbook/view/exploration.h"

#include "luckbook/base/ink.h"
#include "luckbook/rules/dungeon.h"
#include "luckbook/rules/sheet.h"

static bool outlasts(LightRow a, LightRow b)
{
    return b.due_in != 0 && (a.due_in == 0 || a.due_in > b.due_in);
}

static void add_light(Arena *arena, const State *state, Shining light, ExplorationView *view)
{
    Minute due_in = light.ends ? light.ends - state->campaign.minute : 0;
    LightRow row = {.bearer = light.bearer->name,
                    .source = light.source,
                    .due_in = due_in,
                    .left = due_in ? span_text(arena, &state->tables, due_in) : NULL,
                    .failing = due_in && due_in <= state->tables.time.turn};
    VEC_PUSH(arena, &view->lights, row);
    LightRow *rows = view->lights.items;
    for (int at = view->lights.count - 1; at > 0 && outlasts(row, rows[at - 1]); at--) {
        rows[at] = rows[at - 1];
        rows[at - 1] = row;
    }
}

static bool has_just_rested(const State *state)
{
    for (int i = 0; i < state->characters.count; i++) {
        const Character *one = state->characters.items[i];
        if (!one->npc && can_act(one) && one->rest.kind != REST_NONE &&
            state->campaign.minute - one->rest.since >= state->tables.time.turn)
            return true;
    }
    return false;
}

ExplorationView view_exploration(Arena *arena, const State *state)
{
    const Exploration *exploration = &state->campaign.exploration;
    const Wandering *wandering = &exploration->wandering;
    ExplorationView view = {.turns = exploration->turns,
                            .rest_due = rest_is_due(state) && !has_just_rested(state),
                            .wander_table = wandering->table,
                            .check_in = wandering->next_in,
                            .found = wandering->found};
    Shinings lights = lights_shining(arena, state);
    for (int i = 0; i < lights.count; i++)
        add_light(arena, state, lights.items[i], &view);
    view.exploring = view.turns > 0 || lights.count > 0 || wandering->table;
    view.dark = view.turns > 0 && lights.count == 0;
    return view;
}

LightRow view_next_light(Arena *arena, const State *state)
{
    Shining next = next_light(arena, state);
    return (LightRow){.bearer = next.bearer ? next.bearer->name : NULL, .source = next.source};
}

const char *exploration_line(Arena *arena, const ExplorationView *view)
{
    static const char DOT[] = PLAIN " · ";
    Text line = {.arena = arena};
    text_add(&line, "Turn %d%s", view->turns, view->rest_due ? ", rest due" : "");
    if (view->dark)
        text_join(&line, DOT, BAD "in the dark");
    if (view->lights.count > 0) {
        const LightRow *best = &view->lights.items[0];
        text_join(&line, DOT, "%s%s's %s%s%s", best->failing ? BAD : "", best->bearer, best->source,
                  best->left ? " " : "", best->left ? best->left : "");
    }
    if (view->lights.count > 1)
        text_add(&line, DIM " +%d", view->lights.count - 1);
    if (view->found)
        text_join(&line, DOT, BAD "%s", view->found);
    else if (view->wander_table)
        text_join(&line, DOT, "check in %d turn%s", view->check_in, plural(view->check_in));
    text_add(&line, PLAIN);
    return text_string(&line);
}
