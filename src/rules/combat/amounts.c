/* What a blow comes to: its dice, which P4 and K12 multiply, then its bonuses, and at least E6's 1.
 */
#include "luckbook/base/limits.h"
#include "steps.h"

static int64_t factor_of(const Tables *tables, const Blow *blow)
{
    return (int64_t)max_int(1, blow->backstab) *
           (blow->critical ? max_int(1, tables->combat.critical_factor) : 1);
}

int blow_amount(const Tables *tables, const Blow *blow)
{
    int64_t factor = factor_of(tables, blow);
    int64_t amount =
        (blow->shown * (factor < LIMIT_NUMBER ? factor : LIMIT_NUMBER)) + blow->fixed + blow->bonus;
    if (amount < blow->least)
        return blow->least;
    return amount < LIMIT_NUMBER ? (int)amount : LIMIT_NUMBER;
}

void restate_blow(const Tables *tables, Blow *blow, int amount)
{
    blow->amount = amount;
    if (blow->shown != 0)
        blow->shown = clamp_int(
            (int)(((int64_t)amount - blow->fixed - blow->bonus) / factor_of(tables, blow)),
            -LIMIT_TOTAL, LIMIT_TOTAL);
}

int amount_alongside(const Tables *tables, Blow blow, const Blow *lead, int amount)
{
    if (blow.bonus == lead->bonus && factor_of(tables, &blow) == factor_of(tables, lead))
        return amount;
    blow.shown = (int)(((int64_t)amount - lead->fixed - lead->bonus) / factor_of(tables, lead));
    return blow_amount(tables, &blow);
}

/* roll_amount stops at 0, so the roll is lifted clear of that and let down again. */
int roll_before_bonus(Play *play, const char *dice, int bonus, const char *purpose)
{
    int lift = max_int(bonus, -dice_range(dice, play->error).least);
    return roll_amount(play, dice, lift, purpose) - lift;
}

int roll_blow_again(Play *play, Blow blow)
{
    blow.fixed = dice_range(blow.dice, play->error).fixed;
    blow.shown = roll_before_bonus(play, blow.dice, blow.bonus, "damage") - blow.fixed;
    return blow_amount(play->tables, &blow);
}

int blow_at_most(const Tables *tables, Blow blow)
{
    DiceRange range = dice_range(blow.dice, &(Error){0});
    blow.fixed = range.fixed;
    blow.shown = range.most - range.fixed;
    return blow_amount(tables, &blow);
}
