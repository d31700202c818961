/* The keys of a player and of a spectator, and which keys are open to whom. */
#include "luckbook/action/daily_list.h"
#include "luckbook/action/form.h"
#include "luckbook/command/in_play.h"
#include "tui/app.h"

static const Binding PLAYER[] = {
    {{'l'}, DO_LUCK, NULL, "spend your Luck, or ask the DM to", "luck", 1},
    {{'w'}, DO_WITHDRAW, NULL, "withdraw your latest request", NULL, 0},
    {{'b'}, DO_FORM, "convert", "burn Life for Luck; it asks first", NULL, 0},
    {{'r'}, DO_FORM, "roll", "roll dice", "roll", 2},
    {{'v'}, DO_FORM, "save", "a saving throw", "save", 1},
    {{'c', 'K'}, DO_FORM, "check", "a skill or an ability check", "check", 3},
    {{'W'}, DO_WEAPON, NULL, "change your weapon", "weapon", 3},
    {{'i'}, DO_FORM, "initiative", "type your initiative", "initiative", 4},
    {{'A'}, DO_FORM, "item-add", "add an item to your gear", "item", 4},
    {{'e'}, DO_FORM, "equip", "put on armor, or take up a thing", NULL, 0},
    {{'O'}, DO_FORM, "item-give", "hand an item over", NULL, 0},
    {{'d'}, DO_FORM, "item-drop", "drop an item", NULL, 0},
    {{'$'}, DO_FORM, "gold", "gain or pay gold", "gold", 4},
    {{'n'}, DO_FORM, "note", "write a note in the ledger", "note", 3},
};

/* The DM's keys for the same deeds. The ledger and the sessions have other uses for some. */
static const Binding DEEDS[] = {
    {{'a'}, DO_FORM, "attack", "attack", "attack", 1},
    {{'z'}, DO_FORM, "cast-spell", "cast a spell, or use a wand, scroll or potion", "cast", 2},
    {{'h'}, DO_FORM, "tend", "heal someone", "heal", 4},
    {{'p'}, DO_FORM, "stabilize", "patch up someone who is bleeding", NULL, 0},
    {{'U'}, DO_FORM, "item-use", "use an item", NULL, 0},
    {{'t'}, DO_FORM, "turn", "turn the undead", NULL, 0},
    {{'s'}, DO_FORM, "shield-roll", "roll your shield against a hit", NULL, 0},
    {{'u'}, DO_COMMAND, "retract", "ask to take back your last action", "undo", 4},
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
const KeyGroup DEED_KEYS = {
    "A player's deeds", {&PARTY_SCREEN, &SHEET_SCREEN, &FIGHT_SCREEN}, LIST_OF(DEEDS)};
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
    case DO_READ_REQUEST:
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
