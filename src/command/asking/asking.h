/* K3: how a player's command becomes a request. */
#ifndef LUCKBOOK_COMMAND_ASKING_ASKING_H
#define LUCKBOOK_COMMAND_ASKING_ASKING_H

#include "command/table.h"

bool spends_luck(const Call *call);
bool must_ask_dm(const Call *call);
bool ask_dm(Call *call);
/* A player's typed dice are faulted as a request's are, so that a refusal tells nothing of a foe.
 */
bool require_sound_dice(Call *call);
/* Who the ledger says gave a command that was asked for. */
const char *allowed_for(Arena *arena, const char *name);

/* The call as people would say it. Each is NULL if there is nothing to say. */
const char *plea_deed(const Call *call);
const char *plea_details(const Call *call);

/* The `use` of a request to take back an action. Its words are "undo ENTRY". */
#define RETRACTION_USE "undo"
bool run_retract(Call *call);
bool allow_retraction(Call *call, Words words);

#endif
