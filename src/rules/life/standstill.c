/* H6: a character's timers, but for his effects, stand still while he is dead or retired. */
#include "luckbook/rules/sheet.h"
#include "steps.h"

void timers_stop(Play *play, Character *character)
{
    if (!timers_run(character))
        return;
    count_birthdays(play, character);
    rest_take_up(play, character, REST_NONE);
    character->stopped_at = now(play);
}

static Minute delayed(Minute due, Minute delay)
{
    return due ? due + delay : 0;
}

void timers_resume(Play *play, Character *character)
{
    if (!timers_run(character))
        return;
    Minute delay = now(play) - character->stopped_at;
    character->stopped_at = 0;
    character->hp.bleeds = delayed(character->hp.bleeds, delay);
    character->hp.temp_ends = delayed(character->hp.temp_ends, delay);
    character->life.fades = delayed(character->life.fades, delay);
    character->drained.returns = delayed(character->drained.returns, delay);
    Enervation *spells = LIST_EDIT(play->arena, &character->drained.spells);
    for (int i = 0; i < character->drained.spells.count; i++)
        spells[i].ends += delay;
    AbilityHarm *harm = LIST_EDIT(play->arena, &character->harm);
    for (int i = 0; i < character->harm.count; i++)
        harm[i].heals = delayed(harm[i].heals, delay);
    AbilityHarm *sapped = LIST_EDIT(play->arena, &character->sapped);
    for (int i = 0; i < character->sapped.count; i++)
        sapped[i].heals += delay;
    skip_birthdays(play, character);
    drop_lapsed_effects(play, character);
}

void leave_play(Play *play, Character *character)
{
    timers_stop(play, character);
    character->presence = PRESENCE_RETIRED;
    record(play, ENTRY_RETIRE, character, NULL, "is retired from play");
}
