/* Dice: checked, rolled by the program, left unrolled, and typed in by the table. */
#include "fuzz.h"

#include <string.h>

#include "luckbook/base/limits.h"

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    Error checking = {0};
    DiceRange range = {0};
    bool sound = dice_check(text, &range, &checking);
    promise(sound != failed(&checking) && text_is_utf8(checking.message), text);
    promise(!sound || (range.least <= range.most && range.dice <= LIMIT_DICE), text);
    amount_check(text, "damage", &(Error){0});

    int typed = (int)size;
    Random random = {.seed = size};
    Roller rollers[] = {{.random = &random}, {.random = NULL}, {.random = &random}};
    rollers[2].typed = (Numbers){&typed, 1};
    for (int i = 0; i < COUNT_OF(rollers); i++) {
        Error rolling = {0};
        rollers[i].arena = arena;
        rollers[i].error = &rolling;
        int total = dice_roll(&rollers[i], text, "damage");
        promise(sound || failed(&rolling), text);
        /* Only an explosion goes beyond the range. */
        promise(failed(&rolling) || strchr(text, '!') ||
                    (total >= range.least && total <= range.most),
                text);
    }
}
