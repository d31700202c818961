/* What a caster has left of his daily list. */
#include "luckbook/rules/slots.h"
#include "luckbook/view/spells.h"

static SpellTally *tally_for(Arena *arena, SpellTallies *tallies, const SpellCopy *copy)
{
    for (int i = 0; i < tallies->count; i++)
        if (tallies->items[i].list == copy->list && text_equal(tallies->items[i].name, copy->name))
            return &tallies->items[i];
    VEC_PUSH(arena, tallies,
             (SpellTally){.name = copy->name, .list = copy->list, .level = copy->level});
    return &tallies->items[tallies->count - 1];
}

SpellTallies view_spell_tallies(Arena *arena, const Tables *tables, const Character *caster)
{
    SpellTallies tallies = {0};
    if (!is_held_to_slots(tables, caster))
        return tallies;
    for (int level = 1; level <= HIGHEST_SPELL_LEVEL; level++) {
        for (int i = 0; i < caster->spells.daily.count; i++) {
            const SpellCopy *copy = &caster->spells.daily.items[i];
            if (copy->level != level)
                continue;
            SpellTally *tally = tally_for(arena, &tallies, copy);
            tally->ready += copy->state == COPY_READY;
            tally->spent += copy->state == COPY_SPENT;
            if (copy->state == COPY_SLOTLESS && tally->slotless++ == 0)
                tally->first_slotless = i;
        }
    }
    return tallies;
}

const char *view_spells_left(Arena *arena, const Tables *tables, const Character *caster)
{
    if (!is_held_to_slots(tables, caster))
        return "";
    int ready[HIGHEST_SPELL_LEVEL + 1] = {0};
    int highest = 0;
    int all = 0;
    for (int i = 0; i < caster->spells.daily.count; i++) {
        const SpellCopy *copy = &caster->spells.daily.items[i];
        ready[copy->level] += copy->state == COPY_READY;
        all += copy->state == COPY_READY;
        highest = max_int(highest, copy->level);
    }
    if (all == 0)
        return WARN "no spells left" PLAIN;
    Text counts = {.arena = arena};
    for (int level = 1; level <= highest; level++)
        text_join(&counts, "/", "%d", ready[level]);
    return arena_printf(arena, SPELLS_LEFT_LABEL "%s", text_string(&counts));
}

const char *view_spells_ready(Arena *arena, const Tables *tables, const Character *caster)
{
    return is_held_to_slots(tables, caster) ? copies_text(arena, caster, COPY_READY) : "";
}
