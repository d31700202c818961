/* The keys for looking back. */
#include "tui/app.h"

static const Binding LEDGER[] = {
    {{'u'}, DO_TAKE_BACK, NULL, "take back the selected entry's command", "undo this", 1},
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "read the entry: its dice, rule and changes", "read", 1},
    {{'p'}, DO_PAST, NULL, "see the party as it stood after it", "the past", 1},
    {{'/'}, DO_FIND, NULL, "show only the entries with what you type", NULL, 0},
    {{'f'}, DO_BY_CHARACTER, NULL, "only those of one character", NULL, 0},
    {{'K'}, DO_BY_KIND, NULL, "only those of one kind", NULL, 0},
    {{'S'}, DO_BY_SESSION, NULL, "only those of one session", NULL, 0},
    {{'z'}, DO_UNFOLD, NULL, "show what was undone, or fold it away", NULL, 0},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "lift the filters; then back to the party", NULL, 0},
};

static const Binding SEARCH[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "keep to the entries found", "keep", 1},
    {{PRESS_UP}, DO_UP, NULL, "an older one", "older", 2},
    {{PRESS_DOWN}, DO_DOWN, NULL, "a newer one", "newer", 2},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "cancel", "cancel", 1},
};

static const Binding PAST[] = {
    {{PRESS_LEFT, '['}, DO_LEFT, NULL, "the entry before, of those in the ledger", "back", 1},
    {{PRESS_RIGHT, ']'}, DO_RIGHT, NULL, "the entry after", "on", 1},
    {{PRESS_PAGE_UP}, DO_PAGE_UP, NULL, "ten entries back", "10 back", 3},
    {{PRESS_PAGE_DOWN}, DO_PAGE_DOWN, NULL, "ten entries on", "10 on", 3},
    {{PRESS_HOME, 'g'}, DO_FIRST, NULL, "the first entry", "first", 4},
    {{PRESS_END, 'G'}, DO_LAST, NULL, "the last entry", "last", 4},
    {{PRESS_UP, 'k'}, DO_UP, NULL, "up", NULL, 0},
    {{PRESS_DOWN, 'j'}, DO_DOWN, NULL, "down", NULL, 0},
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "the selected sheet, or the party again", "sheet/party", 2},
    {{PRESS_TAB}, DO_MORE, NULL, "the next character", "who", 2},
    {{PRESS_ESCAPE, 'q'}, DO_BACK, NULL, "back to the present", "the present", 1},
};

static const Binding SESSIONS[] = {
    {{PRESS_ENTER}, DO_ACCEPT, NULL, "read the selected session's recap", "recap", 1},
    {{'e'}, DO_BY_SESSION, NULL, "its entries, in the ledger", "ledger", 1},
    {{'T'}, DO_CHARTS, NULL, "its charts", "charts", 1},
    {{'p'}, DO_PAST, NULL, "see the party as it stood at its end", "the past", 2},
    {{'W'}, DO_CAMPAIGN, NULL, "the recap of the whole campaign", "campaign", 2},
    {{PRESS_ESCAPE}, DO_BACK, NULL, "back to the party", NULL, 0},
};

static const Binding BALANCES[] = {
    {{'S'}, DO_STATEMENT, NULL, "statements of his Life, Luck and so on", "statement", 3},
    {{'T'}, DO_CHARTS, NULL, "charts of them", "charts", 4},
};

static const Binding CHARTS[] = {
    {{PRESS_TAB, PRESS_DOWN}, DO_DOWN, NULL, "the next character", "who", 1},
    {{PRESS_BACK_TAB, PRESS_UP}, DO_UP, NULL, "the previous character", NULL, 0},
    {{PRESS_LEFT, '['}, DO_LEFT, NULL, "the session before", "earlier", 2},
    {{PRESS_RIGHT, ']'}, DO_RIGHT, NULL, "the session after", "later", 2},
    {{'W', 'w'}, DO_CAMPAIGN, NULL, "the whole campaign, or a session", "campaign/session", 1},
    {{PRESS_ESCAPE, 'q'}, DO_BACK, NULL, "close", "close", 1},
};

static const Binding STATEMENT[] = {
    {{PRESS_RIGHT, PRESS_TAB}, DO_RIGHT, NULL, "the next balance", "next balance", 1},
    {{PRESS_LEFT, PRESS_BACK_TAB}, DO_LEFT, NULL, "the previous balance", "previous", 2},
    {{PRESS_ESCAPE, 'q'}, DO_BACK, NULL, "close", "close", 1},
};

const KeyGroup SESSIONS_KEYS = {"Sessions", {&SESSIONS_SCREEN}, LIST_OF(SESSIONS)};
const KeyGroup BALANCE_KEYS = {"Looking back", {&PARTY_SCREEN, &SHEET_SCREEN}, LIST_OF(BALANCES)};
const KeyGroup CHARTS_KEYS = {"Charts", {&CHARTS_OVERLAY}, LIST_OF(CHARTS)};
const KeyGroup STATEMENT_KEYS = {"Statements", {&STATEMENT_OVERLAY}, LIST_OF(STATEMENT)};
const KeyGroup LEDGER_KEYS = {"Ledger", {&LEDGER_SCREEN}, LIST_OF(LEDGER)};
const KeyGroup SEARCH_KEYS = {"Searching the ledger", {&SEARCH_OVERLAY}, LIST_OF(SEARCH)};
const KeyGroup PAST_KEYS = {"The past", {&PAST_OVERLAY}, LIST_OF(PAST)};
