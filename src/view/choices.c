#include "luckbook/view/choices.h"

#include "luckbook/rules/luck.h"
#include "luckbook/rules/sheet.h"

Words view_fitting_uses(Arena *arena, const Tables *tables, Occasion occasion)
{
    Words names = {0};
    for (int i = 0; i < tables->uses.count; i++) {
        const LuckUse *use = &tables->uses.items[i];
        if (use_is_open(tables, use) && luck_fits(use, occasion))
            VEC_PUSH(arena, &names, arena_text(arena, use->name));
    }
    return names;
}

Words view_effect_names(Arena *arena, const State *state)
{
    Words names = {0};
    for (int i = 0; i < state->characters.count; i++) {
        const Character *character = state->characters.items[i];
        for (int j = 0; j < character->effects.count; j++)
            if (words_index(names, character->effects.items[j].name) < 0)
                VEC_PUSH(arena, &names, arena_text(arena, character->effects.items[j].name));
    }
    return names;
}

Words view_own_classes_first(Arena *arena, const Tables *tables, const Character *character)
{
    Words classes = {0};
    for (int i = 0; character && i < character->classes.count; i++)
        if (!character->classes.items[i].former)
            VEC_PUSH(arena, &classes, arena_text(arena, character->classes.items[i].name));
    Words all = tables_class_names(arena, tables);
    for (int i = 0; i < all.count; i++)
        if (words_index(classes, all.items[i]) < 0)
            VEC_PUSH(arena, &classes, arena_text(arena, all.items[i]));
    return classes;
}

const Character *view_likely_foe(const State *state, const Character *attacker)
{
    int trials = attacker->trials.count;
    EntityId last = trials > 0 ? attacker->trials.items[trials - 1].target : 0;
    const Character *foe = NULL;
    for (int i = 0; i < state->characters.count; i++) {
        const Character *other = state->characters.items[i];
        bool in_reach = !attacker->fight.joined || other->fight.joined;
        if (other->npc != attacker->npc && status_of(other) == STATUS_UP && in_reach &&
            (!foe || other->id == last))
            foe = other;
    }
    return foe;
}
