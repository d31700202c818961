/* The forms for the consciousness field, the adept and charms. */
#include "fields.h"

#define OTHER(label) label, .asks = ASK_NAME, .needed = true, .hint = "a name"
#define EFFECT_LEVEL "Effect level", .hint = "0 for a cantrip; empty for the spell's own"
#define FROM_ALLIES "From allies", "--from", .hint = "hit points borrowed, as in Tam:6,Osk:2"
#define SPELL \
    "Spell", .asks = ASK_CHOICE, .choices = "SPELL_TO_WORK", .hint = "from the list, or any name"
#define CHARM "Charm", .asks = ASK_CHOICE, .needed = true, .choices = "OWN_CHARM"
#define WITH_LUCK "Luck", "--luck", "a use to spend on the roll", ASK_CHOICE, .choices = "USE"

static const Form FORMS[] = {
    {"field-sense", "Sense the field", "d% against hit points", "field sense", ASKS({WHO_ALL})},
    {"field-read", "Read an opponent", "Rounds of defence, for more damage to its sort",
     "field read", ASKS({WHO}, {OTHER("Opponent")})},
    {"field-stealth", "Hide or sneak", "Hit points cap the skill", "field stealth",
     ASKS({WHO}, {"Skill", "--skill", .hint = "in percent, or hide or move-silently for his own"})},
    {"adept-effect", "Adept: effect", "Works one for hit points, own or borrowed", "adept effect",
     ASKS({WHO}, {EFFECT_LEVEL}, {SPELL}, {AIMED_AT}, {FROM_ALLIES},
          {LUCK_BEFORE(OCCASION_DAMAGE)})},
    {"adept-steal", "Adept: steal", "Hit points, by a touch attack on the living", "adept steal",
     ASKS({WHO}, {OTHER("Target")}, {"Bonus", "--bonus", .hint = "on top of what the touch has"},
          {LUCK_BEFORE(OCCASION_ATTACK)})},
    {"adept-lend", "Adept: lend", "Hit points until dawn; it takes a turn", "adept lend",
     ASKS({WHO}, {OTHER("To")}, {AMOUNT("Hit points")})},
    {"adept-heal", "Adept: heal", "Heals the living, and disrupts the undead", "adept heal",
     ASKS({WHO}, {OTHER("Target")},
          {"Chart", "--turn", "a T or a D; chart reads it; dice rolls by level", ASK_CHOICE,
           .choices = "t|d|chart|dice"},
          {WITH_LUCK})},
    {"adept-sink", "Adept: sink", "To 0 hit points at will, or lower by a check", "adept sink",
     ASKS({WHO}, {"Below 0", .hint = "how far; empty for exactly 0"},
          {"Bonus", "--bonus", .hint = "on the CHA check; -4 is a penalty"},
          {LUCK_BEFORE(OCCASION_CHECK)})},
    {"adept-power", "Adept: use a power", "A fixed or mobile field, simulacrum or clone",
     "adept power",
     ASKS({WHO},
          {"Power", .asks = ASK_CHOICE, .needed = true,
           .choices = "fixed field|mobile field|simulacrum|clone"},
          {"Cost", "--cost", "hit points, as the DM says", .needed = true}, {FROM_ALLIES})},
    {"adept-choose", "Adept: choose a kind", "Arcane or divine effects", "adept choose",
     ASKS({WHO}, {"Kind", .asks = ASK_CHOICE, .needed = true, .choices = "arcane|divine"})},
    {"charm-use", "Work a charm", "For hit points; the charm lasts", "charm use",
     ASKS({WHO}, {CHARM}, {AIMED_AT}, {LUCK_BEFORE(OCCASION_DAMAGE)})},
    {"charm-make", "Make a charm", "For gold, and all of an adept's hit points", "charm make",
     ASKS({WHO}, {SPELL, .needed = true}, {EFFECT_LEVEL})},
    {"charm-give", "Give a charm", "Hands it on", "charm give",
     ASKS({WHO}, {CHARM}, {OTHER("To")})},
    {"charm-add", "Add a charm", "One that was found or bought", "charm add",
     ASKS({WHO_ALL}, {SPELL, .needed = true}, {EFFECT_LEVEL})},
    {"charm-drop", "Drop a charm", "Sold or lost", "charm drop", ASKS({WHO}, {CHARM})},
};

const FormArea ADEPT_FORMS = {"The consciousness field", LIST_OF(FORMS)};
