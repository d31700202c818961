/* Figures that grow with the caster's level, such as "1d4 rounds + 1 round/level". Each function
 * takes folded text, and gives NULL for what it can't read. */
#ifndef LUCKBOOK_MODEL_SPELLS_SCALING_H
#define LUCKBOOK_MODEL_SPELLS_SCALING_H

#include "luckbook/base/text.h"

/* Plain dice, with like ones added together, for that many missiles. */
const char *scaled_dice(Arena *arena, const char *text, int level, int missiles);
/* As duration_parse takes it; "" if it comes to nothing at this level. */
const char *scaled_duration(Arena *arena, const char *text, int level);

#endif
