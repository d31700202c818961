/* The forms for spellbooks and daily lists. */
#include "fields.h"
#include "luckbook/action/daily_list.h"

static const Form FORMS[] = {
    {DAILY_LIST_FORM, "Prepare spells", "The daily list, and the spellbook behind it",
     "spell prepare", ASKS({WHO}), .kind = FORM_OF_DAILY_LIST},
    {"spell-memorize", "Memorize spells", "Study after a night's rest; it moves the clock",
     "spell memorize",
     ASKS({"Who", .asks = ASK_MARKED, .hint = "names with commas; empty: all who lack any"})},
    {"spell-learn", "Learn a spell", "Writes it into his spellbook", "spell learn",
     ASKS({WHO}, {"Spell", .asks = ASK_CHOICE, .needed = true, .choices = "SPELL_TO_LEARN"},
          {"Roll to learn", "--check", "against his chance by INT", .asks = ASK_SWITCH})},
    {"spell-forget", "Forget a spell", "Strikes it from his spellbook and his daily list",
     "spell forget",
     ASKS({WHO}, {"Spell", .asks = ASK_CHOICE, .needed = true, .choices = "OWN_PAGE"})},
};

const FormArea SPELLBOOK_FORMS = {"Spellbooks", LIST_OF(FORMS)};
