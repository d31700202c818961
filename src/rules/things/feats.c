/* Feats, which are only names on a list. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/things.h"
#include "steps.h"

/* A player neither finds nor is told of what the DM has given in secret. */
static int index_known(Play *play, Items items, const char *name)
{
    const char *key = text_fold(play->arena, name);
    int index = 0;
    while (index < items.count &&
           ((play->by_player && items.items[index].secret) ||
            !text_equal(text_fold(play->arena, items.items[index].name), key)))
        index++;
    return index;
}

static bool is_secret(Play *play, Items items, const char *name)
{
    int index = index_known(play, items, name);
    return index < items.count && items.items[index].secret;
}

static bool refuse_to_drop(Play *play, const Character *character, Items items, Item item)
{
    if (item.count > 0)
        return refuse(play->error, NULL, "%s has only %d of %s. Give a lower --count.",
                      character->name, item.count, item.name);
    Words names = {0};
    for (int i = 0; i < items.count; i++)
        if (!play->by_player || !items.items[i].secret)
            VEC_PUSH(play->arena, &names, items.items[i].name);
    return refuse(play->error, NULL, "%s has no %s.%s The sheet lists what there is.",
                  character->name, item.name, words_suggest(play->arena, names, item.name));
}

bool add_to_items(Play *play, const Character *character, Items *items, const char *name,
                  int change)
{
    if (!require_label(play, name))
        return false;
    int index = index_known(play, *items, name);
    bool listed = index < items->count;
    Item item = listed ? items->items[index] : (Item){name, .secret = !play->by_player};
    if (item.count + change < 0)
        return refuse_to_drop(play, character, *items, item);
    if (!listed && items->count == LIMIT_LIST)
        return bad_input(play->error, "A list on a sheet holds at most %d things. Drop some first.",
                         LIMIT_LIST);
    item.count += change;
    item.secret &= play->secret || change < 0;
    LIST_SPLICE(play->arena, items, index, listed ? 1 : 0, item.count > 0 ? &item : NULL);
    return true;
}

bool change_feat(Play *play, Character *character, const char *name, int change)
{
    if (!require_label(play, name))
        return false;
    bool was_secret = is_secret(play, character->feats, name);
    if (!add_to_items(play, character, &character->feats, name, change))
        return false;
    record(play, ENTRY_FEAT, character, NULL, "%s the feat %s", change < 0 ? "loses" : "gains",
           name)
        ->concealed |= was_secret && change < 0;
    return true;
}
