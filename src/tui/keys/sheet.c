/* The keys of the sheet. */
#include "tui/app.h"

static const Binding SHEET[] = {
    {{PRESS_ENTER, 'e'}, DO_ACCEPT, NULL, "correct, roll or use the selected row", "edit", 1},
    {{'='}, DO_EXPLAIN, NULL, "all the reasons for its numbers", "why", 4},
    {{PRESS_LEFT, '['}, DO_LEFT, NULL, "the previous character", "previous", 3},
    {{PRESS_RIGHT, ']'}, DO_RIGHT, NULL, "the next character", "next", 1},
    {{'X'}, DO_FORM, "xp", "give experience", "xp", 3},
    {{'$'}, DO_FORM, "gold", "gain or pay gold", "gold", 3},
    {{'i'}, DO_FORM, "item-add", "add an item", "item", 3},
    {{'I'}, DO_FORM, "item-buy", "buy one", NULL, 0},
    {{'E'}, DO_FORM, "equip", "put on armor, or take up a thing", NULL, 0},
    {{'O'}, DO_FORM, "item-give", "hand an item over, or to the stash", NULL, 0},
    {{'F'}, DO_FORM, "feat-add", "add a feat", NULL, 0},
    {{'D'}, DO_FORM, "ability-drain", "drain an ability", NULL, 0},
    {{'M'}, DO_FORM, "mana-cast", "spend Mana on a spell", NULL, 0},
    {{'W'}, DO_FORM, "adept-effect", "work an adept's effect", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "back to the party", NULL, 0},
};

const KeyGroup SHEET_KEYS = {"Sheet", {&SHEET_SCREEN}, LIST_OF(SHEET)};

static const Binding PAGES[SHEET_PAGE_COUNT] = {
    [SHEET_PAGE_FIGHT] = {{'2'}, DO_COMBAT_PAGE, NULL, "the sheet, at what a fight needs", NULL, 0},
    [SHEET_PAGE_GEAR] =
        {{'7'}, DO_GEAR_PAGE, NULL, "its coins and gear, and the party's stash", NULL, 0},
    [SHEET_PAGE_SKILLS] = {{'8'}, DO_SKILLS_PAGE, NULL, "its skills and abilities", NULL, 0},
    [SHEET_PAGE_HISTORY] = {{'9'}, DO_HISTORY_PAGE, NULL, "its levels, age and notes", NULL, 0},
    [SHEET_PAGE_SPELLS] = {{'0'}, DO_SPELLS_PAGE, NULL, "a caster's spells", NULL, 0},
};

const KeyGroup PAGE_KEYS = {"The sheet's pages", {EVERY_TAB, &PAST_OVERLAY}, LIST_OF(PAGES)};

int page_of_verb(Verb verb)
{
    for (int page = 0; page < SHEET_PAGE_COUNT; page++)
        if (PAGES[page].verb == verb)
            return page;
    return -1;
}

int key_of_page(SheetPage page)
{
    return PAGES[page].keys[0];
}
