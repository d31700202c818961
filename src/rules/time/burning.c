/* D2: lights burn by the clock. */
#include "luckbook/rules/sheet.h"
#include "steps.h"

/* Ruling: a spell on a foe is no light for the party. */
static bool lights_the_way(const Character *bearer, const Effect *effect)
{
    return is_with_the_party(bearer) && gives_light(effect->name);
}

Shinings lights_shining(Arena *arena, const State *state)
{
    Shinings shining = {0};
    const Exploration *exploration = &state->campaign.exploration;
    for (int i = 0; i < exploration->lights.count; i++) {
        const Light *light = &exploration->lights.items[i];
        const Character *bearer = character_in_play(state, light->bearer);
        if (bearer && !light->left)
            VEC_PUSH(arena, &shining, (Shining){bearer, light->source, light->ends, light->secret});
    }
    for (int i = 0; i < state->characters.count; i++) {
        const Character *bearer = state->characters.items[i];
        for (int e = 0; e < bearer->effects.count; e++) {
            const Effect *effect = &bearer->effects.items[e];
            if (lights_the_way(bearer, effect))
                VEC_PUSH(arena, &shining,
                         (Shining){bearer, effect->name, effect->ends, effect->secret});
        }
    }
    return shining;
}

const char *darkness_told(Play *play)
{
    Shinings shining = lights_shining(play->arena, play->state);
    for (int i = 0; i < shining.count; i++)
        if (!shining.items[i].secret && !shining.items[i].bearer->hidden)
            return "";
    return ", and the party is in the dark";
}

static void find_warning(TimerSearch *search, Minute ends)
{
    Minute warning = ends - search->state->tables.time.turn;
    if (warning > search->since && warning > 0)
        timer_found(search, (Timer){.fires = warning}, "A light burns low");
}

void find_low_lights(TimerSearch *search, const Character *nobody)
{
    (void)nobody;
    const State *state = search->state;
    for (int i = 0; i < state->campaign.exploration.lights.count; i++)
        find_warning(search, state->campaign.exploration.lights.items[i].ends);
    for (int i = 0; i < state->characters.count; i++) {
        const Character *bearer = state->characters.items[i];
        for (int e = 0; e < bearer->effects.count; e++)
            if (lights_the_way(bearer, &bearer->effects.items[e]))
                find_warning(search, bearer->effects.items[e].ends);
    }
}

void lights_burn_low(Play *play, Character *nobody)
{
    (void)nobody;
    Shinings shining = lights_shining(play->arena, play->state);
    for (int i = 0; i < shining.count; i++) {
        const Shining *light = &shining.items[i];
        if (light->ends == now(play) + play->tables->time.turn)
            record(play, ENTRY_LIGHT_FAILS, light->bearer, "D2", "'s %s has one turn left",
                   light->source)
                ->concealed |= light->secret;
    }
}

/* The light of one who has left play burns down untold. */
void find_lights(TimerSearch *search, const Character *nobody)
{
    (void)nobody;
    const Exploration *exploration = &search->state->campaign.exploration;
    for (int i = 0; i < exploration->lights.count; i++) {
        const Light *light = &exploration->lights.items[i];
        const Character *bearer = character_in_play(search->state, light->bearer);
        if (bearer)
            timer_found(search, (Timer){.fires = light->ends}, "%s's %s goes out", bearer->name,
                        light->source);
        else
            search->soonest = sooner(search->soonest, light->ends);
    }
}

void lights_go_out(Play *play, Character *nobody)
{
    (void)nobody;
    Exploration *exploration = &play->state->campaign.exploration;
    for (int i = 0; i < exploration->lights.count;) {
        Light light = exploration->lights.items[i];
        if (!light.ends || light.ends > now(play)) {
            i++;
            continue;
        }
        LIST_REMOVE(play->arena, &exploration->lights, i);
        const Character *bearer = character_in_play(play->state, light.bearer);
        if (bearer)
            record(play, ENTRY_LIGHT_FAILS, bearer, "D2", "'s %s goes out%s", light.source,
                   darkness_told(play))
                ->concealed |= light.secret;
    }
}
