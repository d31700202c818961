/* H2, H5 and part L: how he stands in hit points and Life. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/sheet.h"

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
    /* Ruling: a monster's are shared over its Hit Dice, as a typed total is over levels (H5). */
    if (character->classes.count == 0 && character->hit_dice > 0)
        total -= total / character->hit_dice * levels_drained(character);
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

bool is_past_saving(const Tables *tables, const Character *character)
{
    bool dies_at_zero = !character->life.has && !tables->hp.monsters_bleed;
    return character->hp.current <= (dies_at_zero ? 0 : tables->hp.dead_at);
}

Minute bleeds_out_at(const Tables *tables, const Character *character)
{
    int rounds =
        (character->hp.current - tables->hp.dead_at + tables->hp.bleed - 1) / tables->hp.bleed;
    return character->hp.bleeds + (Minute)max_int(0, rounds - 1) * tables->time.round;
}

const CauseInfo CAUSES[CAUSE_COUNT] = {
    [CAUSE_DRAIN] = {"Drained", "restoration", "L3"},
    [CAUSE_UNNATURAL_AGE] = {"Unnatural age", "restore youth", "A4"},
    [CAUSE_NECROTIC] = {"Necromancy", "complete rest, heal or restoration", "L5"},
    [CAUSE_ENERVATION] = {"Enervation", "the spell's end, heal or restoration", "L6"},
    [CAUSE_REVIVAL] = {"Being raised", "divine intervention", "L11"},
    [CAUSE_DEATH_MAGIC] = {"Death magic", NULL, "L7"},
    [CAUSE_CASTING] = {"Casting", NULL, "L8"},
    [CAUSE_BURNED] = {"Burned for Luck", NULL, "K9"},
    [CAUSE_NATURAL_AGE] = {"Growing older", NULL, "A2"},
};

int life_current(const Character *character)
{
    int life = character->life.earned;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        life -= character->life.lost[cause];
    return life;
}

int life_lasting(const Character *character)
{
    return life_current(character) + character->life.lost[CAUSE_NECROTIC] +
           character->life.lost[CAUSE_ENERVATION];
}

bool is_helpless(const Character *character)
{
    for (int i = 0; i < character->effects.count; i++)
        if (character->effects.items[i].helpless)
            return true;
    return false;
}

const Effect *haste_of(const Character *character)
{
    for (int i = 0; i < character->effects.count; i++)
        if (character->effects.items[i].hastens)
            return &character->effects.items[i];
    return NULL;
}

/* A henchman is an NPC who has a player or a share of the treasure. */
bool is_with_the_party(const Character *character)
{
    return !character->npc || character->player || character->share_shift != 0 ||
           character->henchman;
}

bool can_act(const Character *character)
{
    return status_of(character) == STATUS_UP && !is_helpless(character);
}

bool timers_run(const Character *character)
{
    return !character->dead && character->presence == PRESENCE_PRESENT;
}
