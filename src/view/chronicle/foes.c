/* Whom the party met in a fight, and what became of them. */
#include <stdlib.h>

#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "parts.h"

const char *const FOE_FATE_WORDS[] = {"standing", "slain", "down", "fled", "turned"};

static Foe *known_foe(const Foes *foes, EntityId id)
{
    for (int i = 0; i < foes->count; i++)
        if (foes->items[i].id == id)
            return &foes->items[i];
    return NULL;
}

static Foe *meet(Arena *arena, Foes *foes, EntityId id, const char *name)
{
    Foe *foe = known_foe(foes, id);
    if (!foe) {
        VEC_PUSH(arena, foes, (Foe){.id = id});
        foe = &foes->items[foes->count - 1];
    }
    if (!text_equal(foe->name, name))
        foe->name = arena_text(arena, name);
    return foe;
}

void foes_notice(Arena *arena, Foes *foes, const Entry *entry)
{
    static const bool FIGHTING[ENTRY_KIND_COUNT] = {
        [ENTRY_FIGHT_JOIN] = true, [ENTRY_FIGHT_LEAVE] = true, [ENTRY_TURN] = true,
        [ENTRY_ATTACK] = true,     [ENTRY_DAMAGE] = true,      [ENTRY_DEATH] = true,
        [ENTRY_TURN_UNDEAD] = true};
    bool routed = entry->kind == ENTRY_MORALE && entry->verdict == VERDICT_FAILURE;
    if (!entry->about_npc || !entry->character || !(routed || FIGHTING[entry->kind]))
        return;
    Foe *foe = meet(arena, foes, entry->subject, entry->character);
    if (entry->kind == ENTRY_DEATH)
        foe->fate = FOE_SLAIN;
    else if ((routed || entry->kind == ENTRY_FIGHT_LEAVE) && foe->fate != FOE_SLAIN)
        foe->fate = FOE_FLED;
    else if (entry->kind == ENTRY_TURN_UNDEAD)
        foe->fate = FOE_TURNED;
}

static FoeFate fate_of(const Character *npc, FoeFate told)
{
    if (npc->dead)
        return FOE_SLAIN;
    if (condition_of(npc) == CONDITION_DOWN)
        return FOE_DOWN;
    if (told == FOE_TURNED && is_helpless(npc))
        return FOE_TURNED;
    return told == FOE_FLED && !npc->fight.joined ? FOE_FLED : FOE_STANDING;
}

void foes_settle(Arena *arena, Foes *foes, const State *closing)
{
    for (int i = 0; i < closing->characters.count; i++) {
        const Character *npc = closing->characters.items[i];
        if (!npc->npc || !(npc->fight.joined || known_foe(foes, npc->id)))
            continue;
        Foe *foe = meet(arena, foes, npc->id, npc->name);
        foe->fate = fate_of(npc, foe->fate);
        foe->ally = is_with_the_party(npc);
    }
}

static int by_id(const void *one, const void *other)
{
    return ((const Foe *)one)->id - ((const Foe *)other)->id;
}

static FoeGroup *group_named(Arena *arena, FoeGroups *groups, const char *name)
{
    for (int i = 0; i < groups->count; i++)
        if (text_equal(groups->items[i].name, name))
            return &groups->items[i];
    VEC_PUSH(arena, groups, (FoeGroup){.name = arena_text(arena, name)});
    return &groups->items[groups->count - 1];
}

FoeGroups foes_grouped(Arena *arena, Foes foes)
{
    FoeGroups groups = {0};
    Arena scratch = {0};
    if (foes.count > 0)
        qsort(foes.items, (size_t)foes.count, sizeof(Foe), by_id);
    for (int i = 0; i < foes.count; i++) {
        if (foes.items[i].ally)
            continue;
        /* With his name for a key, his sort keeps its capitals. */
        const char *sort = sort_of(&scratch, &(Character){.key = foes.items[i].name});
        FoeGroup *group = group_named(arena, &groups, sort);
        group->count++;
        group->fates[foes.items[i].fate]++;
    }
    arena_free(&scratch);
    return groups;
}
