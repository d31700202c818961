/* The line that offers an answer to what has just happened, and the keys that take it. */
#include "luckbook/action/offers.h"
#include "tui/overlays/picker.h"

static const Binding KEYS[] = {
    {{'y'}, DO_OFFER, NULL, "take the answer that is offered to a roll or a blow", NULL, 0},
    {{'Y'}, DO_OFFERS, NULL, "choose among all the answers that are open", NULL, 0},
};

/* The skirmish is another game, with no Luck. */
const KeyGroup OFFER_KEYS = {
    "Offers", {&PARTY_SCREEN, &SHEET_SCREEN, &FIGHT_SCREEN, &LEDGER_SCREEN}, LIST_OF(KEYS)};

static const char *occasion_of(Arena *arena, const OfferRow *row)
{
    return arena_printf(arena, "%s %s%s", row->name, row->occasion,
                        row->fatal ? " and " BAD "died" PLAIN : "");
}

static void draw_offer(App *app, Rect line, const OffersView *view)
{
    Arena *arena = &app->scratch;
    const OfferRow *row = &view->rows.items[0];
    if (view->rows.count > 1) {
        const char *more = arena_printf(arena, " " STRONG "Y" DIM " %d more", view->rows.count - 1);
        Rect corner = cut_right(&line, shown_width(more));
        draw_text(corner, more);
        app_hotspot(app, (Hotspot){corner, .key = 'Y'});
    }
    Text text = {.arena = arena};
    text_add(&text, STRONG "y " TITLE "%s" PLAIN, row->answer);
    if (row->cost > 0)
        text_add(&text, " %s", luck_price(arena, row->cost, row->burn));
    text_add(&text, DIM " · " PLAIN "%s", occasion_of(arena, row));
    draw_text(line, text_string(&text));
    app_hotspot(app, (Hotspot){line, .key = 'y'});
}

void offers_draw(App *app, Rect *area)
{
    OffersView view = app->offers;
    if (view.rows.count + view.warnings.count == 0 ||
        binding_of(app_keyholder(app), app_front(app)->kind, KEYS[0].keys[0]) != KEYS)
        return;
    Arena *arena = &app->scratch;
    if (view.rows.count > 0)
        draw_offer(app, cut_bottom(area, 1), &view);
    if (view.warnings.count > 0)
        draw_text(cut_bottom(area, 1), arena_printf(arena, BAD "! When this round ends, %s",
                                                    words_join(arena, view.warnings, "; ")));
}

static void take(App *app, const OfferRow *row, bool by_form)
{
    app_take(app, action_to_take_offer(app_actor(app), &app->scratch, row, by_form), NULL);
}

static bool has_any(App *app)
{
    if (app->offers.rows.count == 0)
        app_complain_for_now(
            app, "There is no roll or blow to answer now. Press l for any use of Luck.");
    return app->offers.rows.count > 0;
}

void offer_take_first(App *app)
{
    if (!has_any(app))
        return;
    if (reaction_is_over(app->offer_reaction))
        take(app, &app->offers.rows.items[0], false);
    else
        app_complain(app, "The offer has just changed. Read it, and press y again.");
    app->offer_reaction = (Reaction){0};
}

static void take_choice(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    picker->closed = true;
    take(app, choice->value, by_form);
}

static void list_offers(App *app, Layer *picker)
{
    Arena *arena = &picker->cache;
    OffersView view = offers_to(app_actor(app), arena);
    for (int i = 0; i < view.rows.count; i++) {
        const OfferRow *row = &view.rows.items[i];
        Choice choice = {
            .name = arena_printf(arena, "%s: %s", row->name, row->answer),
            .badge = row->kind == OFFER_LUCK ? luck_price(arena, row->cost, row->burn) : "",
            .about = occasion_of(arena, row),
            .value = row,
        };
        VEC_PUSH(arena, &picker_offer(picker)->choices, choice);
    }
}

void offers_open(App *app)
{
    if (!has_any(app))
        return;
    Layer *picker = picker_open(app);
    *picker_offer(picker) = (Offer){.title = "Answers", .take = take_choice, .refill = list_offers};
    list_offers(app, picker);
}
