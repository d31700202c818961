/* A party from a spreadsheet's CSV. */
#include "fuzz.h"

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    scratch_open(SCRATCH_EMPTY);
    const char *file = scratch_file(arena, "party.csv", text, size);
    const char *encoding = text_is_utf8(text) ? "UTF-8" : size % 2 ? "WINDOWS-1252" : "UTF-16";
    const char *import = arena_printf(arena, "import %s --encoding %s", file, encoding);
    if (scratch_run(arena, import) == ERROR_NONE)
        promise(scratch_run(arena, "sheet --all --dm") == ERROR_NONE, text);
    scratch_close();
}
