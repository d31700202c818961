/* Spells from a spreadsheet's CSV, and the same text as a spell's figures. */
#include "fuzz.h"
#include "luckbook/dice/dice.h"
#include "luckbook/model/spell.h"

static void work_out(Arena *arena, const char *text)
{
    Spell spell = {.casting_time = text, .duration = text, .damage = text};
    SpellFigures figures = spell_figures(arena, &spell, 9);
    promise(!figures.damage || dice_check(figures.damage, &(DiceRange){0}, &(Error){0}), text);
}

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    if (text_is_utf8(text))
        work_out(arena, text);
    scratch_open(SCRATCH_EMPTY);
    const char *file = scratch_file(arena, "spells.csv", text, size);
    const char *encoding = text_is_utf8(text) ? "UTF-8" : size % 2 ? "WINDOWS-1252" : "UTF-16";
    const char *import = arena_printf(arena, "spell import %s --encoding %s", file, encoding);
    if (scratch_run(arena, import) == ERROR_NONE)
        promise(scratch_run(arena, "spell list own") == ERROR_NONE, text);
    scratch_close();
}
