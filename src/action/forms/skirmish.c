/* The forms of the Vanguard skirmish. */
#include "fields.h"

#define FIGURES                                                          \
    "Figures", .asks = ASK_FIGURE, .needed = true, .choices = "FIGURES", \
               .hint = "names with commas, or t1-3"
#define ONE_OF(label, words) label, .asks = ASK_CHOICE, .needed = true, .choices = (words)

static const Form SKIRMISH[] = {
    {"skirmish-start", "Start a skirmish", "Vanguard figures fight for a bunker", "skirmish start",
     ASKS({"Title", .hint = "if it has one"},
          {"One Kill", "--one-kill", "ends any figure", .asks = ASK_SWITCH})},
    {"skirmish-add", "Add figures", "Puts figures on a side of the skirmish", "skirmish add",
     ASKS({"Name", .needed = true, .hint = "such as Trooper"},
          {"Side", .needed = true, .choices = "SIDE", .hint = "a new one, or use the arrows"},
          {ONE_OF("Rank", RANK_CHOICES), .initial = "trooper"},
          {"How many", "--count", .hint = "they are numbered"},
          {"Points", "--points", .hint = "what each costs its squad"})},
    {"skirmish-kill", "Score Kills", "A figure is out at one more than its Fight Dice",
     "skirmish kill",
     ASKS({FIGURES}, {"Kills", .needed = true, .initial = "1", .hint = "on each"}, {DONE_BY})},
    {"skirmish-capture", "Take captive", "A captive can't act, or hold the bunker",
     "skirmish capture", ASKS({FIGURES}, {DONE_BY})},
    {"skirmish-free", "Free a captive", "Brings a captive back into the skirmish", "skirmish free",
     ASKS({FIGURES}, {DONE_BY})},
    {"skirmish-grenade", "Launch a grenade", "Rolls to land it, and for its drift",
     "skirmish grenade", .names_its_rolls = true,
     ASKS({FIGURES},
          {"Table rolled", "--roll", .hint = "to land and to drift, as 15,4; empty: roll for me"},
          {"Two dice", "--two-dice", "in place of the one big die", .asks = ASK_SWITCH})},
    {"skirmish-enter", "Enter the bunker", "Takes the whole round", "skirmish enter",
     ASKS({FIGURES}, {ONE_OF("Hold", HOLD_CHOICES)})},
    {"skirmish-move", "Move in the bunker", "To a neighbouring hold, the centre or the open",
     "skirmish move", ASKS({FIGURES}, {ONE_OF("To", PLACE_CHOICES)})},
    {"skirmish-count", "Change a counter", "Disruption, Condition, Colour Dice or points",
     "skirmish count",
     ASKS({FIGURES}, {ONE_OF("Counter", COUNTER_CHOICES), .initial = "disruption"},
          {"Number", .needed = true, .initial = "+1", .hint = "+1 or -1 changes it, 3 sets it"})},
    {"skirmish-rename", "Rename a figure", "Gives it another name", "skirmish rename",
     ASKS({"Figure", .asks = ASK_FIGURE, .needed = true, .choices = "FIGURES"},
          {"New name", .needed = true})},
    {"skirmish-remove", "Remove figures", "Takes them off the table, as no casualty",
     "skirmish remove", ASKS({FIGURES})},
    {"skirmish-round", "Next skirmish round", "Those who were entering are inside",
     .command = "skirmish round"},
    {"skirmish-end", "End the skirmish", "Records who holds the bunker", .command = "skirmish end"},
};

const FormArea SKIRMISH_FORMS = {"The skirmish", LIST_OF(SKIRMISH)};
