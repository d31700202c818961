/* What the files of the chronicle share. */
#ifndef LUCKBOOK_VIEW_CHRONICLE_PARTS_H
#define LUCKBOOK_VIEW_CHRONICLE_PARTS_H

#include "luckbook/view/chronicle.h"

/* An NPC in a fight, as the ledger last told of him. */
typedef struct {
    EntityId id;
    const char *name;
    FoeFate fate;
    bool ally; /* a henchman, who turns out to be no foe */
} Foe;

typedef VEC(Foe) Foes;

/* Adds the entry's subject, if it shows an NPC fighting. */
void foes_notice(Arena *arena, Foes *foes, const Entry *entry);
/* Adds those who are in the fight as it closes, and gives each the fate that he has there. */
void foes_settle(Arena *arena, Foes *foes, const State *closing);
FoeGroups foes_grouped(Arena *arena, Foes foes);

/* Makes it if he has none yet. The pointer holds until the next is made. */
Toll *toll_of(Arena *arena, PastFight *fight, Comrade who);
/* Follows the party's balances through the fights, for what each cost and brought. */
void reckon_fights(Arena *arena, Book *book, PastFights fights, Comrades party, Error *error);

#endif
