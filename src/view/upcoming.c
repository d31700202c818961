/* The timers that are running, in words. */
#include <stdlib.h>

#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/view/view.h"

typedef struct {
    Arena *arena;
    const State *state;
    const Character *character;
    Upcomings *list;
} Forecast;

static Upcoming *expect(const Forecast *forecast, const char *kind, Minute due, const char *ink,
                        const char *what)
{
    Arena *arena = forecast->arena;
    const char *name = forecast->character->name;
    Minute wait = due - forecast->state->campaign.minute;
    VEC_PUSH(
        arena, forecast->list,
        (Upcoming){
            .kind = kind,
            .character = name,
            .due_in = wait,
            .fires_in = wait,
            .when = arena_printf(arena, "in %s", span_text(arena, &forecast->state->tables, wait)),
            .what = arena_printf(arena, "%s%s%s" PLAIN, ink, name, what),
        });
    return &forecast->list->items[forecast->list->count - 1];
}

static const char *regained_from(Arena *arena, const Enervation *spell)
{
    Text what = {.arena = arena};
    if (spell->levels > 0)
        text_add(&what, "%d level%s", spell->levels, plural(spell->levels));
    if (spell->life > 0)
        text_join(&what, " and ", "%d Life", spell->life);
    return what.length > 0 ? arena_printf(arena, " regains %s from a spell", text_string(&what))
                           : " is free of a draining spell";
}

static void expect_levels(const Forecast *forecast)
{
    const Character *character = forecast->character;
    Arena *arena = forecast->arena;
    int class = next_class_to_return(character);
    if (character->drained.returns && class >= 0) {
        const char *which = character->classes.count > 1
                                ? arena_printf(arena, "%s ", character->classes.items[class].name)
                                : "";
        int more = character->drained.undead - 1;
        expect(forecast, "level", character->drained.returns, PLAIN,
               arena_printf(
                   arena, " regains %slevel %d%s", which, effective_level(character, class) + 1,
                   more > 0 ? arena_printf(arena, DIM ", with %d more to come", more) : ""));
    }
    for (int i = 0; i < character->drained.spells.count; i++) {
        const Enervation *spell = &character->drained.spells.items[i];
        expect(forecast, "enervation", spell->ends, PLAIN, regained_from(arena, spell));
    }
}

static void expect_for(const Forecast *forecast)
{
    const Character *character = forecast->character;
    const State *state = forecast->state;
    Minute now = state->campaign.minute;
    if (!timers_run(character))
        return;

    expect_levels(forecast);
    for (int i = 0; i < character->harm.count; i++) {
        const AbilityHarm *harm = &character->harm.items[i];
        if (harm->heals)
            expect(forecast, "ability", harm->heals, PLAIN,
                   arena_printf(forecast->arena, " regains 1 %s", ABILITY_TITLES[harm->ability]));
    }
    if (character->hp.bleeds)
        expect(forecast, "bleed", bleeds_out_at(&state->tables, character), BAD, " bleeds to death")
            ->fires_in = character->hp.bleeds - now;
    if (character->hp.temp > 0 && character->hp.temp_ends)
        expect(forecast, "temp_hp", character->hp.temp_ends, PLAIN,
               arena_printf(forecast->arena, " loses %d lent hit point%s", character->hp.temp,
                            plural(character->hp.temp)));
    if (character->life.fades && character->life.fades != FADES_UNTOLD)
        expect(forecast, "fade", character->life.fades, BAD, " dies, unless Life returns");
    if (character->life.lost[CAUSE_NECROTIC] > 0)
        expect(forecast, "necrotic", now + rest_still_needed(state, character, REST_COMPLETE),
               PLAIN, " regains Life" DIM ", given complete rest");
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *effect = &character->effects.items[i];
        if (effect->ends)
            expect(forecast, "effect", effect->ends, PLAIN,
                   arena_printf(forecast->arena, "'s %s ends", effect->name));
    }
}

/* Ties keep their order, which is that of the party. */
static int by_due_time(const void *a, const void *b)
{
    const Upcoming *first = *(const Upcoming *const *)a;
    const Upcoming *second = *(const Upcoming *const *)b;
    if (first->due_in != second->due_in)
        return first->due_in < second->due_in ? -1 : 1;
    return first < second ? -1 : 1;
}

Upcomings upcoming_sorted(Arena *arena, Upcomings list)
{
    VEC(const Upcoming *) order = {0};
    for (int i = 0; i < list.count; i++)
        VEC_PUSH(arena, &order, &list.items[i]);
    if (order.count > 1)
        qsort(order.items, (size_t)order.count, sizeof(const Upcoming *), by_due_time);
    Upcomings sorted = {0};
    for (int i = 0; i < order.count; i++)
        VEC_PUSH(arena, &sorted, *order.items[i]);
    return sorted;
}

Upcomings view_upcoming(Arena *arena, const State *state, const Character *character)
{
    Upcomings list = {0};
    if (character)
        expect_for(&(Forecast){arena, state, character, &list});
    for (int i = 0; !character && i < state->characters.count; i++)
        expect_for(&(Forecast){arena, state, state->characters.items[i], &list});
    return upcoming_sorted(arena, list);
}
