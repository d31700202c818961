/* The forms for Luck. */
#include "fields.h"

static const Form FORMS[] = {
    {"spend", "Spend Luck", "Any use, with a note or at a cost that you name", "luck spend",
     ASKS({WHO_ALL}, {"Use", .asks = ASK_CHOICE, .needed = true, .choices = "USE"},
          {"Cost", "--cost", .hint = "only for the use `other`"},
          {"For", .hint = "what it is spent on"},
          {"Burn Life", "--burn", "pay what is lacking in Life, for good", .asks = ASK_SWITCH})},
    {"award", "Award Luck", "The DM's reward", "luck award",
     ASKS({WHO_ALL}, {AMOUNT("Luck"), .initial = "1"})},
    {"convert", "Convert Life to Luck", "Burns Life for Luck, for good", "luck convert",
     ASKS({WHO_ALL}, {"Life", .needed = true, .hint = "how many points to burn"})},
    {"buy", "Buy with Luck", "A score, feat or background, during creation under labyrinth",
     "luck buy",
     ASKS({WHO}, {"Kind", .asks = ASK_CHOICE, .needed = true, .choices = "score|feat|background"},
          {"What", .needed = true, .hint = "its name; for a score, with the points: str 2"},
          {"Cost", "--cost", .hint = "needed for a background; a feat has a usual one"})},
    {"nat20", "Natural 20 (nat20)", "Luck for a natural 20 on real dice, under labyrinth",
     "luck nat20", ASKS({WHO_ALL})},
    {"approve", "Allow a request", "A player's use of Luck, at a cost that you name", "approve",
     ASKS({"Request", .needed = true, .hint = "its number, as `requests` lists it"},
          {"Cost", "--cost", .needed = true, .hint = "in Luck"})},
};

const FormArea LUCK_FORMS = {"Luck", LIST_OF(FORMS)};
