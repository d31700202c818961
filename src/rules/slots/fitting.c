/* M5: a daily list follows its caster's slots as they go and come back. */
#include "luckbook/rules/sheet.h"
#include "steps.h"

static bool take_slot(Slots *free_slots, const SpellCopy *copy)
{
    return free_slots[copy->list].at[copy->level]-- > 0;
}

/* What he has in mind has the first claim on his slots, so a drain takes the empty ones first. */
DailyList fitted_list(Arena *arena, const Tables *tables, const Character *character)
{
    DailyList before = character->spells.daily;
    DailyList fitted = before;
    if (casts_without_slots(character))
        return fitted;
    Slots free_slots[SPELL_LIST_COUNT];
    for (SpellList list = 0; list < SPELL_LIST_COUNT; list++)
        free_slots[list] = list_slots(tables, character, list);
    SpellCopy *copies = LIST_EDIT(arena, &fitted);
    for (CopyState claim = COPY_READY; claim <= COPY_SLOTLESS; claim++) {
        CopyState with_slot = claim == COPY_READY ? COPY_READY : COPY_SPENT;
        for (int i = 0; i < before.count; i++)
            if (before.items[i].state == claim)
                copies[i].state = take_slot(free_slots, &copies[i]) ? with_slot : COPY_SLOTLESS;
    }
    return fitted;
}

static void add_clause(Text *text, const char *verb, Words names)
{
    if (names.count > 0)
        text_join(text, "; ", "%s %s", verb, tally_text(text->arena, names));
}

static void settle_list(Play *play, Character *character)
{
    DailyList fitted = fitted_list(play->arena, play->tables, character);
    Words forgotten = {0};
    Words emptied = {0};
    Words regained = {0};
    Words *changed_from[] = {
        [COPY_READY] = &forgotten, [COPY_SPENT] = &emptied, [COPY_SLOTLESS] = &regained};
    for (int i = 0; i < fitted.count; i++) {
        CopyState was = character->spells.daily.items[i].state;
        if (fitted.items[i].state != was)
            VEC_PUSH(play->arena, changed_from[was], fitted.items[i].name);
    }
    Text text = {.arena = play->arena};
    add_clause(&text, "has too few slots, and forgets", forgotten);
    add_clause(&text, "loses the empty slot of", emptied);
    add_clause(&text, "has an empty slot again for", regained);
    if (text.length == 0)
        return;
    SpellCopy *copies = LIST_EDIT(play->arena, &fitted);
    for (int i = 0; i < fitted.count; i++)
        if (copies[i].state != character->spells.daily.items[i].state)
            copies[i].fades = character->spells.daily.items[i].state == COPY_READY
                                  ? now(play) + play->tables->time.round
                                  : 0;
    character->spells.daily = fitted;
    if (regained.count > 0)
        character->spells.changed = now(play);
    record(play, ENTRY_SPELLS, character, "M5", "%s", text_string(&text));
}

void settle_spells(Play *play)
{
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *character = play->state->characters.items[i];
        if (is_held_to_slots(play->tables, character) && character->presence != PRESENCE_ABSENT)
            settle_list(play, character);
    }
}

void recall_spells(Play *play, Character *character)
{
    if (!is_held_to_slots(play->tables, character))
        return;
    DailyList *daily = &character->spells.daily;
    SpellCopy *copies = LIST_EDIT(play->arena, daily);
    for (int i = 0; i < daily->count; i++)
        if (copies[i].state == COPY_SLOTLESS && copies[i].fades > now(play))
            copies[i].state = COPY_READY;
    *daily = fitted_list(play->arena, play->tables, character);
}

/* Gives him back the next of his levels that time will bring, and says when; 0 if it brings none.
 */
static Minute foresee_return(Arena *arena, const Tables *tables, Character *foreseen)
{
    Minute by_day = foreseen->drained.undead > 0 ? foreseen->drained.returns : 0;
    Minute next = by_day;
    int ending = -1;
    for (int i = 0; i < foreseen->drained.spells.count; i++) {
        if (sooner(next, foreseen->drained.spells.items[i].ends) != next) {
            next = foreseen->drained.spells.items[i].ends;
            ending = i;
        }
    }
    if (ending >= 0) {
        LIST_REMOVE(arena, &foreseen->drained.spells, ending);
    } else if (by_day) {
        foreseen->drained.undead--;
        foreseen->drained.returns += (Minute)tables->life.level_return_hours * MINUTES_PER_HOUR;
    }
    return next;
}

Minute slot_returns_at(Arena *arena, const State *state, const Character *character, int index)
{
    if (!timers_run(character))
        return 0;
    Character foreseen = *character;
    Minute when = 0;
    do {
        when = foresee_return(arena, &state->tables, &foreseen);
        foreseen.spells.daily = fitted_list(arena, &state->tables, &foreseen);
    } while (when && foreseen.spells.daily.items[index].state == COPY_SLOTLESS);
    return when;
}
