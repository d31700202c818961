/* L12 and A5: the magic that brings Life back. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

static const char *const CURE_WORDS[] = {"heal", "restoration", "youth", "divine", NULL};

static void cure_by_heal(Play *play, Character *character)
{
    clear_temporary_losses(play, character);
    gain_hp(character, hp_max(character) - character->hp.current);
    record(play, ENTRY_RESTORE, character, "L12", "receives a heal spell");
}

/* Takes up to `most` from `pool`, and gives what is left of `most`. */
static int take_from(int *pool, int most)
{
    int taken = min_int(*pool, most);
    *pool -= taken;
    return most - taken;
}

/* Ruling: where a campaign limits it, levels that nothing else returns come first. */
static void cure_by_restoration(Play *play, Character *character)
{
    int most = play->tables->life.restoration_most;
    int levels = most > 0 ? most : LIMIT_TOTAL;
    int old_max = hp_max(character);
    clear_temporary_losses(play, character);
    take_from(&character->life.lost[CAUSE_DRAIN],
              most > 0 ? most * max_int(1, play->tables->life.per_drained_level) : LIMIT_TOTAL);
    take_from(&character->drained.undead, take_from(&character->drained.permanent, levels));
    LIST_CLEAR(&character->drained.spells);
    if (character->drained.undead == 0)
        restart_level_timer(play, character);
    settle_levels(character, old_max);
    return_ability_drain(play, character, levels);
    record(play, ENTRY_RESTORE, character, "L12", "receives a restoration");
}

static void cure_by_youth(Play *play, Character *character)
{
    character->life.lost[CAUSE_UNNATURAL_AGE] = 0;
    take_off_unnatural_years(play, character);
    record(play, ENTRY_RESTORE, character, "A5", "has youth restored");
}

static void cure_by_gods(Play *play, Character *character)
{
    character->life.lost[CAUSE_REVIVAL] = 0;
    record(play, ENTRY_RESTORE, character, "L12", "receives divine intervention");
}

bool restore(Play *play, Character *character, Cure cure)
{
    static void (*const CURES[])(Play *, Character *) = {
        [CURE_HEAL] = cure_by_heal,
        [CURE_RESTORATION] = cure_by_restoration,
        [CURE_YOUTH] = cure_by_youth,
        [CURE_DIVINE] = cure_by_gods,
    };
    if (cure != CURE_DIVINE && !require_alive(play, character, "be restored"))
        return false;
    CURES[cure](play, character);
    Entry *entry = &play->entries.items[play->entries.count - 1];
    entry->topic = CURE_WORDS[cure];
    if (!entry->delta)
        remark(play, "It had nothing to return to %s.", character->name);
    settle_life(play, character);
    return true;
}
