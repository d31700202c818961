/* What could be done at this moment about a roll, a blow or a death to come (K7, B4, W1). */
#ifndef LUCKBOOK_VIEW_OFFERS_H
#define LUCKBOOK_VIEW_OFFERS_H

#include "luckbook/view/view.h"

typedef enum { OFFER_LUCK, OFFER_SHIELD, OFFER_LAND, OFFER_SAVE } OfferKind;

/* None of its texts is inked. */
typedef struct {
    OfferKind kind;
    const char *name;     /* of the character whom it is for */
    const char *occasion; /* "failed to save against spell" */
    const char *answer;   /* a use of Luck, "shield roll" or "roll its damage" */
    int cost;
    int burn;          /* the Life that he would have to burn to pay it */
    bool needs_damage; /* the blow has no dice, so the table must say what it comes to */
    bool fatal;        /* it answers what has just killed him */
    bool last_chance;  /* without it he bleeds to death when the round ends */
    bool frees;        /* it rolls a save again, and he is helpless */
    int serial;        /* of what it answers */
} OfferRow;

typedef struct {
    /* Answers to a PC's death, then to one that is coming, then shields, then what may free him,
     * then the newest. */
    VEC(OfferRow) rows;
    Words warnings; /* "Osk bleeds to death": what the next round would bring; not inked */
} OffersView;

/* For one character, naming nobody else, or given NULL for everyone. */
OffersView view_offers(Arena *arena, const State *state, const Character *only);

#endif
