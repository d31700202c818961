/* The forms for feats, proficiencies and skills. */
#include "fields.h"

static const Form FORMS[] = {
    {"feat-add", "Add a feat", "At no cost in Luck", "feat add",
     ASKS({WHO}, {"Feat", .needed = true})},
    {"feat-drop", "Drop a feat", "Takes it off the sheet", "feat drop",
     ASKS({WHO}, {"Feat", .asks = ASK_CHOICE, .needed = true, .choices = "OWN_FEAT"})},
};

const FormArea SKILL_FORMS = {"Skills", LIST_OF(FORMS)};
