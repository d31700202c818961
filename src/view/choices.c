#include "luckbook/view/choices.h"

#include "luckbook/rules/answers.h"
#include "luckbook/rules/sheet.h"

Words view_fitting_uses(Arena *arena, const State *state, Occasion occasion)
{
    const Tables *tables = &state->tables;
    Words names = {0};
    for (int i = 0; i < tables->uses.count; i++) {
        const LuckUse *use = &tables->uses.items[i];
        if (use_is_open(tables, use) && luck_fits(use, occasion) &&
            !why_luck_is_idle(state, NULL, use, NULL))
            VEC_PUSH(arena, &names, arena_text(arena, use->name));
    }
    return names;
}

/* What is kept secret from a seat has no name there. */
static void add_once(Arena *arena, Words *names, const char *name)
{
    if (*name)
        words_add_once(arena, names, name);
}

static void add_weapons(Arena *arena, Words *names, const Character *character)
{
    if (weapon_in_hand(character))
        add_once(arena, names, weapon_in_hand(character)->name);
    Items gear = gear_of(character);
    for (int i = 0; i < gear.count; i++) {
        const Item *item = &gear.items[i];
        if (item_is_weapon(item) && item_is_carried(item))
            add_once(arena, names, item->name);
    }
}

void view_add_held(Arena *arena, Words *names, const Character *character, Holding holding)
{
    switch (holding) {
    case HELD_EFFECTS:
        for (int i = 0; i < character->effects.count; i++)
            add_once(arena, names, character->effects.items[i].name);
        break;
    case HELD_CHARMS:
        for (int i = 0; i < character->charms.count; i++)
            add_once(arena, names, character->charms.items[i].spell);
        break;
    case HELD_ITEMS:
        for (int i = 0; i < gear_of(character).count; i++)
            add_once(arena, names, gear_of(character).items[i].name);
        break;
    case HELD_WEAPONS:
        add_weapons(arena, names, character);
        break;
    case HELD_FEATS:
        for (int i = 0; i < character->feats.count; i++)
            add_once(arena, names, character->feats.items[i].name);
        break;
    }
}

Words view_own_classes_first(Arena *arena, const Tables *tables, const Character *character)
{
    Words classes = {0};
    for (int i = 0; character && i < character->classes.count; i++)
        if (!character->classes.items[i].former)
            VEC_PUSH(arena, &classes, arena_text(arena, character->classes.items[i].name));
    Words all = tables_class_names(arena, tables);
    for (int i = 0; i < all.count; i++)
        words_add_once(arena, &classes, all.items[i]);
    return classes;
}

/* One who still fights comes before one who is asleep or turned, even if that was the last. */
static int claim_on_attack(const Character *foe, EntityId last)
{
    return 2 * can_act(foe) + (foe->id == last);
}

const Character *view_likely_foe(const State *state, const Character *attacker)
{
    int trials = attacker->trials.count;
    EntityId last = trials > 0 ? attacker->trials.items[trials - 1].target : 0;
    if (attacker->fight.target)
        last = attacker->fight.target;
    const Character *foe = NULL;
    for (int i = 0; i < state->characters.count; i++) {
        const Character *other = state->characters.items[i];
        bool in_reach = !attacker->fight.joined || other->fight.joined;
        if (is_with_the_party(other) != is_with_the_party(attacker) &&
            status_of(other) == STATUS_UP && in_reach &&
            (!foe || claim_on_attack(other, last) > claim_on_attack(foe, last)))
            foe = other;
    }
    return foe;
}
