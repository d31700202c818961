/* The form for casting a spell. action_to_cast leaves out what a given spell has no use for. */
#include "fields.h"

static const Form FORMS[] = {
    {"cast-spell", "Cast a spell", "From memory, or from a wand, a scroll or a potion", "cast",
     .kind = FORM_OF_CASTING,
     ASKS(
         {WHO}, {"Spell", .asks = ASK_CASTING, .needed = true, .hint = "its name"},
         {"From", "--from", .hint = "the item that holds it"},
         {"On", "--on", "names with commas; g1-6 is Ghoul 1 to Ghoul 6", .asks = ASK_MARKED},
         {TABLE_ROLLED("the dice's bare total, then each save")},
         {"Saved", "--half", "those who saved at the table", .asks = ASK_NAME},
         {"No save", "--no-save", "the others failed at the table, or are willing",
          .asks = ASK_SWITCH},
         {"Lasts", "--for", .hint = "as the table says, such as 3 turns; empty: until it is ended"},
         {LUCK_BEFORE(OCCASION_DAMAGE)},
         {"Save bonus", "--bonus", .hint = "added to each save, such as -2"},
         {"Free", "--free", "by the DM's say, it uses up nothing", .asks = ASK_SWITCH})},
};

const FormArea CASTING_FORMS = {"Casting", LIST_OF(FORMS)};
