/* Finding the entries and the NPCs that may be kept from the players. */
#ifndef LUCKBOOK_STORE_WITHHELD_H
#define LUCKBOOK_STORE_WITHHELD_H

#include "luckbook/store/store.h"

/* The first entry to change any of the fields that is secret or concealed or, with `any_doer`, says
 * who did it. 0 if there is none. */
EntryId store_first_withheld_change(Store *store, EntityId entity, Words fields, bool any_doer,
                                    Error *error);

/* These ask an index, so they cost the same however many are hidden. The retired count too. */

bool store_any_hidden(Store *store, Error *error);
bool store_any_hidden_in_play(Store *store, Error *error);
bool store_is_hidden(Store *store, EntityId character, Error *error);

typedef enum {
    KEY_UNKNOWN, /* no key even begins so */
    KEY_BEGUN,   /* some key does, but no hidden character has just this one */
    KEY_HIDDEN,
} KeyMatch;

KeyMatch store_match_key(Store *store, const char *key, Error *error);
/* As store_load, without those who are hidden now. */
State *store_load_unhidden(Store *store, Arena *arena, EntryId as_of, Error *error);

/* The same for as long as the campaign is. 0 while it is being changed. Needs a transaction. */
uint64_t store_version(Store *store, Error *error);

#endif
