/* Part B: Luck as an ability. */
#include "steps.h"

/* Ruling: NPCs have what the DM gives them (K10), with no cap and no regaining. */
static bool has_labyrinth_luck(const Tables *tables, const Character *character)
{
    return tables->luck.system == LUCK_LABYRINTH && !character->npc;
}

bool luck_has_cap(const Tables *tables, const Character *character)
{
    return has_labyrinth_luck(tables, character) && character->luck.capped;
}

bool is_in_creation(const Tables *tables, const Character *character)
{
    return has_labyrinth_luck(tables, character) && !character->luck.capped;
}

void end_creation(const Tables *tables, Character *character)
{
    if (!is_in_creation(tables, character))
        return;
    character->luck.capped = true;
    character->luck.cap = character->luck.current;
}

int gain_luck(const Tables *tables, Character *character, int amount)
{
    end_creation(tables, character);
    if (luck_has_cap(tables, character))
        amount = clamp_int(character->luck.cap - character->luck.current, 0, amount);
    character->luck.current += amount;
    return amount;
}

static void regain(Play *play, Character *character, int amount, const char *occasion)
{
    int gained = gain_luck(play->tables, character, amount);
    if (gained > 0)
        record(play, ENTRY_LUCK_REGAIN, character, "B5", "regains Luck for %s", occasion);
    else
        record(play, ENTRY_LUCK_REGAIN, character, "B5",
               "regains no Luck for %s, being at the cap of %d", occasion, character->luck.cap);
}

void luck_for_rolling_20(Play *play, Character *character)
{
    if (has_labyrinth_luck(play->tables, character))
        regain(play, character, play->tables->labyrinth.per_natural_20, "a natural 20");
}

bool luck_for_natural_20(Play *play, Character *character)
{
    if (!has_labyrinth_luck(play->tables, character))
        return refuse(play->error, "B5",
                      "A natural 20 brings Luck only to a player character under the labyrinth "
                      "system (B5). Use luck award instead.");
    if (!require_alive(play, character, "gain Luck"))
        return false;
    luck_for_rolling_20(play, character);
    return true;
}

void luck_at_session_start(Play *play)
{
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *character = play->state->characters.items[i];
        if (!is_in_creation(play->tables, character))
            continue;
        end_creation(play->tables, character);
        record(play, ENTRY_LUCK_BUY, character, "B3",
               "'s creation ends, with Luck capped at %d for life", character->luck.cap);
    }
}

void luck_at_session_end(Play *play)
{
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *character = play->state->characters.items[i];
        bool has_room = !character->luck.capped || character->luck.current < character->luck.cap;
        if (has_labyrinth_luck(play->tables, character) && !character->dead && has_room)
            regain(play, character, play->tables->labyrinth.per_session, "the session");
    }
}
