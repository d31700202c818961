/* Finding the entries that may be kept from the players. */
#ifndef LUCKBOOK_STORE_WITHHELD_H
#define LUCKBOOK_STORE_WITHHELD_H

#include "luckbook/store/store.h"

/* The first entry to change any of the fields that is secret or concealed or, with `any_doer`, says
 * who did it. 0 if there is none. */
EntryId store_first_withheld_change(Store *store, EntityId entity, Words fields, bool any_doer,
                                    Error *error);

#endif
