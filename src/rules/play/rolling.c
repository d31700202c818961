/* How a rule rolls dice. */
#include "luckbook/base/limits.h"
#include "luckbook/dice/printed.h"
#include "luckbook/rules/play.h"
#include "luckbook/rules/sheet.h"

int roll(Play *play, const char *dice, const char *purpose)
{
    return dice_roll(&play->roller, dice, purpose);
}

int roll_amount(Play *play, const char *dice, int bonus, const char *purpose)
{
    int amount = max_int(0, roll(play, dice, purpose) + bonus);
    if (amount <= LIMIT_NUMBER)
        return amount;
    bad_input(play->error,
              "The %s came to %d, and can be at most 1,000,000. Use fewer or smaller dice.",
              purpose, amount);
    return 0;
}

int roll_or_take(Play *play, const char *dice, const char *purpose, Maybe typed)
{
    Numbers waiting = play->roller.typed;
    play->roller.typed = (Numbers){&typed.value, typed.given ? 1 : 0};
    int total = roll(play, dice, purpose);
    play->roller.typed = waiting;
    return total;
}

bool left_unrolled(const Play *play)
{
    const Rolls *made = &play->roller.made;
    return made->count > 0 && made->items[made->count - 1].by == ROLLED_NOT_YET;
}

const char *rolled_text(Play *play, const char *dice, int total)
{
    return left_unrolled(play) ? dice : arena_printf(play->arena, "%d", total);
}

static Minute part_minutes(Play *play, const DurationPart *part)
{
    Minute unit = unit_minutes(play->tables, part->unit);
    Fraction fraction;
    if (!fraction_read(part->amount, &fraction))
        return max_int(0, roll(play, part->amount, "duration")) * unit;
    if (fraction.over * unit % fraction.under != 0)
        bad_input(play->error,
                  "The clock counts whole minutes, and %s of that unit is not a whole number of "
                  "them. Round it, or give it in minutes.",
                  part->amount);
    return (fraction.whole * unit) + (fraction.over * unit / fraction.under);
}

bool duration_minutes(Play *play, const Duration *duration, Minute *minutes)
{
    if (duration->until_rest)
        return bad_input(play->error, "Only an effect can last until rest. Give a length of time, "
                                      "such as 8 hours, or \"until dawn\".");
    *minutes = duration->until_dawn ? next_dawn(play->state) - now(play) : 0;
    for (int i = 0; i < duration->parts.count; i++) {
        const DurationPart *part = &duration->parts.items[i];
        *minutes += part_minutes(play, part);
        if (*minutes > LIMIT_YEARS * unit_minutes(play->tables, UNIT_YEAR))
            return bad_input(play->error,
                             "A duration can be at most 10,000 years. Take it in shorter steps.");
    }
    return !failed(play->error);
}
