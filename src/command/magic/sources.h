/* Spells that come from something other than memory: an item (M3), an effect or a charm (M8). */
#ifndef LUCKBOOK_COMMAND_MAGIC_SOURCES_H
#define LUCKBOOK_COMMAND_MAGIC_SOURCES_H

#include "casting.h"

/* The options of cast that each of them takes too. */
#define AIMING_OPTIONS                                                                            \
    "[--on NAMES] [--half NAMES] [--no-save] [--luck USE] [--burn] [--price N] [--for DURATION] " \
    "[--dice DICE]"

/* The spell that `text` names, or NULL if it names none. False only if the file can't be read. */
bool known_spell(Call *call, const char *text, SpellList preferred, const Spell **spell);
/* For what holds no spell of the list: false if any of AIMING_OPTIONS was given. */
bool require_unaimed(Call *call, const char *what);
/* Casts; if `untold`, seats see what comes of it, and not the casting. */
bool cast_untold_if(Play *play, const Casting *casting, bool untold);

/* M3: wands, scrolls and potions. */

/* A new item with no --spell holds the one in its name, as a "scroll of fireball" does. */
bool note_spell_held(Call *call, Item *item);
/* Uses the item that --from names, and then casts. */
bool cast_from_item(Call *call, Casting *casting);
/* Uses it, and casts what it holds, if that is a known spell. */
bool use_and_cast(Call *call, Character *holder, const Item *item, int count);

/* M8: the adept's effects, and charms. */

/* A typed level wins (G2). With none, `name` must be a known spell's. */
bool read_named_effect(Call *call, const Character *worker, const char *name, const char *level,
                       Charm *effect);
/* Once it is paid for. `manner` is as in a Casting. */
bool work_named_effect(Call *call, Character *worker, Charm effect, Maybe caster_level,
                       const char *manner);

#endif
