/* Choosing a spell for the selected character, or a player's own, to cast. */
#include "luckbook/action/casting.h"
#include "picker.h"

/* It names the caster, since another screen can move the turn on while the picker is open. */
typedef struct {
    EntityId caster;
    const SpellChoice *spell; /* NULL for the row that leads to every spell */
} Pick;

static void offer_spells(App *app, const Character *caster, bool every);

static void take_spell(App *app, Layer *picker, const Choice *choice, bool by_form)
{
    (void)by_form;
    const Pick *pick = choice->value;
    const Character *caster = state_character(app->state, pick->caster);
    picker->closed = true;
    if (!caster)
        app_complain(app, "The caster is no longer in play.");
    else if (pick->spell)
        app_take(app, action_to_cast(app_actor(app), &app->scratch, caster, pick->spell), NULL);
    else
        offer_spells(app, caster, true);
}

static Choice any_other(Arena *arena, Pick pick)
{
    return (Choice){.name = "any other spell",
                    .heading = "Or",
                    .badge = "",
                    .about = "by the DM's say",
                    .value = arena_copy(arena, &pick, sizeof pick),
                    .slug = "any-other-spell"};
}

static Choice choice_of(Arena *arena, Pick pick)
{
    const SpellChoice *spell = pick.spell;
    const char *sought =
        spell->item ? arena_printf(arena, "%s %s", spell->name, spell->spell) : spell->name;
    return (Choice){.name = spell->name,
                    .heading = spell->heading,
                    .badge = spell->left,
                    .about = spell->summary,
                    .value = arena_copy(arena, &pick, sizeof pick),
                    .slug = text_slug(arena, sought)};
}

static void offer_spells(App *app, const Character *caster, bool every)
{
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
        VEC_PUSH(arena, &offer->choices, choice_of(arena, (Pick){caster->id, &spells.items[i]}));
    if (!every && !app_own(app))
        VEC_PUSH(arena, &offer->choices, any_other(arena, (Pick){.caster = caster->id}));
}

void spell_picker_open(App *app)
{
    if (app_needs_someone(app))
        offer_spells(app, app_own(app) ? app_own(app) : app_character(app), false);
}
