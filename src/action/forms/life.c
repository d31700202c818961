/* The forms for losing hit points and Life, and for getting them back. */
#include "fields.h"

static const Form HARM[] = {
    {"damage", "Damage", "Takes hit points, from one or from several", "damage",
     ASKS({WHO_ALL}, {AMOUNT("Damage")},
          {"Half for", "--half", "those who saved, with commas", .asks = ASK_NAME},
          {"Necrotic", "--necrotic", "vampiric touch and its like cost Life too",
           .asks = ASK_SWITCH},
          {"Drains", "--drain", .hint = "levels that the blow drains as well"}, {DONE_BY})},
    {"drain", "Drain levels", "By undead or by a spell; it costs Life too", "drain",
     ASKS({WHO_ALL}, {AMOUNT("Levels"), .initial = "1"},
          {"Spell lasts", "--for", .hint = "for enervation, such as 1d4 hours; empty for undead"},
          {"Permanent", "--permanent", "a spell such as energy drain", .asks = ASK_SWITCH},
          {DONE_BY})},
    {"age", "Age unnaturally", "Ageing by a ghost or by magic", "age",
     ASKS({WHO_ALL}, {AMOUNT("Years")}, {DONE_BY})},
    {"cast", "Cast at a cost", "A wish, or another spell that costs its caster Life", "cast",
     ASKS({WHO},
          {"Spell", NULL, "or any other, with its cost", ASK_CHOICE, true, .choices = "SPELL"},
          {"Life", "--life", .hint = "its cost, if not the usual one"})},
    {"kill", "Kill", "An ordinary death, by poison or the like", "kill",
     ASKS({WHO_ALL}, {DONE_BY})},
    {"death-spell", "Death spell", "Kills the soul: takes all Life, and is final", "death-spell",
     ASKS({WHO_ALL}, {DONE_BY})},
};

static const Form CURES[] = {
    {"heal", "Heal", "Gives hit points back", "heal",
     ASKS({WHO_ALL}, {AMOUNT("Healing")}, {DONE_BY},
          {"Caster", "--from", "so that his Luck can bear on it", .asks = ASK_NAME},
          {LUCK_BEFORE(OCCASION_HEALING)})},
    {"tend", "Heal someone", "Hit points that one character gives, to another or himself", "heal",
     ASKS({"Healer", "--from", "a name", ASK_WHO, .needed = true},
          {"On", NULL, "names with commas, or party", ASK_NAME, .needed = true},
          {AMOUNT("Healing")}, {LUCK_BEFORE(OCCASION_HEALING)})},
    {"stabilize", "Stabilize", "Binds wounds and stops the bleeding", "stabilize",
     ASKS({WHO_IS(ASK_BLEEDING)}, {DONE_BY})},
    {"restore", "Restore", "Cures lost Life: heal, restoration, youth or divine help", "restore",
     ASKS({WHO_ALL},
          {"Magic", .asks = ASK_CHOICE, .needed = true, .choices = "heal|restoration|youth|divine"},
          {DONE_BY})},
    {"raise", "Raise the dead", "Raise dead or resurrection, at a cost in Life", "raise",
     ASKS({WHO_IS(ASK_DEAD)},
          {"Resurrection", "--resurrect", "the greater spell", .asks = ASK_SWITCH},
          {"Caster", "--caster", "who pays for the casting, if he is in play", .asks = ASK_NAME})},
};

const FormArea HARM_FORMS = {"Harm", LIST_OF(HARM)};
const FormArea CURE_FORMS = {"Cures", LIST_OF(CURES)};
