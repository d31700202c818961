/* Spending Luck: what is offered, and what taking it leads to. */
#ifndef LUCKBOOK_ACTION_OFFERS_H
#define LUCKBOOK_ACTION_OFFERS_H

#include "luckbook/action/action.h"
#include "luckbook/view/offers.h"

/* A player is offered only his own Luck, and not what he has asked for already. */
OffersView offers_to(const Actor *actor, Arena *arena);
/* Tells the first offer from any other. Empty if there is none. */
const char *first_offer_identity(const Actor *actor, Arena *arena);
/* With `by_form`, these two open the form even if there is nothing to ask. */
Action action_to_take_offer(const Actor *actor, Arena *arena, const OfferRow *row, bool by_form);
Action action_to_spend(Arena *arena, const char *spender, const LuckChoice *use, bool by_form);

#endif
