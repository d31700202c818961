/* The forms for a campaign's own spells. */
#include "fields.h"

#define CLASS "Class", "--class", .asks = ASK_CHOICE, .choices = "wizard|priest"

static const Form FORMS[] = {
    {"spell-define", "Define a spell", "One of the campaign's own, or a change or note to any",
     "spell define",
     ASKS({"Name", .hint = "of a known spell, what is left empty stays", .needed = true}, {CLASS},
          {"Level", "--level", .hint = "1 to 9"}, {"School", "--school", .hint = "if it matters"},
          {"Casting time", "--casting-time", .hint = "3, or 1 round"},
          {"Duration", "--duration", .hint = "3 rounds + 1 round/level, instant or special"},
          {"Save", "--save", .asks = ASK_CHOICE, .choices = "none|half|negates|special"},
          {"Damage", "--damage", .hint = "such as 1d6/level (max 10d6)"},
          {"Healing", "--healing", .hint = "such as 1d8 + 1/level"},
          {"Notes", "--notes", .hint = "what it does; players can read them"})},
    {"spell-drop", "Drop a defined spell", "One of the campaign's own, or its changes to another",
     "spell drop", ASKS({"Name", .needed = true}, {CLASS})},
};

const FormArea SPELL_LIBRARY_FORMS = {"The list of spells", LIST_OF(FORMS)};
