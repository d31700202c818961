/* The one list of keys, which dispatch, the footer, help and the manual all read. */
#ifndef LUCKBOOK_TUI_KEYS_BINDINGS_H
#define LUCKBOOK_TUI_KEYS_BINDINGS_H

#include "luckbook/view/view.h"
#include "tui/term/input.h"

typedef struct LayerKind LayerKind;

typedef enum {
    DO_UP,
    DO_DOWN,
    DO_PAGE_UP,
    DO_PAGE_DOWN,
    DO_FIRST,
    DO_LAST,
    DO_LEFT,
    DO_RIGHT,
    DO_ACCEPT,
    DO_BACK,
    DO_MORE, /* Tab: completes, or opens the fuller form */
    DO_MARK,
    DO_MARK_ALL,
    DO_FORM,    /* opens the form that the argument names */
    DO_COMMAND, /* runs the argument */
    DO_SCREEN,  /* shows the tab of the key's number */
    DO_NEXT_SCREEN,
    DO_COMBAT_PAGE, /* of the sheet */
    DO_GEAR_PAGE,
    DO_SKILLS_PAGE,
    DO_HISTORY_PAGE,
    DO_SPELLS_PAGE,
    DO_SESSION,
    DO_LUCK,
    DO_WEAPON,
    DO_EXPLAIN,
    DO_INITIATIVE,
    DO_REINFORCE,
    DO_BLOW,
    DO_BLAST,
    DO_ATTACK,
    DO_NEXT_TURN,
    DO_LAND_HITS,
    DO_MORALE,
    DO_END_FIGHT,
    DO_OFFER,
    DO_OFFERS,
    DO_ALLOW,
    DO_ALLOW_AT_COST,
    DO_DENY,
    DO_NEXT_REQUEST,
    DO_READ_REQUEST,
    DO_WITHDRAW,
    DO_HOME,
    DO_CREATE,
    DO_PHONES,
    DO_MENU,
    DO_FIND,
    DO_BY_CHARACTER,
    DO_BY_KIND,
    DO_BY_SESSION,
    DO_UNFOLD,
    DO_PAST,
    DO_CHARTS,
    DO_CAMPAIGN,
    DO_STATEMENT,
    DO_LIGHT,
    DO_PREPARE,
    DO_NEW, /* these four are of the preparation's shelves */
    DO_CHANGE,
    DO_IMPORT,
    DO_OTHER_USE,
    DO_ASCENDING,

    DO_RULES,
    DO_CITED_RULE,
    DO_PROMPT,
    DO_HELP,
    DO_TAKE_BACK,
    DO_DEMO,
    DO_QUIT,
    DO_ERASE_BACK,
    DO_ERASE,
    DO_ERASE_WORD,
    DO_ERASE_TO_START,
    DO_ERASE_TO_END,
} Verb;

enum { FOOTER_RANKS = 4, MOST_GROUP_LAYERS = 28 };

typedef struct {
    int keys[2];
    Verb verb;
    const char *argument;
    const char *help;
    const char *hint; /* its word in the footer */
    int rank;         /* from 1, the last to leave a narrow footer; 0 is never there */
} Binding;

typedef struct {
    const char *title;
    const LayerKind *layers[MOST_GROUP_LAYERS]; /* where these keys work */
    LIST(Binding) bindings;
} KeyGroup;

typedef VEC(KeyGroup) KeyGroups;
typedef VEC(const Binding *) Bindings;

extern const KeyGroup EDITING_KEYS, OFFER_KEYS, REQUEST_KEYS, SHEET_KEYS, PAGE_KEYS, ROUND_KEYS,
    FIGHT_KEYS, FOLDING_KEYS, CUE_KEYS, ARMS_KEYS, SKIRMISH_KEYS;

extern const KeyGroup PREPARING_KEYS, DAILY_LIST_KEYS, PHONE_KEYS;

extern const KeyGroup DUNGEON_KEYS, ENCOUNTER_KEYS, BESTIARY_KEYS, RANDOM_TABLE_KEYS, SHELF_KEYS,
    PASTE_KEYS, REPLACING_KEYS;

extern const KeyGroup PLAYER_KEYS, DEED_KEYS, LOOKING_KEYS, ROSTER_KEYS, BROWSING_KEYS;

extern const KeyGroup LEDGER_KEYS, SEARCH_KEYS, PAST_KEYS, SESSIONS_KEYS, BALANCE_KEYS, CHARTS_KEYS,
    STATEMENT_KEYS;

/* Who presses the keys, and in what game. */
typedef struct {
    SeatKind seat;
    const Tables *tables; /* NULL for every game at once */
    bool between_fights;  /* so the ROUND_KEYS do what they do on other screens */
} Keyholder;

/* Whether the game has the command which the key leads to, and his seat may give it. */
bool binding_is_open_to(const Binding *binding, Keyholder holder);
/* The groups that work in a layer, or all of them given NULL. An earlier one hides a later. */
KeyGroups key_groups(Arena *arena, SeatKind seat, const LayerKind *layer);
/* Both are NULL if the key isn't bound. */
const Binding *binding_in(const KeyGroup *group, int key);
const Binding *binding_of(Keyholder holder, const LayerKind *layer, int key);
/* Those that he may use in a layer, and that no other hides. */
Bindings bindings_of(Arena *arena, Keyholder holder, const LayerKind *layer);
/* The page of the sheet that the verb turns to, or -1. */
int page_of_verb(Verb verb);
int key_of_page(SheetPage page);
/* "Up, k" */
const char *binding_keys(Arena *arena, const Binding *binding);

#endif
