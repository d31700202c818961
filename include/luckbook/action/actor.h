/* Whoever is acting: his seat, the campaign as he sees it, and whom he has picked out. */
#ifndef LUCKBOOK_ACTION_ACTOR_H
#define LUCKBOOK_ACTION_ACTOR_H

#include "luckbook/command/command.h"

typedef struct {
    Console *console;
    const State *state; /* NULL until there is a campaign */
    const PartyView *party;
    const PartyRow *selected; /* NULL only if nobody is in play */
    LIST(EntityId) marked;
    const char *figure; /* the name of the skirmish's selected one, or NULL */
} Actor;

/* NULL unless this is a player's seat. */
const Character *actor_own(const Actor *actor);
bool actor_has_marked(const Actor *actor, EntityId id);
/* As much of it as his seat may be told. */
const char *actor_error_text(const Actor *actor, const Error *error);

#endif
