/* The steps that this subject takes for later ones. Unless a step says that it records an entry,
 * its caller does. */
#ifndef LUCKBOOK_RULES_THINGS_STEPS_H
#define LUCKBOOK_RULES_THINGS_STEPS_H

#include "luckbook/rules/play.h"
#include "luckbook/rules/sheet.h"

bool add_to_items(Play *play, const Character *character, Items *items, const char *name,
                  int change);

/* The same item in a fresh copy of the gear, all of which may be changed until the next entry. */
Item *item_to_edit(Play *play, Character *holder, const Item *item);
/* Equipping and its reverse, with what follows for a typed Armor Class (I2) and for part W. */
void take_up(const Tables *tables, Character *character, Item *item);
void put_away(Character *character, Item *item);
/* Those of the catalogue that whoever gives the command may be told of. */
Words kind_names(Play *play);

#endif
