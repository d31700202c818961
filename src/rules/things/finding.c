/* Which of a holder's things a text means. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/names.h"
#include "luckbook/model/catalogue.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"

/* From the best to the worst. */
typedef enum { FIT_EXACT, FIT_FALSE_NAME, FIT_REWRITTEN, FIT_KIND, FIT_PART, FIT_NONE } Fit;

typedef struct {
    Play *play;
    const char *key;
    ItemText read;
    const ItemKind *kind;  /* that the text names, or NULL */
    const char *kind_name; /* as the figures of its items have it */
    int ordinal;           /* the 2 of "dagger #2", or 0 */
} Search;

typedef VEC(const Item *) Found;

static Search search_for(Play *play, const char *text, int ordinal)
{
    const ItemKind *kind = catalogue_kind(play->state, text);
    return (Search){play,
                    text_fold(play->arena, text),
                    item_text(play->arena, text),
                    kind,
                    figures_from(play->arena, kind, "").kind,
                    ordinal};
}

static bool fits_name(const Search *search, const char *name, Fit fit)
{
    Arena *arena = search->play->arena;
    if (fit == FIT_EXACT)
        return text_equal(text_fold(arena, name), search->key);
    if (fit == FIT_PART)
        return name_match(arena, text_fold(arena, name), search->key) != MATCH_NONE;
    ItemText read = item_text(arena, name);
    if (read.plus != search->read.plus && (fit == FIT_REWRITTEN || search->read.plus != 0))
        return false;
    const ItemKind *kind = search->kind ? catalogue_kind(search->play->state, name) : NULL;
    return kind ? kind == search->kind : text_spells(arena, search->key, read.bare);
}

/* A player neither finds what the DM has given in secret, nor anything by a name he doesn't know.
 */
static bool fits(const Search *search, const Item *item, Fit fit)
{
    bool by_player = search->play->by_player || search->play->asked_for;
    if (by_player && item->secret)
        return false;
    if (by_player && item->false_name)
        return fit != FIT_FALSE_NAME && fits_name(search, item->false_name, fit);
    if (fit == FIT_FALSE_NAME)
        return item->false_name && fits_name(search, item->false_name, FIT_EXACT);
    if (fit != FIT_EXACT && item->false_name && fits_name(search, item->false_name, fit))
        return true;
    /* What it carries of its kind spares a search of the catalogue for each of his things. */
    bool of_the_kind = search->kind && text_equal(item->figures.kind, search->kind_name);
    if (search->kind && (fit == FIT_KIND || (fit == FIT_REWRITTEN && !of_the_kind)))
        return of_the_kind && (search->read.plus == 0 || search->read.plus == item->figures.plus);
    return fits_name(search, item->name, fit);
}

static Found best_fits(const Search *search, Items gear, Fit worst)
{
    Found found = {0};
    for (Fit fit = FIT_EXACT; fit <= worst && found.count == 0; fit++)
        for (int i = 0; i < gear.count; i++)
            if (fits(search, &gear.items[i], fit))
                VEC_PUSH(search->play->arena, &found, &gear.items[i]);
    return found;
}

static const char *name_known(const Play *play, const Item *item)
{
    return play->by_player || play->asked_for ? item_called(item) : item->name;
}

static void refuse_missing(Play *play, const Character *holder, const char *text)
{
    Words names = {0};
    Items gear = gear_of(holder);
    for (int i = 0; i < gear.count; i++)
        if (!play->by_player || !gear.items[i].secret)
            VEC_PUSH(play->arena, &names, name_known(play, &gear.items[i]));
    refuse(play->error, NULL, "%s has no %s.%s The sheet lists what there is.", holder->name, text,
           words_suggest(play->arena, names, text));
}

static Found those(Play *play, Found found, bool (*likelier)(const Item *item))
{
    Found kept = {0};
    for (int i = 0; likelier && i < found.count; i++)
        if (likelier(found.items[i]))
            VEC_PUSH(play->arena, &kept, found.items[i]);
    return kept.count > 0 ? kept : found;
}

/* Of several with one name it is the first that he carries. Different names need choosing. */
static const Item *choose(const Search *search, const Character *holder, Found found)
{
    Play *play = search->play;
    const char *first = name_known(play, found.items[0]);
    for (int i = 1; i < found.count; i++) {
        const Item *other = found.items[i];
        const char *name = name_known(play, other);
        if (!text_equal(name, first) && !fits(search, other, FIT_EXACT) &&
            !fits(search, other, FIT_REWRITTEN)) {
            bad_input(play->error, "%s has both %s and %s. Say which.", holder->name, first, name);
            return NULL;
        }
    }
    return those(play, found, item_is_carried).items[0];
}

/* A name that ends as an ordinal does is still a name. */
static Search search_among(Play *play, Items gear, const char *text)
{
    enum { MOST_DIGITS = 4 };
    Search search = search_for(play, text, 0);
    const char *hash = strrchr(text, '#');
    size_t digits = hash && hash > text ? strspn(hash + 1, "0123456789") : 0;
    if (digits == 0 || digits > MOST_DIGITS || hash[1 + digits] ||
        best_fits(&search, gear, FIT_FALSE_NAME).count > 0)
        return search;
    const char *name = arena_slice(play->arena, text, (size_t)(hash - text));
    return search_for(play, text_trim(play->arena, name), (int)strtol(hash + 1, NULL, 10));
}

static const Item *find(Play *play, const Character *holder, const char *text, Fit worst,
                        bool (*likelier)(const Item *item))
{
    if (!require_label(play, text))
        return NULL;
    Items gear = gear_of(holder);
    Search search = search_among(play, gear, text);
    Found found = *search.key ? best_fits(&search, gear, worst) : (Found){0};
    if (found.count == 0 || search.ordinal > found.count) {
        refuse_missing(play, holder, text);
        return NULL;
    }
    if (search.ordinal > 0)
        return found.items[search.ordinal - 1];
    return choose(&search, holder, those(play, found, likelier));
}

const Item *find_item(Play *play, const Character *holder, const char *text)
{
    return find(play, holder, text, FIT_REWRITTEN, NULL);
}

const Item *find_item_loosely(Play *play, const Character *holder, const char *text)
{
    return find(play, holder, text, FIT_PART, NULL);
}

const Item *find_item_preferring(Play *play, const Character *holder, const char *text,
                                 bool (*likelier)(const Item *item))
{
    return find(play, holder, text, FIT_PART, likelier);
}
