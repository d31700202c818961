/* H1 to H3, H5 and H6: hit points, healing and bleeding. */
#include <stdlib.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

void start_bleeding_if_down(Play *play, Character *character)
{
    if (character->hp.current >= 0)
        character->hp.bleeds = 0;
    else if (!character->hp.bleeds)
        character->hp.bleeds = now(play) + play->tables->time.round;
}

void lose_hp(Play *play, Character *character, int amount)
{
    character->hp.current = max_int(character->hp.current - amount, play->tables->hp.dead_at);
    start_bleeding_if_down(play, character);
}

void settle_hp(Play *play, Character *character)
{
    if (is_past_saving(play->tables, character))
        die(play, character, "H2", "dies");
}

void gain_hp(Character *character, int amount)
{
    if (amount <= 0)
        return;
    character->hp.current = min_int(character->hp.current + amount, hp_max(character));
    character->hp.bleeds = 0;
}

bool heal(Play *play, Character *character, int amount)
{
    if (!require_alive(play, character, "be healed"))
        return false;
    bool unhurt = character->hp.current >= hp_max(character);
    gain_hp(character, amount);
    record(play, ENTRY_HEAL, character, "H1", "is healed for %d%s", amount,
           unhurt ? ", but is unhurt" : "");
    return true;
}

bool stabilize(Play *play, Character *character)
{
    if (!require_alive(play, character, "be stabilized"))
        return false;
    if (status_of(character) != STATUS_BLEEDING)
        return refuse(
            play->error, "H3",
            "%s is %s, and only the bleeding can be stabilized (H3). To give hit points, use heal.",
            character->name, STATUS_WORDS[status_of(character)]);
    character->hp.bleeds = 0;
    record(play, ENTRY_STABILIZE, character, "H3", "is stabilized");
    return true;
}

void find_bleeding(TimerSearch *search, const Character *character)
{
    if (character->hp.bleeds)
        timer_found(search,
                    (Timer){.fires = character->hp.bleeds,
                            .kills = bleeds_out_at(&search->state->tables, character)},
                    " bleeds to death");
}

void bleed(Play *play, Character *character)
{
    character->hp.bleeds = 0;
    lose_hp(play, character, play->tables->hp.bleed);
    if (is_past_saving(play->tables, character))
        die(play, character, "H2", "bleeds to death");
    else
        record(play, ENTRY_BLEED, character, "H2", "bleeds");
}

/* Ruling: they are one pool, which lasts as long as the longest of its loans. */
void lend_hp(Play *play, Character *character, int amount, Minute length)
{
    if (character->hp.temp == 0 || character->hp.temp_ends < now(play) + length)
        character->hp.temp_ends = now(play) + length;
    character->hp.temp = clamp_int(character->hp.temp + amount, 0, LIMIT_NUMBER);
    const char *verb = amount < 0 ? "loses" : "gains";
    Entry *entry = record(play, ENTRY_HEAL, character, "M7", "%s %d temporary hit point%s", verb,
                          abs(amount), plural(abs(amount)));
    if (character->npc)
        entry->public_text =
            arena_printf(play->arena, "%s %s temporary hit points", character->name, verb);
}

void find_temp_hp(TimerSearch *search, const Character *character)
{
    if (character->hp.temp > 0)
        timer_found(search, (Timer){.fires = character->hp.temp_ends}, " loses %d lent hit point%s",
                    character->hp.temp, plural(character->hp.temp));
}

void temp_hp_ends(Play *play, Character *character)
{
    character->hp.temp = 0;
    character->hp.temp_ends = 0;
    record(play, ENTRY_EFFECT_END, character, play->tables->parts.adept ? "F6" : "M7",
           "'s borrowed hit points are gone");
}
