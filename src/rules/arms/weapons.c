/* I3, P1 and P4: to hit, and damage. */
#include <string.h>

#include "luckbook/model/catalogue.h"
#include "luckbook/rules/arms.h"
#include "luckbook/rules/training.h"

static Words kinds_shot_by(Arena *arena, const Item *launcher)
{
    const char *kinds = launcher->figures.ammunition;
    return kinds ? words_cut(arena, kinds, ',') : (Words){0};
}

bool shoots(Arena *arena, const Item *launcher, const Item *ammunition)
{
    const char *kind = ammunition->figures.kind;
    return ammunition != launcher &&
           words_index(kinds_shot_by(arena, launcher), kind ? kind : ammunition->name) >= 0;
}

/* Ruling: what he has readied goes first, and what is known to be magical last. */
static int readiness(const Item *ammunition)
{
    enum { MAGICAL, ORDINARY, READIED };
    if (ammunition->equipped)
        return READIED;
    return ammunition->figures.plus > 0 && !ammunition->false_name ? MAGICAL : ORDINARY;
}

static const Item *next_ammunition(Arena *arena, const Character *character, const Item *launcher)
{
    Words kinds = kinds_shot_by(arena, launcher);
    if (kinds.count == 0)
        return NULL;
    const Item *next = NULL;
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (item->figures.category == CATEGORY_AMMUNITION && item_is_carried(item) &&
            shoots(arena, launcher, item) && (!next || readiness(item) > readiness(next)))
            next = item;
    }
    if (next)
        return next;
    Item *lacking = arena_alloc(arena, sizeof *lacking);
    const char *name = kinds.items[0];
    *lacking = (Item){name, .figures = figures_from(arena, built_in_kind(arena, name), name)};
    return lacking;
}

Wielding wielding_of(Arena *arena, const Character *character, const Item *weapon, bool at_range)
{
    if (!weapon)
        return (Wielding){.reach = at_range ? MISSILE : MELEE};
    if (weapon->figures.category == CATEGORY_LAUNCHER)
        return (Wielding){weapon, next_ammunition(arena, character, weapon), MISSILE};
    return (Wielding){weapon, .reach = at_range || weapon->figures.thrown ? THROWN : MELEE};
}

static bool is_specialist(const Character *character, Wielding wielding)
{
    return wielding.weapon && weapon_mastery(character, wielding.weapon) == MASTERY_SPECIALIST;
}

/* It is named by the last word of its kind, "the sword", since its own name may hold the plus. */
static void add_plus(Sum *sum, const Item *item)
{
    if (!item || item->figures.plus == 0)
        return;
    const char *label = "";
    if (sum->words) {
        const char *kind = item->figures.kind ? item->figures.kind : "weapon";
        kind = arena_slice(sum->words, kind, strcspn(kind, ","));
        const char *space = strrchr(kind, ' ');
        label = arena_printf(sum->words, "the %s", space ? space + 1 : kind);
    }
    sum_add(sum, label, item->figures.plus);
}

/* Ruling: of several classes the mildest counts, and a monster's is that of its group (X1). */
static int unskilled_penalty(const Tables *tables, const Character *character)
{
    const Group *mildest = NULL;
    for (int i = 0; i < character->classes.count; i++) {
        const Group *group =
            tables_group(tables, class_of(tables, &character->classes.items[i])->group);
        if (group && (!mildest || group->unskilled < mildest->unskilled))
            mildest = group;
    }
    mildest = mildest ? mildest : tables_group(tables, tables->combat.monster_group);
    return mildest ? mildest->unskilled : 0;
}

static Sum weapon_hit_sum(Arena *words, const Tables *tables, const Character *character,
                          Wielding wielding)
{
    Sum sum = {.words = words};
    if (!wielding.weapon)
        return sum;
    Mastery mastery = weapon_mastery(character, wielding.weapon);
    if (mastery == MASTERY_RELATED && tables->arms.related_weapons)
        sum_add(&sum, "related weapon", -(unskilled_penalty(tables, character) + 1) / 2);
    else if (mastery == MASTERY_RELATED || mastery == MASTERY_UNSKILLED)
        sum_add(&sum, "unskilled", -unskilled_penalty(tables, character));
    else if (mastery == MASTERY_SPECIALIST && wielding.reach == MELEE)
        sum_add(&sum, "specialist", tables->arms.specialist_hit);
    add_plus(&sum, wielding.weapon);
    add_plus(&sum, wielding.ammunition);
    return sum;
}

Sum wielded_thac0_sum(Arena *words, const Tables *tables, const Character *character,
                      Wielding wielding)
{
    Sum sum = attack_thac0_sum(words, tables, character, wielding.reach);
    sum_subtract(&sum, weapon_hit_sum(words, tables, character, wielding), PART_SIGNED);
    return sum;
}

int range_bonus(const Tables *tables, const Character *character, Wielding wielding, Range range)
{
    if (range == RANGE_POINT_BLANK && wielding.reach == MISSILE &&
        is_specialist(character, wielding))
        return tables->arms.point_blank_hit;
    if (range == RANGE_MEDIUM)
        return -tables->arms.medium_range;
    return range == RANGE_LONG ? -tables->arms.long_range : 0;
}

const char *weapon_dice(Wielding wielding, Size size)
{
    if (!wielding.weapon)
        return NULL;
    const Figures *figures = &wielding.weapon->figures;
    if (!figures->damage && wielding.ammunition)
        figures = &wielding.ammunition->figures;
    return size >= SIZE_L && figures->damage_large ? figures->damage_large : figures->damage;
}

Sum weapon_damage_sum(Arena *words, const Tables *tables, const Character *character,
                      Wielding wielding)
{
    Sum sum = {.words = words};
    if (wielding.reach == MELEE && is_specialist(character, wielding))
        sum_add(&sum, "specialist", tables->arms.specialist_damage);
    add_plus(&sum, wielding.weapon);
    add_plus(&sum, wielding.ammunition);
    return sum;
}

int backstab_factor(const Tables *tables, const Character *character)
{
    int level = 0;
    for (int i = 0; i < character->classes.count; i++)
        if (class_of(tables, &character->classes.items[i])->backstabs)
            level = max_int(level, effective_level(character, i));
    int factor = 1;
    for (int i = 0; i < tables->arms.backstab_levels.count; i++)
        factor += level >= tables->arms.backstab_levels.items[i];
    return factor;
}
