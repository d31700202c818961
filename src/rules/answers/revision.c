/* K7: what follows when a roll that was made turns out otherwise. */
#include "luckbook/rules/combat.h"
#include "rules/adept/steps.h"
#include "rules/combat/steps.h"
#include "rules/luck/steps.h"
#include "rules/magic/steps.h"
#include "rules/skills/steps.h"
#include "steps.h"

static bool turn_to_miss(Play *play, Character *attacker, Trial attack)
{
    Character *target = character_in_play(play->state, attack.target);
    if (target)
        take_back_hit(play, target, &attack);
    keep_trial(play, attacker, &attack);
    return true;
}

bool revise_trial(Play *play, Character *character, const Trial *before, const Trial *after)
{
    bool success = trial_succeeded(play->tables, after);
    keep_trial(play, character, after);
    if (after->turning.is && !failed(play->error))
        return settle_turning(play, character, before, *after);
    if (failed(play->error) || success == trial_succeeded(play->tables, before))
        return !failed(play->error) && (after->kind != TRIAL_ATTACK || regrade_hit(play, after));
    if (after->sinks > 0)
        return settle_sinking(play, character, *after);
    if (after->steals)
        return settle_theft(play, character, *after);
    if (after->rides)
        return after->die == NOT_ROLLED || settle_rider(play, character, after);
    if (after->stake.spell)
        return settle_spell(play, character, *after);
    if (after->kind == TRIAL_ATTACK)
        return success ? follow_hit(play, after) : turn_to_miss(play, character, *after);
    if (after->kind == TRIAL_SAVE && after->blow.drain > 0 && !settle_drain(play, character, after))
        return false;

    const Wound *wound = wound_decided_by(play->state, character, after);
    if (!wound)
        return true;
    Blow blow = wound->blow;
    blow.halved = success;
    return redo_wound(play, character, wound, blow);
}
