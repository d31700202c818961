/* The forms for coins and experience. */
#include "fields.h"

static const Form FORMS[] = {
    {"xp", "Give experience", "A level that it reaches comes at once", "xp",
     ASKS({WHO_ALL}, {"Experience", .needed = true, .hint = "what each of them gets"})},
    {"gold", "Gain or pay gold", "Changes what is in the purse", "gold",
     ASKS({WHO}, {"Gold", .needed = true, .hint = "50 to gain it, -50 to pay it"})},
};

const FormArea TREASURE_FORMS = {"Treasure", LIST_OF(FORMS)};
