/* A monster's briefing, and what a fight calls for next. */
#include "luckbook/view/fight.h"

#include "luckbook/rules/combat.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"

#define DOT DIM " · " PLAIN

static const char *morale_text(Arena *arena, const Traits *traits)
{
    return arena_printf(arena, "morale %d%s", traits->morale, traits->morale_2d6 ? " on 2d6" : "");
}

Briefing view_briefing(Arena *arena, const State *state, const Character *character)
{
    if (!character->npc || character->veiled || character->dead)
        return (Briefing){"", "", ""};
    const Traits *traits = &character->traits;
    Text figures = {.arena = arena};
    text_add(&figures, "AC %d",
             ac_as_written(&state->tables, armor_class(&state->tables, character)));
    if (traits->movement)
        text_join(&figures, DOT, "move %s", traits->movement);
    if (traits->morale > 0)
        text_join(&figures, DOT, "%s", morale_text(arena, traits));
    Text specials = {.arena = arena};
    if (traits->special && *traits->special)
        text_add(&specials, WARN "%s" PLAIN, traits->special);
    if (traits->defence && *traits->defence)
        text_join(&specials, DOT, DIM "defence: " PLAIN "%s", traits->defence);
    return (Briefing){text_string(&figures), text_string(&specials),
                      character->notes ? character->notes : ""};
}

int view_hits_waiting(const State *state, const Character *character)
{
    int count = 0;
    for (int i = 0; !character->dead && i < character->wounds.count; i++) {
        const Wound *wound = &character->wounds.items[i];
        count += wound->pending && is_current(state, wound->stamp);
    }
    return count;
}

/* A single hit is among the offers. */
static Cue cue_to_land(Arena *arena, const State *state)
{
    int hits = 0;
    Text struck = {.arena = arena};
    for (int i = 0; i < state->characters.count; i++) {
        const Character *character = state->characters.items[i];
        int count = view_hits_waiting(state, character);
        if (count > 0)
            text_join(&struck, ", ", "%d on %s", count, character->name);
        hits += count;
    }
    if (hits < 2)
        return (Cue){.kind = CUE_NONE};
    return (Cue){CUE_LAND, arena_printf(arena, "land %d hits", hits), text_string(&struck)};
}

static Cue cue_for_morale(Arena *arena, const State *state)
{
    Characters shaken = view_morale_due(arena, state);
    if (shaken.count == 0)
        return (Cue){.kind = CUE_NONE};
    const Character *first = shaken.items[0];
    bool half = group_losses(arena, state, first) == LOSSES_HALF;
    return (Cue){CUE_MORALE, "check morale",
                 arena_printf(arena, "%s: %s are down, %d to check, %s",
                              view_sort_name(arena, first), half ? "half" : "a quarter",
                              shaken.count, morale_text(arena, &first->traits))};
}

SpoilsView view_spoils(Arena *arena, const State *state)
{
    if (!fight_is_on(state))
        return (SpoilsView){0};
    Spoils spoils = fight_spoils(arena, state);
    return (SpoilsView){.defeated = spoils.defeated.count,
                        .spared = spoils.spared,
                        .xp = spoils.xp,
                        .standing = spoils.standing,
                        .treasure = spoils.treasure};
}

static Cue cue_to_end(Arena *arena, const State *state)
{
    for (int i = 0; i < state->characters.count; i++) {
        const Character *character = state->characters.items[i];
        if (!is_with_the_party(character) && character->fight.joined &&
            status_of(character) == STATUS_UP)
            return (Cue){.kind = CUE_NONE};
    }
    SpoilsView spoils = view_spoils(arena, state);
    if (spoils.defeated == 0)
        return (Cue){.kind = CUE_NONE};
    return (Cue){CUE_END, "end the fight",
                 arena_printf(arena, "no foe stands: %d XP%s%s", spoils.xp,
                              spoils.treasure ? ", and " : "",
                              spoils.treasure ? spoils.treasure : "")};
}

Cue view_cue(Arena *arena, const State *state)
{
    Cue cue = cue_to_land(arena, state);
    if (cue.kind == CUE_NONE)
        cue = cue_for_morale(arena, state);
    if (cue.kind == CUE_NONE)
        cue = cue_to_end(arena, state);
    return cue;
}
