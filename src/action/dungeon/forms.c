/* The forms for exploring, and for what the DM prepares. */
#include "action/forms/fields.h"

#define KNOWN(label, placeholder) \
    label, .asks = ASK_CHOICE, .needed = true, .choices = (placeholder)
#define MONSTER KNOWN("Monster", "MONSTER")
#define TABLE KNOWN("Table", "RANDOM_TABLE")
#define FILE_OF(what) "File", .needed = true, .hint = "the path of " what
#define BONUS "Bonus", "--bonus", .hint = "such as 2 or -1"
#define ASCENDING "AC ascends", "--ascending", "10 is none, and more is better", .asks = ASK_SWITCH

static const Form DUNGEON[] = {
    {"explore", "Explore", "Dungeon turns, until something happens", "explore",
     ASKS({"Turns", .initial = "1", .hint = "it stops early for a light, a check or an effect"})},
    {"light", "Light a torch", "Or a lantern, or the like; it burns by the clock", "light",
     ASKS({WHO}, {KNOWN("What", "LIGHT"), .initial = "torch"},
          {"For", "--for", .hint = "empty for as long as such a one burns"},
          {"Free", "--free", "it is on no sheet, and uses up nothing", .asks = ASK_SWITCH})},
    {"light-out", "Put out a light", "It keeps what is left", "light out", ASKS({WHO})},
    {"wander", "Wandering monsters", "Checked in secret, as the party explores", "wander",
     ASKS({KNOWN("Table", "RANDOM_TABLE_OR_OFF")}, {"Chance", "--chance", .hint = "such as 1/6"},
          {"Every", "--every", .hint = "how many turns"})},
    {"meet", "Meet the wanderers", "Brings into play what the last check found", "meet",
     ASKS({"Others", .hint = "in their place, such as 3 ghouls"},
          {"Hidden", "--hidden", "from the players, until revealed", .asks = ASK_SWITCH})},
    {"surprise", "Surprise", "One roll, for one side", "surprise",
     ASKS({"Whose DEX", .asks = ASK_NAME, .hint = "if anyone's counts"}, {BONUS})},
    {"reaction", "Reaction", "How those who are met take to the party", "reaction",
     ASKS({"Speaker", .asks = ASK_NAME, .hint = "who speaks for the party, if anyone"}, {BONUS})},
    {"table-roll", "Roll on a table", "One of the campaign's random tables", "table roll",
     ASKS({TABLE})},
};

static const Form PREPARATION[] = {
    {"preparation", "Browse the preparation",
     "Encounters, the bestiary and random tables, to search or to paste into", "encounter list",
     .kind = FORM_OF_SHELVES},
    {"encounter-run", "Run an encounter", "Its monsters start the fight, or join it",
     "encounter run",
     ASKS({KNOWN("Encounter", "ENCOUNTER")},
          {"Hidden", "--hidden", "from the players, until revealed", .asks = ASK_SWITCH})},
    {"encounter-add", "Prepare an encounter", "It stays out of play and sight until it is run",
     "encounter add",
     ASKS({"Name", .needed = true, .hint = "such as 12. The crypt"},
          {"Monsters", .needed = true, .hint = "of the bestiary: 8 ghoul, 1d3 wight"},
          {"Treasure", "--treasure", .hint = "such as 300 gp, a silver ring"},
          {"Notes", "--notes", .hint = "for the DM alone"})},
    {"encounter-set", "Change an encounter", "What is left empty stays as it is", "encounter set",
     ASKS({KNOWN("Encounter", "ENCOUNTER")},
          {"Monsters", "--monsters", .hint = "in place of all that it has: 8 ghoul, 1d3 wight"},
          {"Treasure", "--treasure", .hint = "such as 300 gp, a silver ring"},
          {"Notes", "--notes", .hint = "for the DM alone"})},
    {"encounter-import", "Import an adventure", "An encounter for each heading with stat lines",
     "encounter import", ASKS({FILE_OF("its text or Markdown")}, {ASCENDING})},
    {"monster-like", "Add from the bestiary", "One monster of it, or several", "add --npc",
     .names_its_rolls = true,
     ASKS({"Monster", "--like", .asks = ASK_CHOICE, .needed = true, .choices = "MONSTER"},
          {"Name", .needed = true, .hint = "what they are called in play"},
          {"How many", "--count", .hint = "8 gives Ghoul 1 to Ghoul 8, each with its own roll"},
          {"Hit points", "--hp", .hint = "empty for its own"},
          {"Hidden", "--hidden", "from the players, until revealed", .asks = ASK_SWITCH},
          {"Joins fight", "--join", "the one that is running", .asks = ASK_SWITCH})},
    {"monster-set", "Change the bestiary", "One figure of a monster; those in play keep theirs",
     "monster set",
     ASKS({MONSTER}, {KNOWN("What", "STAT")},
          {"Value", .needed = true, .hint = "what it should be"})},
    {"monster-import", "Import stat blocks", "Or a spreadsheet of monsters; all of them or none",
     "monster import", ASKS({FILE_OF("their text or CSV")}, {ASCENDING})},
    {"table-add", "Import a random table", "As it is printed", "table add",
     ASKS({"Name", .needed = true}, {FILE_OF("its text")})},
};

const FormArea DUNGEON_FORMS = {"The dungeon", LIST_OF(DUNGEON)};
const FormArea PREPARATION_FORMS = {"Preparation", LIST_OF(PREPARATION)};
