/* Choosing among somebody's things, and completing a name from the catalogue. */
#include "luckbook/action/things.h"

#include <ctype.h>
#include <string.h>

#include "answers.h"
#include "luckbook/base/names.h"
#include "luckbook/view/things.h"

/* A state of nothing but the kinds that the seat may know of. They are only suggestions, so if
 * the campaign's own can't be read it is the command that says why. */
static const State *with_kinds(const Actor *actor, Arena *arena)
{
    State *state = state_new(arena);
    state->veiled = actor->state->veiled;
    book_load_library(actor->console->book, state, &ITEM_KIND_SHAPE, NULL, &(Error){0});
    return state;
}

static Words names_of(Arena *arena, Catalogue kinds)
{
    Words names = {0};
    for (int i = 0; i < kinds.count; i++)
        VEC_PUSH(arena, &names, arena_text(arena, kinds.items[i]->name));
    return names;
}

/* NULL unless the form is about just one. */
static const Character *holder_asked(const Actor *actor, Arena *scratch, const Filling *filling)
{
    const char *who = answer_value(scratch, filling->answers.items);
    const Character *holder = command_character(scratch, actor->state, who);
    if (!holder && text_spells(scratch, who, "stash"))
        return &actor->state->stash;
    return holder;
}

bool thing_choices(const Actor *actor, Arena *scratch, const Filling *filling,
                   const FormField *field, Words *choices)
{
    static const char *const PLACEHOLDERS[] = {[ITEMS_OWNED] = "OWN_ITEM",
                                               [ITEMS_TO_EQUIP] = "EQUIPPABLE",
                                               [ITEMS_EQUIPPED] = "EQUIPPED",
                                               [ITEMS_TO_USE] = "USABLE",
                                               [ITEMS_UNIDENTIFIED] = "UNIDENTIFIED",
                                               NULL};
    Arena *arena = filling->arena;
    if (field->asks == ASK_THING) {
        *choices = names_of(arena, catalogue_of(with_kinds(actor, scratch)));
        return true;
    }
    if (text_equal(field->choices, "ITEM_FIGURE")) {
        *choices = view_figure_words(arena);
        return true;
    }
    int choice =
        field->choices ? words_index(words_from(scratch, PLACEHOLDERS), field->choices) : -1;
    const Character *holder = choice >= 0 ? holder_asked(actor, scratch, filling) : NULL;
    if (holder)
        *choices = view_items_for(arena, holder, (ItemChoice)choice);
    return holder;
}

/* Only a word that is broken off is completed, so "ring" and "scroll" can still be plain gear. */
const char *thing_completed(Arena *arena, Words names, const char *typed)
{
    const char *text = text_trim(arena, typed);
    ItemText read = item_text(arena, text);
    size_t length = strlen(read.bare);
    if (length == 0 || typed[strlen(typed) - 1] == ' ' || built_in_kind(arena, text))
        return text;
    const char *found = NULL;
    for (int i = 0; i < names.count; i++) {
        const char *name = text_fold(arena, names.items[i]);
        if (!text_starts_with(name, read.bare))
            continue;
        if (!isalpha((unsigned char)name[length]))
            return text;
        found = found ? found : names.items[i];
    }
    if (!found)
        return text;
    return read.plus ? arena_printf(arena, "%s %+d", found, read.plus) : found;
}

ThingOffers thing_offers(const Actor *actor, Arena *arena, const char *typed)
{
    Catalogue kinds = view_kinds_matching(with_kinds(actor, arena), typed);
    ThingOffers offers = {0};
    for (int i = 0; i < kinds.count; i++)
        VEC_PUSH(
            arena, &offers,
            (ThingOffer){kinds.items[i]->name, view_price_and_weight(arena, &actor->state->tables,
                                                                     &kinds.items[i]->figures)});
    return offers;
}
