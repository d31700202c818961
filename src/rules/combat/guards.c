/* K11: Luck that stops a hit, whether it waits for its damage or is yet to come. */
#include "luckbook/rules/combat.h"
#include "rules/luck/steps.h"
#include "steps.h"

bool stops_hits(LuckWorks works)
{
    return works == WORKS_PARRY || works == WORKS_AVOID_ATTACK;
}

const Wound *hit_to_stop(const State *state, const Character *character, LuckWorks works)
{
    for (int i = 0; stops_hits(works) && i < character->wounds.count; i++) {
        const Wound *wound = &character->wounds.items[i];
        if (wound->pending && is_current(state, wound->stamp) &&
            !(works == WORKS_PARRY && wound->blow.missile))
            return wound;
    }
    return NULL;
}

/* `guard` notes the die that would stand without it. */
static void turn_aside(Spending *guard, EntityId attacker, Trial *attack)
{
    guard->waiting = false;
    guard->whose = attacker;
    guard->serial = attack->stamp.serial;
    guard->otherwise = attack->die == DIE_BY_LUCK ? NOT_ROLLED : attack->die;
    attack->die = DIE_AVOIDED;
}

/* Ruling: a parry goes first, since it is good for less. */
void meet_with_guard(Play *play, const Character *attacker, Trial *attack)
{
    Character *target = character_in_play(play->state, attack->target);
    const Spending *waiting = attack->blow.missile ? NULL : waiting_use(play, target, WORKS_PARRY);
    waiting = waiting ? waiting : waiting_use(play, target, WORKS_AVOID_ATTACK);
    if (!waiting || !trial_succeeded(play->tables, attack))
        return;
    Spending guard = *waiting;
    turn_aside(&guard, attacker->id, attack);
    keep_spending(play, target, &guard);
}

void stop_waiting_hit(Play *play, Character *character, const LuckUse *use, Spending *paid)
{
    const Wound *hit = hit_to_stop(play->state, character, use->works);
    if (!hit) {
        remark(play,
               "No such hit on %s waits for its damage, so %s stops the next this round (K11).",
               character->name, use->name);
        return;
    }
    Character *attacker = character_in_play(play->state, hit->blow.dealer);
    const Trial *held = attacker ? trial_numbered(play->state, attacker, hit->blow.trial) : NULL;
    Trial attack = held ? *held : (Trial){.stamp = hit->stamp};
    turn_aside(paid, hit->blow.dealer, &attack);
    if (held)
        keep_trial(play, attacker, &attack);
    forget_wound(play, character, hit->stamp.serial);
    record(play, ENTRY_DAMAGE, character, "K11", "%s the blow",
           use->works == WORKS_PARRY ? "parries" : "avoids");
}

bool escapes_unrolled(Play *play, Character *target, const Blow *blow, int serial)
{
    const Spending *escape = waiting_use(play, target, WORKS_AVOID_ATTACK);
    if (!blow->dealer || blow->dealer == target->id)
        return false;
    if (!escape && waiting_use(play, target, WORKS_PARRY))
        remark(play,
               "%s's parry still waits: it stops a melee hit that is rolled with attack. Damage "
               "with no attack roll is for avoid-attack (K11).",
               target->name);
    if (!escape)
        return false;
    use_up(play, target, escape, target->id, serial);
    return true;
}
