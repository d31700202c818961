/* The answers to `glance` and `deed`. */
#include "glance.h"
#include "luckbook/action/glance.h"

/* A player's own character is the selected one, and nobody is for any other seat. */
static Actor actor_at(Console *console, Arena *arena, const State *state)
{
    PartyView party = view_party(arena, state);
    Actor actor = {console, state, .party = arena_copy(arena, &party, sizeof party)};
    const Character *own = actor_own(&actor);
    for (int i = 0; own && i < party.rows.count; i++)
        if (party.rows.items[i].id == own->id)
            actor.selected = &party.rows.items[i];
    return actor;
}

static json_t *glance(Console *console, Arena *arena, const State *state, const char *reading,
                      Error *error)
{
    Actor actor = actor_at(console, arena, state);
    if (reading)
        return reading_json(&actor, arena, reading, error);
    json_t *whole = table_json(&actor, arena);
    json_object_update_new(whole, happenings_json(&actor, arena, error));
    json_object_update_new(whole, player_json(&actor, arena, error));
    return whole;
}

static json_t *deed(Console *console, Arena *arena, const State *state, const char *id,
                    const json_t *answers, Error *error)
{
    Actor actor = actor_at(console, arena, state);
    Repertoire repertoire = repertoire_of(&actor, arena, error);
    Prospect found;
    if (deed_find(&actor, arena, &repertoire, id, &found))
        return deed_form_json(&actor, arena, &found, answers);
    refuse(error, NULL, "That is not open to this seat now. Choose again from what it is offered.");
    return NULL;
}

const Guide SEAT_GUIDE = {.glance = glance, .deed = deed};
