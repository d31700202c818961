/* A sheet's Attacks may count them or list them, and its Damage may be for one or for all. */
#include <stdlib.h>
#include <string.h>

#include "parts.h"

#define TIMES "(x|×|\\*)"
#define DICE "([0-9]*d[0-9]+|[0-9]+(-|–)[0-9]+)( ?(\\+|-) ?[0-9]+)?"

typedef struct {
    Words each;  /* the damage of each attack */
    bool partly; /* the cell says more than that */
} Blows;

static int number_in(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

/* "1-8 or by weapon" is the first of the two, and "special or 1-2" the one with figures. */
static const char *first_choice(Arena *arena, const char *cell, bool *partly)
{
    const char *other = strstr(cell, " or ");
    *partly |= other != NULL;
    if (other && strcspn(cell, DIGITS) > (size_t)(other - cell))
        return first_choice(arena, other + strlen(" or "), partly);
    return other ? arena_slice(arena, cell, (size_t)(other - cell)) : cell;
}

/* "1d6", "1-3(x2)", "2 × claw (1d4)" or "bite 1d8 + poison". */
static void read_blow(Arena *arena, const char *part, Blows *blows)
{
    Words dice = cell_match(arena, part, DICE);
    if (dice.count == 0)
        dice = cell_match(arena, part, "^[0-9]+$");
    if (dice.count == 0) {
        blows->partly = true;
        return;
    }
    const char *at = strstr(part, dice.items[0]);
    const char *before = arena_slice(arena, part, (size_t)(at - part));
    const char *after = at + strlen(dice.items[0]);
    Words leading = cell_match(arena, before, "^([1-9])( |" TIMES ")[^0-9]*$");
    Words trailing = cell_match(arena, after, "^[ (]*" TIMES " ?([1-9])($|[^0-9].*)");
    int times = 1;
    if (leading.count > 0) {
        times = number_in(leading.items[1]);
        before = "";
    } else if (trailing.count > 0) {
        times = number_in(trailing.items[2]);
        after = trailing.items[3];
    }
    blows->partly |= strpbrk(before, DIGITS) || strpbrk(after, DIGITS "+");
    while (times-- > 0)
        VEC_PUSH(arena, &blows->each, dice.items[0]);
}

static Blows read_blows(Arena *arena, const char *cell)
{
    Blows blows = {0};
    Words parts =
        cell_parts(arena, first_choice(arena, cell + (*cell == '\''), &blows.partly), "/,;");
    for (int i = 0; i < parts.count; i++)
        read_blow(arena, parts.items[i], &blows);
    return blows;
}

/* "3", or "2 claws/1 bite" as {2, 1}. Nothing for "3/2", "1-4" and the like. */
static Numbers read_counts(Arena *arena, const char *cell)
{
    Numbers counts = {0};
    Words parts = cell_parts(arena, first_choice(arena, cell, &(bool){false}), "/,;");
    for (int i = 0; i < parts.count; i++) {
        Words found = cell_match(arena, parts.items[i], "^([0-9]{0,2})([^0-9]*)$");
        if (found.count == 0 || (parts.count > 1 && !*found.items[2]))
            return (Numbers){0};
        int count = *found.items[1] ? number_in(found.items[1]) : 1;
        LIST_APPEND(arena, &counts, &count);
    }
    return counts;
}

/* One figure of damage may stand for each kind of attack, and so for several. */
static void multiply(Row *row, Blows *blows, Numbers counts)
{
    int total = 0;
    for (int i = 0; i < counts.count; i++)
        total += counts.items[i];
    if (total == blows->each.count)
        return;
    if (counts.count != blows->each.count || total == 0 || blows->partly) {
        blows->partly = true;
        return;
    }
    Words each = {0};
    for (int i = 0; i < counts.count; i++)
        for (int j = 0; j < counts.items[i]; j++)
            VEC_PUSH(row->arena, &each, blows->each.items[i]);
    blows->each = each;
}

static bool is_bare_count(const char *cell)
{
    return !cell[strspn(cell, DIGITS "/+. ")];
}

void settle_attacks(Row *row)
{
    Arena *arena = row->arena;
    const char *attacks = row_take(row, "--attacks");
    const char *damage = row_take(row, DAMAGE_COLUMN);
    const char *source = damage ? damage : attacks;
    if (!source || text_equal(attacks, "0"))
        return;
    /* Alone, 3 may be a number of attacks, a bonus or the damage that he has taken. */
    Blows blows =
        is_bare_count(source) && !(attacks && damage) ? (Blows){0} : read_blows(arena, source);
    Numbers counts =
        attacks && damage && *attacks != '+' ? read_counts(arena, attacks) : (Numbers){0};
    /* A weapon's 1d8/1d12 is one blow, at a small or a large foe. */
    if (damage && !row->is_monster && blows.each.count == 2 && strchr(damage, '/') &&
        counts.count < 2) {
        blows.each.count = 1;
        multiply(row, &blows, counts);
        blows.partly = true;
    } else if (attacks && damage) {
        multiply(row, &blows, counts);
    }
    const char *reading = blows.each.count > 0 ? words_join(arena, blows.each, ",") : NULL;
    if (reading)
        row_put(row, "--attacks", reading);
    if (attacks && damage && (blows.partly || !reading))
        row_remark(row,
                   arena_printf(arena, "attacks \"%s\" with damage", text_excerpt(arena, attacks)),
                   damage, reading);
    else if (blows.partly || !reading)
        row_remark(row, damage ? "damage" : "attacks", source, reading);
}
