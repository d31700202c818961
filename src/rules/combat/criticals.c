/* K12: criticals. */
#include "rules/luck/steps.h"
#include "steps.h"

static bool counts_as_20(const Tables *tables, const Trial *attack)
{
    return attack->upgraded || attack->die == tables->combat.die ||
           (attack->die == DIE_BY_LUCK && attack->strike != STRIKE_PLAIN);
}

bool is_critical(const Tables *tables, const Trial *attack)
{
    if (!tables->combat.criticals || attack->kind != TRIAL_ATTACK || !attack->blow.dealer ||
        !trial_succeeded(tables, attack))
        return false;
    if (attack->die == DIE_BY_LUCK && attack->strike == STRIKE_CRITICAL)
        return true;
    return counts_as_20(tables, attack) &&
           tables->combat.die - attack->needs >= tables->combat.critical_margin;
}

static bool can_be_upgraded(const Tables *tables, const Trial *attack)
{
    return attack && attack->blow.dealer && trial_succeeded(tables, attack) &&
           !counts_as_20(tables, attack);
}

const Trial *hit_to_upgrade(const State *state, const Character *character)
{
    const Trial *attack = last_trial(state, character, TRIAL_ATTACK);
    if (!can_be_upgraded(&state->tables, attack))
        return NULL;
    Trial upgraded = *attack;
    upgraded.upgraded = true;
    const Character *target = character_in_play(state, attack->target);
    return target && !target->dead && is_critical(&state->tables, &upgraded) ? attack : NULL;
}

void meet_with_upgrade(Play *play, Character *attacker, Trial *attack)
{
    const Spending *waiting = waiting_use(play, attacker, WORKS_UPGRADE_HIT);
    if (!waiting || !can_be_upgraded(play->tables, attack))
        return;
    use_up(play, attacker, waiting, attacker->id, attack->stamp.serial);
    attack->upgraded = true;
}

bool upgrade_hit(Play *play, Character *attacker, const Trial *hit)
{
    if (!waiting_use(play, attacker, WORKS_UPGRADE_HIT))
        return true;
    if (!can_be_upgraded(play->tables, hit)) {
        remark(play, "%s has no hit to upgrade, so it waits for the next this round (K12).",
               attacker->name);
        return true;
    }
    Trial upgraded = *hit;
    meet_with_upgrade(play, attacker, &upgraded);
    keep_trial(play, attacker, &upgraded);
    record_trial(play, ENTRY_REROLL, attacker, "K12", "now ", &upgraded);
    remark_on_strike(play, &upgraded);
    return regrade_hit(play, &upgraded);
}

bool regrade_hit(Play *play, const Trial *hit)
{
    Character *target = character_in_play(play->state, hit->target);
    const Wound *wound = target ? wound_decided_by(play->state, target, hit) : NULL;
    if (!wound || wound->blow.critical == is_critical(play->tables, hit))
        return true;
    Wound regraded = *wound;
    if (!wound->blow.critical)
        note_critical(play, (Critical){hit->blow.dealer, hit->stamp.serial});
    regraded.blow.critical = !wound->blow.critical;
    if (wound->pending || wound->blow.shown == 0) {
        keep_wound(play, target, &regraded);
        return true;
    }
    regraded.blow.amount = blow_amount(play->tables, &regraded.blow);
    return redo_wound(play, target, wound, regraded.blow);
}

void remark_on_strike(Play *play, const Trial *attack)
{
    const Tables *tables = play->tables;
    const Character *dealer = state_character(play->state, attack->blow.dealer);
    if (!dealer)
        return;
    if (is_critical(tables, attack))
        remark(play, "%s's critical multiplies what the damage dice show by %d (K12).",
               dealer->name, tables->combat.critical_factor);
    else if (tables->combat.criticals && trial_succeeded(tables, attack) &&
             counts_as_20(tables, attack))
        remark(play, "%s's %d hits by less than %d, so it is no critical (K12).", dealer->name,
               tables->combat.die, tables->combat.critical_margin);
}
