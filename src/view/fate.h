/* The deaths of player characters that the end of this round would bring. */
#ifndef LUCKBOOK_VIEW_FATE_H
#define LUCKBOOK_VIEW_FATE_H

#include "luckbook/model/state.h"

bool is_bleeding_out(const State *state, const Character *character);
/* Such as "bleeds to death"; NULL if he is in no such danger. */
const char *fate_this_round(Arena *arena, const State *state, const Character *character,
                            bool for_dm);

#endif
