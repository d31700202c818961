/* The players' requests. */
#include "luckbook/rules/luck.h"
#include "view/json/json.h"

static const char *asker_of(const State *state, const Request *request)
{
    const Character *character = state_character(state, request->character);
    return character && character->name ? character->name : "Somebody";
}

RequestRow view_request(Arena *arena, const State *state, const Request *request)
{
    return (RequestRow){asker_of(state, request), request_text(arena, request)};
}

json_t *request_json(const State *state, const Request *request)
{
    return json_pack("{si ss ss si si ss? ss? ss?}", "id", request->id, "character",
                     asker_of(state, request), "use", request->use, "cost", request->cost, "burn",
                     request->burn, "description", request->description, "deed", request->deed,
                     "details", request->details);
}

void print_requests(const Output *output, Arena *arena, const State *state)
{
    json_t *array = json_array();
    Grid grid = {0};
    for (int i = 0; i < state->requests.waiting.count; i++) {
        const Request *request = &state->requests.waiting.items[i];
        json_array_append_new(array, request_json(state, request));
        GRID_ROW(arena, &grid, arena_printf(arena, DIM "%3d", request->id),
                 arena_printf(arena, STRONG "%s", asker_of(state, request)),
                 arena_printf(arena, LUCK "%s", request_text(arena, request)));
    }
    if (output->style == OUTPUT_JSON) {
        output_json(output, array);
        return;
    }
    json_decref(array);
    if (grid.count == 0)
        GRID_ROW(arena, &grid, "No request is waiting.");
    output_grid(output, &grid);
}
