/* D5: rations, and finding what else is used up as time passes. */
#include "luckbook/model/catalogue.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/rules/things.h"
#include "steps.h"

static bool is_of_kind(Arena *arena, const Item *item, const char *kind)
{
    if (item->figures.kind)
        return text_equal(item->figures.kind, kind);
    const ItemKind *named = built_in_kind(arena, item->name);
    return named && text_equal(named->name, kind);
}

const Item *supply_of(Arena *arena, const Character *holder, const char *kind)
{
    const Item *stowed = NULL;
    Items gear = gear_of(holder);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (item->count == 0 || item->secret || item->false_name || !is_of_kind(arena, item, kind))
            continue;
        if (!item->stowed)
            return item;
        stowed = item;
    }
    return stowed;
}

void begin_day_away(Play *play)
{
    Minute *meal = &play->state->campaign.exploration.meal;
    if (play->tables->supplies.rations && !*meal)
        *meal = now(play) + unit_minutes(play->tables, UNIT_DAY);
}

void find_meal(TimerSearch *search, const Character *nobody)
{
    (void)nobody;
    timer_found(search, (Timer){.fires = search->state->campaign.exploration.meal},
                "A day's rations are eaten");
}

typedef struct {
    Text fed, from_stash, hungry, run_out; /* lists of names */
} Meal;

static bool eat_from(Play *play, Character *holder, Meal *meal)
{
    const Item *ration = supply_of(play->arena, holder, "rations");
    if (!ration || !use_up_item(play, holder, ration, 1))
        return false;
    if (!supply_of(play->arena, holder, "rations"))
        text_join(&meal->run_out, ", ", "%s",
                  holder->id == ENTITY_STASH ? "the stash" : holder->name);
    return true;
}

static void tell_of(Play *play, const char *what, const Text *names)
{
    if (names->length > 0)
        record(play, ENTRY_RATIONS, NULL, "D5", "%s %s", what, text_string(names));
}

void eat_meal(Play *play, Character *nobody)
{
    (void)nobody;
    State *state = play->state;
    const Text none = {.arena = play->arena};
    Meal meal = {none, none, none, none};
    state->campaign.exploration.meal = 0;
    for (int i = 0; play->tables->supplies.rations && i < state->characters.count; i++) {
        Character *eater = state->characters.items[i];
        if (eater->dead || eater->hidden || !is_with_the_party(eater))
            continue;
        Text *list = &meal.fed;
        if (!eat_from(play, eater, &meal))
            list = eat_from(play, &state->stash, &meal) ? &meal.from_stash : &meal.hungry;
        text_join(list, ", ", "%s", eater->name);
    }
    tell_of(play, "A day's ration is eaten by", &meal.fed);
    tell_of(play, "The stash gives a day's ration to", &meal.from_stash);
    tell_of(play, "Rations have run out for", &meal.run_out);
    tell_of(play, "There are no rations today for", &meal.hungry);
}
