/* M8: the list that an effect, a charm or a wand's spell is picked from. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/model/spell.h"
#include "luckbook/view/choices.h"

typedef struct {
    const char *name;
    int rank;
} Candidate;

static int by_name(const void *one, const void *other)
{
    const Candidate *a = one;
    const Candidate *b = other;
    int order = strcmp(a->name, b->name);
    return order != 0 ? order : a->rank - b->rank;
}

static int by_rank(const void *one, const void *other)
{
    const Candidate *a = one;
    const Candidate *b = other;
    return a->rank != b->rank ? a->rank - b->rank : strcmp(a->name, b->name);
}

static int rank_of(const Spell *spell, Magic kind)
{
    bool foreign = kind != MAGIC_NONE && (kind == MAGIC_DIVINE) != (spell->list == SPELLS_PRIEST);
    return spell->level + (foreign ? HIGHEST_SPELL_LEVEL + 1 : 0);
}

Words view_spells_to_work(Arena *arena, const State *state, const Character *worker)
{
    Spells spells = spells_of(state);
    Candidate *all = arena_alloc(arena, (size_t)spells.count * sizeof *all);
    for (int i = 0; i < spells.count; i++)
        all[i] = (Candidate){spells.items[i]->name,
                             rank_of(spells.items[i], worker ? worker->adept.kind : MAGIC_NONE)};
    qsort(all, (size_t)spells.count, sizeof *all, by_name);
    int kept = 0;
    for (int i = 0; i < spells.count; i++)
        if (kept == 0 || !text_equal(all[i].name, all[kept - 1].name))
            all[kept++] = all[i];
    qsort(all, (size_t)kept, sizeof *all, by_rank);

    Words names = {0};
    for (int i = 0; i < kept; i++)
        VEC_PUSH(arena, &names, arena_text(arena, all[i].name));
    return names;
}
