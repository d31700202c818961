/* Serves the players' phones, and shows each seat's QR code in turn. */
#include "luckbook/command/links.h"
#include "luckbook/io/addresses.h"
#include "overlays.h"
#include "tui/term/qr_picture.h"

enum { GAP = 2, LEAST_BESIDE = 20, LEAST_SEATS_SHOWN = 3, WIDEST_TEXT = 72 };

typedef struct {
    EntityId id;
    const char *name;
} SeatRow;

typedef VEC(SeatRow) SeatRows;

typedef struct {
    EntityId chosen;
    int top;
    bool revoking; /* it waits for `y` */
    bool swapped;

    /* In the layer's cache. */
    SeatRows seats;
    int cursor;
    const char *url; /* NULL while nothing serves */
    QrCode code;
    Words advice;
} Phones;

static void list_seats(const App *app, Arena *arena, Phones *phones)
{
    phones->seats = (SeatRows){0};
    for (int i = 0; i < app->state->characters.count; i++) {
        const Character *character = app->state->characters.items[i];
        if (!character->npc)
            VEC_PUSH(arena, &phones->seats,
                     (SeatRow){character->id, arena_text(arena, character->name)});
    }
    VEC_PUSH(arena, &phones->seats, (SeatRow){LINK_SPECTATOR, "The spectator (for a TV)"});
    phones->cursor = 0;
    for (int i = 0; i < phones->seats.count; i++)
        if (phones->seats.items[i].id == phones->chosen)
            phones->cursor = i;
    if (phones->seats.items[phones->cursor].id != phones->chosen)
        phones->revoking = false;
    phones->chosen = phones->seats.items[phones->cursor].id;
}

static void phones_reload(App *app, Layer *layer)
{
    Phones *phones = layer->state;
    Arena *arena = &layer->cache;
    arena_free(arena);
    list_seats(app, arena, phones);
    phones->url = NULL;
    const char *base = links_server(arena, app->console->book);
    if (!base)
        return;
    Link link;
    Error error = {0};
    if (!link_get(arena, app->console->book, phones->chosen, &link, &error)) {
        app_fail(app, &error);
        layer->closed = true;
        return;
    }
    phones->url = arena_printf(arena, "%s%s", base, link_path(arena, &link));
    phones->code = qr_code(arena, phones->url);
    phones->advice = connection_advice(arena, base, own_addresses(arena));
}

/* A `serve` that is running already will do. */
static bool ensure_serving(App *app)
{
    Error error = {0};
    if (!links_server(&app->scratch, app->console->book) &&
        !attached_server_start(&app->server, app->console, &app->scratch, &error))
        app_complain(app, error.message);
    return !failed(&error);
}

void phones_open(App *app)
{
    if (!ensure_serving(app))
        return;
    Layer *layer = overlay_open(app, &PHONES_OVERLAY);
    Phones *phones = layer->state;
    phones->chosen = app_selected(app) ? app_selected(app)->id : LINK_SPECTATOR;
    phones_reload(app, layer);
}

static Words explanation(App *app, const Phones *phones, bool code_fits, int width)
{
    Arena *arena = &app->scratch;
    Words lines = {0};
    if (!phones->url) {
        add_wrapped(arena, &lines, WARN "Nothing is serving." PLAIN " Press s to start.", width);
        return lines;
    }
    if (phones->revoking) {
        const char *question =
            WARN "Revoke this link?" PLAIN " Whoever has it is shut out at once, until he "
                 "scans the new code. " STRONG "y" PLAIN " yes, any other key no.";
        add_wrapped(arena, &lines, question, width);
        return lines;
    }
    add_wrapped(arena, &lines, phones->url, width);
    if (!code_fits) {
        Rect needed = qr_picture_area(phones->code);
        add_wrapped(arena, &lines,
                    arena_printf(arena, WARN "Its QR code needs a window of %dx%d.",
                                 needed.width + GAP + LEAST_BESIDE, needed.height + 1),
                    width);
    }
    VEC_PUSH(arena, &lines, "");
    VEC_PUSH(arena, &lines, STRONG "No connection?");
    for (int i = 0; i < phones->advice.count; i++) {
        Words wrapped = shown_lines(phones->advice.items[i], width - 2);
        for (int j = 0; j < wrapped.count; j++)
            VEC_PUSH(arena, &lines, arena_printf(arena, "%s %s", j ? " " : "-", wrapped.items[j]));
    }
    return lines;
}

static void draw_seats(App *app, Phones *phones, Rect area)
{
    phones->top = scroll_to(phones->top, phones->cursor, phones->seats.count, area.height);
    for (int i = phones->top; i < phones->seats.count && area.height > 0; i++) {
        bool chosen = i == phones->cursor;
        Rect row = cut_top(&area, 1);
        draw_text(row, arena_printf(&app->scratch, "%s%s%s", pointer(chosen), chosen ? STRONG : "",
                                    phones->seats.items[i].name));
        app_hotspot(app, (Hotspot){row, .rows = i - phones->cursor});
    }
}

/* The code needs nearly all of 24 rows, so this covers the title and the tabs too. */
static void phones_draw(App *app, Layer *layer, Rect area)
{
    Phones *phones = layer->state;
    area = (Rect){.width = area.width, .height = area.y + area.height};
    draw_clear(area);
    bool code_fits = phones->url && qr_picture_fits(phones->code, GAP + LEAST_BESIDE);
    if (code_fits) {
        qr_picture_draw(phones->code, phones->swapped);
        cut_left(&area, qr_picture_area(phones->code).width + GAP - 1);
    }
    area = rect_inset(area, 1, 0);
    area.width = min_int(area.width, WIDEST_TEXT);
    draw_heading(cut_top(&area, 1), arena_printf(&app->scratch, "Scan for a seat: %d of %d",
                                                 phones->cursor + 1, phones->seats.count));
    Words lines = explanation(app, phones, code_fits, area.width);
    int room = max_int(LEAST_SEATS_SHOWN, area.height - lines.count - 1);
    draw_seats(app, phones, cut_top(&area, min_int(phones->seats.count, room)));
    cut_top(&area, 1);
    draw_lines(area, lines);
}

static void phones_step(App *app, Layer *layer, int rows)
{
    Phones *phones = layer->state;
    int count = phones->seats.count;
    phones->chosen = phones->seats.items[(phones->cursor + rows % count + count) % count].id;
    phones->revoking = false;
    phones_reload(app, layer);
}

static void revoke_chosen(App *app, const Phones *phones)
{
    bool existed = false;
    Error error = {0};
    if (link_revoke(&app->scratch, app->console->book, phones->chosen, &existed, &error))
        app_say(app, "The old link no longer works. This is the new one.");
    else
        app_fail(app, &error);
}

static void stop_or_start(App *app, const Phones *phones)
{
    if (!phones->url) {
        ensure_serving(app);
        return;
    }
    attached_server_stop(&app->server);
    if (links_server(&app->scratch, app->console->book))
        app_complain(app, "This server was started elsewhere. Stop it there, with Ctrl-C.");
}

static bool phones_act(App *app, Layer *layer, Verb verb)
{
    Phones *phones = layer->state;
    if (phones->revoking) {
        phones->revoking = false;
        if (verb == DO_ACCEPT)
            revoke_chosen(app, phones);
    } else if (verb == DO_NEW && phones->url) {
        phones->revoking = true;
    } else if (verb == DO_CHANGE) {
        stop_or_start(app, phones);
    } else if (verb == DO_OTHER_USE) {
        phones->swapped = !phones->swapped;
    } else if (verb != DO_NEW && verb != DO_ACCEPT) {
        return false;
    }
    phones_reload(app, layer);
    return true;
}

static void phones_type(App *app, Layer *layer, Key key)
{
    Phones *phones = layer->state;
    if (!phones->revoking)
        explain_unbound(app, key);
    phones->revoking = false;
}

const LayerKind PHONES_OVERLAY = {
    .name = "Phones",
    .state_size = sizeof(Phones),
    .draw = phones_draw,
    .step = phones_step,
    .act = phones_act,
    .type = phones_type,
    .reload = phones_reload,
};
