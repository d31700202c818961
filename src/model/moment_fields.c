/* The stored fields of what is held of the present minute. Their order is part of the file format.
 */
#include "fields.h"
#include "luckbook/model/character.h"

static const char *const TRIAL_WORDS[] = {"attack", "save", "check", NULL};
static const char *const CALLED_WORDS[] = {"nothing", "hit", "miss", NULL};

/* clang-format off */
#define STAMP {MINUTE("at", stamp.at)}, {COUNT("n", stamp.serial)}
#define BLOW                                                                                  \
    {FIELD("dice", blow.dice, FIELD_DICE)}, {COUNT("dealer", blow.dealer)},                   \
    {COUNT("amount", blow.amount)}, {COUNT("trial", blow.trial)},                             \
    {SIGNED("bonus", blow.bonus)}, {BOOL("halved", blow.halved)},                             \
    {BOOL("necrotic", blow.necrotic)}, {INT("drain", blow.drain, 0, LIMIT_NUMBER)}
#define MORE_OF_BLOW                                                                          \
    {BOOL("saveable", blow.saveable)}, {BOOL("missile", blow.missile)},                       \
    {BOOL("avoided", blow.avoided)}
#define HIT                                                                                   \
    {SIGNED("shown", blow.shown)}, {SIGNED("fixed", blow.fixed)},                             \
    {COUNT("least", blow.least)}, {SIGNED("weapon_bonus", blow.weapon_bonus)},                \
    {BOOL("thrown", blow.thrown)}, {BOOL("critical", blow.critical)},                         \
    {INT("backstab", blow.backstab, 0, LIMIT_NUMBER)}
#define MONSTROUS {COUNT("own", blow.own)}, {INT("bite", blow.bite, BITE_UNKNOWN, BITE_NONE)}
/* clang-format on */

#define RECORD Trial
static const Field TRIAL_FIELDS[] = {
    STAMP,
    {SIGNED("die", die)},
    {SIGNED("needs", needs)},
    {COUNT("target", target)},
    BLOW,
    {WORD("kind", kind, TRIAL_WORDS)},
    {TEXT("what", what)},
    {BOOL("shielded", shielded)},
    {BOOL("held", held)},
    {COUNT("sinks", sinks)},
    {BOOL("steals", steals)},
    {COUNT("gained", gained)},
    MORE_OF_BLOW,
    {BOOL("impossible", impossible)},
    {BOOL("secret", secret)},
    {TEXT("weapon", weapon)},
    MONSTROUS,
    HIT,
    {WORD("strike", strike, STRIKE_WORDS)},
    {BOOL("upgraded", upgraded)},
    {BOOL("percentile", percentile)},
    {BOOL("turning", turning.is)},
    {NUMBERS("faced", turning.faced, 0, LIMIT_TOTAL)},
    {NUMBERS("chart", turning.chart, -2, LIMIT_TOTAL)},
    {COUNT("affects", turning.affects)},
    {TEXT("spell", stake.spell)},
    {COUNT("working", stake.working)},
    {COUNT("level", stake.level)},
    {COUNT("caster", stake.caster)},
    {MINUTE("length", stake.length)},
    {COUNT("term", stake.term)},
    {BOOL("instant", stake.instant)},
    {BOOL("holds", stake.holds)},
    {BOOL("massed", massed)},
    {WORD("called", called, CALLED_WORDS)},
    {BOOL("rides", rides)},
};
const Shape TRIAL_SHAPE = TERSE_SHAPE("trial", TRIAL_FIELDS);
#undef RECORD

#define RECORD Wound
static const Field WOUND_FIELDS[] = {
    STAMP,
    {SIGNED("hp", hp)},
    BLOW,
    {BOOL("pending", pending)},
    {BOOL("shield_tried", shield_tried)},
    {BOOL("killed", killed)},
    {COUNT("temp_hp", temp_hp)},
    {SIGNED("owed_hp", owed_hp)},
    {COUNT("levels", levels)},
    {COUNT("drained_life", drained_life)},
    {COUNT("necrotic_life", necrotic_life)},
    {MINUTE("bleeds", bleeds)},
    {MINUTE("fades", fades)},
    MORE_OF_BLOW,
    {BOOL("secret", secret)},
    {BOOL("drain_alone", drain_alone)},
    {BOOL("drain_permanent", drain_permanent)},
    {MINUTE("drain_length", drain_length)},
    MONSTROUS,
    HIT,
    {COUNT("wore", wore)},
    {BOOL("negated_by_save", blow.negated_by_save)},
    {BOOL("feeds", blow.feeds)},
};
const Shape WOUND_SHAPE = TERSE_SHAPE("wound", WOUND_FIELDS);
#undef RECORD

#define RECORD Affliction
static const Field AFFLICTION_FIELDS[] = {
    STAMP,
    {COUNT("hit", hit)},
    {COUNT("save", save)},
    {COUNT("dealer", dealer)},
    {BOOL("holds", holds)},
    {TEXT("peril", peril)},
    {BOOL("kills", kills)},
    {TEXT("condition", condition)},
    {COUNT("years", years)},
    {COUNT("points", points)},
    {WORD("ability", ability, ABILITY_WORDS)},
    {TEXT("duration", duration)},
    {MINUTE("ends", ends)},
    {BOOL("has_effect", has_effect)},
    {COUNT("life", life)},
    {WORD("category", category, AGE_CATEGORY_WORDS)},
    {COUNT("owed_hp", owed_hp)},
    {MINUTE("bleeds", bleeds)},
    {MINUTE("fades", fades)},
};
const Shape AFFLICTION_SHAPE = TERSE_SHAPE("affliction", AFFLICTION_FIELDS);
#undef RECORD

#define RECORD Spending
static const Field SPENDING_FIELDS[] = {
    STAMP,
    {NAME("use", use)},
    {BOOL("waiting", waiting)},
    {BOOL("negated", negated)},
    {BOOL("secret", secret)},
    {COUNT("value", value)},
    {COUNT("whose", whose)},
    {COUNT("changed", serial)},
    {SIGNED("otherwise", otherwise)},
};
const Shape SPENDING_SHAPE = TERSE_SHAPE("spending", SPENDING_FIELDS);
