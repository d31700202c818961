/* The running screen: what it has read of the campaign, and the layers that show it. */
#ifndef LUCKBOOK_TUI_APP_H
#define LUCKBOOK_TUI_APP_H

#include "luckbook/action/filling.h"
#include "luckbook/base/limits.h"
#include "luckbook/command/attached_server.h"
#include "luckbook/view/offers.h"
#include "luckbook/view/roster.h"
#include "tui/keys/bindings.h"
#include "tui/keys/reaction.h"
#include "tui/term/draw.h"
#include "tui/term/snapshot.h"

typedef struct App App;
typedef struct Layer Layer;
typedef struct ErrandOut ErrandOut;

/* What a screen, or an overlay on top of one, can do. Only `draw` is required. */
struct LayerKind {
    const char *name;
    size_t state_size;
    const char
        *if_empty; /* why its keys do nothing while it lists nothing; NULL if it lists people */
    void (*draw)(App *app, Layer *layer, Rect area);
    /* Takes the cursor down by so many rows, or up; as far as it goes for ALL_THE_WAY. */
    void (*step)(App *app, Layer *layer, int rows);
    /* False leaves the verb to its usual meaning. */
    bool (*act)(App *app, Layer *layer, Verb verb);
    /* Gets the keys that aren't bound. */
    void (*type)(App *app, Layer *layer, Key key);
    /* The campaign has changed. */
    void (*reload)(App *app, Layer *layer);
    /* Of a tab that has nothing to show for now. */
    bool (*is_hidden)(const App *app);
    /* Of a layer that reads as it goes: while it is busy, it does a very short piece of work
     * whenever no key is waiting. What has no such pieces is an errand. */
    bool (*is_busy)(const Layer *layer);
    void (*work)(App *app, Layer *layer);
};

enum { ALL_THE_WAY = 100000000 };

struct Layer {
    const LayerKind *kind;
    void *state; /* starts zeroed */
    Arena arena; /* as long-lived as the layer */
    Arena cache; /* the layer frees this whenever it works out afresh what it shows */
    bool closed; /* it goes once the present key has been handled */
    Layer *below;
};

extern const LayerKind WELCOME_SCREEN, PARTY_SCREEN, SHEET_SCREEN, FIGHT_SCREEN, LEDGER_SCREEN,
    SESSIONS_SCREEN, SKIRMISH_SCREEN;
extern const LayerKind FORM_OVERLAY, PICKER_OVERLAY, PROMPT_OVERLAY, PAGER_OVERLAY,
    QUESTION_OVERLAY, SEARCH_OVERLAY, CREATION_OVERLAY, INITIATIVE_OVERLAY, PAST_OVERLAY,
    CHARTS_OVERLAY, STATEMENT_OVERLAY, DAILY_LIST_OVERLAY;
extern const LayerKind ENCOUNTERS_OVERLAY, BESTIARY_OVERLAY, RANDOM_TABLES_OVERLAY, PASTE_OVERLAY,
    REPLACING_OVERLAY, PHONES_OVERLAY;

#define EVERY_TAB \
    &PARTY_SCREEN, &SHEET_SCREEN, &FIGHT_SCREEN, &LEDGER_SCREEN, &SESSIONS_SCREEN, &SKIRMISH_SCREEN
enum { TAB_COUNT = 6 };
extern const LayerKind *const TABS[TAB_COUNT];

/* Where a click presses a key, or else moves the cursor. */
typedef struct {
    Rect area;
    int key, rows;
} Hotspot;

/* Requests go by their numbers, and 0 is none. */
typedef struct {
    int shown;         /* in the last frame: the only one that a key may answer */
    int wanted;        /* for the next frame */
    int answered;      /* by a key here, so its going is no surprise */
    Reaction reaction; /* no key answers until it is over */
    int previewed;     /* whose `outcome` has been worked out since the campaign was read */
    Preview outcome;
} RequestLine;

typedef struct {
    const LayerKind *layer;
    Bindings bindings;
} LayerKeys;

typedef VEC(LayerKeys) LayersKeys;

typedef struct {
    Snapshot figures;
    int name_width;
} DrawnTable;

struct App {
    Console *console;
    Arena arena;   /* for the whole run */
    Arena scratch; /* for one key, or one frame */

    /* All of these are replaced together, so drawing and moving need no database. */
    Arena model;
    const State *state; /* NULL until there is a campaign */
    PartyView party;
    OffersView offers;
    Entries recent;
    Entries latest; /* what last happened to a player's own character */
    Snapshot recent_drawn;
    DrawnTable party_drawn;
    LayersKeys keys; /* of the layers that have been asked about */

    int selected; /* a row of `party` */
    EntityId marked[LIMIT_CHARACTERS];
    int marked_count;
    Folds folds;

    Layer *welcome, *tabs[TAB_COUNT];
    int tab;
    Layer *overlay; /* the topmost, or NULL */
    int page;       /* the rows that a page key moves by */
    int width;
    Arena hotspot_arena;
    VEC(Hotspot) hotspots;

    Arena message_arena;
    Words message;       /* inked; shown until the next key */
    bool message_lapses; /* with any change to the campaign, too */
    char cited[sizeof "K100"];
    const char *deed;  /* the footer's word for Enter in this frame, or NULL for the usual one */
    Words history;     /* of the prompt */
    Memory memory;     /* of the forms */
    const char *alarm; /* stands first in the band of news, until Esc */
    EntryId news_seen; /* deaths and timers up to this entry no longer stand out */

    RequestLine request_line;
    Reaction offer_reaction; /* to an offer that another process has replaced */
    EntryId answers_seen;    /* the DM's answers up to this entry are no longer news to a player */
    AttachedServer server;
    ErrandOut *errands; /* the newest, or NULL */
    bool quitting;
};

/* layers.c */
void layers_start(App *app);
void layers_end(App *app);
Layer *app_screen(const App *app);
/* The layer that gets the keys. */
Layer *app_front(const App *app);
bool tab_is_hidden(const App *app, int tab);
void app_show(App *app, const LayerKind *screen);
Layer *overlay_open(App *app, const LayerKind *kind);
void overlays_sweep(App *app);
/* Gives a layer in sight its turn to work; false if none is busy. */
bool layers_work(App *app);

/* model.c */
bool app_reload(App *app, Error *error);
/* As app_reload, but a failure becomes the message and the last good view stays. */
void app_refresh(App *app);
void app_drop_snapshots(App *app);
/* NULL if nobody is in play. */
const PartyRow *app_selected(const App *app);
const Character *app_character(const App *app);
Seat app_seat(const App *app);
Keyholder app_keyholder(const App *app);
/* His keys in a layer. They are worked out once for each reading of the campaign. */
Bindings app_bindings(App *app, const LayerKind *layer);
/* NULL unless this is a player's seat. */
const Character *app_own(const App *app);
/* Whether anybody is in play; if not, it says so. */
bool app_needs_someone(App *app);
void app_select(App *app, EntityId id);
bool app_is_marked(const App *app, EntityId id);
void app_toggle_mark(App *app, EntityId id);
/* For the present key or frame, and only until the campaign is read again. */
const Actor *app_actor(App *app);

/* frame.c */
void app_draw(App *app);
void app_say(App *app, const char *inked);
void app_complain(App *app, const char *message);
void app_fail(App *app, const Error *error);
/* For a complaint that something is missing, which another process may supply. */
void app_complain_for_now(App *app, const char *message);
void app_hush(App *app);
void app_hotspot(App *app, Hotspot hotspot);

/* idle.c: why a key did nothing. */
void explain_unbound(App *app, Key key);
void explain_unheeded(App *app);

/* dispatch.c */
void app_press(App *app, Key key);

#endif
