/* Durations. The commands target goes on to let them pass. */
#include "fuzz.h"
#include "luckbook/dice/printed.h"

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    (void)size;
    Error error = {0};
    Duration duration = {0};
    bool sound = duration_parse(arena, text, &duration, &error);
    promise(sound != failed(&error) && text_is_utf8(error.message), text);
    promise(!sound || duration.until_dawn || duration.until_rest || duration.parts.count > 0, text);
    for (int i = 0; sound && i < duration.parts.count; i++)
        promise(duration.parts.items[i].unit <= UNIT_YEAR &&
                    (fraction_read(duration.parts.items[i].amount, &(Fraction){0}) ||
                     dice_check(duration.parts.items[i].amount, &(DiceRange){0}, &error)),
                text);
}
