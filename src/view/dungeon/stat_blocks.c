/* What the reader understood of a text. */
#include "luckbook/view/bestiary.h"

static json_t *stat_block_json(Arena *arena, const StatBlock *block)
{
    json_t *object = monster_json(arena, &block->monster);
    if (!*block->monster.name)
        json_object_set_new(object, "name", json_null());
    json_object_set_new(object, "number", block->number ? json_string(block->number) : json_null());
    json_object_set_new(object, "line", json_integer(block->line));
    return object;
}

void print_stat_blocks(const Output *output, Arena *arena, const Tables *tables, StatBlocks blocks)
{
    if (output->style == OUTPUT_JSON) {
        json_t *array = json_array();
        for (int i = 0; i < blocks.count; i++)
            json_array_append_new(array, stat_block_json(arena, &blocks.items[i]));
        output_json(output, array);
        return;
    }
    for (int i = 0; i < blocks.count; i++) {
        const StatBlock *block = &blocks.items[i];
        Monster shown = block->monster;
        if (!*shown.name)
            shown.name = arena_printf(arena, "(no name, at line %d)", block->line);
        if (block->number)
            shown.name = arena_printf(arena, "%s (%s of them)", shown.name, block->number);
        if (i > 0)
            output_line(output, "");
        print_monster(output, arena, tables, &shown);
    }
}
