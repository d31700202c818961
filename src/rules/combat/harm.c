/* Rolling damage and healing, with the Luck that bears on them (K5, B4) and saves for half. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/life.h"
#include "rules/luck/steps.h"
#include "steps.h"

bool is_small_spell(DiceRange range, int most_points)
{
    return range.dice == 1 || (range.dice == 0 && range.most <= most_points);
}

typedef struct {
    const char *dice, *purpose;
    int bonus;
    bool from_hit;
    bool as_shown;    /* a plain number stands for what the table's dice showed */
    int serial;       /* of the wounds that it will make; 0 for healing */
    int save_penalty; /* that the Luck brings with it */
} Throw;

static const Spending *maximizer(Play *play, const Character *dealer, Throw *throw)
{
    const Spending *small = waiting_use(play, dealer, WORKS_MAX_DAMAGE);
    if (small &&
        (throw->from_hit || is_small_spell(dice_range(throw->dice, play->error), small->value)))
        return small;
    const Spending *great = waiting_use(play, dealer, WORKS_MAX_SPELL);
    throw->save_penalty = great ? great->value : 0;
    return great;
}

/* Before the bonus, and so perhaps below 0. */
static int roll_with_luck(Play *play, Character *dealer, Throw *throw)
{
    DiceRange range = dice_range(throw->dice, play->error);
    if (throw->serial)
        throw->bonus += take_bonus(play, dealer, 0, throw->serial);
    const Spending *full = maximizer(play, dealer, throw);
    if (full) {
        use_up(play, dealer, full, 0, throw->serial);
        return range.most;
    }
    const Spending *low = waiting_use(play, dealer, WORKS_REROLL_LOW);
    if (low) {
        play->roller.reroll_low = low->value;
        use_up(play, dealer, low, 0, throw->serial);
    }
    int rolled = roll_before_bonus(play, throw->dice, throw->bonus, throw->purpose);
    play->roller.reroll_low = 0;
    return rolled;
}

static void roll_blow(Play *play, Blow *blow, Throw *throw)
{
    DiceRange range = dice_range(throw->dice, play->error);
    int rolled = roll_with_luck(play, character_in_play(play->state, blow->dealer), throw);
    blow->fixed = throw->as_shown && range.dice == 0 ? 0 : range.fixed;
    blow->shown = rolled - blow->fixed;
    blow->bonus = throw->bonus;
    blow->dice = range.dice > 0 ? throw->dice : NULL;
}

/* E6. Dice that can come to no more than 0 are meant to do nothing. */
static void settle_hit(Play *play, Blow *blow, const char *dice)
{
    blow->least = play->tables->parts.abilities && dice_range(dice, play->error).most > 0;
    blow->amount = blow_amount(play->tables, blow);
}

void roll_hit_damage(Play *play, Blow *blow, const char *given, int serial)
{
    Throw throw = {given ? given : blow->dice, "damage",        blow->bonus, .from_hit = true,
                   .as_shown = given != NULL,  .serial = serial};
    roll_blow(play, blow, &throw);
    settle_hit(play, blow, throw.dice);
}

static bool spend_on_spell(Play *play, Character *caster, const LuckSpending *luck,
                           const Throw *throw, Occasion occasion)
{
    if (!luck || !luck->use)
        return true;
    if (!caster)
        return bad_input(play->error, "Say whose Luck it is, with --from NAME.");
    LuckWorks works = luck->use->works;
    DiceRange range = dice_range(throw->dice, play->error);
    if (works == WORKS_MAX_DAMAGE && !throw->from_hit && !is_small_spell(range, luck->use->bonus))
        return refuse(play->error, "K5",
                      "%s is for a hit, or a spell of one die or up to %d fixed points (K5). Use "
                      "max-spell instead.",
                      luck->use->name, luck->use->bonus);
    if (range.dice == 0 && (works == WORKS_MAX_DAMAGE || works == WORKS_REROLL_LOW ||
                            (works == WORKS_MAX_SPELL && luck->use->bonus == 0)))
        remark_if_idle(play, luck->use, "the amount has no dice");
    return spend_before(play, caster, luck, occasion);
}

/* Damage that is typed after a hit is that hit's, if its dealer is named; or if the hit has no
 * dice, and the damage is his alone and has no save to roll. */
static const Wound *hit_to_settle(const State *state, const Harm *harm, const Character *target)
{
    const Wound *first = pending_wound(state, target);
    if (!first || harm->spell)
        return NULL;
    if (!harm->dealer)
        return !first->blow.dice && harm->targets.count == 1 &&
                       (!harm->save || harm->halved.count > 0)
                   ? first
                   : NULL;
    for (const Wound *hit = first; hit < target->wounds.items + target->wounds.count; hit++)
        if (hit->pending && hit->blow.dealer == harm->dealer->id)
            return hit;
    return NULL;
}

static const Wound *any_hit_to_settle(const State *state, const Harm *harm)
{
    const Wound *hit = NULL;
    for (int i = 0; !hit && i < harm->targets.count; i++)
        hit = hit_to_settle(state, harm, harm->targets.items[i]);
    return hit;
}

static void adopt_hit(Play *play, const Harm *harm, Character *target, Wound hit, Blow *blow)
{
    blow->dealer = hit.blow.dealer;
    blow->trial = hit.blow.trial;
    blow->missile = hit.blow.missile;
    blow->drain = max_int(blow->drain, hit.blow.drain);
    blow->own = hit.blow.own;
    blow->bite = hit.blow.bite;
    blow->critical = hit.blow.critical;
    blow->backstab = hit.blow.backstab;
    if (harm->dealer)
        blow->bonus += bonus_of_hit(play, target, &hit.blow);
    else if (!blow->dice && (blow->critical || blow->backstab > 1))
        remark(play, "That is taken as the whole damage. To have it multiplied as what the dice "
                     "showed, undo this and add --from (K12, P4).");
    settle_hit(play, blow, harm->dice);
    forget_wound(play, target, hit.stamp.serial);
}

/* Luck for the round's damage must not go unused in silence. */
static void remark_on_unused_luck(Play *play, const Harm *harm, const Wound *hit)
{
    const Character *dealer = hit ? character_in_play(play->state, hit->blow.dealer) : harm->dealer;
    for (int i = 0; dealer && !(hit && harm->dealer) && i < dealer->effects.count; i++) {
        const Effect *effect = &dealer->effects.items[i];
        if (effect->use && effect->bonus[BONUS_DAMAGE] > 0)
            remark(play,
                   "That is taken as the whole damage. %s's %s is added only to a hit: one that "
                   "waits, with --from %s (K6).",
                   dealer->name, effect->use, word_quote(play->arena, dealer->name));
    }
}

static bool harm_one(Play *play, const Harm *harm, Character *target, Blow blow, Stamp stamp)
{
    blow.halved = characters_include(harm->halved, target);
    const Trial *save =
        harm->save && !blow.halved ? last_trial(play->state, target, TRIAL_SAVE) : NULL;
    const Wound *hit = hit_to_settle(play->state, harm, target);
    if (hit)
        adopt_hit(play, harm, target, *hit, &blow);
    else
        blow.avoided = escapes_unrolled(play, target, &blow, stamp.serial);
    const Blow ridden = blow; /* while its trial is still the attack */
    if (save) {
        blow.halved = trial_succeeded(play->tables, save);
        blow.trial = save->stamp.serial;
    }
    if (!harm->spell)
        remark_on_defences(play, target, &blow);
    if (!hit && harm->dealer && !harm->spell && !harm->drain && is_physical(&blow))
        remark_on_idle_riders(play, harm->dealer, target);
    return inflict(play, target, blow, stamp) &&
           (!save || blow.drain == 0 || save_against_drain(play, target)) &&
           (!hit || follow_with_riders(play, target, &ridden));
}

static bool roll_saves(Play *play, const Harm *harm, int penalty, const LuckSpending *luck)
{
    for (int i = 0; harm->save && i < harm->targets.count; i++) {
        Character *target = harm->targets.items[i];
        if (!characters_include(harm->halved, target) &&
            !(require_alive(play, target, "be hurt") &&
              roll_save(play, target, *harm->save, harm->save_bonus - penalty, luck)))
            return false;
    }
    return true;
}

bool deal_harm(Play *play, const Harm *harm)
{
    bool luck_is_theirs = harm->save && harm->luck.use && luck_fits(harm->luck.use, OCCASION_SAVE);
    const Wound *hit = any_hit_to_settle(play->state, harm);
    bool from_hit = hit && harm->dealer;
    Throw throw = {harm->dice, "damage", .from_hit = from_hit, .as_shown = from_hit};
    if (!luck_is_theirs &&
        !spend_on_spell(play, harm->dealer, &harm->luck, &throw, OCCASION_DAMAGE))
        return false;
    if (!harm->spell)
        remark_on_unused_luck(play, harm, hit);
    if (from_hit && !upgrade_hit(play, harm->dealer,
                                 trial_numbered(play->state, harm->dealer, hit->blow.trial)))
        return false;
    Stamp stamp = stamp_now(play);
    Blow blow = {.necrotic = harm->necrotic,
                 .saveable = harm->save || harm->halved.count > 0,
                 .negated_by_save = harm->negated_by_save,
                 .feeds = harm->feeds,
                 .dealer = harm->dealer ? harm->dealer->id : 0};
    throw.serial = stamp.serial;
    roll_blow(play, &blow, &throw);
    blow.amount = blow_amount(play->tables, &blow);
    if (harm->drain)
        blow.drain = roll_amount(play, harm->drain, 0, "drain");

    if (!roll_saves(play, harm, throw.save_penalty, luck_is_theirs ? &harm->luck : NULL))
        return false;
    for (int i = 0; i < harm->targets.count && !failed(play->error); i++)
        harm_one(play, harm, harm->targets.items[i], blow, stamp);
    return !failed(play->error);
}

int roll_spell_dice(Play *play, const char *dice, Character *caster, const LuckSpending *luck,
                    Occasion occasion)
{
    Throw throw = {.dice = dice, .purpose = occasion == OCCASION_HEALING ? "healing" : "damage"};
    if (!spend_on_spell(play, caster, luck, &throw, occasion))
        return 0;
    return clamp_int(roll_with_luck(play, caster, &throw), 0, LIMIT_NUMBER);
}

bool heal_with(Play *play, Characters targets, const char *dice, Character *healer,
               const LuckSpending *luck)
{
    int amount = roll_spell_dice(play, dice, healer, luck, OCCASION_HEALING);
    for (int i = 0; i < targets.count && !failed(play->error); i++)
        heal(play, targets.items[i], amount);
    return !failed(play->error);
}
