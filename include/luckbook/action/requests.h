/* What the DM and a player can do about a request that waits (K3). */
#ifndef LUCKBOOK_ACTION_REQUESTS_H
#define LUCKBOOK_ACTION_REQUESTS_H

#include "luckbook/action/action.h"
#include "luckbook/action/preview.h"

typedef VEC(const Request *) OwnRequests;

/* Oldest first; none for anyone but a player. */
OwnRequests own_requests(const Actor *actor, Arena *arena);
/* His latest. */
Action action_to_withdraw(const Actor *actor, Arena *arena);

/* "Brom asks: 3 Luck on critical" */
const char *request_plea(const Actor *actor, Arena *arena, const Request *request);
/* What allowing it would do. The program's dice stay unrolled. */
Preview request_outcome(const Actor *actor, Arena *arena, const Request *request);
Action action_to_allow(Arena *arena, const Request *request);
Action action_to_allow_at_cost(const Actor *actor, Arena *arena, const Request *request);
Action action_to_deny(Arena *arena, const Request *request);

#endif
