/* The forms for coins, trade and experience. */
#include "fields.h"

#define SHARERS                                                      \
    "Among", .asks = ASK_MARKED, .needed = true, .initial = "party", \
             .hint = "names with commas, or party"
#define OWN_ITEM "Item", .asks = ASK_CHOICE, .needed = true, .choices = "OWN_ITEM"
#define COUNT "How many", "--count", .hint = "empty for one"
#define PRICE "Price", "--price", .hint = "for the lot; empty for the listed price"

static const Form FORMS[] = {
    {"xp", "Give experience", "A level that it reaches comes at once", "xp",
     ASKS({WHO_ALL}, {"Experience", .needed = true, .hint = "what each of them gets"})},
    {"share-xp", "Share out experience", "Split by shares", "xp --split",
     ASKS({SHARERS}, {"Experience", .needed = true, .hint = "the whole award"})},
    {"gold", "Gain or pay gold", "Changes what is in the purse", "gold",
     ASKS({HOLDER("Who", ASK_WHO_ALL)},
          {"Gold", .needed = true, .hint = "50 to gain it, -50 to pay it; or 3gp 4sp"},
          {"Paid to", "--to", "a name or stash; empty for nobody here", .asks = ASK_NAME,
           .choices = "HOLDER"})},
    {"share-gold", "Share out coins", "Split by shares; odd coins go to the stash", "gold --split",
     ASKS({SHARERS}, {"Coins", .needed = true, .hint = "gold, or coins such as 3gp 4sp"})},
    {"item-give", "Give an item", "To another, or to or from the stash", "item give",
     ASKS({HOLDER("Who", ASK_WHO)}, {OWN_ITEM}, {HOLDER("To", ASK_NAME)}, {COUNT})},
    {"item-buy", "Buy an item", "Pays for it, with change", "item buy",
     ASKS({HOLDER("Who", ASK_WHO)}, {"Item", .asks = ASK_THING, .needed = true}, {COUNT}, {PRICE})},
    {"item-sell", "Sell an item", "For its value, or a price", "item sell",
     ASKS({HOLDER("Who", ASK_WHO)}, {OWN_ITEM}, {COUNT}, {PRICE})},
};

const FormArea TREASURE_FORMS = {"Treasure", LIST_OF(FORMS)};
