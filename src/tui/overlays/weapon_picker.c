/* Choosing another weapon for the selected character. */
#include "luckbook/view/readiness.h"
#include "picker.h"

static void take_weapon(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    (void)by_form;
    app_send(app, *(const Words *)choice->value, picker);
}

static Choice choice_of(Arena *arena, const char *wielder, const WeaponChoice *weapon)
{
    const char *const command[] = {weapon->in_hand ? "unequip" : "equip", "--", wielder,
                                   weapon->text, NULL};
    Words words = words_copy(arena, words_from(arena, command));
    return (Choice){
        .name = weapon->in_hand ? "bare hands" : weapon->name,
        .badge = "",
        .about = weapon->in_hand ? arena_printf(arena, DIM "puts away %s", weapon->name)
                                 : weapon->figures,
        .value = arena_copy(arena, &words, sizeof words),
    };
}

void weapon_picker_open(App *app)
{
    if (!app_needs_someone(app))
        return;
    const Character *wielder = app_own(app) ? app_own(app) : app_character(app);
    if (view_weapon_choices(&app->scratch, app->state, wielder).count == 0) {
        app_complain_for_now(
            app,
            arena_printf(&app->scratch, "%s carries no weapon. 7 shows the gear.", wielder->name));
        return;
    }
    Layer *picker = picker_open(app);
    Arena *arena = &picker->arena;
    Offer *offer = picker_offer(picker);
    *offer =
        (Offer){.title = arena_printf(arena, "%s takes up", wielder->name), .take = take_weapon};
    WeaponChoices weapons = view_weapon_choices(arena, app->state, wielder);
    for (int i = 0; i < weapons.count; i++)
        VEC_PUSH(arena, &offer->choices, choice_of(arena, wielder->name, &weapons.items[i]));
}
