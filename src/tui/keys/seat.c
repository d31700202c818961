/* The keys of a player and of a spectator, and which keys are open to whom. */
#include "luckbook/action/daily_list.h"
#include "luckbook/action/form.h"
#include "luckbook/command/in_play.h"
#include "tui/app.h"

static const Binding PLAYER[] = {
    {{'l'}, DO_LUCK, NULL, "spend your Luck, or ask the DM to", "luck", 1},
    {{'w'}, DO_WITHDRAW, NULL, "withdraw your latest request", NULL, 0},
    {{'b'}, DO_FORM, "convert", "burn Life for Luck; it asks first", NULL, 0},
    {{'r'}, DO_FORM, "roll", "roll dice", "roll", 1},
    {{'v'}, DO_FORM, "save", "a saving throw", "save", 1},
    {{'c', 'K'}, DO_FORM, "check", "a skill or an ability check", "check", 3},
    {{'W'}, DO_WEAPON, NULL, "change your weapon", "weapon", 3},
    {{'i'}, DO_FORM, "initiative", "type your initiative", "initiative", 4},
    {{'a'}, DO_FORM, "item-add", "add an item to your gear", "item", 4},
    {{'e'}, DO_FORM, "equip", "put on armor, or take up a thing", NULL, 0},
    {{'O'}, DO_FORM, "item-give", "hand an item over", NULL, 0},
    {{'d'}, DO_FORM, "item-drop", "drop an item", NULL, 0},
    {{'$'}, DO_FORM, "gold", "gain or pay gold", "gold", 4},
    {{'n'}, DO_FORM, "note", "write a note in the ledger", "note", 3},
};

static const Binding LOOKING[] = {
    {{PRESS_ESCAPE}, DO_HOME, NULL, "back to where the screen opens", NULL, 0},
    {{'m'}, DO_MENU, NULL, "the menu of all that you may do", "menu", 1},
};

static const Binding ROSTER[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "open the selected sheet", "sheet", 3},
};

static const Binding BROWSING[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "roll or use the selected row", NULL, 0},
    {{'='}, DO_EXPLAIN, NULL, "all the reasons for its numbers", NULL, 0},
    {{PRESS_LEFT, '['}, DO_LEFT, NULL, "the previous character", NULL, 0},
    {{PRESS_RIGHT, ']'}, DO_RIGHT, NULL, "the next character", NULL, 0},
};

const KeyGroup PLAYER_KEYS = {"At a player's seat", {EVERY_TAB}, LIST_OF(PLAYER)};
const KeyGroup LOOKING_KEYS = {"Any screen", {EVERY_TAB}, LIST_OF(LOOKING)};
const KeyGroup ROSTER_KEYS = {"Party and fight", {&PARTY_SCREEN, &FIGHT_SCREEN}, LIST_OF(ROSTER)};
const KeyGroup BROWSING_KEYS = {"Sheet", {&SHEET_SCREEN}, LIST_OF(BROWSING)};

/* NULL for a key that only looks around. */
static const char *command_behind(const Binding *binding)
{
    switch (binding->verb) {
    case DO_FORM:
    case DO_LIGHT:
    case DO_PREPARE:
        return form_named(binding->argument)->command;
    case DO_COMMAND:
        return binding->argument;
    case DO_LUCK:
    case DO_OFFER:
    case DO_OFFERS:
        return "luck spend";
    case DO_WEAPON:
        return "equip";
    case DO_WITHDRAW:
        return "withdraw";
    case DO_ALLOW:
    case DO_ALLOW_AT_COST:
    case DO_NEXT_REQUEST:
        return "approve";
    case DO_DENY:
        return "deny";
    case DO_TAKE_BACK:
        return "undo";
    case DO_DEMO:
        return "demo";
    default:
        return text_equal(binding->argument, DAILY_LIST_FORM) ? "spell prepare" : NULL;
    }
}

bool binding_is_open_to(const Binding *binding, Keyholder holder)
{
    if (binding->verb == DO_SCREEN && TABS[binding->keys[0] - '1'] == &SKIRMISH_SCREEN)
        return rule_in_play(holder.tables, "V1");
    const char *command = command_behind(binding);
    return !command || (command_in_play(holder.tables, command) &&
                        (holder.seat == SEAT_DM || command_is_open_to(command, holder.seat)));
}
