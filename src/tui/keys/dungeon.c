/* The keys for exploring, and for the DM's preparation. */
#include "tui/app.h"

static const Binding DUNGEON[] = {
    {{'.'}, DO_COMMAND, "explore", "a dungeon turn, with its wandering check", NULL, 0},
    {{','}, DO_LIGHT, "light", "light the next torch or lantern", NULL, 0},
    {{'!'}, DO_COMMAND, "meet", "meet the monsters that a check has found", NULL, 0},
    {{'N'}, DO_PREPARE, "preparation", "encounters, the bestiary and random tables", NULL, 0},
};

const KeyGroup DUNGEON_KEYS = {"The dungeon", {EVERY_TAB}, LIST_OF(DUNGEON)};

static const Binding ENCOUNTERS[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "run it: its monsters start the fight, or join it", "run", 1},
    {{CONTROL('R')}, DO_OTHER_USE, NULL, "run it with its monsters hidden", "hidden", 3},
    {{CONTROL('E')}, DO_CHANGE, NULL, "change its monsters, treasure or notes", "edit", 4},
    {{CONTROL('N')}, DO_NEW, NULL, "a new encounter", "new", 2},
    {{CONTROL('O')}, DO_IMPORT, NULL, "import an adventure's file", "import", 3},
};

static const Binding BESTIARY[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "put it in play", "into play", 1},
    {{CONTROL('R')}, DO_OTHER_USE, NULL, "make an encounter of it", "encounter", 4},
    {{CONTROL('E')}, DO_CHANGE, NULL, "change one of its figures", "edit", 2},
    {{CONTROL('N')}, DO_NEW, NULL, "type a stat block", "new", 3},
    {{CONTROL('O')},
     DO_IMPORT,
     NULL,
     "import a file of stat blocks, or a spreadsheet",
     "import",
     3},
};

static const Binding RANDOM_TABLES[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "roll on it", "roll", 1},
    {{CONTROL('R')}, DO_OTHER_USE, NULL, "check for wandering monsters on it", "wander", 2},
    {{CONTROL('N')}, DO_NEW, NULL, "type a table", "new", 3},
    {{CONTROL('O')}, DO_IMPORT, NULL, "import a table's file", "import", 4},
};

static const Binding SHELVES[] = {
    {{PRESS_TAB, PRESS_RIGHT}, DO_RIGHT, NULL, "the next of the three lists", "next list", 1},
    {{PRESS_BACK_TAB, PRESS_LEFT}, DO_LEFT, NULL, "the previous list", NULL, 0},
    {{PRESS_UP}, DO_UP, NULL, "up", NULL, 0},
    {{PRESS_DOWN}, DO_DOWN, NULL, "down", NULL, 0},
    {{PRESS_PAGE_DOWN}, DO_PAGE_DOWN, NULL, "read on in the selected one", NULL, 0},
    {{PRESS_PAGE_UP}, DO_PAGE_UP, NULL, "read back", NULL, 0},
    {{PRESS_DELETE}, DO_ERASE, NULL, "drop it; it asks first", "drop", 4},
    {{'?'}, DO_HELP, NULL, "these keys", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "close", "close", 1},
};

static const Binding PASTE[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "keep it; while typing, end the line", "keep", 1},
    {{PRESS_TAB}, DO_MORE, NULL, "read it as an adventure, monsters or a table", "read as", 2},
    {{CONTROL('A')}, DO_ASCENDING, NULL, "its Armor Classes ascend, or don't", "ascending AC", 2},
    {{PRESS_UP}, DO_UP, NULL, "up", NULL, 0},
    {{PRESS_DOWN}, DO_DOWN, NULL, "down", NULL, 0},
    {{PRESS_PAGE_UP}, DO_PAGE_UP, NULL, "a page up", NULL, 0},
    {{PRESS_PAGE_DOWN}, DO_PAGE_DOWN, NULL, "a page down", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "keep none of it", "discard", 1},
};

static const Binding REPLACING[] = {
    {{'y', 'Y'}, DO_ACCEPT, NULL, "replace what the campaign has", "replace", 1},
    {{'n', 'N'}, DO_OTHER_USE, NULL, "keep the old, and add only what is new", "keep the old", 1},
    {{PRESS_UP}, DO_UP, NULL, "up", NULL, 0},
    {{PRESS_DOWN}, DO_DOWN, NULL, "down", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "back to the paste", "back", 1},
};

const KeyGroup ENCOUNTER_KEYS = {"Encounters", {&ENCOUNTERS_OVERLAY}, LIST_OF(ENCOUNTERS)};
const KeyGroup BESTIARY_KEYS = {"Bestiary", {&BESTIARY_OVERLAY}, LIST_OF(BESTIARY)};
const KeyGroup RANDOM_TABLE_KEYS = {
    "Random tables", {&RANDOM_TABLES_OVERLAY}, LIST_OF(RANDOM_TABLES)};
const KeyGroup SHELF_KEYS = {"Preparation",
                             {&ENCOUNTERS_OVERLAY, &BESTIARY_OVERLAY, &RANDOM_TABLES_OVERLAY},
                             LIST_OF(SHELVES)};
const KeyGroup PASTE_KEYS = {"A paste", {&PASTE_OVERLAY}, LIST_OF(PASTE)};
const KeyGroup REPLACING_KEYS = {"A paste that differs", {&REPLACING_OVERLAY}, LIST_OF(REPLACING)};
