/* The forms for abilities, experience and belongings. */
#include "fields.h"

#define ABILITY(among) "Ability", .asks = ASK_CHOICE, .needed = true, .choices = (among)
#define COUNT "How many", "--count", .hint = "empty for one"

static const Form FORMS[] = {
    {"xp", "Give experience", "A level that it reaches comes at once", "xp",
     ASKS({WHO_ALL}, {"Experience", .needed = true, .hint = "what each of them gets"})},
    {"gold", "Gain or pay gold", "Changes what is in the purse", "gold",
     ASKS({WHO}, {"Gold", .needed = true, .hint = "50 to gain it, -50 to pay it"})},
    {"item-add", "Add an item", "Something more to carry", "item add",
     ASKS({WHO}, {"Item", .needed = true}, {COUNT})},
    {"item-drop", "Drop an item", "Used up, sold or lost", "item drop",
     ASKS({WHO}, {"Item", .asks = ASK_CHOICE, .needed = true, .choices = "OWN_ITEM"}, {COUNT})},
    {"feat-add", "Add a feat", "At no cost in Luck", "feat add",
     ASKS({WHO}, {"Feat", .needed = true})},
    {"feat-drop", "Drop a feat", "Takes it off the sheet", "feat drop",
     ASKS({WHO}, {"Feat", .asks = ASK_CHOICE, .needed = true, .choices = "OWN_FEAT"})},
    {"write", "Write on the sheet", "Notes, a background or the player's name", "set",
     ASKS({WHO},
          {"What", .asks = ASK_CHOICE, .needed = true, .choices = "TEXT_FIELD", .initial = "notes"},
          {"Value", .hint = "End keeps what is there; empty rubs it out", .given_empty = true})},
    {"ability-drain", "Drain an ability", "A primary score, until magic brings it back",
     "ability drain", ASKS({WHO}, {ABILITY("PRIMARY")}, {AMOUNT("Points")})},
    {"ability-damage", "Damage an ability", "A derived one, which mends by the day",
     "ability damage", ASKS({WHO}, {ABILITY("DERIVED")}, {AMOUNT("Points")})},
    {"ability-restore", "Restore an ability", "Undoes its drain or damage", "ability restore",
     ASKS({WHO}, {"Ability", NULL, "empty for all of them", ASK_CHOICE, .choices = "ABILITY"})},
    {"mana-cast", "Spend Mana on a spell", "It costs by its level", "mana cast",
     ASKS({WHO}, {"Spell level", .needed = true})},
    {"mana-resist", "Spend Mana to resist", "For a bonus on a save against magic", "mana resist",
     ASKS({WHO}, {"Mana", .needed = true, .hint = "how much to spend"})},
};

const FormArea SHEET_FORMS = {"The sheet", LIST_OF(FORMS)};
