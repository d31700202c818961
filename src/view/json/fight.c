/* The JSON of fights, effects, shields and the consciousness field. */
#include "luckbook/rules/fight.h"
#include "json.h"
#include "luckbook/rules/adept.h"
#include "luckbook/rules/combat.h"
#include "luckbook/rules/life.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/view/fight.h"
#include "luckbook/view/figures.h"

static json_t *effects_json(const State *state, const Character *character)
{
    json_t *array = json_array();
    for (int i = 0; i < character->effects.count; i++) {
        const Effect *effect = &character->effects.items[i];
        const int *bonus = effect->bonus;
        if (!*effect->name)
            continue;
        json_array_append_new(
            array,
            json_pack("{ss so si si si si si sb ss? sb sb so}", "name", effect->name, "due_in",
                      number_or_null(effect->ends != 0, effect_time_left(state, effect)), "hit",
                      bonus[BONUS_HIT], "damage", bonus[BONUS_DAMAGE], "ac", bonus[BONUS_AC],
                      "saves", bonus[BONUS_SAVES], "life", bonus[BONUS_LIFE], "helpless",
                      effect->helpless, "use", effect->use, "until_rest", effect->until_rest,
                      "hastens", effect->hastens, "endures",
                      number_or_null(effect->ward.wears, effect->ward.endures)));
    }
    return array;
}

static json_t *shield_json(const Tables *tables, const Character *character)
{
    if (!character->shield.kind)
        return json_null();
    return json_pack("{ss ss si}", "kind", character->shield.kind, "state",
                     SHIELD_STATE_WORDS[shield_state(tables, character)], "stops",
                     character->shield.stops);
}

static json_t *weapons_json(Arena *arena, Weapons weapons)
{
    json_t *array = json_array();
    for (int i = 0; i < weapons.count; i++) {
        const WeaponFigures *weapon = &weapons.items[i];
        json_array_append_new(
            array, json_pack("{ss si ss? ss? ss sb}", "name", weapon->wielding.weapon->name,
                             "thac0", weapon->thac0.total, "damage", weapon->damage, "damage_large",
                             weapon->damage_large, "rate", rate_text(arena, weapon->rate.total),
                             "in_hand", weapon->in_hand));
    }
    return array;
}

static json_t *monster_json(Arena *arena, const State *state, const Character *character)
{
    const Traits *traits = &character->traits;
    if (!character->npc)
        return json_null();
    return json_pack("{ss? ss ss? si sb}", "like", traits->sort, "attacks",
                     named_attacks(arena, character->attacks, traits), "movement", traits->movement,
                     "xp", experience_for(arena, &state->tables, character), "fled",
                     character->fight.exit == EXIT_ROUTED);
}

json_t *fighter_json(Arena *arena, const State *state, const Character *character)
{
    Words attacks = character->attacks ? words_cut(arena, character->attacks, ',') : (Words){0};
    int left = view_attacks_left(state, character);
    const Character *target = character_in_play(state, character->fight.target);
    return json_pack(
        "{so so so so ss? so si so so}", "monster", monster_json(arena, state, character),
        "weapons", weapons_json(arena, view_weapons(arena, &state->tables, character)), "attacks",
        lines_json(attacks), "attacks_left", number_or_null(left >= 0, left), "target",
        target ? target->name : NULL, "shield", shield_json(&state->tables, character), "splinters",
        character->shield.splinters, "effects", effects_json(state, character), "initiative",
        number_or_null(character->fight.joined > 0, initiative_of(character)));
}

static json_t *adept_json(const State *state, const Character *character)
{
    if (!is_adept(&state->tables, character))
        return json_null();
    Magic kind = character->adept.kind;
    return json_pack("{si ss? si}", "level", adept_level(&state->tables, character), "kind",
                     kind == MAGIC_NONE ? NULL : MAGIC_WORDS[kind], "healings_today",
                     healings_today(state, character));
}

json_t *field_json(const State *state, const Character *character)
{
    json_t *readings = json_array();
    for (int i = 0; i < character->fight.readings.count; i++) {
        const Reading *reading = &character->fight.readings.items[i];
        json_array_append_new(
            readings, json_pack("{ss si}", "sort", reading->sort, "damage", reading->bonus));
    }
    json_t *charms = json_array();
    for (int i = 0; i < character->charms.count; i++) {
        const Charm *charm = &character->charms.items[i];
        json_array_append_new(charms,
                              json_pack("{ss si si}", "spell", charm->spell, "level", charm->level,
                                        "cost", price_at(state->tables.charm.price, charm->level)));
    }
    return json_pack("{si so so so}", "stealth_cap", stealth_cap(&state->tables, character),
                     "readings", readings, "adept", adept_json(state, character), "charms", charms);
}

json_t *fight_json(Arena *arena, const State *state)
{
    FightView fight = view_fight(arena, state);
    if (fight.round == 0)
        return json_null();
    return json_pack("{si ss? so}", "round", fight.round, "turn", fight.holder, "order",
                     lines_json(fight.order));
}
