/* X4: what follows from a hit, and hits that wait for their damage. */
#include "luckbook/model/games.h"
#include "rules/luck/steps.h"
#include "steps.h"

static int reading_of(Play *play, const Character *attacker, const Character *target)
{
    const char *sort = sort_of(play->arena, target);
    for (int i = 0; rule_in_play(play->tables, "C2") && i < attacker->fight.readings.count; i++)
        if (text_equal(attacker->fight.readings.items[i].sort, sort))
            return attacker->fight.readings.items[i].bonus;
    return 0;
}

static Reach reach_of(const Blow *blow)
{
    if (blow->thrown)
        return THROWN;
    return blow->missile ? MISSILE : MELEE;
}

int bonus_of_hit(Play *play, const Character *target, const Blow *blow)
{
    const Character *dealer = character_in_play(play->state, blow->dealer);
    if (!dealer)
        return blow->bonus;
    Sum bonus = damage_bonus_sum(TOTAL_ONLY, play->tables, dealer, reach_of(blow));
    return bonus.total + blow->weapon_bonus + reading_of(play, dealer, target);
}

/* `given` is what the table has given for its damage since, or NULL. */
static bool land(Play *play, Character *target, Wound waiting, const char *given)
{
    Stamp stamp = stamp_now(play);
    forget_wound(play, target, waiting.stamp.serial);
    waiting.blow.bonus = bonus_of_hit(play, target, &waiting.blow);
    if (given || waiting.blow.dice)
        roll_hit_damage(play, &waiting.blow, given, stamp.serial);
    roll_riding_drain(play, target, &waiting.blow);
    remark_on_defences(play, target, &waiting.blow);
    return !failed(play->error) && inflict(play, target, waiting.blow, stamp) &&
           follow_with_riders(play, target, &waiting.blow);
}

void take_back_hit(Play *play, Character *target, Trial *trial)
{
    take_back_riders(play, target, trial->stamp.serial);
    const Wound *wound = wound_decided_by(play->state, target, trial);
    if (!wound)
        return;
    if (!wound->pending) {
        const char *dice = trial->blow.dice;
        trial->blow = wound->blow;
        trial->blow.dice = dice;
        trial->blow.trial = wound->stamp.serial;
    }
    undo_wound(play, target, wound);
}

/* Under its old serial, so that the Luck which bore on its damage still finds it. */
static bool land_as_before(Play *play, Character *target, const Trial *trial)
{
    Blow blow = trial->blow;
    blow.trial = trial->stamp.serial;
    if (blow.critical != is_critical(play->tables, trial)) {
        blow.critical = !blow.critical;
        blow.amount = blow_amount(play->tables, &blow);
    }
    return inflict(play, target, blow, (Stamp){now(play), trial->blow.trial}) &&
           follow_with_riders(play, target, &blow);
}

bool follow_hit(Play *play, const Trial *trial)
{
    if (is_critical(play->tables, trial))
        note_critical(play, (Critical){trial->blow.dealer, trial->stamp.serial});
    Character *target = character_in_play(play->state, trial->target);
    if (!target || target->dead || !trial->blow.dealer)
        return true;
    if (trial->blow.bite == BITE_NONE) {
        record_harmless_hit(play, target, trial);
        return true;
    }
    if (trial->blow.trial)
        return land_as_before(play, target, trial);
    if (trial->held && knows_its_harm(&trial->blow) && !require_room_for_held_hit(play, target))
        return false;
    Wound waiting = {.stamp = stamp_now(play), .blow = trial->blow, .pending = true};
    waiting.blow.trial = trial->stamp.serial;
    waiting.blow.critical = is_critical(play->tables, trial);
    keep_wound(play, target, &waiting);
    if (trial->shielded && can_roll_shield(play->tables, target) &&
        shield_stops(play, target, waiting.stamp.serial))
        return true;
    return trial->held || !knows_its_harm(&waiting.blow) || land(play, target, waiting, NULL);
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
    if (dealer &&
        !(spend_before(play, dealer, luck, OCCASION_DAMAGE) &&
          upgrade_hit(play, dealer, trial_numbered(play->state, dealer, waiting->blow.trial))))
        return false;
    waiting = pending_wound(play->state, target);
    return land(play, target, *waiting, dice);
}

bool land_hits(Play *play, Characters targets, bool all, const char *dice, const LuckSpending *luck)
{
    bool landed = false;
    for (int i = 0; i < targets.count; i++) {
        for (bool more = true; more && pending_wound(play->state, targets.items[i]); more = all) {
            if (!land_hit(play, targets.items[i], dice, luck))
                return false;
            landed = true;
        }
    }
    /* With none to land, it is left to land_hit to say so. */
    return landed || land_hit(play, targets.items[0], dice, luck);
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
            else if (!land(play, target, *waiting, NULL))
                return false;
        }
    }
    return true;
}
