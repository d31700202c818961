/* Timed effects. */
#include "steps.h"

Minute effect_due(const State *state, const Character *character, Minute since)
{
    (void)state, (void)since;
    Minute due = 0;
    for (int i = 0; i < character->effects.count; i++)
        due = sooner(due, character->effects.items[i].ends);
    return due;
}

void effect_ends(Play *play, Character *character)
{
    for (int i = 0; i < character->effects.count;) {
        Effect effect = character->effects.items[i];
        if (!effect.ends || effect.ends > now(play)) {
            i++;
            continue;
        }
        LIST_REMOVE(play->arena, &character->effects, i);
        record(play, ENTRY_EFFECT_END, character, "K6", "'s %s ends", effect.name);
    }
}
