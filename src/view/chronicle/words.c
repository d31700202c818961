/* A fight as it is told. */
#include <string.h>

#include "luckbook/rules/coins.h"
#include "luckbook/view/chronicle.h"

static const char *fates_text(Arena *arena, const FoeGroup *group)
{
    Text text = {.arena = arena};
    for (FoeFate fate = FOE_SLAIN; fate < FOE_FATE_COUNT; fate++) {
        if (group->fates[fate] == group->count)
            return FOE_FATE_WORDS[fate];
        if (group->fates[fate] > 0)
            text_join(&text, ", ", "%d %s", group->fates[fate], FOE_FATE_WORDS[fate]);
    }
    return text_string(&text);
}

static const char *foes_text(Arena *arena, FoeGroups foes)
{
    Text text = {.arena = arena};
    for (int i = 0; i < foes.count; i++) {
        const char *fates = fates_text(arena, &foes.items[i]);
        text_join(&text, ", ", "%s", foes.items[i].name);
        if (foes.items[i].count > 1)
            text_add(&text, " ×%d", foes.items[i].count);
        if (*fates)
            text_add(&text, " (%s)", fates);
    }
    return text_string(&text);
}

static const char *length_text(Arena *arena, const PastFight *fight)
{
    return arena_printf(arena, "%d round%s%s%s", fight->rounds, plural(fight->rounds),
                        fight->unfinished ? " so far" : "",
                        fight->resumed ? ", begun earlier" : "");
}

static const char *fallen_text(Arena *arena, const PastFight *fight)
{
    Text text = {.arena = arena};
    for (int i = 0; i < fight->tolls.count; i++) {
        const Toll *toll = &fight->tolls.items[i];
        if (toll->fell)
            text_join(&text, ", ", "%s%s", toll->name, toll->died ? " (died)" : "");
    }
    return text_string(&text);
}

static void add_cost(Text *text, const PastFight *fight, Measure measure)
{
    Text each = {.arena = text->arena};
    const char *only = NULL;
    long long total = 0;
    for (int i = 0; i < fight->tolls.count; i++) {
        const Toll *toll = &fight->tolls.items[i];
        int points = measure == MEASURE_LIFE ? toll->life : toll->luck;
        if (points == 0)
            continue;
        only = total == 0 ? toll->name : NULL;
        total += points;
        text_join(&each, ", ", "%s %d", toll->name, points);
    }
    if (total > 0)
        text_join(text, ", ", "%lld %s (%s)", total, measure == MEASURE_LIFE ? "Life" : "Luck",
                  only ? only : text_string(&each));
}

static const char *loot_text(Arena *arena, const PastFight *fight)
{
    Text text = {.arena = arena};
    Coins coins;
    memcpy(coins.count, fight->coins, sizeof coins.count);
    if (fight->xp > 0)
        text_add(&text, "%d experience", fight->xp);
    if (!coins_are_none(coins))
        text_join(&text, ", ", "%s", coins_text(arena, coins));
    for (int i = 0; i < fight->items.count; i++)
        text_join(&text, ", ", "%s", fight->items.items[i]);
    return text_string(&text);
}

FightWords fight_words(Arena *arena, const PastFight *fight)
{
    Text cost = {.arena = arena};
    add_cost(&cost, fight, MEASURE_LIFE);
    add_cost(&cost, fight, MEASURE_LUCK);
    return (FightWords){.foes = foes_text(arena, fight->foes),
                        .length = length_text(arena, fight),
                        .fallen = fallen_text(arena, fight),
                        .cost = text_string(&cost),
                        .loot = loot_text(arena, fight)};
}
