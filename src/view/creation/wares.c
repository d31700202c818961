/* The catalogue, as a new character chooses from it. */
#include "luckbook/model/catalogue.h"
#include "luckbook/model/games.h"
#include "luckbook/rules/coins.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/view/creation.h"

static int bundle_of(const ItemKind *kind)
{
    return kind ? max_int(1, kind->figures.bundle) : 1;
}

static const char *damage_of(Arena *arena, const Figures *figures)
{
    if (!figures->damage)
        return NULL;
    return figures->damage_large
               ? arena_printf(arena, "%s/%s", figures->damage, figures->damage_large)
               : figures->damage;
}

/* A bow does the damage of what it shoots: that of the first kind, if there are several. */
static const char *damage_dealt(Arena *arena, const State *state, const ItemKind *weapon)
{
    const Figures *figures = &weapon->figures;
    if (figures->damage || !figures->ammunition)
        return damage_of(arena, figures);
    Words shots = words_cut(arena, figures->ammunition, ',');
    const ItemKind *shot = shots.count > 0 ? catalogue_kind(state, shots.items[0]) : NULL;
    return shot ? damage_of(arena, &shot->figures) : NULL;
}

static CreationOption option_for(Arena *arena, const State *state, const ItemKind *kind,
                                 const char *aside)
{
    const Tables *tables = &state->tables;
    const Figures *figures = &kind->figures;
    const char *damage = damage_dealt(arena, state, kind);
    Text about = {.arena = arena};
    text_add(&about, TITLE "%s\n", text_capitalized(arena, kind->name));
    if (bundle_of(kind) > 1)
        text_add(&about, DIM "Sold by " PLAIN "%d\n", bundle_of(kind));
    if (damage)
        text_add(&about, DIM "Damage " PLAIN "%s\n", damage);
    if (figures->ammunition)
        text_add(&about, DIM "Shoots " PLAIN "%s\n",
                 words_join(arena, words_cut(arena, figures->ammunition, ','), ", "));
    if (figures->category == CATEGORY_ARMOR)
        text_add(&about, DIM "Armor Class " PLAIN "%d\n",
                 ac_as_written(tables, tables->combat.base_ac - figures->ac));
    return (CreationOption){kind->name, .about = text_string(&about), .aside = aside};
}

CreationOptions view_weapons_to_learn(Arena *arena, const State *state)
{
    CreationOptions options = {0};
    Catalogue kinds = catalogue_of(state);
    for (int i = 0; i < kinds.count; i++)
        if (kind_is_weapon(kinds.items[i]))
            VEC_PUSH(arena, &options,
                     option_for(arena, state, kinds.items[i],
                                damage_dealt(arena, state, kinds.items[i])));
    return options;
}

/* A kind with no price is not sold, unless it is a weapon that can be cut or picked up. */
static bool is_sold(const ItemKind *kind)
{
    return kind->figures.cost > 0 || kind->figures.damage;
}

CreationOptions view_wares(Arena *arena, const State *state)
{
    const Tables *tables = &state->tables;
    CreationOptions options = {0};
    Catalogue kinds = catalogue_of(state);
    for (int i = 0; i < kinds.count; i++) {
        const ItemKind *kind = kinds.items[i];
        const char *aside =
            kind->figures.cost ? price_text(arena, tables, kind->figures.cost) : "free";
        if (rule_in_play(tables, "I6"))
            aside =
                arena_printf(arena, "%s %4s lb", aside,
                             pounds_text(arena, (int64_t)kind->figures.weight * bundle_of(kind)));
        if (is_sold(kind))
            VEC_PUSH(arena, &options, option_for(arena, state, kind, aside));
    }
    return options;
}

int view_bundle(const State *state, const char *kind)
{
    return bundle_of(catalogue_kind(state, kind));
}

/* Above 0 if it can fill that place. Melee comes before shooting, and then what he knows best. */
static int merit(const ItemKind *kind, Category place, Words learned)
{
    if (place != CATEGORY_WEAPON)
        return kind->figures.category == place ? 1 + kind->figures.ac : 0;
    if (!kind_is_weapon(kind))
        return 0;
    int known = words_index(learned, kind->name);
    bool melee = kind->figures.category == CATEGORY_WEAPON && !kind->figures.thrown;
    return 1 + (melee ? learned.count + 1 : 0) + (known >= 0 ? learned.count - known : 0);
}

Words view_to_equip(Arena *arena, const State *state, Words bought, Words learned)
{
    static const Category PLACES[] = {CATEGORY_ARMOR, CATEGORY_SHIELD, CATEGORY_HELM,
                                      CATEGORY_WEAPON};
    Words chosen = {0};
    for (int place = 0; place < COUNT_OF(PLACES); place++) {
        const char *best = NULL;
        int most = 0;
        for (int i = 0; i < bought.count; i++) {
            const ItemKind *kind = catalogue_kind(state, bought.items[i]);
            int worth = kind ? merit(kind, PLACES[place], learned) : 0;
            best = worth > most ? bought.items[i] : best;
            most = max_int(most, worth);
        }
        if (best)
            VEC_PUSH(arena, &chosen, best);
    }
    return chosen;
}
