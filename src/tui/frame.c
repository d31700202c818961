/* What surrounds every screen: the title, the tabs, the message and the footer. */
#include <string.h>

#include "luckbook/view/rulebook.h"
#include "seat.h"
#include "tui/errands/errands.h"
#include "tui/overlays/overlays.h"
#include "tui/widgets/panels.h"
#include "tui/widgets/requests.h"

enum {
    LEAST_WIDTH = 40,
    LEAST_HEIGHT = 12,
    HINT_GAP = 2,
    DEEPEST_INDENT = 2,
    ROOM_FOR_CORNER = 20,
    ROOM_FOR_SESSION = 56
};

void app_say(App *app, const char *inked)
{
    VEC_PUSH(&app->message_arena, &app->message, arena_text(&app->message_arena, inked));
}

void app_complain(App *app, const char *message)
{
    app_hush(app);
    app_say(app, arena_printf(&app->scratch, BAD "! " PLAIN "%s", with_citation(app, message)));
}

void app_fail(App *app, const Error *error)
{
    app_complain(app, actor_error_text(app_actor(app), error));
}

void app_complain_for_now(App *app, const char *message)
{
    app_complain(app, message);
    app->message_lapses = true;
}

void app_hush(App *app)
{
    app->message_lapses = false;
    arena_free(&app->message_arena);
    app->message = (Words){0};
}

void app_hotspot(App *app, Hotspot hotspot)
{
    VEC_PUSH(&app->hotspot_arena, &app->hotspots, hotspot);
}

static void draw_title(App *app, Rect row)
{
    const PartyView *party = &app->party;
    Text place = {.arena = &app->scratch};
    if (party->session && (row.width >= ROOM_FOR_SESSION || !party->round))
        text_add(&place, DIM " · " PLAIN "Session %d", party->session);
    text_add(&place, DIM " · " STRONG "%s", party->clock);
    if (party->round)
        text_add(&place, DIM " · " WARN "Round %d", party->round);
    int room = row.width - shown_width(text_string(&place));
    draw_text(cut_left(&row, min_int(room, shown_width(party->campaign))),
              arena_printf(&app->scratch, TITLE "%s", party->campaign));
    if (party->session && party->session_title && *party->session_title)
        text_add(&place, DIM " · %s", party->session_title);
    draw_text(row, text_string(&place));
}

/* From the roomiest style to the tightest, in which only the open tab has its whole name. */
typedef enum { TABS_SPACED, TABS_TIGHT, TABS_SHORT, TABS_BARE } TabStyle;

static const char *tab_label(App *app, int tab, TabStyle style)
{
    enum { SHORT_NAME = 4 };
    const char *name = TABS[tab]->name;
    if (tab != app->tab && style == TABS_BARE)
        return arena_printf(&app->scratch, DIM " %d ", tab + 1);
    if (tab != app->tab && style == TABS_SHORT)
        return arena_printf(&app->scratch, DIM " %d " PLAIN "%.*s", tab + 1,
                            shown_width(name) > SHORT_NAME + 1 ? SHORT_NAME : SHORT_NAME + 1, name);
    return arena_printf(&app->scratch, DIM " %d " PLAIN "%s%s", tab + 1, name,
                        style == TABS_SPACED ? " " : "");
}

static int tabs_width(App *app, TabStyle style)
{
    int width = 0;
    for (int i = 0; i < TAB_COUNT; i++)
        width += tab_is_hidden(app, i) ? 0 : shown_width(tab_label(app, i, style));
    return width;
}

static void draw_tabs(App *app, Rect row)
{
    TabStyle style = TABS_SPACED;
    while (style < TABS_BARE && tabs_width(app, style) > row.width)
        style++;
    for (int i = 0; i < TAB_COUNT; i++) {
        if (tab_is_hidden(app, i))
            continue;
        const char *label = tab_label(app, i, style);
        Rect tab = cut_left(&row, shown_width(label));
        draw_text(tab, label);
        if (i == app->tab)
            draw_highlight(tab);
        app_hotspot(app, (Hotspot){tab, .key = '1' + i});
    }
    Text corner = {.arena = &app->scratch};
    if (app->marked_count > 0)
        text_add(&corner, WARN "%d marked", app->marked_count);
    else if (app->server.process)
        text_add(&corner, STRONG "Q" GOOD " serving");
    else if (row.width > ROOM_FOR_CORNER)
        text_add(&corner, STRONG ":" DIM " command");
    text_join(&corner, "  ", STRONG "?" DIM " help");
    if (shown_width(text_string(&corner)) < row.width)
        draw_right(row, text_string(&corner));
}

typedef struct {
    const Binding *binding;
    const char *text;
    bool fits;
} Hint;

typedef VEC(Hint) Hints;

static Hints hints_of(App *app)
{
    Arena *arena = &app->scratch;
    Hints hints = {0};
    Bindings bindings = app_bindings(app, app_front(app)->kind);
    for (int i = 0; i < bindings.count; i++) {
        const Binding *binding = bindings.items[i];
        if (!binding->hint)
            continue;
        bool renamed = binding->verb == DO_ACCEPT && app->deed && !app->overlay;
        const char *text =
            arena_printf(arena, STRONG "%s" DIM " %s", input_key_name(arena, binding->keys[0]),
                         renamed ? app->deed : binding->hint);
        VEC_PUSH(arena, &hints, (Hint){binding, text, false});
    }
    return hints;
}

static void choose_hints(Hints hints, int room)
{
    for (int rank = 1; rank <= FOOTER_RANKS; rank++) {
        for (int i = 0; i < hints.count; i++) {
            Hint *hint = &hints.items[i];
            if (hint->binding->rank != rank)
                continue;
            room -= shown_width(hint->text);
            if (room < 0)
                return;
            hint->fits = true;
            room -= HINT_GAP;
        }
    }
}

static void draw_footer(App *app, Rect row)
{
    Hints hints = hints_of(app);
    choose_hints(hints, row.width);
    for (int i = 0; i < hints.count; i++) {
        if (!hints.items[i].fits)
            continue;
        Rect place = cut_left(&row, shown_width(hints.items[i].text) + HINT_GAP);
        draw_text(place, hints.items[i].text);
        app_hotspot(app, (Hotspot){place, .key = hints.items[i].binding->keys[0]});
    }
}

/* One row is kept for it, so that a short message moves nothing. A player's is lent meanwhile to
 * the last thing that happened to him. */
static void draw_message(App *app, Rect *area)
{
    Words rows = {0};
    int most = area->height / 3;
    for (int i = 0; i < app->message.count && rows.count <= most; i++) {
        int indent = min_int((int)strspn(app->message.items[i], " "), DEEPEST_INDENT);
        Words wrapped = shown_lines(app->message.items[i] + indent, area->width - indent);
        for (int j = 0; j < wrapped.count; j++)
            VEC_PUSH(&app->scratch, &rows,
                     arena_printf(&app->scratch, "%*s%s", indent, "", wrapped.items[j]));
    }
    draw_lines(cut_bottom(area, clamp_int(rows.count, app_own(app) ? 0 : 1, most)), rows);
}

static void draw_layers(App *app, Rect screen)
{
    Rect body = rect_inset(screen, 1, 0);
    Rect footer = cut_bottom(&body, 1);
    if (app->state) {
        draw_title(app, cut_top(&body, 1));
        draw_tabs(app, cut_top(&body, 1));
        exploring_draw(app, &body);
    }
    requests_draw(app, &body);
    own_requests_draw(app, &body);
    offers_draw(app, &body);
    errands_draw(app, &body);
    draw_message(app, &body);
    news_draw(app, &body);
    app->page = max_int(1, body.height - 4);
    app_screen(app)->kind->draw(app, app_screen(app), body);
    if (app->overlay) {
        app->hotspots.count = 0;
        app->overlay->kind->draw(app, app->overlay, (Rect){0, body.y, screen.width, body.height});
    }
    const char *complaint =
        app->message.count > 0 ? rule_cited_in(&app->scratch, app->message.items[0]) : NULL;
    if (complaint)
        app_cite(app, complaint);
    draw_footer(app, footer);
}

void app_draw(App *app)
{
    Rect screen = draw_begin(&app->scratch);
    app->width = screen.width;
    app_cite(app, NULL);
    app->deed = NULL;
    app->hotspots.count = 0;
    if (screen.width >= LEAST_WIDTH && screen.height >= LEAST_HEIGHT) {
        draw_layers(app, screen);
    } else {
        const char *plea = arena_printf(&app->scratch, "Too small: luckbook needs %dx%d or more.",
                                        LEAST_WIDTH, LEAST_HEIGHT);
        draw_lines(screen, shown_lines(plea, screen.width));
    }
    draw_end();
}
