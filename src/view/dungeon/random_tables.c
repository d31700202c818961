/* The campaign's random tables, as a command's answer (D4). */
#include "luckbook/rules/dungeon.h"
#include "luckbook/view/output.h"

static json_t *table_json(const RandomTable *table)
{
    json_t *rows = json_array();
    for (int i = 0; i < table->rows.count; i++) {
        const TableRow *row = &table->rows.items[i];
        json_array_append_new(
            rows, json_pack("{si si ss}", "from", row->least, "to", row->most, "text", row->text));
    }
    return json_pack("{ss ss so}", "name", table->name, "dice", table->dice, "rows", rows);
}

void print_random_tables(const Output *output, Arena *arena, const State *state)
{
    RandomTables tables = random_tables(arena, state);
    if (output->style == OUTPUT_JSON) {
        json_t *array = json_array();
        for (int i = 0; i < tables.count; i++)
            json_array_append_new(array, table_json(tables.items[i]));
        output_json(output, array);
        return;
    }
    if (tables.count == 0)
        output_line(output, "There are no tables yet. Paste one into: table add NAME -");
    Grid grid = {0};
    for (int i = 0; i < tables.count; i++) {
        const RandomTable *table = tables.items[i];
        GRID_ROW(arena, &grid, table->name, table->dice,
                 arena_printf(arena, "%d row%s", table->rows.count, plural(table->rows.count)));
    }
    output_grid(output, &grid);
}

void print_random_table(const Output *output, Arena *arena, const RandomTable *table)
{
    if (output->style == OUTPUT_JSON) {
        output_json(output, table_json(table));
        return;
    }
    output_line(output, arena_printf(arena, TITLE "%s" PLAIN " (%s)", table->name, table->dice));
    Grid grid = {0};
    for (int i = 0; i < table->rows.count; i++) {
        const TableRow *row = &table->rows.items[i];
        GRID_ROW(arena, &grid, table_range_text(arena, row->least, row->most), row->text);
    }
    output_grid(output, &grid);
}
