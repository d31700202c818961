/* The forms for who is in play, and what their sheets say. */
#include "form_fields.h"

#define SCORE(label, option) label, option, .hint = "1 to 25; may be left empty"

static const Form FORMS[] = {
    {"add", "Add a character", "From a paper sheet", "add", .names_its_rolls = true,
     .fields =
         {
             {"Name", .needed = true, .hint = "Tab goes to the next field; Enter adds him"},
             {"Race", "--race", .asks = ASK_CHOICE, .needed = true, .choices = "RACE"},
             {"Class", "--class", "with its level: fighter 5, or wizard 4/thief 5", ASK_CLASSES,
              .needed = true},
             {"Age", "--age", .hint = "in years; empty if he has just matured"},
             {"Hit points", "--hp", .hint = "40, or 31/40 if he is hurt; empty to roll them"},
             {"Life now", "--life", .hint = "as on his sheet; empty to work it out"},
             {"Luck now", "--luck", .hint = "as on his sheet; empty to work it out"},
             {"Life roll", "--life-roll", .hint = "his race's bare dice, if the table rolled them"},
             {"Luck roll", "--luck-roll", .hint = "the bare die, if the table rolled it"},
             {"Dies at age", "--death-age", .hint = "the DM's secret; empty to roll it"},
             {"Aura", "--aura", .hint = "his Aura score, which adds to starting Life and Luck"},
             {"Kit Luck", "--kit-luck", .hint = "the Luck that his kit gives"},
             {"Life lost", "--lost", .hint = "earlier losses, such as drain:2,revival:1"},
             {"Aged by", "--unnatural-years", .hint = "how many of his years are unnatural"},
             {"Player", "--player", .hint = "who plays him"},
             {"STR", "--str", .hint = "1 to 25, or 18/76; may be left empty"},
             {SCORE("DEX", "--dex")},
             {SCORE("CON", "--con")},
             {SCORE("INT", "--int")},
             {SCORE("WIS", "--wis")},
             {SCORE("CHA", "--cha")},
             {SCORE("APP", "--app")},
             {"AC", "--ac", .hint = "as on his sheet; empty for no armor"},
             {"THAC0", "--thac0", .hint = "as on his sheet; empty to work it out"},
             {"Saves", "--saves", .hint = "poison/wand/petrify/breath/spell, as in 14/16/15/17/17"},
             {"XP", "--xp", .hint = "a total, or one for each class: 5000/5000"},
             {"Gold", "--gold", .hint = "a number, or dice such as 5d4*10"},
             {"Caster", "--caster", "gives him Mana; empty for none", ASK_CHOICE,
              .choices = "arcane|divine|mental"},
         }},
    {"monster", "Add a monster", "One monster or NPC, or several of a kind", "add --npc",
     .names_its_rolls = true,
     .fields =
         {
             {"Name", .needed = true},
             {"Hit points", "--hp", .needed = true,
              .hint = "a number, now/most, or dice such as 2d8"},
             {"How many", "--count", .hint = "8 gives Ghoul 1 to Ghoul 8, each with its own roll"},
             {"Hit Dice", "--hd", .hint = "such as 4 or 4+1; they give its THAC0 and saves"},
             {"AC", "--ac", .hint = "empty for no armor"},
             {"Attacks", "--attacks", .hint = "the damage of each, such as 1d3,1d3,1d6"},
             {"Drains", "--drains", .hint = "levels that each of its hits drains"},
             {"Undead", "--undead", .asks = ASK_SWITCH},
             {"Hidden", "--hidden", "from the players", .asks = ASK_SWITCH},
             {"Joins fight", "--join", "the one that is running", .asks = ASK_SWITCH},
             {"THAC0", "--thac0", .hint = "empty to work it out"},
             {"Luck", "--luck", .hint = "none, unless you give it some"},
             {"Life", "--life", .hint = "none, unless it has a race or you give it some"},
             {"Race", "--race", .asks = ASK_CHOICE, .choices = "RACE"},
             {"Class", "--class", "with its level: fighter 5", .asks = ASK_CLASSES},
         }},
    {"level", "Gain a level", "A new level, with its hit points, Life and Luck", "level",
     .fields =
         {
             {WHO},
             {"Hit points", "--hp", .hint = "all that the level brings; empty to roll"},
             {"Class", NULL, "needed if he has several", ASK_CHOICE, .choices = "OWN_CLASS"},
         }},
    {"set", "Correct the sheet", "Sets a name or a number, on the record", "set",
     .fields =
         {
             {WHO},
             {"What", .asks = ASK_CHOICE, .needed = true, .choices = "FIELD"},
             {"Value", .needed = true, .hint = "what it should be"},
             {"Cause", "--cause", "only for Life: what to book it under", ASK_CHOICE,
              .choices = "CAUSE"},
         }},
    {"retire", "Retire", "Out of play, but still in the ledger", "retire", .fields = {{WHO_ALL}}},
    {"recall", "Recall", "Brings someone who retired back into play", "recall",
     .fields = {{"Name", NULL, "someone who retired", ASK_CHOICE, true, .choices = "RETIRED"}}},
};

const FormArea PARTY_FORMS = {"The party", LIST_OF(FORMS)};
