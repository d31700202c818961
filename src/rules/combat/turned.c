/* P5: the turned are passed over for the rest of the fight. */
#include "steps.h"

static const char TURNED[] = "turned";

static int place_of_turning(const Character *character)
{
    for (int i = 0; i < character->effects.count; i++)
        if (character->effects.items[i].helpless &&
            text_equal(character->effects.items[i].name, TURNED))
            return i;
    return -1;
}

bool is_turned(const Character *character)
{
    return place_of_turning(character) >= 0;
}

/* Ruling: out of a fight, they flee for a turn. */
void begin_turning(Play *play, Character *character)
{
    Effect turned = {.name = TURNED, .helpless = true, .secret = play->secret};
    if (!character->fight.joined)
        turned.ends = now(play) + play->tables->time.turn;
    LIST_APPEND(play->arena, &character->effects, &turned);
}

void end_turning(Play *play, Character *character)
{
    int place = place_of_turning(character);
    if (place >= 0)
        LIST_REMOVE(play->arena, &character->effects, place);
}
