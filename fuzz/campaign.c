/* A whole campaign from JSON Lines. If it is accepted, it must be readable and playable. */
#include "fuzz.h"

/* Not `undo ENTRY`, which would run the input's own words, and they might name a file. */
static const char *const PLAY[] = {
    "show",   "log",  "--json log", "report --dm", "sheet --all --dm", "--spectator log",
    "export", "undo", "redo",       "rest 8h",     "show --at 2",      "statement Brom hp",
};

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    scratch_open(SCRATCH_EMPTY);
    const char *file = scratch_file(arena, "campaign.jsonl", text, size);
    if (scratch_run(arena, arena_printf(arena, "import %s", file)) == ERROR_NONE)
        for (int i = 0; i < COUNT_OF(PLAY); i++)
            scratch_run(arena, PLAY[i]);
    scratch_close();
}
