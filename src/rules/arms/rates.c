/* I4 and K13: how many attacks. */
#include "luckbook/rules/arms.h"
#include "luckbook/rules/training.h"

enum { ONE_A_ROUND = 2 };

/* 0 if the campaign has no such row. */
static int rate_at(const Tables *tables, const char *name, int level)
{
    const AttackRate *rate = name ? tables_rate(tables, name) : NULL;
    if (!rate || rate->attacks.count == 0)
        return 0;
    int column = min_int(rate->attacks.count, tables->arms.rate_levels.count) - 1;
    while (column > 0 && tables->arms.rate_levels.items[column] > level)
        column--;
    return rate->attacks.items[column];
}

static Sum unhasted_rate(Arena *words, const Tables *tables, const Character *character,
                         Wielding wielding)
{
    const Item *weapon = wielding.weapon;
    bool melee = wielding.reach == MELEE;
    int level = warrior_level(tables, character);
    if (weapon && weapon_mastery(character, weapon) == MASTERY_SPECIALIST) {
        int rate = rate_at(tables, melee ? "melee" : weapon->figures.rate, level);
        if (rate > 0 && (melee || rate >= weapon->figures.shots))
            return level > 0 ? sum_from(words, rate, "specialist of level %d", level)
                             : sum_from(words, rate, "specialist");
    }
    if (!melee && weapon && weapon->figures.shots > 0)
        return sum_from(words, weapon->figures.shots, "the weapon's own rate");
    int rate = melee && level > 0 ? rate_at(tables, "warrior", level) : 0;
    return rate > 0 ? sum_from(words, rate, "warrior of level %d", level)
                    : sum_from(words, ONE_A_ROUND, "as for anyone");
}

Sum rate_sum(Arena *words, const Tables *tables, const Character *character, Wielding wielding)
{
    Sum sum = unhasted_rate(words, tables, character, wielding);
    const Effect *haste = haste_of(character);
    if (!haste)
        return sum;
    return *haste->name
               ? sum_from(words, 2 * sum.total, "%s, doubled by %s", sum.start, haste->name)
               : (Sum){.words = words, .total = 2 * sum.total};
}

int own_attacks(Arena *arena, const Character *character)
{
    return words_cut(arena, character->attacks, ',').count * (haste_of(character) ? 2 : 1);
}

const char *rate_text(Arena *arena, int in_two_rounds)
{
    return in_two_rounds % 2 ? arena_printf(arena, "%d/2", in_two_rounds)
                             : arena_printf(arena, "%d", in_two_rounds / 2);
}

/* Ruling: at 1/2 he shoots in odd rounds, having come with the weapon loaded. */
static int attacks_in_round(int in_two_rounds, int round)
{
    bool odd = round % 2;
    return in_two_rounds == 1 ? odd : (in_two_rounds + !odd) / 2;
}

int attacks_allowed(const State *state, const Character *character, Wielding wielding)
{
    if (!wielding.weapon && character->attacks)
        return own_attacks(state->arena, character);
    return attacks_in_round(rate_sum(TOTAL_ONLY, &state->tables, character, wielding).total,
                            state->campaign.fight.round);
}

int attacks_left(const State *state, const Character *character)
{
    bool counted = character->fight.attacks.round == state->campaign.fight.round;
    int made = counted ? character->fight.attacks.made : 0;
    int allowed = made > 0 ? character->fight.attacks.allowed
                           : attacks_allowed(state, character,
                                             wielding_of(state->arena, character,
                                                         weapon_in_hand(character), false));
    return allowed + (counted ? character->fight.attacks.bought : 0) - made;
}

void open_attack_count(const State *state, Character *character)
{
    if (character->fight.attacks.round != state->campaign.fight.round)
        character->fight.attacks = (AttackTally){0};
    character->fight.attacks.round = state->campaign.fight.round;
}
