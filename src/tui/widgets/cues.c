/* The line that says what a fight calls for, and the keys that answer it. */
#include "luckbook/action/melee.h"
#include "panels.h"
#include "tui/overlays/overlays.h"

static const Binding KEYS[] = {
    [CUE_LAND - 1] = {{'Z'}, DO_LAND_HITS, NULL, "the damage of every hit that waits", NULL, 0},
    [CUE_MORALE - 1] = {{'M'}, DO_MORALE, "morale", "check morale; at once, if it is due", NULL, 0},
    [CUE_END -
        1] = {{'E'}, DO_END_FIGHT, "fight-end", "end the fight, and share the spoils", NULL, 0},
};

const KeyGroup CUE_KEYS = {"What a fight calls for", {&PARTY_SCREEN, &FIGHT_SCREEN}, LIST_OF(KEYS)};

void cue_draw(App *app, Rect *area)
{
    Cue cue = cue_to(app_actor(app), &app->scratch);
    if (cue.kind == CUE_NONE)
        return;
    int key = KEYS[cue.kind - 1].keys[0];
    Rect line = cut_bottom(area, 1);
    draw_text(line, arena_printf(&app->scratch, STRONG "%c " TITLE "%s" DIM " · " PLAIN "%s", key,
                                 cue.deed, cue.occasion));
    app_hotspot(app, (Hotspot){line, .key = key});
}

bool cue_act(App *app, const Roster *roster, Verb verb)
{
    const Actor *actor = app_actor(app);
    if (verb == DO_LAND_HITS)
        app_take(app, action_to_land_hits(actor, &app->scratch), NULL);
    else if (verb == DO_MORALE)
        app_take(app, action_to_check_morale(actor, &app->scratch, selected_fold(roster)), NULL);
    else if (verb == DO_END_FIGHT)
        app_take(app, action_to_end_fight(actor, &app->scratch), NULL);
    else
        return false;
    return true;
}
