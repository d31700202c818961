/* X4, I3 and P4: attacks. */
#include "rules/luck/steps.h"
#include "steps.h"

static Guard guard_against(const Attack *how, Wielding wielding)
{
    if (how->backstab)
        return BACKSTABBED;
    if (how->unaware)
        return UNAWARE;
    return wielding.reach == MELEE ? ON_GUARD : UNDER_FIRE;
}

static int die_needed(const Tables *tables, const Character *attacker, const Character *target,
                      const Attack *how, Wielding wielding)
{
    Sum thac0 = wielded_thac0_sum(TOTAL_ONLY, tables, attacker, wielding);
    Sum ac = armor_class_sum(TOTAL_ONLY, tables, target, guard_against(how, wielding));
    int bonus = how->bonus + range_bonus(tables, attacker, wielding, how->range) +
                (how->backstab ? tables->arms.backstab_hit : 0);
    return thac0.total - ac.total - bonus;
}

static Blow blow_of(Play *play, const Character *attacker, const Character *target,
                    const Attack *how, Wielding wielding)
{
    Blow blow = {.dice = how->damage ? how->damage : weapon_dice(wielding, target->size),
                 .missile = wielding.reach != MELEE,
                 .thrown = wielding.reach == THROWN,
                 .drain = attacker->drains,
                 .dealer = attacker->id,
                 .backstab = how->backstab ? backstab_factor(play->tables, attacker) : 0,
                 .weapon_bonus =
                     weapon_damage_sum(TOTAL_ONLY, play->tables, attacker, wielding).total};
    blow.bonus = bonus_of_hit(play, target, &blow);
    return blow;
}

static void decide(Play *play, Character *attacker, Trial *trial)
{
    const Spending *hit = waiting_use(play, attacker, WORKS_HIT);
    if (hit) {
        trial->strike = tables_use(play->tables, hit->use)->strike;
        use_up(play, attacker, hit, attacker->id, trial->stamp.serial);
    }
    trial->die = hit ? DIE_BY_LUCK : roll_trial_die(play, TRIAL_ATTACK);
    meet_with_guard(play, attacker, trial);
    meet_with_upgrade(play, attacker, trial);
}

static bool attack_once(Play *play, Character *attacker, Character *target, const Attack *how,
                        Wielding wielding)
{
    const Item *weapon = wielding.weapon;
    Trial trial = {.stamp = stamp_now(play),
                   .kind = TRIAL_ATTACK,
                   .target = target->id,
                   .shielded = how->shield && !how->backstab,
                   .held = how->hold,
                   .weapon = weapon && !weapon->secret ? item_called(weapon) : NULL};
    if (!how->touch)
        trial.blow = blow_of(play, attacker, target, how, wielding);
    trial.needs = die_needed(play->tables, attacker, target, how, wielding) -
                  take_bonus(play, attacker, attacker->id, trial.stamp.serial);
    attacker->fight.target = target->id;
    count_attack(play, attacker, wielding);
    if (!spend_ammunition(play, attacker, wielding))
        return false;
    decide(play, attacker, &trial);
    conclude_trial(play, attacker, &trial);
    remark_on_strike(play, &trial);
    return !failed(play->error) &&
           (!trial_succeeded(play->tables, &trial) || follow_hit(play, &trial));
}

/* A monster makes them all, and once it has, only those that Luck has bought it (K13). */
static bool make_own_attacks(Play *play, Character *attacker, Character *target, Attack how,
                             Wielding wielding)
{
    Words attacks = words_cut(play->arena, attacker->attacks, ',');
    bool at_once = attacker->npc || play->tables->combat.typed_attacks_at_once;
    int count = at_once ? own_attacks(play->arena, attacker) : 1;
    int first = 0;
    if (attacker->fight.joined) {
        open_attack_count(play->state, attacker);
        int left = attacks_left(play->state, attacker);
        if (attacker->fight.attacks.bought > 0 && left > 0)
            count = min_int(count, left);
        first = at_once ? 0 : attacker->fight.attacks.made;
    }
    for (int i = first; i < first + count && !target->dead; i++) {
        how.damage = attacks.items[i % attacks.count];
        if (!attack_once(play, attacker, target, &how, wielding))
            return false;
    }
    return true;
}

static void remark_on_count(Play *play, const Character *attacker)
{
    if (!attacker->fight.joined)
        return;
    int left = attacks_left(play->state, attacker);
    int made = attacker->fight.attacks.made;
    if (left < 0)
        remark(play, "%s has made %d attack%s this round, and is allowed %d (I4).", attacker->name,
               made, plural(made), made + left);
    else if (left > 0)
        remark(play, "%s has %d attack%s left this round.", attacker->name, left, plural(left));
}

bool attack(Play *play, Character *attacker, Character *target, const Attack *how)
{
    if (attacker == target)
        return bad_input(play->error, "%s needs somebody else to attack. Name another target.",
                         attacker->name);
    Wielding wielding = {0};
    if (!require_alive(play, attacker, "attack") || !require_alive(play, target, "be hurt") ||
        (how->shield && !require_rollable_shield(play, target)) ||
        !spend_before(play, attacker, &how->luck, OCCASION_ATTACK) ||
        !choose_weapon(play, attacker, how, &wielding))
        return false;
    bool his_own = attacker->attacks && !wielding.weapon && !how->damage && !how->touch;
    if (!(his_own ? make_own_attacks(play, attacker, target, *how, wielding)
                  : attack_once(play, attacker, target, how, wielding)))
        return false;
    remark_on_count(play, attacker);
    return true;
}
