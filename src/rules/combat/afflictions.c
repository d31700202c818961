/* N3 and K7: what rode on a hit is kept for the minute, so that Luck can lift it. */
#include "luckbook/rules/sheet.h"
#include "rules/life/steps.h"
#include "rules/luck/steps.h"
#include "steps.h"

enum { AFFLICTIONS_HELD = 24 };

void keep_affliction(Play *play, Character *character, const Affliction *affliction)
{
    for (int i = character->afflictions.count - 1; i >= 0; i--) {
        Stamp stamp = character->afflictions.items[i].stamp;
        if (!is_current(play->state, stamp) || stamp.serial == affliction->stamp.serial)
            LIST_REMOVE(play->arena, &character->afflictions, i);
    }
    if (character->afflictions.count == AFFLICTIONS_HELD)
        LIST_REMOVE(play->arena, &character->afflictions, 0);
    LIST_APPEND(play->arena, &character->afflictions, affliction);
}

static bool roll_term(Play *play, const Affliction *affliction, Term *term)
{
    Duration duration;
    return !affliction->duration ||
           (duration_parse(play->arena, affliction->duration, &duration, play->error) &&
            term_of(play, &duration, term));
}

static bool slay(Play *play, Character *character, Affliction *affliction)
{
    affliction->owed_hp = character->hp.owed;
    affliction->fades = character->life.fades;
    affliction->bleeds = character->hp.bleeds;
    play->agent = affliction->dealer;
    die(play, character, "N3",
        text_equal(affliction->peril, "poison") ? "dies of poison" : "is struck dead");
    play->agent = 0;
    return true;
}

static bool disable(Play *play, Character *character, Affliction *affliction)
{
    Term term = {0};
    int had = character->effects.count;
    if (!roll_term(play, affliction, &term) ||
        !add_effect(play, character, (Effect){.name = affliction->condition, .helpless = true},
                    term))
        return false;
    affliction->ends = end_of_term(play, character, term);
    affliction->has_effect = character->effects.count > had;
    if (affliction->has_effect && !affliction->duration)
        remark(play, "The monster's figures give no duration, so it lasts until: effect end %s %s.",
               word_quote(play->arena, character->name),
               word_quote(play->arena, affliction->condition));
    return true;
}

static bool wither(Play *play, Character *character, Affliction *affliction)
{
    int life = character->life.lost[CAUSE_UNNATURAL_AGE];
    affliction->category = character->age.category;
    affliction->fades = character->life.fades;
    if (!age_unnaturally(play, character, affliction->years))
        return false;
    affliction->life = max_int(0, character->life.lost[CAUSE_UNNATURAL_AGE] - life);
    return true;
}

static bool sap(Play *play, Character *character, Affliction *affliction)
{
    Term term = {0};
    int points = affliction->points;
    affliction->points = min_int(points, ability_now(play->tables, character, affliction->ability));
    if (!roll_term(play, affliction, &term))
        return false;
    affliction->ends = term.length > 0 ? now(play) + term.length : 0;
    if (affliction->ends)
        reckon_sapping(play, character,
                       (AbilityHarm){affliction->ability, affliction->points, affliction->ends});
    return drain_ability(play, character, affliction->ability, points);
}

static bool take_hold(Play *play, Character *character, Affliction *affliction)
{
    if (affliction->kills)
        return slay(play, character, affliction);
    if (affliction->condition)
        return disable(play, character, affliction);
    if (affliction->years > 0)
        return wither(play, character, affliction);
    if (affliction->points > 0)
        return sap(play, character, affliction);
    if (affliction->peril)
        remark(play,
               "The stat block doesn't say what the %s does to %s, so that is left to you (N3).",
               affliction->peril, character->name);
    return true;
}

bool afflict(Play *play, Character *character, Affliction affliction)
{
    affliction.holds = true;
    if (!take_hold(play, character, &affliction))
        return false;
    keep_affliction(play, character, &affliction);
    return true;
}

static void revive(Play *play, Character *character, const Affliction *affliction)
{
    character->dead = character->final = false;
    timers_resume(play, character);
    character->hp.owed = affliction->owed_hp;
    character->hp.bleeds = affliction->bleeds;
    character->life.fades = affliction->fades;
    record(play, ENTRY_EFFECT_END, character, "K7", "lives after all");
}

/* Two hits that would have the very same effect share one, which stays while either holds. */
static bool hand_on_effect(Play *play, Character *character, const Affliction *lifted)
{
    for (int i = 0; i < character->afflictions.count; i++) {
        Affliction other = character->afflictions.items[i];
        if (other.holds && other.ends == lifted->ends &&
            text_equal(other.condition, lifted->condition)) {
            other.has_effect = true;
            keep_affliction(play, character, &other);
            return true;
        }
    }
    return false;
}

static void release(Play *play, Character *character, const Affliction *affliction)
{
    bool to_remove = affliction->has_effect && !hand_on_effect(play, character, affliction);
    bool lasts = false;
    for (int i = character->effects.count - 1; i >= 0; i--) {
        const Effect *effect = &character->effects.items[i];
        if (!text_equal(text_fold(play->arena, effect->name), affliction->condition))
            continue;
        if (to_remove && effect->ends == affliction->ends) {
            LIST_REMOVE(play->arena, &character->effects, i);
            to_remove = false;
        } else {
            lasts |= !effect->secret;
        }
    }
    record(play, ENTRY_EFFECT_END, character, "K7",
           lasts ? "is still %s, by another hit" : "is not %s after all", affliction->condition)
        ->topic = affliction->condition;
}

static void rejuvenate(Play *play, Character *character, const Affliction *affliction)
{
    give_back(&character->age.unnatural, affliction->years);
    give_back(&character->life.lost[CAUSE_UNNATURAL_AGE], affliction->life);
    if (character->age.category != affliction->category) {
        character->age.category = affliction->category;
        return_aged_scores(play, character);
        age_scores(play, character, character->age.natural_category);
    }
    record(play, ENTRY_AGE, character, "K7", "is spared the %d year%s", affliction->years,
           plural(affliction->years));
    settle_life(play, character);
}

static void strengthen(Play *play, Character *character, const Affliction *affliction)
{
    reckon_sapping(play, character,
                   (AbilityHarm){affliction->ability, -affliction->points, affliction->ends});
    return_ability(play, character, affliction->ability, affliction->points);
    record(play, ENTRY_ABILITY, character, "K7", "is spared the drain of %s",
           ABILITY_TITLES[affliction->ability]);
}

static void lift(Play *play, Character *character, Affliction affliction)
{
    affliction.holds = false;
    keep_affliction(play, character, &affliction);
    if (affliction.kills && character->dead)
        revive(play, character, &affliction);
    else if (affliction.condition)
        release(play, character, &affliction);
    else if (affliction.years > 0 && !character->dead)
        rejuvenate(play, character, &affliction);
    else if (affliction.points > 0)
        strengthen(play, character, &affliction);
}

bool settle_rider(Play *play, Character *character, const Trial *save)
{
    bool saved = trial_succeeded(play->tables, save);
    for (int i = 0; i < character->afflictions.count; i++) {
        Affliction affliction = character->afflictions.items[i];
        if (!is_current(play->state, affliction.stamp) || affliction.save != save->stamp.serial)
            continue;
        if (saved && affliction.holds)
            lift(play, character, affliction);
        else if (!saved && !affliction.holds && !character->dead)
            return afflict(play, character, affliction);
        break;
    }
    return true;
}

void take_back_riders(Play *play, Character *character, int hit)
{
    const Character before = *character;
    for (int i = before.afflictions.count - 1; i >= 0; i--) {
        Affliction affliction = before.afflictions.items[i];
        if (!is_current(play->state, affliction.stamp) || affliction.hit != hit)
            continue;
        forget_trial(play, character, affliction.save);
        if (affliction.holds)
            lift(play, character, affliction);
    }
}

const Trial *save_to_answer(const State *state, const Character *character)
{
    const Trial *last = last_trial(state, character, TRIAL_SAVE);
    for (int i = character->trials.count - 1; last && last->rides && i >= 0; i--) {
        const Trial *save = &character->trials.items[i];
        if (save->rides && is_current(state, save->stamp) && !trial_succeeded(&state->tables, save))
            return save;
    }
    return last;
}
