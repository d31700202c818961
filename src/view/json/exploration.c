/* Light and the count of turns, as JSON. */
#include "luckbook/view/exploration.h"
#include "json.h"

json_t *exploration_json(Arena *arena, const State *state)
{
    ExplorationView view = view_exploration(arena, state);
    json_t *lights = json_array();
    for (int i = 0; i < view.lights.count; i++) {
        const LightRow *light = &view.lights.items[i];
        json_array_append_new(lights, json_pack("{ss ss so}", "character", light->bearer, "source",
                                                light->source, "due_in",
                                                number_or_null(light->due_in > 0, light->due_in)));
    }
    json_t *keys = json_pack("{so s{si sb}}", "lights", lights, "exploration", "turns", view.turns,
                             "dark", view.dark);
    if (view.wander_table)
        json_object_set_new(keys, "wandering",
                            json_pack("{ss si ss?}", "table", view.wander_table, "check_in",
                                      view.check_in, "found", view.found));
    return keys;
}
