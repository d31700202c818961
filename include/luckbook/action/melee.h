/* A fight in which whole groups act. `folded` is the selected character's group, or NULL unless
 * that is folded. */
#ifndef LUCKBOOK_ACTION_MELEE_H
#define LUCKBOOK_ACTION_MELEE_H

#include "luckbook/action/action.h"
#include "luckbook/view/roster.h"

/* By the marked monsters, or else the folded group, or else the selected character. */
Action action_to_attack(const Actor *actor, Arena *arena, const MonsterGroup *folded);
Action action_to_pass_turn(const Actor *actor, Arena *arena, const FightView *fight,
                           const Roster *roster);
Action action_to_land_hits(const Actor *actor, Arena *arena);
/* A check that is due is rolled at once. */
Action action_to_check_morale(const Actor *actor, Arena *arena, const MonsterGroup *folded);
Action action_to_end_fight(const Actor *actor, Arena *arena);
/* A player is given none. */
Cue cue_to(const Actor *actor, Arena *arena);

#endif
