/* What the party's table and the fight's share: folded groups, scrolling, moving and marking. */
#include "panels.h"

enum { LEAST_SCROLLING = 2 };

static EntityId selected_id(const App *app)
{
    return app_selected(app) ? app_selected(app)->id : 0;
}

Roster party_roster(App *app, const Folds *folds)
{
    return view_party_roster(&app->scratch, app->state, &app->party, folds, selected_id(app));
}

Roster fight_roster(App *app, const FightView *fight)
{
    return view_fight_roster(&app->scratch, app->state, fight, &app->folds, selected_id(app));
}

static int party_lines(const Roster *roster)
{
    int party = 0;
    for (int i = 0; i < roster->lines.count; i++)
        party += roster->lines.items[i].of_party;
    return party;
}

int roster_least_rows(const Roster *roster)
{
    return min_int(party_lines(roster) + LEAST_SCROLLING, roster->lines.count);
}

Places roster_window(Arena *arena, const Roster *roster, int *top, int height)
{
    int party = party_lines(roster);
    bool pinning = party + LEAST_SCROLLING <= height;
    int room = pinning ? height - party : height;

    int scrolling = 0;
    int cursor = *top; /* a pinned line scrolls nothing */
    for (int i = 0; i < roster->lines.count; i++) {
        if (pinning && roster->lines.items[i].of_party)
            continue;
        if (i == roster->cursor)
            cursor = scrolling;
        scrolling++;
    }
    *top = scroll_to(*top, min_int(cursor, max_int(scrolling - 1, 0)), scrolling, room);

    Places shown = {0};
    for (int i = 0, place = 0; i < roster->lines.count; i++) {
        bool pinned = pinning && roster->lines.items[i].of_party;
        if (pinned || (place >= *top && place < *top + room))
            VEC_PUSH(arena, &shown, i);
        place += !pinned;
    }
    return shown;
}

static int marked_in(const App *app, const MonsterGroup *group)
{
    int marked = 0;
    for (int i = 0; i < group->members.count; i++)
        marked += app_is_marked(app, group->members.items[i]);
    return marked;
}

const char *mark_sign(const App *app, const RosterLine *line)
{
    const MonsterGroup *group = folded_group(line);
    bool marked = group ? marked_in(app, group) > 0 : app_is_marked(app, line->id);
    return marked ? symbol(WARN "●", WARN "*") : "";
}

void draw_group(App *app, Rect line, const MonsterGroup *group, const PartyRow *selected)
{
    Arena *arena = &app->scratch;
    Rect label = next_cell(&line, shown_width(group->label));
    draw_text(label, group->label);
    if (selected) {
        draw_highlight(label);
        const char *one = arena_printf(
            arena, " " STRONG "%s" PLAIN " %s  " STRONG "%s" DIM " open", selected->name,
            selected->condition ? condition_text(arena, selected) : hp_figures(arena, selected),
            input_key_name(arena, PRESS_RIGHT));
        draw_text(cut_right(&line, shown_width(one)), one);
    }
    draw_text(line, group->summary);
}

void roster_step(App *app, const Roster *roster, int rows)
{
    if (roster->lines.count == 0)
        return;
    int line = clamp_int(roster->cursor + rows, 0, roster->lines.count - 1);
    app_select(app, roster->lines.items[line].id);
}

const MonsterGroup *selected_fold(const Roster *roster)
{
    return roster->lines.count > 0 ? folded_group(&roster->lines.items[roster->cursor]) : NULL;
}

void roster_pass_over_the_slain(App *app, const Roster *roster)
{
    const MonsterGroup *group = selected_fold(roster);
    for (int i = 0; group && i < group->members.count && app_selected(app)->dead; i++)
        if (!state_character(app->state, group->members.items[i])->dead)
            app_select(app, group->members.items[i]);
}

/* It marks the living, unless some are marked already. */
static void toggle_marks(App *app, const MonsterGroup *group)
{
    bool clearing = marked_in(app, group) > 0;
    for (int i = 0; i < group->members.count; i++) {
        EntityId id = group->members.items[i];
        if (clearing ? app_is_marked(app, id) : !state_character(app->state, id)->dead)
            app_toggle_mark(app, id);
    }
}

static void mark_the_living(App *app)
{
    app->marked_count = 0;
    for (int i = 0; i < app->party.rows.count; i++)
        if (!app->party.rows.items[i].npc && !app->party.rows.items[i].dead)
            app_toggle_mark(app, app->party.rows.items[i].id);
}

static void fold(App *app, const MonsterGroup *group, bool folded)
{
    if (group)
        folds_choose(&app->arena, &app->folds, group, folded);
    else
        app_complain(app, arena_printf(&app->scratch,
                                       "%s is in no group. Monsters of one kind fold to a line.",
                                       app_selected(app)->name));
}

bool roster_act(App *app, const Roster *roster, Verb verb)
{
    if (!app_selected(app))
        return false;
    switch (verb) {
    case DO_ACCEPT:
        app_show(app, &SHEET_SCREEN);
        return true;
    case DO_LEFT:
    case DO_RIGHT:
        fold(app, roster->lines.items[roster->cursor].group, verb == DO_LEFT);
        return true;
    case DO_MARK:
        if (selected_fold(roster))
            toggle_marks(app, selected_fold(roster));
        else
            app_toggle_mark(app, app_selected(app)->id);
        roster_step(app, roster, 1);
        return true;
    case DO_MARK_ALL:
        mark_the_living(app);
        return true;
    case DO_BACK:
        app->marked_count = 0;
        return true;
    default:
        return false;
    }
}
