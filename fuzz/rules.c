/* A file of house rules. If it is accepted, the game must still be playable by it. */
#include "fuzz.h"

static const char *const PLAY[] = {
    "add Pip --race halfling --class thief:3 --pool 6,4,4,4,4,3,3",
    "attack Wight Brom",
    "drain Mira 1",
    "level Brom",
    "luck spend Brom critical",
    "rest 3 days",
    "age Osk 40",
    "show Mira",
};

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    scratch_open(SCRATCH_WITH_PARTY);
    const char *file = scratch_file(arena, "rules.ini", text, size);
    if (scratch_run(arena, arena_printf(arena, "rules import %s", file)) == ERROR_NONE)
        for (int i = 0; i < COUNT_OF(PLAY); i++)
            scratch_run(arena, PLAY[i]);
    scratch_close();
}
