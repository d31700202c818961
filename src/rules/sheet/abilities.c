/* S2 and S4 to S6: what derives from the scores. */
#include "luckbook/base/limits.h"
#include "luckbook/model/games.h"
#include "parts.h"

int ability_modifier(const Tables *tables, int score)
{
    if (score == UNKNOWN_SCORE)
        return 0;
    int modifier = tables->ability.lowest_modifier;
    for (int i = 0; i < tables->ability.modifier_steps.count; i++)
        if (score >= tables->ability.modifier_steps.items[i])
            modifier++;
    return modifier;
}

int aura_modifier(const Tables *tables, int aura)
{
    return aura > 0 ? ability_modifier(tables, aura) : 0;
}

int modifier_now(const Tables *tables, const Character *character, Score ability)
{
    return ability_modifier(tables, ability_now(tables, character, ability));
}

AbilityHarm ability_harm(const Character *character, Score ability)
{
    for (int i = 0; i < character->harm.count; i++)
        if (character->harm.items[i].ability == ability)
            return character->harm.items[i];
    return (AbilityHarm){.ability = ability};
}

static const Sum UNKNOWN = {.total = UNKNOWN_SCORE};

static Sum blend(Arena *words, const Tables *tables, const Character *character, Score first,
                 Score second)
{
    int major = ability_now(tables, character, first);
    int minor = ability_now(tables, character, second);
    if (major == UNKNOWN_SCORE || minor == UNKNOWN_SCORE)
        return UNKNOWN;
    int weight = tables->ability.first_weight + tables->ability.second_weight;
    int weighted = major * tables->ability.first_weight + minor * tables->ability.second_weight;
    return sum_from(words, (weighted + weight / 2) / weight, "from %s %d and %s %d",
                    SCORE_LABELS[first], major, SCORE_LABELS[second], minor);
}

static Sum speed(Arena *words, const Tables *tables, const Character *character)
{
    int dexterity = ability_now(tables, character, SCORE_DEX);
    int celerity = ability_now(tables, character, SCORE_CEL);
    if (celerity == UNKNOWN_SCORE)
        return UNKNOWN;
    int bonus = min_int(ability_modifier(tables, dexterity),
                        ability_modifier(tables, celerity) + tables->speed.over_celerity);
    return sum_from(words, max_int(tables->speed.least, tables->speed.base + bonus),
                    "base %d, with %s %d and %s %d", tables->speed.base, SCORE_LABELS[SCORE_DEX],
                    dexterity, SCORE_LABELS[SCORE_CEL], celerity);
}

Magic magic_of_classes(const Tables *tables, const Character *character)
{
    for (int i = 0; i < character->classes.count; i++) {
        const Group *group =
            tables_group(tables, class_of(tables, &character->classes.items[i])->group);
        if (group && group->magic != MAGIC_NONE)
            return group->magic;
    }
    return MAGIC_NONE;
}

/* Ruling: where every spell costs Mana, a class that casts needs no telling that it has some. */
Magic magic_of(const Tables *tables, const Character *character)
{
    return character->caster == MAGIC_NONE && casts_by_mana(tables)
               ? magic_of_classes(tables, character)
               : character->caster;
}

/* Ruling: it is his level in a class of that kind of magic or, if he has none, his highest. */
int caster_level(const Tables *tables, const Character *character)
{
    int highest =
        character->hit_dice - (character->classes.count == 0 ? levels_drained(character) : 0);
    int casting = -1;
    Magic magic = magic_of(tables, character);
    for (int i = 0; i < character->classes.count; i++) {
        const Group *group =
            tables_group(tables, class_of(tables, &character->classes.items[i])->group);
        highest = max_int(highest, effective_level(character, i));
        if (group && group->magic == magic)
            casting = max_int(casting, effective_level(character, i));
    }
    return min_int(casting >= 0 ? casting : highest, LIMIT_DICE);
}

static Sum mana(Arena *words, const Tables *tables, const Character *character)
{
    Magic magic = magic_of(tables, character);
    if (magic == MAGIC_NONE)
        return UNKNOWN;
    Sum base = blend(words, tables, character, tables->ability.blend[SCORE_MAN][0],
                     tables->mana.second[magic]);
    if (base.total == UNKNOWN_SCORE)
        return UNKNOWN;
    int level = caster_level(tables, character);
    return sum_from(words, base.total + max_int(0, level - 1) * tables->mana.per_level,
                    "%s, at caster level %d", base.start, level);
}

static Sum starting_value(Arena *words, const Tables *tables, const Character *character,
                          Score ability)
{
    if (ability < SCORE_COUNT)
        return character->score[ability] > 0
                   ? sum_from(words, character->score[ability], "%s %d", SCORE_LABELS[ability],
                              character->score[ability])
                   : UNKNOWN;
    if (ability == SCORE_SPD)
        return speed(words, tables, character);
    if (ability == SCORE_MAN)
        return mana(words, tables, character);
    return blend(words, tables, character, tables->ability.blend[ability][0],
                 tables->ability.blend[ability][1]);
}

Sum ability_sum(Arena *words, const Tables *tables, const Character *character, Score ability)
{
    Sum sum = starting_value(words, tables, character, ability);
    if (sum.total == UNKNOWN_SCORE)
        return sum;
    const Lineage *lineage =
        ability == SCORE_PER ? tables_lineage(tables, character->lineage) : NULL;
    if (lineage)
        sum_add_part(&sum, (Part){lineage->name, lineage->perception, PART_AS});
    const char *loss = ability == SCORE_MAN ? "spent" : "damage";
    sum_add_part(&sum, (Part){ability < SCORE_COUNT ? "drained" : loss,
                              -ability_harm(character, ability).points, PART_LOSS});
    sum.total = max_int(0, sum.total);
    return sum;
}

int ability_now(const Tables *tables, const Character *character, Score ability)
{
    return ability_sum(TOTAL_ONLY, tables, character, ability).total;
}

int ability_true(const Tables *tables, const Character *character, Score ability)
{
    Character whole = *character;
    LIST_CLEAR(&whole.harm);
    return ability_now(tables, &whole, ability);
}

static int percentile_now(const Tables *tables, const Character *character)
{
    return warrior_level(tables, character) >= 0 && ability_harm(character, SCORE_STR).points == 0
               ? character->strength_percent
               : 0;
}

/* The tables start at 1, and a score that is drained to 0 is no better than that. */
static int row_of(const Tables *tables, const Character *character, Score score)
{
    int now = ability_now(tables, character, score);
    return now == 0 ? 1 : now;
}

const StrengthRow *strength_now(const Tables *tables, const Character *character)
{
    return tables_strength(tables, row_of(tables, character, SCORE_STR),
                           percentile_now(tables, character));
}

const ScoreRow *dexterity_now(const Tables *tables, const Character *character)
{
    return tables_score(tables, row_of(tables, character, SCORE_DEX));
}

const char *score_named(Arena *words, const Tables *tables, const Character *character, Score score)
{
    if (!words)
        return "";
    int now = ability_now(tables, character, score);
    int percent = score == SCORE_STR ? percentile_now(tables, character) : 0;
    return percent > 0 ? arena_printf(words, "%s %d/%02d", SCORE_LABELS[score], now, percent % 100)
                       : arena_printf(words, "%s %d", SCORE_LABELS[score], now);
}
