/* What the DM does while the party explores. */
#ifndef LUCKBOOK_ACTION_EXPLORING_H
#define LUCKBOOK_ACTION_EXPLORING_H

#include "luckbook/action/action.h"

/* The form for a light, filled in with the likeliest bearer and what he has to light. */
Action action_to_light(const Actor *actor, Arena *arena);

#endif
