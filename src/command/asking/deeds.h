/* Commands whose kind of deed depends on their words, or on the game: in `all`, what a seat could
 * do at once before there were requests for deeds, it still can (G2). */
#ifndef LUCKBOOK_COMMAND_ASKING_DEEDS_H
#define LUCKBOOK_COMMAND_ASKING_DEEDS_H

#include "command/table.h"

Deed deed_in_check(const Call *call);
Deed deed_in_equipping(const Call *call);
Deed deed_in_gold(const Call *call);
Deed deed_in_item_use(const Call *call);
Deed deed_in_shield_roll(const Call *call);

#endif
