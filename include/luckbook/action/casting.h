/* From a spell, or a thing that holds one, to the form that casts it. */
#ifndef LUCKBOOK_ACTION_CASTING_H
#define LUCKBOOK_ACTION_CASTING_H

#include "luckbook/action/action.h"
#include "luckbook/view/spells.h"

/* The form asks only what that spell needs. It starts on the marked, or the likeliest targets. */
Action action_to_cast(const Actor *actor, Arena *arena, const Character *caster,
                      const SpellChoice *choice);

#endif
