/* The keys of the sheet. */
#include "tui/app.h"

static const Binding SHEET[] = {
    {{PRESS_ENTER, 'e'}, DO_ACCEPT, NULL, "correct the selected row", "edit", 1},
    {{PRESS_LEFT, '['}, DO_LEFT, NULL, "the previous character", "previous", 3},
    {{PRESS_RIGHT, ']'}, DO_RIGHT, NULL, "the next character", "next", 1},
    {{'X'}, DO_FORM, "xp", "give experience", "xp", 3},
    {{'$'}, DO_FORM, "gold", "gain or pay gold", "gold", 3},
    {{'i'}, DO_FORM, "item-add", "add an item", "item", 3},
    {{'F'}, DO_FORM, "feat-add", "add a feat", NULL, 0},
    {{'D'}, DO_FORM, "ability-drain", "drain an ability", NULL, 0},
    {{'M'}, DO_FORM, "mana-cast", "spend Mana on a spell", NULL, 0},
    {{'W'}, DO_FORM, "adept-effect", "work an adept's effect", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "back to the party", NULL, 0},
};

const KeyGroup SHEET_KEYS = {"Sheet", {&SHEET_SCREEN}, LIST_OF(SHEET)};
