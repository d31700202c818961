/* Choosing a spell for the selected character to cast. */
#include "luckbook/action/casting.h"
#include "picker.h"

static void offer_spells(App *app, bool every);

static void take_spell(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    (void)by_form;
    if (!app_needs_someone(app))
        return;
    if (choice->value) {
        app_take(app,
                 action_to_cast(app_actor(app), &app->scratch, app_character(app), choice->value),
                 picker);
    } else {
        picker->closed = true;
        offer_spells(app, true);
    }
}

static Choice choice_of(Arena *arena, const SpellChoice *spell)
{
    const char *sought =
        spell->item ? arena_printf(arena, "%s %s", spell->name, spell->spell) : spell->name;
    return (Choice){.name = spell->name,
                    .heading = spell->heading,
                    .badge = spell->left,
                    .about = spell->summary,
                    .value = spell,
                    .slug = text_slug(arena, sought)};
}

static void offer_spells(App *app, bool every)
{
    static const Choice ANY_OTHER = {.name = "any other spell",
                                     .heading = "Or",
                                     .badge = "",
                                     .about = "by the DM's say",
                                     .slug = "any-other-spell"};
    const Character *caster = app_character(app);
    Layer *picker = picker_open(app);
    Arena *arena = &picker->arena;
    Error error = {0};
    SpellChoices spells = (every ? view_every_spell : view_spell_choices)(
        arena, app->console->book, app->state, caster, &error);
    if (failed(&error)) {
        picker->closed = true;
        app_fail(app, &error);
        return;
    }
    Offer *offer = picker_offer(picker);
    const char *state = spells.count > 0 ? "casts" : "has no spell ready";
    *offer =
        (Offer){.title = arena_printf(arena, "%s %s", caster->name, state), .take = take_spell};
    for (int i = 0; i < spells.count; i++)
        VEC_PUSH(arena, &offer->choices, choice_of(arena, &spells.items[i]));
    if (!every)
        VEC_PUSH(arena, &offer->choices, ANY_OTHER);
}

void spell_picker_open(App *app)
{
    if (app_needs_someone(app))
        offer_spells(app, false);
}
