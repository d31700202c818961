/* The fields of forms that name things. */
#ifndef LUCKBOOK_ACTION_THINGS_H
#define LUCKBOOK_ACTION_THINGS_H

#include "luckbook/action/filling.h"

/* False if the field is about no things, or about those of several holders. */
bool thing_choices(const Actor *actor, Arena *scratch, const Filling *filling,
                   const FormField *field, Words *choices);
/* What was typed, or the first of `names` that it starts. A space at its end keeps it as it is. */
const char *thing_completed(Arena *arena, Words names, const char *typed);

typedef struct {
    const char *name;
    const char *price_and_weight; /* may be "" */
} ThingOffer;

typedef VEC(ThingOffer) ThingOffers;

/* What the catalogue has that fits what has been typed, the likeliest first. */
ThingOffers thing_offers(const Actor *actor, Arena *arena, const char *typed);

#endif
