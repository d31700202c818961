/* The forms for notes, abilities and Mana. */
#include "fields.h"

#define ABILITY(among) "Ability", .asks = ASK_CHOICE, .needed = true, .choices = (among)

static const Form FORMS[] = {
    {"write", "Write on the sheet", "Notes, a background or the player's name", "set",
     ASKS({WHO_ALL},
          {"What", .asks = ASK_CHOICE, .needed = true, .choices = "TEXT_FIELD", .initial = "notes"},
          {"Value", .hint = "End keeps what is there; empty rubs it out", .given_empty = true})},
    {"ability-drain", "Drain an ability", "A primary score, until magic brings it back",
     "ability drain", ASKS({WHO_ALL}, {ABILITY("PRIMARY")}, {AMOUNT("Points")})},
    {"ability-damage", "Damage an ability", "A derived one, which mends by the day",
     "ability damage", ASKS({WHO_ALL}, {ABILITY("DERIVED")}, {AMOUNT("Points")})},
    {"ability-restore", "Restore an ability", "Undoes its drain or damage", "ability restore",
     ASKS({WHO_ALL}, {"Ability", NULL, "empty for all of them", ASK_CHOICE, .choices = "ABILITY"})},
    {"mana-cast", "Spend Mana on a spell", "It costs by its level", "mana cast",
     ASKS({WHO_ALL}, {"Spell level", .needed = true})},
    {"mana-resist", "Spend Mana to resist", "For a bonus on a save against magic", "mana resist",
     ASKS({WHO_ALL}, {"Mana", .needed = true, .hint = "how much to spend"})},
};

const FormArea SHEET_FORMS = {"The sheet", LIST_OF(FORMS)};
