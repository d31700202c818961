/* The forms for attacks, saves and checks, for what answers them, and for effects and shields. */
#include "form_fields.h"

#define BONUS "Bonus", "--bonus", .hint = "such as 2 or -4"
#define TARGET "Target", .asks = ASK_TARGET, .hint = "a name; a number goes on to the roll"

static const Form FORMS[] = {
    {"attack", "Attack", "Rolls to hit, and then the damage", "attack", .is_a_roll = true,
     .fields =
         {
             {WHO},
             {TARGET, .needed = true},
             {TABLE_ROLLED("the d20, or with its damage dice: 15,4")},
             {"Damage", "--damage",
              .hint = "such as 1d8; empty: his own attacks, or say after a hit"},
             {LUCK_BEFORE(OCCASION_ATTACK)},
             {BONUS},
             {"Missile", "--missile", "DEX helps to hit, and STR adds nothing", .asks = ASK_SWITCH},
             {"Hold", "--hold", "the damage waits, for a shield roll or Luck", .asks = ASK_SWITCH},
             {"Unaware", "--unaware", "the target's Celerity doesn't count", .asks = ASK_SWITCH},
             {BURN_LIFE},
         }},
    {"land", "Land a hit", "Rolls the damage of a hit that waits", "land", .is_a_roll = true,
     .fields =
         {
             {WHO_IS(ASK_STRUCK)},
             {"Damage", "--damage",
              .hint = "a number or dice, before his bonuses; empty: the attack's own"},
             {TABLE_ROLLED("the bare total")},
             {LUCK_BEFORE(OCCASION_DAMAGE)},
             {BURN_LIFE},
         }},
    {"save", "Saving throw", "A d20, at least the number needed", "save", .is_a_roll = true,
     .fields =
         {
             {WHO_ALL},
             {"Against", .asks = ASK_CHOICE, .needed = true, .choices = "SAVE"},
             {TABLE_ROLLED("the d20, or one each: 14,3")},
             {LUCK_BEFORE(OCCASION_SAVE)},
             {BONUS},
             {BURN_LIFE},
         }},
    {"check", "Ability check", "A d20, at most the score", "check", .is_a_roll = true,
     .fields =
         {
             {WHO},
             {"Ability", .asks = ASK_CHOICE, .needed = true, .choices = "ABILITY"},
             {TABLE_ROLLED("the d20")},
             {LUCK_BEFORE(OCCASION_CHECK)},
             {BONUS},
             {BURN_LIFE},
         }},
    {"answer", "Answer with Luck", "Has a roll or a blow's damage rolled again", "luck spend",
     .is_a_roll = true,
     .fields =
         {
             {WHO},
             {"Use", .asks = ASK_CHOICE, .needed = true, .choices = "USE"},
             {TABLE_ROLLED("the new roll")},
             {"Damage", "--damage",
              .hint = "what a blow comes to now, if it was typed as a number"},
             {BURN_LIFE},
         }},
    {"effect", "Add an effect", "A spell or condition, and the numbers that it changes",
     "effect add",
     .fields =
         {
             {WHO_ALL},
             {"Effect", .needed = true, .hint = "such as bless or paralysed"},
             {"Lasts", "--for", .hint = "such as 6 rounds or 1d4 turns; empty: until it is ended"},
             {"To hit", "--hit", .hint = "such as 1 or -2"},
             {"Damage", "--damage", .hint = "added to what he deals"},
             {"Armor Class", "--ac", .hint = "above 0 is better for him"},
             {"Saves", "--saves", .hint = "added to each"},
             {"Life", "--life", .hint = "beside his own, while it lasts"},
             {"Helpless", "--helpless", "his turns are passed over", .asks = ASK_SWITCH},
         }},
    {"end-effect", "End an effect", "Before its time, or one that has no duration", "effect end",
     .fields = {{WHO_ALL}, {"Effect", .asks = ASK_CHOICE, .needed = true, .choices = "EFFECT"}}},
    {"shield-roll", "Shield roll", "May stop a hit before its damage is rolled", "shield roll",
     .is_a_roll = true,
     .fields = {{WHO_IS(ASK_SHIELDED)}, {TABLE_ROLLED("the shield's die, then any splinters")}}},
    {"shield-equip", "Equip a shield", "Takes up a new one", "shield equip",
     .fields = {{WHO}, {"Shield", .asks = ASK_CHOICE, .needed = true, .choices = "SHIELD"}}},
    {"shield-drop", "Put a shield aside", "Goes without it", "shield drop",
     .fields = {{WHO_IS(ASK_SHIELDED)}}},
    {"shield-repair", "Repair a shield", "Takes the dents out of a metal one", "shield repair",
     .fields = {{WHO_IS(ASK_SHIELDED)}, {"Gold", "--gold", .hint = "what he pays for it"}}},
    {"shield-splinter", "Stab with a splinter", "Uses up a splinter of a shattered shield",
     "shield splinter", .is_a_roll = true,
     .fields = {{WHO}, {TARGET}, {TABLE_ROLLED("the d20, or with its damage: 15,2")}}},
    {"roll", "Roll dice", "Any dice, for anything", "roll", .is_a_note = true,
     .fields = {{"Dice", .needed = true, .hint = "such as 1d8+2", .initial = "1d20"}}},
};

const FormArea ROLL_FORMS = {"Rolls, effects and shields", LIST_OF(FORMS)};
