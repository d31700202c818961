/* N3: hit points that grow back each round. */
#include "luckbook/rules/sheet.h"
#include "steps.h"

/* The cheap tests come first, since the clock asks this of everyone at each step. */
static int hp_to_regrow(Arena *arena, const Character *character)
{
    const Traits *traits = &character->traits;
    int missing =
        traits->defence || traits->special ? hp_max(character) - character->hp.current : 0;
    return missing > 0 ? min_int(missing, specials_of(arena, traits).regenerates) : 0;
}

void find_regeneration(TimerSearch *search, const Character *character)
{
    Minute round = search->state->tables.time.round;
    if (hp_to_regrow(search->state->arena, character) > 0)
        timer_found(search, (Timer){.fires = ((search->since / round) + 1) * round},
                    " regenerates");
}

void regenerate(Play *play, Character *character)
{
    int amount = hp_to_regrow(play->arena, character);
    gain_hp(character, amount);
    Entry *entry = record(play, ENTRY_HEAL, character, "N3", "regenerates %d hit point%s", amount,
                          plural(amount));
    if (character->npc)
        entry->public_text = arena_printf(play->arena, "%s's wounds close", character->name);
}
