/* X4, I3 and P4: attacks. */
#include "luckbook/rules/things.h"
#include "rules/luck/steps.h"
#include "steps.h"

/* One roll to hit. */
typedef struct {
    Attack how;
    Wielding wielding;
    int own; /* which of his own attacks it is, from 1; or 0 */
    bool massed;
    Called called;
} Swing;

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
                    const Swing *swing)
{
    const Attack *how = &swing->how;
    Wielding wielding = swing->wielding;
    Blow blow = {.dice = how->damage ? how->damage : weapon_dice(wielding, target->size),
                 .missile = wielding.reach != MELEE,
                 .thrown = wielding.reach == THROWN,
                 .drain = least_drain(play->arena, attacker, target, swing->own),
                 .own = swing->own,
                 .bite = bite_of(play->arena, target, wielding),
                 .dealer = attacker->id,
                 .backstab = how->backstab ? backstab_factor(play->tables, attacker) : 0,
                 .weapon_bonus =
                     weapon_damage_sum(TOTAL_ONLY, play->tables, attacker, wielding).total};
    blow.bonus = bonus_of_hit(play, target, &blow);
    return blow;
}

static void decide(Play *play, Character *attacker, Trial *trial)
{
    const Spending *hit = trial->called ? NULL : waiting_use(play, attacker, WORKS_HIT);
    if (hit) {
        trial->strike = tables_use(play->tables, hit->use)->strike;
        use_up(play, attacker, hit, attacker->id, trial->stamp.serial);
    }
    if (hit || trial->called == CALLED_HIT)
        trial->die = DIE_BY_LUCK;
    else
        trial->die = trial->called ? DIE_AVOIDED : roll_trial_die(play, TRIAL_ATTACK);
    meet_with_guard(play, attacker, trial);
    meet_with_upgrade(play, attacker, trial);
}

static bool attack_once(Play *play, Character *attacker, Character *target, const Swing *swing)
{
    const Attack *how = &swing->how;
    Wielding wielding = swing->wielding;
    const Item *weapon = wielding.weapon;
    Trial trial = {.stamp = stamp_now(play),
                   .kind = TRIAL_ATTACK,
                   .target = target->id,
                   .shielded = how->shield && !how->backstab,
                   .held = how->hold,
                   .massed = swing->massed,
                   .called = swing->called,
                   .weapon = weapon && !weapon->secret ? item_called(weapon) : NULL};
    if (!how->touch)
        trial.blow = blow_of(play, attacker, target, swing);
    trial.needs = die_needed(play->tables, attacker, target, how, wielding) -
                  take_bonus(play, attacker, attacker->id, trial.stamp.serial);
    attacker->fight.target = target->id;
    count_attack(play, attacker, wielding);
    if (!spend_ammunition(play, attacker, wielding))
        return false;
    decide(play, attacker, &trial);
    conclude_trial(play, attacker, &trial);
    remark_on_strike(play, &trial);
    if (wielding.reach == MELEE && is_helpless(target) && !is_turned(target) &&
        !trial_succeeded(play->tables, &trial))
        remark(play, "%s is helpless, and in melee the base game needs no roll to hit him.",
               target->name);
    return !failed(play->error) &&
           (!trial_succeeded(play->tables, &trial) || follow_hit(play, &trial));
}

static bool uses_his_own(const Character *attacker, const Attack *how)
{
    return attacker->attacks && !how->with && !how->damage && !how->touch &&
           !weapon_in_hand(attacker);
}

static bool makes_all_at_once(const Tables *tables, const Character *attacker)
{
    return attacker->npc || tables->combat.typed_attacks_at_once;
}

/* A monster makes them all, and once it has, only those that Luck has bought it (K13). */
int attacks_in_command(Play *play, const Character *attacker, const Attack *how)
{
    if (!uses_his_own(attacker, how) || !makes_all_at_once(play->tables, attacker))
        return 1;
    int count = own_attacks(play->arena, attacker);
    if (!attacker->fight.joined)
        return count;
    Character counted = *attacker;
    open_attack_count(play->state, &counted);
    int left = attacks_left(play->state, &counted);
    return counted.fight.attacks.bought > 0 && left > 0 ? min_int(count, left) : count;
}

Character *living_from(Characters targets, int place)
{
    for (int i = place; i < place + targets.count; i++)
        if (!targets.items[i % targets.count]->dead)
            return targets.items[i % targets.count];
    return NULL;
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

static Called call_of(Sally sally, int nth)
{
    if (!sally.hits.given)
        return CALLED_NOTHING;
    return nth < sally.hits.value ? CALLED_HIT : CALLED_MISS;
}

bool make_sally(Play *play, Character *attacker, Sally sally, const Attack *how)
{
    Swing swing = {.how = *how, .massed = sally.massed};
    if (!require_alive(play, attacker, "attack") ||
        !spend_before(play, attacker, &how->luck, OCCASION_ATTACK) ||
        !choose_weapon(play, attacker, how, &swing.wielding))
        return false;
    Words own =
        uses_his_own(attacker, how) ? words_cut(play->arena, attacker->attacks, ',') : (Words){0};
    int count = attacks_in_command(play, attacker, how);
    int first = 0;
    if (attacker->fight.joined && !makes_all_at_once(play->tables, attacker)) {
        open_attack_count(play->state, attacker);
        first = attacker->fight.attacks.made;
    }
    Character *target = NULL;
    for (int i = 0; i < count && (target = living_from(sally.targets, i)); i++) {
        swing.called = call_of(sally, i);
        if (own.count > 0) {
            swing.own = ((first + i) % own.count) + 1;
            swing.how.damage = own.items[swing.own - 1];
        }
        if (!attack_once(play, attacker, target, &swing))
            return false;
    }
    remark_on_count(play, attacker);
    return true;
}

bool attack(Play *play, Character *attacker, Character *target, const Attack *how)
{
    if (attacker == target)
        return bad_input(play->error, "%s needs somebody else to attack. Name another target.",
                         attacker->name);
    return require_alive(play, attacker, "attack") && require_alive(play, target, "be hurt") &&
           (!how->shield || require_rollable_shield(play, target)) &&
           make_sally(play, attacker, (Sally){.targets = {&target, 1, 1}}, how);
}
