/* X4 and S9: attacks, and hits that wait for their damage. */
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "rules/luck/steps.h"
#include "steps.h"

static int reading_of(Play *play, const Character *attacker, const Character *target)
{
    const char *sort = sort_of(play->arena, target);
    for (int i = 0; i < attacker->fight.readings.count; i++)
        if (text_equal(attacker->fight.readings.items[i].sort, sort))
            return attacker->fight.readings.items[i].bonus;
    return 0;
}

static Reach reach_of(const Attack *how)
{
    return how->missile ? MISSILE : MELEE;
}

static int die_needed(const Tables *tables, const Character *attacker, const Character *target,
                      const Attack *how)
{
    Sum thac0 = attack_thac0_sum(TOTAL_ONLY, tables, attacker, reach_of(how));
    Sum ac = armor_class_sum(TOTAL_ONLY, tables, target, how->unaware ? UNAWARE : ON_GUARD);
    return thac0.total - ac.total - how->bonus;
}

int bonus_of_hit(Play *play, const Character *target, const Blow *blow)
{
    const Character *dealer = character_in_play(play->state, blow->dealer);
    if (!dealer)
        return blow->bonus;
    Sum bonus = damage_bonus_sum(TOTAL_ONLY, play->tables, dealer, blow->missile ? MISSILE : MELEE);
    return bonus.total + reading_of(play, dealer, target);
}

static Blow blow_of(Play *play, const Character *attacker, const Character *target,
                    const Attack *how, const char *dice)
{
    Blow blow = {
        .dice = dice, .missile = how->missile, .drain = attacker->drains, .dealer = attacker->id};
    blow.bonus = bonus_of_hit(play, target, &blow);
    return blow;
}

static bool land(Play *play, Character *target, Wound waiting, const char *dice)
{
    Stamp stamp = stamp_now(play);
    forget_wound(play, target, waiting.stamp.serial);
    waiting.blow.bonus = bonus_of_hit(play, target, &waiting.blow);
    if (dice)
        roll_hit_damage(play, &waiting.blow, dice, stamp.serial);
    return !failed(play->error) && inflict(play, target, waiting.blow, stamp);
}

void take_back_hit(Play *play, Character *target, Trial *trial)
{
    const Wound *wound = wound_decided_by(play->state, target, trial);
    if (!wound)
        return;
    if (!wound->pending) {
        trial->blow.amount = wound->blow.amount;
        trial->blow.trial = wound->stamp.serial;
    }
    undo_wound(play, target, wound);
}

/* Under its old serial, so that the Luck which bore on its damage still finds it. */
static bool land_as_before(Play *play, Character *target, const Trial *trial)
{
    Blow blow = trial->blow;
    blow.trial = trial->stamp.serial;
    return inflict(play, target, blow, (Stamp){now(play), trial->blow.trial});
}

bool follow_hit(Play *play, const Trial *trial)
{
    Character *target = character_in_play(play->state, trial->target);
    if (!target || target->dead || !trial->blow.dealer)
        return true;
    if (trial->blow.trial)
        return land_as_before(play, target, trial);
    if (trial->held && knows_its_harm(&trial->blow) && !require_room_for_held_hit(play, target))
        return false;
    Wound waiting = {.stamp = stamp_now(play), .blow = trial->blow, .pending = true};
    waiting.blow.trial = trial->stamp.serial;
    keep_wound(play, target, &waiting);
    if (trial->shielded && can_roll_shield(play->tables, target) &&
        shield_stops(play, target, waiting.stamp.serial))
        return true;
    return trial->held || !knows_its_harm(&waiting.blow) ||
           land(play, target, waiting, waiting.blow.dice);
}

static bool attack_once(Play *play, Character *attacker, Character *target, const Attack *how,
                        const char *dice)
{
    Trial trial = {.stamp = stamp_now(play),
                   .kind = TRIAL_ATTACK,
                   .target = target->id,
                   .shielded = how->shield,
                   .held = how->hold};
    int serial = trial.stamp.serial;
    if (!how->touch)
        trial.blow = blow_of(play, attacker, target, how, dice);
    trial.needs = die_needed(play->tables, attacker, target, how) -
                  take_bonus(play, attacker, attacker->id, serial);

    const Spending *hit = waiting_use(play, attacker, WORKS_HIT);
    if (hit)
        use_up(play, attacker, hit, attacker->id, serial);
    trial.die = hit ? DIE_BY_LUCK : roll_trial_die(play, TRIAL_ATTACK);
    meet_with_guard(play, attacker, &trial);
    conclude_trial(play, attacker, &trial);
    return !failed(play->error) &&
           (!trial_succeeded(play->tables, &trial) || follow_hit(play, &trial));
}

bool attack(Play *play, Character *attacker, Character *target, const Attack *how)
{
    if (attacker == target)
        return bad_input(play->error, "%s needs somebody else to attack. Name another target.",
                         attacker->name);
    if (!require_alive(play, attacker, "attack") || !require_alive(play, target, "be hurt") ||
        (how->shield && !require_rollable_shield(play, target)) ||
        !spend_before(play, attacker, &how->luck, OCCASION_ATTACK))
        return false;
    if (how->damage || how->touch || !attacker->attacks)
        return attack_once(play, attacker, target, how, how->damage);
    Words attacks = words_cut(play->arena, attacker->attacks, ',');
    for (int i = 0; i < attacks.count && !target->dead; i++)
        if (!attack_once(play, attacker, target, how, attacks.items[i]))
            return false;
    return true;
}

bool land_hit(Play *play, Character *target, const char *dice, const LuckSpending *luck)
{
    const Wound *waiting = pending_wound(play->state, target);
    if (!waiting)
        return refuse(play->error, "X4",
                      "No hit on %s is waiting for its damage (X4). Use damage instead.",
                      target->name);
    if (!dice && !knows_its_harm(&waiting->blow))
        return bad_input(play->error, "The hit on %s has no damage yet. Give it with --damage.",
                         target->name);
    Character *dealer = character_in_play(play->state, waiting->blow.dealer);
    return (!dealer || spend_before(play, dealer, luck, OCCASION_DAMAGE)) &&
           land(play, target, *waiting, dice ? dice : waiting->blow.dice);
}

static void lapse(Play *play, Character *target, const Wound *waiting)
{
    remark(play,
           "The hit on %s lapses, as it was given no damage (X4). To give it now: damage %s N.",
           target->name, word_quote(play->arena, target->name));
    forget_wound(play, target, waiting->stamp.serial);
}

bool land_waiting_hits(Play *play)
{
    for (int i = 0; i < play->state->characters.count; i++) {
        Character *target = play->state->characters.items[i];
        for (const Wound *waiting; (waiting = pending_wound(play->state, target));) {
            if (!knows_its_harm(&waiting->blow))
                lapse(play, target, waiting);
            else if (!land(play, target, *waiting, waiting->blow.dice))
                return false;
        }
    }
    return true;
}
