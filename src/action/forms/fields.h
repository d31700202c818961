/* Fields that many forms share. */
#ifndef LUCKBOOK_ACTION_FORMS_FIELDS_H
#define LUCKBOOK_ACTION_FORMS_FIELDS_H

#include "luckbook/action/form.h"

#define ASKS(...) .fields = LIST_OF(((const FormField[]){__VA_ARGS__}))

#define WHO_IS(asking) "Who", .asks = (asking), .needed = true, .hint = "a name"
#define WHO WHO_IS(ASK_WHO)
#define WHO_ALL "Who", .asks = ASK_WHO_ALL, .needed = true, .hint = "names with commas, or party"
#define HOLDER(label, asking) \
    label, .asks = (asking), .needed = true, .choices = "HOLDER", .hint = "a name, or stash"
#define AMOUNT(label) label, .needed = true, .hint = "a number, or dice such as 2d6+1"
#define TABLE_ROLLED(what) "Table rolled", "--roll", .hint = what "; empty: roll for me"
#define LUCK_BEFORE(roll) \
    "Luck", "--luck", .asks = ASK_CHOICE, .choices = "FITTING_USE", .occasion = (roll)
#define BURN_LIFE \
    "Burn Life", "--burn", "pay in Life, for good, the Luck that is lacking", .asks = ASK_SWITCH
#define AIMED_AT "On", "--on", "whom its spell works on; names with commas", .asks = ASK_NAME
#define DONE_BY "By", "--by", .hint = "who or what did it"

#endif
