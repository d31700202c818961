/* Choosing a use of Luck for the selected character. */
#include "luckbook/action/offers.h"
#include "picker.h"

typedef struct {
    const char *spender;
    LuckChoice use;
} Purchase;

static void take_use(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    const Purchase *purchase = choice->value;
    app_take(app, action_to_spend(&app->scratch, purchase->spender, &purchase->use, by_form),
             picker);
}

const char *luck_price(Arena *arena, int cost, int burn)
{
    const char *price = arena_printf(arena, LUCK "%s %d", symbol("◆", "*"), cost);
    return burn > 0 ? arena_printf(arena, "%s " BAD "burns %d Life", price, burn) : price;
}

static const char *price_of(Arena *arena, const LuckChoice *use)
{
    const char *gem = symbol("◆", "*");
    if (use->cost == 0)
        return arena_printf(arena, LUCK "%s any", gem);
    if (!use->payable)
        return arena_printf(arena, DIM "%s %d can't pay", gem, use->cost);
    return luck_price(arena, use->cost, use->burn);
}

static Choice choice_of(Arena *arena, const char *spender, const LuckChoice *use)
{
    Purchase purchase = {spender,
                         {arena_text(arena, use->use), use->cost, use->burn,
                          .payable = use->payable, .wasted = use->wasted}};
    return (Choice){
        .name = purchase.use.use,
        .heading = arena_text(arena, use->heading),
        .badge = price_of(arena, use),
        .about = use->idle ? arena_printf(arena, DIM "%s: %s", use->idle, use->effect)
                           : arena_printf(arena, "%s" DIM " (%s)", use->effect, use->rule),
        .value = arena_copy(arena, &purchase, sizeof purchase),
    };
}

void luck_picker_open(App *app)
{
    if (!app_needs_someone(app))
        return;
    const Character *character = app_own(app) ? app_own(app) : app_character(app);
    Error error = {0};
    LuckMenu menu =
        view_luck_menu(&app->scratch, app->console->book, app->state, character, &error);
    if (failed(&error)) {
        app_fail(app, &error);
        return;
    }
    Layer *picker = picker_open(app);
    Arena *arena = &picker->arena;
    const char *spender = arena_text(arena, character->name);
    Offer *offer = picker_offer(picker);
    offer->title = arena_printf(arena, "%s has %d Luck", spender, character->luck.current);
    offer->take = take_use;
    for (int i = 0; i < menu.count; i++)
        VEC_PUSH(arena, &offer->choices, choice_of(arena, spender, &menu.items[i]));
}
