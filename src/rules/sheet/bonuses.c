/* S9 and E1: the bonuses to rolls. */
#include <stdlib.h>

#include "luckbook/model/catalogue.h"
#include "luckbook/model/games.h"
#include "parts.h"

/* Of the effects with one name only the strongest counts, or the first of those equally strong. */
static bool is_outdone(const Character *character, int index, Bonus bonus)
{
    const Effect *effects = character->effects.items;
    for (int i = 0; i < character->effects.count; i++) {
        int lead = abs(effects[i].bonus[bonus]) - abs(effects[index].bonus[bonus]);
        if ((lead > 0 || (lead == 0 && i < index)) &&
            text_equal(effects[i].name, effects[index].name))
            return true;
    }
    return false;
}

Sum effects_sum(Arena *words, const Character *character, Bonus bonus)
{
    Sum sum = {.words = words};
    for (int i = 0; i < character->effects.count; i++)
        if (!is_outdone(character, i, bonus))
            sum_add(&sum, character->effects.items[i].name,
                    character->effects.items[i].bonus[bonus]);
    return sum;
}

int effects_bonus(const Character *character, Bonus bonus)
{
    return effects_sum(TOTAL_ONLY, character, bonus).total;
}

int optional_modifier(const Tables *tables, const Character *character, Score ability)
{
    return tables->combat.ability_bonuses && ability_in_play(tables, ability)
               ? modifier_now(tables, character, ability)
               : 0;
}

void add_load(Sum *sum, const Tables *tables, const Character *character, Bonus bonus)
{
    if (!tables->load.penalties)
        return;
    const LoadBand *band = load_of(tables, character).band;
    sum_add(sum, sum->words ? arena_printf(sum->words, "%s load", band->name) : "",
            bonus == BONUS_AC ? band->ac : band->hit);
}

Sum hit_bonus_sum(Arena *words, const Tables *tables, const Character *character, Reach reach)
{
    Sum sum = effects_sum(words, character, BONUS_HIT);
    bool by_tables = tables->parts.abilities;
    sum_add(&sum, ABILITY_TITLES[SCORE_PRO], optional_modifier(tables, character, SCORE_PRO));
    if (by_tables && reach != MISSILE)
        sum_add(&sum, score_named(words, tables, character, SCORE_STR),
                strength_now(tables, character)->hit);
    if (by_tables && reach != MELEE)
        sum_add(&sum, score_named(words, tables, character, SCORE_DEX),
                dexterity_now(tables, character)->dex_missile);
    if (!by_tables && reach != MELEE)
        sum_add(&sum, SCORE_LABELS[SCORE_DEX], modifier_now(tables, character, SCORE_DEX));
    add_load(&sum, tables, character, BONUS_HIT);
    return sum;
}

Sum damage_bonus_sum(Arena *words, const Tables *tables, const Character *character, Reach reach)
{
    Sum sum = effects_sum(words, character, BONUS_DAMAGE);
    if (tables->parts.abilities && reach != MISSILE)
        sum_add(&sum, score_named(words, tables, character, SCORE_STR),
                strength_now(tables, character)->damage);
    else if (reach == MELEE)
        sum_add(&sum, SCORE_LABELS[SCORE_STR], modifier_now(tables, character, SCORE_STR));
    return sum;
}

const char *worn_label(Arena *words, const Item *item)
{
    return words ? item_text(words, item->name).bare : "";
}

Sum worn_save_sum(Arena *words, const Tables *tables, const Character *character, Save save)
{
    Sum sum = save_sum(words, tables, character, save);
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (item->equipped)
            sum_add(&sum, worn_label(words, item), -worn_saves(&item->figures));
    }
    return sum;
}

Sum save_bonus_sum(Arena *words, const Tables *tables, const Character *character)
{
    Sum sum = effects_sum(words, character, BONUS_SAVES);
    if (tables->parts.mana)
        sum_add(&sum, "Mana, for the next save", character->resisting);
    return sum;
}
