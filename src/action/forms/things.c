/* The forms for gear. */
#include "fields.h"

#define OWNER HOLDER("Who", ASK_WHO)
#define OWNERS HOLDER("Who", ASK_WHO_ALL)
#define COUNT "How many", "--count", .hint = "empty for one"
#define HIS(placeholder) "Item", .asks = ASK_CHOICE, .needed = true, .choices = (placeholder)
#define LIKE "Like", "--like", "what it counts as, if the catalogue lacks it", .asks = ASK_THING
#define WEIGHT "Weight", "--weight", .hint = "of one, in pounds"
#define VALUE "Value", "--value", .hint = "of one: 12, 5sp or 2.5"
#define DAMAGE "Damage", "--damage", .hint = "1d8, or 1d8/1d12 with that against large targets"
#define ARMOR "Armor Class", "--ac", .hint = "that of armor; for anything else, a bonus"
#define SAVES "Saves", "--saves", .hint = "the bonus for wearing it"

static const Form FORMS[] = {
    {"item-add", "Add an item", "Something more to carry", "item add",
     ASKS({OWNERS}, {"Item", .asks = ASK_THING, .needed = true}, {COUNT}, {LIKE}, {WEIGHT},
          {"Stowed", "--stowed", "on the mule or at home, so no part of the load",
           .asks = ASK_SWITCH})},
    {"item-add-magic", "Add a magic item", "With figures of its own, and perhaps a false name",
     "item add",
     ASKS({OWNERS}, {"Item", .hint = "its true name", .asks = ASK_THING, .needed = true},
          {"Players see", "--unidentified", .hint = "its false name, until it is identified"},
          {LIKE}, {"Plus", "--plus", .hint = "if its name doesn't say"}, {ARMOR}, {SAVES}, {DAMAGE},
          {"Charges", "--charges", .hint = "if it has any"},
          {"Spell", "--spell", .asks = ASK_CHOICE, .choices = "SPELL_TO_WORK",
           .hint = "the one that it holds, if its name doesn't say"},
          {"At level", "--caster-level", .hint = "of its spell; empty for its user's own"},
          {VALUE})},
    {"equip", "Equip", "Change weapon, or put something on", "equip",
     ASKS({WHO}, {HIS("EQUIPPABLE")})},
    {"unequip", "Unequip", "Put something aside, and go on carrying it", "unequip",
     ASKS({WHO}, {HIS("EQUIPPED")})},
    {"item-use", "Use an item", "A torch, a potion or a wand's charge", "item use",
     ASKS({OWNER}, {HIS("USABLE")}, {COUNT}, {AIMED_AT}, {LUCK_BEFORE(OCCASION_DAMAGE)})},
    {"item-drop", "Drop an item", "Lost, broken or left behind", "item drop",
     ASKS({OWNERS}, {HIS("OWN_ITEM")}, {COUNT})},
    {"item-identify", "Identify an item", "Let the players see what it really is", "item identify",
     ASKS({OWNER}, {HIS("UNIDENTIFIED")})},
    {"item-set", "Correct an item", "Its name or a figure, or whether it is stowed", "item set",
     ASKS({OWNER}, {HIS("OWN_ITEM")},
          {"What", .asks = ASK_CHOICE, .needed = true, .choices = "ITEM_FIGURE"},
          {"Value", .needed = true})},
    {"item-define", "Define a kind of item", "Add to the catalogue, or change what it says",
     "item define",
     ASKS({"Name", .needed = true}, {LIKE}, {VALUE}, {WEIGHT}, {DAMAGE}, {ARMOR}, {SAVES},
          {"Also called", "--aliases", .hint = "other names, with commas between"})},
    {"item-forget", "Forget a kind of item", "Drop one of the campaign's own from the catalogue",
     "item forget", ASKS({"Name", .asks = ASK_THING, .needed = true})},
};

const FormArea THING_FORMS = {"Things", LIST_OF(FORMS)};
