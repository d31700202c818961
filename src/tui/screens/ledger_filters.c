/* Choosing whose entries the ledger shows, of what kind and of which session. */
#include "ledger.h"
#include "luckbook/book/history.h"
#include "luckbook/view/entry.h"
#include "tui/overlays/picker.h"

/* Its first choice, which has no value, lifts the filter. */
static Layer *open_picker(App *app, const char *title, const char *all,
                          void (*take)(App *, Layer *, const Choice *, bool))
{
    Layer *picker = picker_open(app);
    *picker_offer(picker) = (Offer){.title = title, .take = take};
    VEC_PUSH(&picker->arena, &picker_offer(picker)->choices,
             (Choice){.name = all, .badge = "", .about = ""});
    return picker;
}

static void offer(Layer *picker, const char *name, const char *about, int number)
{
    Arena *arena = &picker->arena;
    int *value = arena_alloc(arena, sizeof *value);
    *value = number;
    VEC_PUSH(arena, &picker_offer(picker)->choices,
             (Choice){.name = arena_text(arena, name),
                      .badge = "",
                      .about = arena_text(arena, about),
                      .value = value});
}

static int chosen(Layer *picker, const Choice *choice)
{
    picker->closed = true;
    return choice->value ? *(const int *)choice->value : 0;
}

static void take_character(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    (void)by_form;
    Sieve sieve = ledger_sieve(app);
    sieve.character = chosen(picker, choice);
    sieve.name = choice->name;
    ledger_sift(app, sieve);
}

void ledger_pick_character(App *app)
{
    Layer *picker = open_picker(app, "Whose entries?", "everyone", take_character);
    picker_offer(picker)->of_people = true;
    for (int i = 0; i < app->party.rows.count; i++) {
        const PartyRow *row = &app->party.rows.items[i];
        offer(picker, row->name, row->classes, row->id);
    }
    /* One who has left play is reached from any entry of his. */
    const Entry *entry = ledger_selected(app);
    const Character *subject = entry ? state_character(app->state, entry->subject) : NULL;
    if (entry && entry->subject && entry->character && !subject)
        offer(picker, entry->character, "no longer in play", entry->subject);
}

static void take_kind(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    (void)by_form;
    Sieve sieve = ledger_sieve(app);
    sieve.by_kind = choice->value != NULL;
    sieve.kind = (EntryKind)chosen(picker, choice);
    sieve.unfolded |= sieve.kind == ENTRY_UNDO || sieve.kind == ENTRY_REDO;
    ledger_sift(app, sieve);
}

void ledger_pick_kind(App *app)
{
    Layer *picker = open_picker(app, "Which kind of entry?", "every kind", take_kind);
    for (int kind = 0; kind < ENTRY_UNEXPLAINED; kind++)
        if (entry_kind_in_play(&app->state->tables, (EntryKind)kind))
            offer(picker, entry_kind_title((EntryKind)kind), "", kind);
}

static void take_session(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    (void)by_form;
    Sieve sieve = ledger_sieve(app);
    sieve.session = chosen(picker, choice);
    ledger_sift(app, sieve);
}

void ledger_pick_session(App *app)
{
    Error error = {0};
    Sessions sessions = book_sessions(app->console->book, &app->scratch, &error);
    if (failed(&error)) {
        app_fail(app, &error);
        return;
    }
    Layer *picker = open_picker(app, "Which session?", "all sessions", take_session);
    for (int i = sessions.count - 1; i >= 0; i--) {
        const Session *session = &sessions.items[i];
        offer(picker, arena_printf(&app->scratch, "session %d", session->number),
              session->title ? session->title : "", session->number);
    }
}

typedef struct {
    int key;
    const char *chosen; /* or NULL */
    const char *otherwise;
} Filter;

static const char *label_of(Arena *arena, const Filter *filter)
{
    return filter->chosen
               ? arena_printf(arena, STRONG "%c " WARN "[%s]", filter->key, filter->chosen)
               : arena_printf(arena, STRONG "%c " DIM "%s", filter->key, filter->otherwise);
}

/* The filters that are in force always show; the others as far as there is room. */
void ledger_draw_sieve(App *app, Rect row)
{
    enum { GAP = 2 };
    Arena *arena = &app->scratch;
    Sieve sieve = ledger_sieve(app);
    const Filter filters[] = {
        {'f', sieve.character ? sieve.name : NULL, "everyone"},
        {'K', sieve.by_kind ? entry_kind_title(sieve.kind) : NULL, "every kind"},
        {'S', sieve.session ? arena_printf(arena, "session %d", sieve.session) : NULL,
         "all sessions"},
        {'z', sieve.unfolded ? "with undone" : NULL, "undone folded"},
        {'/', sieve.search, "search"},
    };
    cut_left(&row, GAP);
    int spare = row.width + GAP;
    for (int i = 0; i < COUNT_OF(filters); i++)
        spare -= filters[i].chosen ? shown_width(label_of(arena, &filters[i])) + GAP : 0;
    for (int i = 0; i < COUNT_OF(filters); i++) {
        const char *label = label_of(arena, &filters[i]);
        int width = shown_width(label) + GAP;
        if (!filters[i].chosen && width > spare)
            continue;
        spare -= filters[i].chosen ? 0 : width;
        Rect place = cut_left(&row, width);
        draw_text(place, label);
        app_hotspot(app, (Hotspot){place, .key = filters[i].key});
    }
}
