/* D2: lighting and putting out. */
#include "luckbook/base/limits.h"
#include "luckbook/model/catalogue.h"
#include "luckbook/rules/dungeon.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"
#include "rules/things/steps.h"
#include "rules/time/steps.h"

typedef struct {
    const char *name;
    Flame flame;
    const char *fuel;   /* the kind of item that it uses up, or NULL */
    const char *vessel; /* the kind that it burns in, or NULL */
    bool fed;           /* more fuel lengthens the one that burns */
} Source;

/* In the order in which they are offered. */
static const Source SOURCES[] = {
    {.name = "torch", .flame = FLAME_TORCH, .fuel = "torch"},
    {"lantern", FLAME_LANTERN, "lamp oil", "hooded lantern", true},
    {"hooded lantern", FLAME_LANTERN, "lamp oil", "hooded lantern", true},
    {"bullseye lantern", FLAME_LANTERN, "lamp oil", "bullseye lantern", true},
    {"beacon lantern", FLAME_BEACON, "lamp oil", "beacon lantern", true},
    {.name = "candle", .flame = FLAME_CANDLE, .fuel = "candle"},
    {.name = "campfire", .flame = FLAME_CAMPFIRE, .fed = true},
    {.name = "bonfire", .flame = FLAME_BONFIRE, .fed = true},
    {.name = "continual light", .flame = FLAME_NONE},
};

Words light_source_names(Arena *arena)
{
    Words names = {0};
    for (int i = 0; i < COUNT_OF(SOURCES); i++)
        VEC_PUSH(arena, &names, SOURCES[i].name);
    return names;
}

static const Source *source_named(Arena *arena, const char *text)
{
    const char *slug = text_slug(arena, text);
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        const char *name = SOURCES[i].name;
        if (text_equal(slug, text_slug(arena, name)) || text_spells(arena, text, name) ||
            text_equal(arena_printf(arena, "%s-lantern", slug), text_slug(arena, name)))
            return &SOURCES[i];
    }
    return NULL;
}

/* The place of his light of that sort that is put out, or else that burns; or -1. */
static int light_held(Arena *arena, const State *state, const Character *bearer,
                      const Source *source, bool put_out)
{
    const Exploration *exploration = &state->campaign.exploration;
    for (int i = 0; i < exploration->lights.count; i++) {
        const Light *light = &exploration->lights.items[i];
        if (light->bearer != bearer->id || (light->left > 0) != put_out)
            continue;
        const Source *its = source_named(arena, light->source);
        if (its ? its->flame == source->flame : text_equal(light->source, source->name))
            return i;
    }
    return -1;
}

static bool can_light(Arena *arena, const State *state, const Character *bearer,
                      const Source *source)
{
    if (!source || !source->fuel || bearer->hidden || !is_with_the_party(bearer) ||
        !can_act(bearer))
        return false;
    if (light_held(arena, state, bearer, source, true) >= 0)
        return true;
    return supply_of(arena, bearer, source->fuel) &&
           (!source->vessel || supply_of(arena, bearer, source->vessel) ||
            light_held(arena, state, bearer, source, false) >= 0);
}

Shining next_light(Arena *arena, const State *state)
{
    const Exploration *exploration = &state->campaign.exploration;
    for (int i = exploration->lights.count - 1; i >= 0; i--) {
        const Light *light = &exploration->lights.items[i];
        const Character *bearer = character_in_play(state, light->bearer);
        if (bearer && can_light(arena, state, bearer, source_named(arena, light->source)))
            return (Shining){.bearer = bearer, .source = light->source};
    }
    for (int s = 0; s < COUNT_OF(SOURCES); s++)
        for (int i = 0; i < state->characters.count; i++)
            if (can_light(arena, state, state->characters.items[i], &SOURCES[s]))
                return (Shining){.bearer = state->characters.items[i], .source = SOURCES[s].name};
    return (Shining){0};
}

static bool use_fuel(Play *play, Character *bearer, const Source *source)
{
    const Item *fuel = supply_of(play->arena, bearer, source->fuel);
    if (!fuel)
        return refuse(play->error, "D2",
                      "%s has no %s (D2). %s, or add --free to light one that is on no sheet.",
                      bearer->name, source->fuel,
                      supply_of(play->arena, &play->state->stash, source->fuel)
                          ? "Hand one over from the stash with give"
                          : "Add one with item add");
    if (!use_up_item(play, bearer, fuel, 1))
        return false;
    if (!supply_of(play->arena, bearer, source->fuel))
        remark(play, "That was %s's last %s.", bearer->name, source->fuel);
    return true;
}

static bool record_lighting(Play *play, const Character *bearer, const char *deed, Light light)
{
    const char *span =
        light.ends ? span_spoken(play->arena, play->tables, light.ends - now(play), false) : NULL;
    record(play, ENTRY_LIGHT, bearer, "D2", "%s %s%s%s", deed, light.source,
           span ? ", good for " : "", span ? span : "")
        ->concealed |= light.secret;
    return true;
}

static bool relight(Play *play, const Character *bearer, int place)
{
    Light *lights = LIST_EDIT(play->arena, &play->state->campaign.exploration.lights);
    Light *light = &lights[place];
    light->ends = now(play) + light->left;
    light->left = 0;
    light->secret = play->secret;
    return record_lighting(play, bearer, "relights the", *light);
}

static bool feed(Play *play, const Character *bearer, int place, Minute length)
{
    Light *lights = LIST_EDIT(play->arena, &play->state->campaign.exploration.lights);
    lights[place].ends += length;
    return record_lighting(play, bearer, "feeds the", lights[place]);
}

static bool kindle(Play *play, const Character *bearer, const char *source, Minute length)
{
    Exploration *exploration = &play->state->campaign.exploration;
    if (exploration->lights.count >= LIMIT_LIST)
        return bad_input(play->error, "There can be at most %d lights. Let some burn out.",
                         LIMIT_LIST);
    Light light = {.bearer = bearer->id,
                   .source = source,
                   .ends = length ? now(play) + length : 0,
                   .secret = play->secret};
    LIST_APPEND(play->arena, &exploration->lights, &light);
    return record_lighting(play, bearer, "lights a", light);
}

static bool unknown_source(Play *play, const char *typed)
{
    Words names = light_source_names(play->arena);
    return bad_input(play->error,
                     "How long \"%s\" shines isn't known.%s Say with --for, cast it if it is a "
                     "spell, or name one of: %s.",
                     text_excerpt(play->arena, typed), words_suggest(play->arena, names, typed),
                     words_join(play->arena, names, ", "));
}

bool light_up(Play *play, Character *bearer, Lighting how)
{
    if (!require_alive(play, bearer, "light anything") || !require_good_name(play, how.source))
        return false;
    const Source other = {.name = how.source};
    const Source *known = source_named(play->arena, how.source);
    const Source *source = known ? known : &other;
    int stub = light_held(play->arena, play->state, bearer, source, true);
    if (stub >= 0 && !how.length)
        return relight(play, bearer, stub);
    if (!known && !how.length)
        return unknown_source(play, how.source);
    if (source->fuel && !how.free && !use_fuel(play, bearer, source))
        return false;
    Minute length = how.length ? how.length : play->tables->dungeon.burns[source->flame];
    int burning = source->fed ? light_held(play->arena, play->state, bearer, source, false) : -1;
    return burning >= 0 ? feed(play, bearer, burning, length)
                        : kindle(play, bearer, source->name, length);
}

bool put_out_lights(Play *play, Character *bearer)
{
    Exploration *exploration = &play->state->campaign.exploration;
    bool any = false;
    for (int i = exploration->lights.count - 1; i >= 0; i--) {
        Light light = exploration->lights.items[i];
        if (light.bearer != bearer->id || light.left)
            continue;
        any = true;
        light.left = light.ends ? light.ends - now(play) : 0;
        light.ends = 0;
        LIST_SPLICE(play->arena, &exploration->lights, i, 1, light.left ? &light : NULL);
        const char *kept = arena_printf(play->arena, ", with %s left",
                                        span_spoken(play->arena, play->tables, light.left, false));
        record(play, ENTRY_LIGHT, bearer, "D2", "puts out the %s%s%s", light.source,
               light.left ? kept : "", darkness_told(play))
            ->concealed |= light.secret;
    }
    return any || refuse(play->error, "D2",
                         "%s has nothing lit (D2). A spell's light is ended with effect end.",
                         bearer->name);
}
