/* M6: a ward that damage wears through, and that Luck mends when it takes the blow back (K7). */
#include "steps.h"

int wear_wards(Play *play, Character *character, int damage)
{
    int wore = 0;
    for (int i = 0; i < character->effects.count; i++)
        if (character->effects.items[i].ward.wears) {
            Effect *effects = LIST_EDIT(play->arena, &character->effects);
            effects[i].ward.endures -= damage;
            wore = damage;
        }
    return wore;
}

void drop_worn_wards(Play *play, Character *character)
{
    for (int i = character->effects.count - 1; i >= 0; i--) {
        Effect effect = character->effects.items[i];
        if (!effect.ward.wears || effect.ward.endures > 0)
            continue;
        LIST_REMOVE(play->arena, &character->effects, i);
        LIST_APPEND(play->arena, &character->worn_through, &effect);
        Entry *entry =
            record(play, ENTRY_EFFECT_END, character, "M6", "'s %s is worn through", effect.name);
        entry->topic = effect.name;
        entry->concealed |= effect.secret;
    }
}

void mend_wards(Play *play, Character *character, int wore)
{
    if (wore == 0)
        return;
    for (int i = 0; i < character->worn_through.count; i++)
        LIST_APPEND(play->arena, &character->effects, &character->worn_through.items[i]);
    LIST_CLEAR(&character->worn_through);
    wear_wards(play, character, -wore);
}
