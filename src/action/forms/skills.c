/* The forms for feats, proficiencies and skills. */
#include "fields.h"

#define SKILL "Skill", .asks = ASK_CHOICE, .needed = true, .choices = "SKILL"

static const Form FORMS[] = {
    {"turn", "Turn the undead", "A d20 on the chart, and then how many", "turn", .is_a_roll = true,
     ASKS(
         {WHO_IS(ASK_PRIEST)}, {TABLE_ROLLED("the d20, or with how many: 14,7")},
         {"Targets", .asks = ASK_NAME, .hint = "names with commas; empty: the undead in the fight"},
         {LUCK_BEFORE(OCCASION_CHECK)}, {"Bonus", "--bonus", .hint = "on the d20, such as 2 or -4"},
         {"Turned as", "--as", "empty: by name, or else Hit Dice", ASK_CHOICE, .choices = "UNDEAD"},
         {BURN_LIFE})},
    {"skill-add", "Learn a weapon", "A weapon proficiency, or a specialty", "skill add",
     ASKS({WHO}, {"Weapon", .needed = true, .choices = "WEAPON_KIND", .hint = "such as long sword"},
          {"Specialist", "--specialist", "a fighter's bonuses and attacks", .asks = ASK_SWITCH})},
    {"skill-learn", "Learn a proficiency", "Any skill that is a check of an ability", "skill add",
     ASKS({WHO}, {"Proficiency", .needed = true, .hint = "such as Tracking"},
          {"Ability", "--ability", .asks = ASK_CHOICE, .needed = true, .choices = "ABILITY"},
          {"Modifier", "--mod", .hint = "such as -2"})},
    {"skill-drop", "Drop a proficiency", "Frees its slots", "skill drop",
     ASKS({WHO},
          {"Proficiency", .asks = ASK_CHOICE, .needed = true, .choices = "OWN_PROFICIENCY"})},
    {"skill-raise", "Spend skill points", "A thief's or a bard's", "skill raise",
     ASKS({WHO}, {SKILL}, {"Points", .needed = true, .hint = "below 0 takes them out again"})},
    {"skill-set", "Set a thief's skill", "As the paper sheet has it", "skill set",
     ASKS({WHO}, {SKILL}, {"Percent", .needed = true, .hint = "with all its adjustments"})},
    {"feat-add", "Add a feat", "At no cost in Luck", "feat add",
     ASKS({WHO_ALL}, {"Feat", .needed = true})},
    {"feat-drop", "Drop a feat", "Takes it off the sheet", "feat drop",
     ASKS({WHO_ALL}, {"Feat", .asks = ASK_CHOICE, .needed = true, .choices = "OWN_FEAT"})},
};

const FormArea SKILL_FORMS = {"Skills", LIST_OF(FORMS)};
