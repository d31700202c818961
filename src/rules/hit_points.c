/* H1 to H3, H5 and H6: hit points, healing and bleeding. */
#include "steps.h"

const char *const STATUS_WORDS[] = {"up", "asleep", "bleeding", "stable", "dead", NULL};

Status status_of(const Character *character)
{
    if (character->dead)
        return STATUS_DEAD;
    if (character->hp.current >= 0)
        return character->hp.current > 0 ? STATUS_UP : STATUS_ASLEEP;
    return character->hp.bleeds ? STATUS_BLEEDING : STATUS_STABLE;
}

const char *const CONDITION_WORDS[] = {"unhurt", "hurt", "badly hurt", "down", "dead", NULL};

/* Ruling: badly hurt is half of his hit points or fewer. */
Condition condition_of(const Character *character)
{
    int max = hp_max(character);
    if (status_of(character) != STATUS_UP)
        return character->dead ? CONDITION_DEAD : CONDITION_DOWN;
    if (character->hp.current >= max)
        return CONDITION_UNHURT;
    return character->hp.current * 2 <= max ? CONDITION_BADLY_HURT : CONDITION_HURT;
}

int hp_max(const Character *character)
{
    int64_t total = character->hp.remainder;
    for (int i = 0; i < character->classes.count; i++)
        for (int level = effective_level(character, i); level > 0; level--)
            total += character->classes.items[i].gains.items[level - 1];
    return total > LIMIT_TOTAL ? LIMIT_TOTAL : max_int(1, (int)total);
}

int hp_max_undrained(const Character *character)
{
    Character whole = *character;
    whole.drained.undead = whole.drained.permanent = whole.drained.spells.count = 0;
    return hp_max(&whole);
}

void share_out_hp(Play *play, Character *character, ClassChoices classes, int total)
{
    int levels = 0;
    for (int i = 0; i < classes.count; i++)
        levels += classes.items[i].level;
    int each = levels > 0 ? total / levels : 0;
    character->hp.remainder = total - each * levels;
    LIST_CLEAR(&character->classes);
    for (int i = 0; i < classes.count; i++) {
        ClassLevels class = levels_in(classes.items[i]);
        while (class.gains.count < classes.items[i].level)
            LIST_APPEND(play->arena, &class.gains, &each);
        LIST_APPEND(play->arena, &character->classes, &class);
    }
}

bool require_alive(Play *play, const Character *character, const char *deed)
{
    return !character->dead ||
           refuse(play->error, "H6", "%s is dead, and can't %s (H6). %s", character->name, deed,
                  character->final ? "If the death was a mistake, undo it."
                                   : "Use raise first, or undo the death.");
}

bool is_past_saving(const Tables *tables, const Character *character)
{
    bool dies_at_zero = !character->life.has && !tables->hp.monsters_bleed;
    return character->hp.current <= (dies_at_zero ? 0 : tables->hp.dead_at);
}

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
    record(play, ENTRY_HEAL, character, "H1", "is healed %d%s", amount,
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

Minute bleed_due(const State *state, const Character *character, Minute since)
{
    (void)state, (void)since;
    return character->hp.bleeds;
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

Minute temp_hp_due(const State *state, const Character *character, Minute since)
{
    (void)state;
    return character->hp.temp > 0 && character->hp.temp_ends > since ? character->hp.temp_ends : 0;
}

void temp_hp_ends(Play *play, Character *character)
{
    character->hp.temp = 0;
    character->hp.temp_ends = 0;
    record(play, ENTRY_EFFECT_END, character, "F6", "'s borrowed hit points are gone");
}

Minute bleeds_out_at(const Tables *tables, const Character *character)
{
    int rounds =
        (character->hp.current - tables->hp.dead_at + tables->hp.bleed - 1) / tables->hp.bleed;
    return character->hp.bleeds + (Minute)max_int(0, rounds - 1) * tables->time.round;
}
