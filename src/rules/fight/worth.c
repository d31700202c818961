/* N7: what a defeated foe is worth, where his stat block doesn't say. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/fight.h"
#include "luckbook/rules/sheet.h"

enum { PLUS_COUNTS_BELOW = 10, EACH_FURTHER = 1000 };
enum { MANY_ATTACKS = 4, HEAVY_BLOW = 20, HEAVY_ROUTINE = 30 };
enum { MINOR = 1, MAJOR = 2, DEADLY = 3 }; /* what a power adds to his Hit Dice */

/* By Hit Dice with what his powers add; the first is for less than 1-1. */
static const int WORTH[] = {7, 15, 35, 65, 120, 175, 270, 420, 650, 975, 1400, 2000, 2000, 3000};

/* For the specials that are only shown. Any other is MINOR. */
static const struct {
    const char *stem;
    int adds;
} POWERS[] = {{"petrif", DEADLY}, {"energy drain", DEADLY}, {"breath", MAJOR}, {"paraly", MAJOR},
              {"poison", MAJOR},  {"swallow", MAJOR},       {"fear", MAJOR},   {"weakness", MAJOR},
              {"charm", MAJOR},   {"gaze", MAJOR}};

/* -1 if he has neither Hit Dice nor levels. */
static int dice_of(const Character *character)
{
    int dice = character->hit_dice;
    for (int i = 0; i < character->classes.count; i++)
        dice = max_int(dice, character->classes.items[i].gains.count);
    if (dice == 0)
        return character->hit_die_fraction ? 0 : -1;
    if (dice == 1 && character->hit_dice_bonus < -1)
        return 0;
    return dice + (dice < PLUS_COUNTS_BELOW && character->hit_dice_bonus > 0);
}

static int added_by_attacks(Arena *arena, const Character *character)
{
    Words attacks = character->attacks ? words_cut(arena, character->attacks, ',') : (Words){0};
    int64_t total = 0;
    int heaviest = 0;
    for (int i = 0; i < attacks.count; i++) {
        int most = dice_range(attacks.items[i], &(Error){0}).most;
        total += most;
        heaviest = max_int(heaviest, most);
    }
    return (attacks.count >= MANY_ATTACKS ? MINOR : 0) + (heaviest >= HEAVY_BLOW ? MAJOR : 0) +
           (attacks.count > 1 && total >= HEAVY_ROUTINE ? MAJOR : 0);
}

static int added_by_phrase(Arena *arena, const char *phrase)
{
    const char *folded = text_fold(arena, phrase);
    for (int i = 0; i < COUNT_OF(POWERS) && !strstr(folded, "immun"); i++)
        if (strstr(folded, POWERS[i].stem))
            return POWERS[i].adds;
    return MINOR;
}

static int added_by_specials(Arena *arena, const Character *character)
{
    Specials specials = specials_of(arena, &character->traits);
    bool drains = character->drains > 0;
    int added = (specials.plus_to_hit > 0 || specials.silver_hits ? MINOR : 0) +
                (specials.halves_edged ? MINOR : 0) + (specials.regenerates > 0 ? MINOR : 0) +
                (specials.magic_resistance > 0 ? MAJOR : 0);
    for (int i = 0; i < specials.riders.count; i++) {
        const Rider *rider = &specials.riders.items[i];
        if (rider->kind == RIDER_DRAIN)
            drains = true;
        else
            added +=
                text_starts_with(rider->against ? rider->against : "", "petrif") ? DEADLY : MAJOR;
    }
    for (int i = 0; i < specials.others.count; i++)
        added += added_by_phrase(arena, specials.others.items[i]);
    return added + (drains ? DEADLY : 0);
}

int experience_for(Arena *arena, const Tables *tables, const Character *character)
{
    const Traits *traits = &character->traits;
    int value = dice_of(character);
    if (traits->has_xp || traits->xp > 0 || value < 0)
        return traits->xp;
    bool flies = traits->movement && strstr(text_fold(arena, traits->movement), "fl");
    Character unspelled = *character;
    LIST_CLEAR(&unspelled.effects);
    bool armored = armor_class_sum(TOTAL_ONLY, tables, &unspelled, ON_GUARD).total <= 0;
    value += added_by_attacks(arena, character) + added_by_specials(arena, character) +
             (flies ? MINOR : 0) + (armored ? MINOR : 0);
    int last = COUNT_OF(WORTH) - 1;
    return value <= last
               ? WORTH[value]
               : WORTH[last] + (min_int(value - last, LIMIT_NUMBER / EACH_FURTHER) * EACH_FURTHER);
}
