/* The forms for gear. */
#include "fields.h"

#define COUNT "How many", "--count", .hint = "empty for one"

static const Form FORMS[] = {
    {"item-add", "Add an item", "Something more to carry", "item add",
     ASKS({WHO}, {"Item", .needed = true}, {COUNT})},
    {"item-drop", "Drop an item", "Used up, sold or lost", "item drop",
     ASKS({WHO}, {"Item", .asks = ASK_CHOICE, .needed = true, .choices = "OWN_ITEM"}, {COUNT})},
};

const FormArea THING_FORMS = {"Things", LIST_OF(FORMS)};
