/* The catalogue, as `item list` prints it. */
#include "luckbook/view/things.h"
#include "view/json/json.h"

static Catalogue kinds_wanted(Arena *arena, const State *state, const char *text)
{
    const char *word = text ? text_fold(arena, text) : "";
    Catalogue wanted = {0};
    Catalogue all = catalogue_of(state);
    for (int i = 0; i < all.count; i++)
        if (text_spells(arena, word, CATEGORY_WORDS[all.items[i]->figures.category]))
            VEC_PUSH(arena, &wanted, all.items[i]);
    return wanted.count > 0 ? wanted : view_kinds_matching(state, word);
}

void print_catalogue(const Output *output, Arena *arena, const State *state, const char *text)
{
    Catalogue kinds = kinds_wanted(arena, state, text);
    if (output->style == OUTPUT_JSON) {
        output_json(output, catalogue_json(&state->tables, kinds));
        return;
    }
    if (kinds.count == 0)
        output_line(output, "The catalogue has nothing like that. Without a name, it lists all.");
    Grid grid = {0};
    for (int i = 0; i < kinds.count; i++) {
        const ItemKind *kind = kinds.items[i];
        GRID_ROW(arena, &grid, arena_printf(arena, "%s%s", kind->name, kind->key ? " *" : ""),
                 view_price_and_weight(arena, &state->tables, &kind->figures),
                 view_item_figures(arena, &state->tables, &kind->figures));
    }
    output_grid(output, &grid);
}
