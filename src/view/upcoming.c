/* The timers that are running, in words. */
#include <stdlib.h>

#include "luckbook/rules/sheet.h"
#include "luckbook/rules/time.h"
#include "luckbook/view/view.h"

static const char *what_comes(Arena *arena, const char *name, const Timer *timer)
{
    Text what = {.arena = arena};
    text_add(&what, "%s%s%s", timer->kills ? BAD : PLAIN, name ? name : "", timer->what);
    if (timer->more > 0)
        text_add(&what, DIM ", with %d more to come", timer->more);
    if (timer->given)
        text_add(&what, DIM ", given %s", timer->given);
    text_add(&what, PLAIN);
    return text_string(&what);
}

/* His timers or, given NULL, the campaign's. */
static void add_timers(Arena *arena, const State *state, const Character *character,
                       Upcomings *list)
{
    const char *name = character ? character->name : NULL;
    Minute now = state->campaign.minute;
    Timers timers = timers_shown(arena, state, character);
    for (int i = 0; i < timers.count; i++) {
        const Timer *timer = &timers.items[i];
        Minute wait = (timer->kills ? timer->kills : timer->fires) - now;
        VEC_PUSH(arena, list,
                 (Upcoming){
                     .kind = timer->kind,
                     .character = name,
                     .due_in = wait,
                     .fires_in = timer->fires - now,
                     .when = arena_printf(arena, "in %s", span_text(arena, &state->tables, wait)),
                     .what = what_comes(arena, name, timer),
                 });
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
    for (int i = 0; !character && i < state->characters.count; i++)
        add_timers(arena, state, state->characters.items[i], &list);
    add_timers(arena, state, character, &list);
    return upcoming_sorted(arena, list);
}
