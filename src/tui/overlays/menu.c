/* Two pickers: of every action, and of every character. */
#include "luckbook/action/form.h"
#include "picker.h"

static void take_action(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    (void)by_form;
    const Form *form = choice->value;
    picker->closed = true;
    if (form)
        form_open(app, form->name);
    else
        phones_open(app);
}

/* The key that opens a form without the menu, or "". */
static const char *shortcut_to(Arena *arena, Bindings bindings, const Form *form)
{
    for (int i = 0; i < bindings.count; i++)
        if (text_equal(bindings.items[i]->argument, form->name))
            return arena_printf(arena, STRONG "%s",
                                input_key_name(arena, bindings.items[i]->keys[0]));
    return "";
}

void menu_open(App *app)
{
    Layer *picker = picker_open(app);
    *picker_offer(picker) = (Offer){.title = "Every action", .take = take_action};
    MenuRows rows = forms_open_to(app_actor(app), &app->scratch);
    for (int i = 0; i < rows.count; i++) {
        const Form *form = rows.items[i].form;
        const char *key =
            shortcut_to(&picker->arena, app_bindings(app, app_screen(app)->kind), form);
        VEC_PUSH(&picker->arena, &picker_offer(picker)->choices,
                 (Choice){form->title, rows.items[i].heading, key, form->about, .value = form});
    }
    if (app_keyholder(app).seat == SEAT_DM)
        VEC_PUSH(&picker->arena, &picker_offer(picker)->choices,
                 (Choice){"Phones", "Players", STRONG "Q",
                          "serve the players' phones, and show their QR codes", .value = NULL});
}

static void take_character(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    const EntityId *id = choice->value;
    picker->closed = true;
    app_select(app, *id);
    if (by_form && command_is_open_to("note", app->console->seat))
        form_open(app, "note");
}

void finder_open(App *app)
{
    if (!app_needs_someone(app))
        return;
    Layer *picker = picker_open(app);
    Arena *arena = &picker->arena;
    Offer *offer = picker_offer(picker);
    *offer = (Offer){.title = "Find a character", .take = take_character, .of_people = true};
    for (int i = 0; i < app->party.rows.count; i++) {
        const PartyRow *row = &app->party.rows.items[i];
        Choice choice = {
            .name = arena_text(arena, row->name),
            .badge = row->condition ? row->condition
                                    : arena_printf(arena, "%d/%d hp", row->hp, row->hp_max),
            .about = arena_printf(arena, "%s  %s", row->classes, row->tags),
            .value = arena_copy(arena, &row->id, sizeof row->id),
        };
        VEC_PUSH(arena, &offer->choices, choice);
    }
}
