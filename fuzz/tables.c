/* A random table as it is pasted, which is then rolled on. */
#include "fuzz.h"
#include "luckbook/rules/dungeon.h"

static void check_rows(Arena *arena, const char *text)
{
    RandomTable table = {0};
    if (!random_table_read(arena, text, &table, &(Error){0}))
        return;
    DiceRange range = dice_range(table.dice, &(Error){0});
    int next = range.least;
    for (int i = 0; i < table.rows.count; i++) {
        promise(table.rows.items[i].least == next && *table.rows.items[i].text, text);
        next = table.rows.items[i].most + 1;
    }
    promise(next == range.most + 1, text);
}

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    if (text_is_utf8(text))
        check_rows(arena, text);
    scratch_open(SCRATCH_EMPTY);
    const char *file = scratch_file(arena, "table.txt", text, size);
    if (scratch_run(arena, arena_printf(arena, "table add halls %s", file)) == ERROR_NONE) {
        promise(scratch_run(arena, "table show halls") == ERROR_NONE, text);
        scratch_run(arena, arena_printf(arena, "table add crypt %s", file));
        scratch_run(arena, "table roll halls");
        scratch_run(arena, "wander halls --chance 1/1");
        scratch_run(arena, "explore");
        scratch_run(arena, "meet");
    }
    scratch_close();
}
