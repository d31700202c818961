/* Who is in play, and under what name. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "rules/fight/steps.h"
#include "rules/life/steps.h"
#include "steps.h"

static bool require_name_free(Play *play, const Character *character, const char *key)
{
    for (int i = 0; i < play->state->characters.count; i++) {
        const Character *other = play->state->characters.items[i];
        if (other != character && text_equal(other->key, key))
            return bad_input(
                play->error,
                "The name %s is taken. Choose another, or rename or retire that one first.",
                other->name);
    }
    return true;
}

bool give_name(Play *play, Character *character, const char *name)
{
    name = text_trim(play->arena, name);
    const char *key = text_fold(play->arena, name);
    if (!require_good_name(play, name))
        return false;
    if (text_equal(key, "party"))
        return bad_input(
            play->error,
            "The name party is taken: it stands for all the player characters. Choose another.");
    if (!require_name_free(play, character, key))
        return false;
    character->name = name;
    character->key = key;
    return true;
}

bool require_room_for_one_more(Play *play)
{
    return play->state->characters.count < LIMIT_CHARACTERS ||
           bad_input(play->error, "At most %d characters can be in play. Retire some first.",
                     LIMIT_CHARACTERS);
}

bool retire(Play *play, Characters leaving)
{
    for (int i = 0; i < leaving.count; i++) {
        count_if_defeated(play, leaving.items[i]);
        forget_fight(leaving.items[i]);
        leave_play(play, leaving.items[i]);
    }
    state_list_characters(play->state);
    return fill_empty_turn(play);
}

bool recall(Play *play, Character *character)
{
    if (character->presence == PRESENCE_PRESENT)
        return refuse(play->error, NULL,
                      "%s is in play. Only the retired can be recalled; to recall a namesake, "
                      "rename this one first.",
                      character->name);
    if (!require_room_for_one_more(play) || !require_name_free(play, character, character->key))
        return false;
    character->presence = PRESENCE_PRESENT;
    timers_resume(play, character);
    state_list_characters(play->state);
    record(play, ENTRY_RECALL, character, NULL, "returns to play");
    settle_life(play, character); /* an effect that raised it may have run out */
    return true;
}
