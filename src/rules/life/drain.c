/* L3, L4 and L6: levels that are drained, and their return. */
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "steps.h"

/* A corrected class can leave him fewer levels than were drained; the rest add no wait (L4). */
static void drop_excess_drains(Character *character)
{
    int total = levels_to_lose(character);
    character->drained.permanent = min_int(character->drained.permanent, total);
    character->drained.undead =
        min_int(character->drained.undead, total - character->drained.permanent);
    if (character->drained.undead == 0)
        character->drained.returns = 0;
}

void settle_levels(Character *character, int old_max)
{
    drop_excess_drains(character);
    int max = hp_max(character);
    if (character->hp.current > max) {
        character->hp.owed += character->hp.current - max;
        character->hp.current = max;
    }
    int returned = clamp_int(max - old_max, 0, character->hp.owed);
    character->hp.owed -= returned;
    gain_hp(character, returned);
    if (levels_drained(character) == 0)
        character->hp.owed = 0;
}

void restart_level_timer(Play *play, Character *character)
{
    Minute wait = (Minute)play->tables->life.level_return_hours * MINUTES_PER_HOUR;
    character->drained.returns = character->drained.undead > 0 ? now(play) + wait : 0;
}

bool can_be_drained(const Character *character)
{
    return character->life.has || character->classes.count > 0;
}

/* Takes the levels, and says by what. */
static const char *take_levels(Play *play, Character *character, Drain how, int life)
{
    /* Only a spell takes Hit Dice. */
    int total = how.kind == DRAIN_BY_UNDEAD ? levels_total(character) : levels_to_lose(character);
    int levels = clamp_int(total - levels_drained(character), 0, how.levels);
    if (how.kind == DRAIN_BY_UNDEAD) {
        character->drained.undead += levels;
        if (!character->drained.returns)
            restart_level_timer(play, character);
        return "by undead";
    }
    if (how.kind == DRAIN_PERMANENT) {
        character->drained.permanent += levels;
        return "by a spell, until restored";
    }
    Enervation spell = {.ends = now(play) + how.length, .levels = levels, .life = life};
    if (how.levels > 0)
        LIST_APPEND(play->arena, &character->drained.spells, &spell);
    return arena_printf(play->arena, "by a spell, for %s",
                        span_spoken(play->arena, play->tables, how.length, false));
}

bool drain(Play *play, Character *character, Drain how)
{
    if (!require_alive(play, character, "be drained"))
        return false;
    /* Ruling. */
    if (!can_be_drained(character) && (how.kind == DRAIN_BY_UNDEAD || character->hit_dice == 0))
        return refuse(
            play->error, "L3",
            "%s has neither levels nor Life to drain (L3). Use damage instead%s.", character->name,
            character->hit_dice > 0 ? ", or --for or --permanent for a spell that drains Hit Dice"
                                    : "");
    if (how.kind == DRAIN_FOR_A_TIME && how.length <= 0)
        return bad_input(play->error,
                         "A spell's drain must last some time. Give --for a longer duration.");

    int old_max = hp_max(character);
    int life = character->life.has ? how.levels * play->tables->life.per_drained_level : 0;
    const char *source = take_levels(play, character, how, life);
    lose_life(character, how.kind == DRAIN_FOR_A_TIME ? CAUSE_ENERVATION : CAUSE_DRAIN, life);
    settle_levels(character, old_max);
    record(play, ENTRY_DRAIN, character, how.kind == DRAIN_BY_UNDEAD ? "L3" : "L6",
           "is drained %d level%s %s", how.levels, plural(how.levels), source);
    settle_life(play, character);
    return true;
}

void find_level(TimerSearch *search, const Character *character)
{
    if (!character->drained.returns)
        return;
    Timer timer = {.fires = character->drained.returns, .more = character->drained.undead - 1};
    int class = next_class_to_return(character);
    if (class < 0)
        timer_found(search, timer, " regains a drained level");
    else if (character->classes.count == 1)
        timer_found(search, timer, " regains level %d", effective_level(character, class) + 1);
    else
        timer_found(search, timer, " regains %s level %d", character->classes.items[class].name,
                    effective_level(character, class) + 1);
}

void level_returns(Play *play, Character *character)
{
    int old_max = hp_max(character);
    character->drained.undead = max_int(0, character->drained.undead - 1);
    restart_level_timer(play, character);
    settle_levels(character, old_max);
    record(play, ENTRY_LEVEL_RETURN, character, "L3", "regains a drained level");
}

void find_enervations(TimerSearch *search, const Character *character)
{
    for (int i = 0; i < character->drained.spells.count; i++) {
        Enervation spell = character->drained.spells.items[i];
        Timer timer = {.fires = spell.ends};
        if (spell.levels > 0 && spell.life > 0)
            timer_found(search, timer, " regains %d level%s and %d Life from a spell", spell.levels,
                        plural(spell.levels), spell.life);
        else if (spell.levels > 0)
            timer_found(search, timer, " regains %d level%s from a spell", spell.levels,
                        plural(spell.levels));
        else if (spell.life > 0)
            timer_found(search, timer, " regains %d Life from a spell", spell.life);
        else
            timer_found(search, timer, " is free of a draining spell");
    }
}

/* What the spells still running hold stays lost, even if the DM has given some back by hand. */
static void return_enervated_life(Character *character, int life)
{
    int *lost = &character->life.lost[CAUSE_ENERVATION];
    int spare = *lost;
    for (int i = 0; spare > 0 && i < character->drained.spells.count; i++)
        spare -= character->drained.spells.items[i].life;
    *lost -= clamp_int(spare, 0, life);
}

void enervation_ends(Play *play, Character *character)
{
    for (int i = 0; i < character->drained.spells.count;) {
        Enervation spell = character->drained.spells.items[i];
        if (spell.ends > now(play)) {
            i++;
            continue;
        }
        int old_max = hp_max(character);
        LIST_REMOVE(play->arena, &character->drained.spells, i);
        return_enervated_life(character, spell.life);
        settle_levels(character, old_max);
        record(play, ENTRY_LEVEL_RETURN, character, "L6", "is free of a draining spell");
    }
    settle_life(play, character);
}
