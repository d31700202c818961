#include "tui/app.h"

#include "luckbook/model/games.h"
#include "luckbook/tui/tui.h"

static const Binding WELCOME[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "take the selected choice", "choose", 1},
    {{'n'}, DO_FORM, "init", "start a new campaign", "new campaign", 2},
    {{'d'}, DO_DEMO, NULL, "look around the demo", "demo", 2},
    {{'q', PRESS_ESCAPE}, DO_QUIT, NULL, "quit", "quit", 1},
};

static const Binding PARTY[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "open the selected character's sheet", "sheet", 4},
    {{' '}, DO_MARK, NULL, "mark or unmark, to act on several at once", "mark", 3},
    {{'*'}, DO_MARK_ALL, NULL, "mark every living player character", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "clear the marks", NULL, 0},
};

static const Binding PLAY[] = {
    {{'d'}, DO_FORM, "damage", "damage", "damage", 1},
    {{'h'}, DO_FORM, "heal", "heal", "heal", 2},
    {{'l'}, DO_LUCK, NULL, "spend Luck", "luck", 1},
    {{'x'}, DO_FORM, "drain", "drain levels", "drain", 2},
    {{'r'}, DO_FORM, "rest", "rest", "rest", 2},
    {{'t'}, DO_FORM, "advance", "let time pass", "time", 2},
    {{'b'}, DO_FORM, "stabilize", "stop someone's bleeding", NULL, 0},
    {{'o'}, DO_FORM, "age", "age someone unnaturally", NULL, 0},
    {{'c'}, DO_FORM, "restore", "cure lost Life by magic", "cure", 4},
    {{'R'}, DO_FORM, "raise", "raise the dead", NULL, 0},
    {{'L'}, DO_FORM, "level", "gain a level", NULL, 0},
    {{'+'}, DO_FORM, "award", "award Luck", NULL, 0},
    {{'a'}, DO_FORM, "add", "add a character", "add", 3},
    {{'C'}, DO_CREATE, "create", "create a character, step by step", NULL, 0},
    {{'A'}, DO_FORM, "monster", "add a monster or NPC", NULL, 0},
    {{'n'}, DO_FORM, "note", "write a note in the ledger", "note", 4},
    {{'s'}, DO_SESSION, NULL, "start or end the session", "session", 3},
    {{'u'}, DO_COMMAND, "undo", "undo the last command", "undo", 2},
    {{'U', CONTROL('R')}, DO_COMMAND, "redo", "redo", "redo", 4},
    {{'Q'}, DO_PHONES, NULL, "serve the players' phones, and show their QR codes", "phones", 4},
    {{'m'}, DO_MENU, NULL, "the menu of every action", "menu", 1},
};

static const Binding GETTING_AROUND[] = {
    {{'1'}, DO_SCREEN, NULL, "the party", NULL, 0},
    {{'3'}, DO_SCREEN, NULL, "the fight", NULL, 0},
    {{'4'}, DO_SCREEN, NULL, "the ledger", NULL, 0},
    {{'5'}, DO_SCREEN, NULL, "the sessions", NULL, 0},
    {{'6'}, DO_SCREEN, NULL, "the skirmish, while there is one", NULL, 0},
    {{PRESS_TAB}, DO_NEXT_SCREEN, NULL, "the next screen", NULL, 0},
    {{'/'}, DO_FIND, NULL, "find a character by name", "find", 4},
    {{'B'}, DO_RULES, "rules", "the book of rules and settings", NULL, 0},
    {{':'}, DO_PROMPT, NULL, "type a command", NULL, 0},
    {{'?'}, DO_HELP, NULL, "the keys of this screen", NULL, 0},
    {{'q'}, DO_QUIT, NULL, "quit; everything is saved already", "quit", 2},
};

static const Binding CITING[] = {
    {{CONTROL('G')}, DO_CITED_RULE, NULL, "the rule of a refusal, an entry or a row", NULL, 0},
};

static const Binding PAGER[] = {
    {{' '}, DO_PAGE_DOWN, NULL, "the next page", "next page", 2},
    {{PRESS_ESCAPE, 'q'}, DO_BACK, NULL, "close", "close", 1},
    {{PRESS_ENTER, '?'}, DO_BACK, NULL, "close", NULL, 0},
    {{':'}, DO_PROMPT, NULL, "type another command", "command", 2},
};

static const Binding MOVING[] = {
    {{PRESS_UP, 'k'}, DO_UP, NULL, "up", NULL, 0},
    {{PRESS_DOWN, 'j'}, DO_DOWN, NULL, "down", NULL, 0},
    {{PRESS_PAGE_UP}, DO_PAGE_UP, NULL, "a page up", NULL, 0},
    {{PRESS_PAGE_DOWN}, DO_PAGE_DOWN, NULL, "a page down", NULL, 0},
    {{PRESS_HOME, 'g'}, DO_FIRST, NULL, "to the top", NULL, 0},
    {{PRESS_END, 'G'}, DO_LAST, NULL, "to the bottom", NULL, 0},
};

static const Binding FORM[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "record it, or go to a field that it needs", "record", 1},
    {{PRESS_TAB, PRESS_DOWN}, DO_DOWN, NULL, "the next field", "next field", 1},
    {{PRESS_BACK_TAB, PRESS_UP}, DO_UP, NULL, "the previous field", "previous", 2},
    {{PRESS_RIGHT}, DO_RIGHT, NULL, "the next choice; Space also turns a switch", NULL, 0},
    {{PRESS_LEFT}, DO_LEFT, NULL, "the previous choice", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "cancel", "cancel", 1},
};

static const Binding CREATION[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "roll what is left; go on; at the end, record", "go on", 1},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "the step before, losing nothing", "go back", 1},
    {{PRESS_TAB, PRESS_DOWN}, DO_DOWN, NULL, "the next field or choice", "next field", 1},
    {{PRESS_BACK_TAB, PRESS_UP}, DO_UP, NULL, "the previous field or choice", "previous", 2},
    {{PRESS_RIGHT}, DO_RIGHT, NULL, "one more die, point or thing; Space rolls dice", NULL, 0},
    {{PRESS_LEFT}, DO_LEFT, NULL, "one fewer", NULL, 0},
    {{PRESS_PAGE_DOWN}, DO_MORE, NULL, "skip a step, from Gold on", "skip", 2},
    {{CONTROL('R')}, DO_LAST, NULL, "record him now, without the later steps", "record", 1},
};

static const Binding PICKER[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "take the selected row; 1 to 9 take that row", "choose", 1},
    {{PRESS_TAB}, DO_MORE, NULL, "take it by way of its form, to add a note", NULL, 0},
    {{PRESS_UP}, DO_UP, NULL, "up", NULL, 0},
    {{PRESS_DOWN}, DO_DOWN, NULL, "down", NULL, 0},
    {{PRESS_PAGE_UP}, DO_PAGE_UP, NULL, "a page up", NULL, 0},
    {{PRESS_PAGE_DOWN}, DO_PAGE_DOWN, NULL, "a page down", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "cancel", "cancel", 1},
};

static const Binding QUESTION[] = {
    {{'y', 'Y'}, DO_ACCEPT, NULL, "go ahead", "go ahead", 1},
    {{'n', PRESS_ESCAPE}, DO_BACK, NULL, "leave things as they are", "go back", 1},
};

static const Binding PROMPT[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "run the command", "run", 1},
    {{PRESS_TAB}, DO_MORE, NULL, "complete the word; again for the next match", "complete", 1},
    {{PRESS_UP, CONTROL('P')}, DO_UP, NULL, "an earlier command", "history", 2},
    {{PRESS_DOWN, CONTROL('N')}, DO_DOWN, NULL, "a later command", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "cancel", "cancel", 1},
};

static const Binding INITIATIVE[] = {
    {{PRESS_ENTER, ' '}, DO_ACCEPT, NULL, "record it; left empty, the roll stands", "record", 1},
    {{PRESS_UP}, DO_UP, NULL, "back to the one before", "back", 1},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "keep the other rolls as they are", "keep the rest", 1},
};

static const Binding EDITING[] = {
    {{PRESS_LEFT, CONTROL('B')}, DO_LEFT, NULL, "a character back", NULL, 0},
    {{PRESS_RIGHT, CONTROL('F')}, DO_RIGHT, NULL, "a character on", NULL, 0},
    {{PRESS_HOME, CONTROL('A')}, DO_FIRST, NULL, "to the start", NULL, 0},
    {{PRESS_END, CONTROL('E')}, DO_LAST, NULL, "to the end", NULL, 0},
    {{PRESS_BACKSPACE}, DO_ERASE_BACK, NULL, "erase the character before the cursor", NULL, 0},
    {{PRESS_DELETE, CONTROL('D')}, DO_ERASE, NULL, "erase the character under it", NULL, 0},
    {{CONTROL('W')}, DO_ERASE_WORD, NULL, "erase the word before it", NULL, 0},
    {{CONTROL('U')}, DO_ERASE_TO_START, NULL, "erase to the start", NULL, 0},
    {{CONTROL('K')}, DO_ERASE_TO_END, NULL, "erase to the end", NULL, 0},
};

/* The editor looks these up itself, for whichever layer hands it a key. */
const KeyGroup EDITING_KEYS = {"Typing", {NULL}, LIST_OF(EDITING)};

static const KeyGroup *const DM_GROUPS[] = {
    &(const KeyGroup){"Party", {&PARTY_SCREEN}, LIST_OF(PARTY)},
    &SHEET_KEYS,
    &ROUND_KEYS,
    &FIGHT_KEYS,
    &SKIRMISH_KEYS,
    &LEDGER_KEYS,
    &SESSIONS_KEYS,
    &BALANCE_KEYS,
    &(const KeyGroup){"Play", {EVERY_TAB}, LIST_OF(PLAY)},
    &ARMS_KEYS,
    &CUE_KEYS,
    &DUNGEON_KEYS,
    &ENCOUNTER_KEYS,
    &BESTIARY_KEYS,
    &RANDOM_TABLE_KEYS,
    &SHELF_KEYS,
    &PASTE_KEYS,
    &REPLACING_KEYS,
    &PHONE_KEYS,
    &OFFER_KEYS,
    NULL,
};

static const KeyGroup *const SEAT_GROUPS[] = {
    &PLAYER_KEYS, &DEED_KEYS,     &LOOKING_KEYS, &ROSTER_KEYS, &BROWSING_KEYS,
    &LEDGER_KEYS, &SESSIONS_KEYS, &BALANCE_KEYS, &OFFER_KEYS,  NULL,
};

static const KeyGroup *const COMMON_GROUPS[] = {
    &(const KeyGroup){"Getting around", {EVERY_TAB}, LIST_OF(GETTING_AROUND)},
    &PAGE_KEYS,
    &FOLDING_KEYS,
    &(const KeyGroup){
        "Rules", {EVERY_TAB, &FORM_OVERLAY, &PROMPT_OVERLAY, &QUESTION_OVERLAY}, LIST_OF(CITING)},
    &(const KeyGroup){"Moving",
                      {EVERY_TAB, &WELCOME_SCREEN, &PAGER_OVERLAY, &STATEMENT_OVERLAY},
                      LIST_OF(MOVING)},
    &(const KeyGroup){"Forms", {&FORM_OVERLAY}, LIST_OF(FORM)},
    &(const KeyGroup){"Creating a character", {&CREATION_OVERLAY}, LIST_OF(CREATION)},
    &(const KeyGroup){"Pickers", {&PICKER_OVERLAY}, LIST_OF(PICKER)},
    &(const KeyGroup){"Questions", {&QUESTION_OVERLAY}, LIST_OF(QUESTION)},
    &(const KeyGroup){"Prompt", {&PROMPT_OVERLAY}, LIST_OF(PROMPT)},
    &PREPARING_KEYS,
    &DAILY_LIST_KEYS,
    &SEARCH_KEYS,
    &PAST_KEYS,
    &CHARTS_KEYS,
    &STATEMENT_KEYS,
    &(const KeyGroup){"Typing initiative", {&INITIATIVE_OVERLAY}, LIST_OF(INITIATIVE)},
    &EDITING_KEYS,
    &REQUEST_KEYS,
    &(const KeyGroup){"Reading", {&PAGER_OVERLAY}, LIST_OF(PAGER)},
    &(const KeyGroup){"First run", {&WELCOME_SCREEN}, LIST_OF(WELCOME)},
    NULL,
};

/* A seat's own groups and then the common ones; NULL after the last. */
static const KeyGroup *group_at(SeatKind seat, int index)
{
    int own = (seat == SEAT_DM ? COUNT_OF(DM_GROUPS) : COUNT_OF(SEAT_GROUPS)) - 1;
    if (index >= own)
        return COMMON_GROUPS[index - own];
    return seat == SEAT_DM ? DM_GROUPS[index] : SEAT_GROUPS[index];
}

static bool works_in(const KeyGroup *group, const LayerKind *layer)
{
    for (int i = 0; i < MOST_GROUP_LAYERS; i++)
        if (group->layers[i] == layer)
            return true;
    return false;
}

KeyGroups key_groups(Arena *arena, SeatKind seat, const LayerKind *layer)
{
    KeyGroups groups = {0};
    for (int i = 0; group_at(seat, i); i++)
        if (!layer || works_in(group_at(seat, i), layer))
            VEC_PUSH(arena, &groups, *group_at(seat, i));
    return groups;
}

const Binding *binding_in(const KeyGroup *group, int key)
{
    for (int i = 0; key != PRESS_NOTHING && i < group->bindings.count; i++) {
        const Binding *binding = &group->bindings.items[i];
        if (binding->keys[0] == key || binding->keys[1] == key)
            return binding;
    }
    return NULL;
}

const Binding *binding_of(Keyholder holder, const LayerKind *layer, int key)
{
    for (int i = 0; group_at(holder.seat, i); i++) {
        const KeyGroup *group = group_at(holder.seat, i);
        bool works = works_in(group, layer) && !(group == &ROUND_KEYS && holder.between_fights);
        const Binding *binding = works ? binding_in(group, key) : NULL;
        if (binding && binding_is_open_to(binding, holder))
            return binding;
    }
    return NULL;
}

Bindings bindings_of(Arena *arena, Keyholder holder, const LayerKind *layer)
{
    Bindings in_force = {0};
    KeyGroups groups = key_groups(arena, holder.seat, layer);
    for (int i = 0; i < groups.count; i++) {
        for (int j = 0; j < groups.items[i].bindings.count; j++) {
            const Binding *binding = &groups.items[i].bindings.items[j];
            if (binding_of(holder, layer, binding->keys[0]) == binding)
                VEC_PUSH(arena, &in_force, binding);
        }
    }
    return in_force;
}

const char *binding_keys(Arena *arena, const Binding *binding)
{
    Text names = {.arena = arena};
    for (int i = 0; i < COUNT_OF(binding->keys) && binding->keys[i]; i++)
        text_join(&names, ", ", "%s", input_key_name(arena, binding->keys[i]));
    return text_string(&names);
}

Grid tui_key_table(Arena *arena, SeatKind seat, const Tables *tables)
{
    KeyGroups groups = key_groups(arena, seat, NULL);
    if (seat == SEAT_DM) { /* the manual is made from his table */
        VEC_PUSH(arena, &groups, PLAYER_KEYS);
        VEC_PUSH(arena, &groups, DEED_KEYS);
    }
    Grid grid = {0};
    for (int i = 0; i < groups.count; i++) {
        const KeyGroup *group = &groups.items[i];
        if (group->layers[0] == &SKIRMISH_SCREEN && !rule_in_play(tables, "V1"))
            continue;
        for (int j = 0; j < group->bindings.count; j++) {
            const Binding *binding = &group->bindings.items[j];
            if (binding_is_open_to(binding, (Keyholder){.seat = seat, .tables = tables}))
                GRID_ROW(arena, &grid, group->title, binding_keys(arena, binding), binding->help);
        }
    }
    return grid;
}
