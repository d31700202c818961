/* N3: what rides on a hit. */
#include <string.h>

#include "luckbook/rules/sheet.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

/* "elves" names the elf and not the half-elf, and "humans" the human. */
static bool is_spared(Arena *arena, const Rider *rider, const Character *target)
{
    if (!rider->spares || !target->race)
        return false;
    const char *race = text_fold(arena, target->race);
    const char *many = arena_printf(arena, "%ss", race);
    const char *changed = arena_printf(arena, "%.*sves", (int)strlen(race) - 1, race);
    Words named = words_cut(arena, rider->spares, ' ');
    for (int i = 0; i < named.count; i++)
        if (text_equal(named.items[i], race) || text_equal(named.items[i], many) ||
            text_equal(named.items[i], changed))
            return true;
    return false;
}

/* Where it isn't known which of several attacks hit, only what rides on them all does. */
static bool rides_on(Arena *arena, const Rider *rider, const Character *dealer, int own)
{
    int count = dealer->attacks ? words_cut(arena, dealer->attacks, ',').count : 0;
    if (count <= 1 || !(rider->last_only || rider->attack))
        return true;
    if (rider->last_only)
        return own == count;
    const char *name = own > 0 ? attack_name(arena, &dealer->traits, own - 1) : NULL;
    return name && text_equal(text_fold(arena, name), rider->attack);
}

typedef VEC(Rider) Riders;

static Riders riders_of(Arena *arena, const Character *dealer, int own)
{
    Specials specials = specials_of(arena, &dealer->traits);
    Riders riders = {0};
    for (int i = 0; i < specials.riders.count; i++)
        if (rides_on(arena, &specials.riders.items[i], dealer, own))
            VEC_PUSH(arena, &riders, specials.riders.items[i]);
    return riders;
}

/* The amount, which may be dice; NULL if his own `drains` or nothing applies. */
static const char *drain_riding(Arena *arena, const Character *dealer, const Character *target,
                                int own)
{
    Riders riders = dealer->drains > 0 ? (Riders){0} : riders_of(arena, dealer, own);
    for (int i = 0; i < riders.count; i++)
        if (riders.items[i].kind == RIDER_DRAIN && !is_spared(arena, &riders.items[i], target))
            return riders.items[i].amount;
    return NULL;
}

int least_drain(Arena *arena, const Character *dealer, const Character *target, int own)
{
    const char *amount = drain_riding(arena, dealer, target, own);
    return amount ? max_int(1, dice_range(amount, &(Error){0}).least) : dealer->drains;
}

void roll_riding_drain(Play *play, const Character *target, Blow *blow)
{
    const Character *dealer = character_in_play(play->state, blow->dealer);
    const char *amount =
        dealer && blow->drain > 0 ? drain_riding(play->arena, dealer, target, blow->own) : NULL;
    if (amount && dice_range(amount, play->error).dice > 0)
        blow->drain = roll_amount(play, amount, 0, "drain");
}

static const char *condition_from(const Rider *rider)
{
    if (text_starts_with(rider->against, "petrif"))
        return rider->failure == FAILURE_DEATH ? NULL : "petrified";
    if (rider->failure != FAILURE_HELPLESS)
        return NULL;
    if (text_starts_with(rider->against, "paraly"))
        return "paralysed";
    return text_equal(rider->against, "poison") ? "poisoned" : "helpless";
}

static bool call_for_save(Play *play, Character *target, const Rider *rider, Affliction affliction)
{
    if (!roll_save_against_rider(play, target, rider))
        return false;
    const Trial *save = last_trial(play->state, target, TRIAL_SAVE);
    affliction.save = save->stamp.serial;
    affliction.peril = rider->against;
    affliction.kills = rider->failure == FAILURE_DEATH;
    affliction.condition = condition_from(rider);
    if (save->die != NOT_ROLLED && !trial_succeeded(play->tables, save))
        return afflict(play, target, affliction);
    keep_affliction(play, target, &affliction);
    return true;
}

static bool ride(Play *play, Character *target, const Rider *rider, const Blow *blow)
{
    Affliction affliction = {.stamp = stamp_now(play),
                             .hit = blow->trial,
                             .dealer = blow->dealer,
                             .duration = rider->duration};
    if (rider->kind == RIDER_SAVE)
        return call_for_save(play, target, rider, affliction);
    if (rider->kind == RIDER_AGEING) {
        affliction.years = roll_amount(play, rider->amount, 0, "years");
    } else if (ability_now(play->tables, target, rider->ability) == UNKNOWN_SCORE) {
        remark(play, "%s's %s is unknown, so its drain is left to you (N3).", target->name,
               ABILITY_TITLES[rider->ability]);
        return true;
    } else {
        affliction.ability = rider->ability;
        affliction.points = roll_amount(play, rider->amount, 0, "ability drain");
    }
    return !failed(play->error) && afflict(play, target, affliction);
}

bool follow_with_riders(Play *play, Character *target, const Blow *blow)
{
    const Character *dealer = character_in_play(play->state, blow->dealer);
    Riders riders = dealer ? riders_of(play->arena, dealer, blow->own) : (Riders){0};
    for (int i = 0; i < riders.count && !target->dead; i++) {
        const Rider *rider = &riders.items[i];
        if (is_spared(play->arena, rider, target))
            remark(play, "%s is spared what rides on the hit, as %s are (N3).", target->name,
                   rider->spares);
        else if (rider->kind != RIDER_DRAIN && !ride(play, target, rider, blow))
            return false;
    }
    return true;
}

void remark_on_idle_riders(Play *play, const Character *dealer, const Character *target)
{
    if (specials_of(play->arena, &dealer->traits).riders.count > 0)
        remark(play,
               "That is damage alone. For what rides on a hit as well (N3), undo it and use: "
               "attack %s %s --hits 1.",
               word_quote(play->arena, dealer->name), word_quote(play->arena, target->name));
}
