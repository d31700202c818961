/* M6: an effect that deals its damage again each round, as an acid arrow does. */
#include "steps.h"

void find_recurring_damage(TimerSearch *search, const Character *character)
{
    for (int i = 0; i < character->effects.count; i++)
        timer_found(search, (Timer){.fires = character->effects.items[i].recurs}, " is hurt again");
}

/* What a secret effect does is as secret, whichever command moves the clock. */
static void hurt_again(Play *play, Character *character, Effect effect)
{
    int first = play->entries.count;
    bool was_secret = play->secret;
    play->secret |= effect.secret;
    record(play, ENTRY_EFFECT, character, "M6", "is hurt again by %s", effect.name)->topic =
        effect.name;
    deal_harm(play, &(Harm){.targets = {&character, 1, 1}, .dice = effect.dice, .spell = true});
    play->secret = was_secret;
    for (int i = first; i < play->entries.count; i++)
        play->entries.items[i].concealed |= effect.secret;
}

void damage_recurs(Play *play, Character *character)
{
    for (int i = 0; i < character->effects.count && !character->dead && !failed(play->error); i++) {
        if (character->effects.items[i].recurs != now(play) || !character->effects.items[i].dice)
            continue;
        Effect *effects = LIST_EDIT(play->arena, &character->effects);
        Minute next = now(play) + play->tables->time.round;
        effects[i].recurs = next <= effects[i].ends ? next : 0;
        hurt_again(play, character, effects[i]);
        i = -1; /* the damage may have worn another effect through, and moved the rest */
    }
}
