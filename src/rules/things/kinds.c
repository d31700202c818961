/* I1: a campaign's own kinds of item. What is already owned keeps the figures that it has. */
#include "luckbook/model/catalogue.h"
#include "luckbook/rules/things.h"
#include "steps.h"

Words kind_names(Play *play)
{
    Words names = {0};
    Catalogue all = catalogue_of(play->state);
    for (int i = 0; i < all.count; i++)
        if (!play->by_player || !all.items[i]->key)
            VEC_PUSH(play->arena, &names, all.items[i]->name);
    return names;
}

/* Another way of writing a known kind's name means that kind. */
static const ItemKind *kind_named_so(Play *play, const char *name)
{
    const ItemKind *kind = catalogue_kind(play->state, name);
    return kind && (text_spells(play->arena, name, kind->name) ||
                    text_equal(text_fold(play->arena, name), kind->key))
               ? kind
               : NULL;
}

static bool read_aliases(Play *play, const char *typed, const char **aliases)
{
    Words names = words_cut(play->arena, text_fold(play->arena, typed), ',');
    *aliases = words_join(play->arena, names, ",");
    for (int i = 0; i < names.count; i++)
        if (!require_label(play, names.items[i]))
            return false;
    return require_label(play, *aliases);
}

bool define_kind(Play *play, const char *name, const char *aliases, GivenFigures given)
{
    if (!require_label(play, name))
        return false;
    if (item_text(play->arena, name).plus != 0)
        return bad_input(play->error, "A kind's name has no plus, since each item has its own. "
                                      "Leave it out, or give --plus.");
    const ItemKind *known = kind_named_so(play, name);
    Item model = item_from_text(play, name);
    ItemKind made = {known ? known->name : name,
                     .aliases = known && known->key ? known->aliases : NULL};
    if (!give_figures(play, &model, given) ||
        (aliases && !read_aliases(play, aliases, &made.aliases)))
        return false;
    made.key = text_fold(play->arena, made.name);
    made.figures = model.figures;
    /* It is a proficiency of its own. But launchers know their ammunition by its kind. */
    if (made.figures.category != CATEGORY_AMMUNITION)
        made.figures.kind = NULL;

    ItemKind *kind = state_look_up(play->state, &ITEM_KIND_SHAPE, made.key);
    *(kind ? kind : (ItemKind *)state_make(play->state, &ITEM_KIND_SHAPE)) = made;
    record(play, ENTRY_RULES, NULL, "I1",
           known ? "The catalogue's %s is changed" : "The catalogue gains %s", made.name)
        ->concealed = true;
    return true;
}

bool forget_kind(Play *play, const char *name)
{
    if (!require_label(play, name))
        return false;
    const ItemKind *known = catalogue_kind(play->state, name);
    if (!known || !known->key)
        return refuse(
            play->error, "I1",
            "The campaign has no kind of its own called %s (I1). item list marks its own.", name);
    ItemKind *kind = state_look_up(play->state, &ITEM_KIND_SHAPE, known->key);
    const char *forgotten = kind->name;
    *kind = (ItemKind){0};
    record(play, ENTRY_RULES, NULL, "I1", "The catalogue loses the campaign's own %s", forgotten)
        ->concealed = true;
    return true;
}
