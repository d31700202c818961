/* Numbers with more in their cells than `add` takes, and Armor Class that runs the other way. */
#include <stdlib.h>
#include <string.h>

#include "parts.h"

#define NUMBER "-?[0-9]{1,6}"

enum { WORST_DEXTERITY_PENALTY = 5 };

/* "16 (+2)" is 16, and a Strength of "18(76)" is 18/76. */
static void settle_score(Row *row, Score score)
{
    Arena *arena = row->arena;
    const char *key = arena_printf(arena, "--%s", SCORE_WORDS[score]);
    const char *cell = row_value(row, key);
    if (!cell || !cell[strspn(cell, DIGITS)])
        return;
    Words modified = cell_match(arena, cell, "^([0-9/]+) *[[(]?((\\+|-|−|–)[0-9]|0[])])[])]?$");
    Words exceptional = cell_match(arena, cell, "^18 ?[(/]([0-9]{2,3})%?\\)?$");
    if (modified.count > 0)
        row_put(row, key, modified.items[1]);
    else if (exceptional.count > 0)
        row_put(row, key, arena_printf(arena, "18/%s", exceptional.items[1]));
    /* A modifier is no score, nor is a bestiary's "Average (8-10)". */
    else if (*cell == '+' || (row->is_monster && row_value(row, "--npc")))
        row_remark(row, SCORE_WORDS[score], row_take(row, key), NULL);
}

/* Of "5 (10)", "4 or 8+4" and "13 to 9" the first figure is taken, and that is said. */
static void take_first_figure(Row *row, const char *key, const char *pattern)
{
    const char *cell = row_value(row, key);
    const char *name = key + strspn(key, "-");
    Words found = cell_match(row->arena, cell, pattern);
    if (found.count > 0) {
        row_put(row, key, found.items[1]);
        row_remark(row, name, cell, found.items[1]);
    } else if (cell && row->is_monster && !strpbrk(cell, DIGITS "½¼")) {
        row_remark(row, name, row_take(row, key), NULL);
    }
}

static void leave_out(Row *row, const char *key, const char *what)
{
    if (row_value(row, key))
        row_remark(row, what, row_take(row, key), NULL);
}

/* "Large" and "M (20' wingspan)" are L and M. Of "S to L" the first is taken, and that is said. */
static void settle_size(Row *row)
{
    const char *cell = row_value(row, "--size");
    Words found = cell_match(
        row->arena, cell,
        "^(tiny|small|medium|man-sized|large|huge|gargantuan|[tsmlhg])($|[^[:alpha:]].*)");
    if (found.count == 0) {
        leave_out(row, "--size", "size");
        return;
    }
    row_put(row, "--size", arena_slice(row->arena, cell, 1));
    if (cell_match(row->arena, found.items[2], "^ *(\\([^()]*\\)|[0-9][^a-z]*)?$").count == 0)
        row_remark(row, "size", cell, row_value(row, "--size"));
}

void settle_figures(Row *row)
{
    static const char ALTERNATIVES[] = "^(" NUMBER ")( *[(/,]| or | to )";
    Arena *arena = row->arena;
    for (Score score = 0; score < SCORE_COUNT; score++)
        settle_score(row, score);
    settle_size(row);
    Words thac0 = cell_match(arena, row_value(row, "--thac0"), "^([0-9]+) *\\[[+-]?[0-9]+\\]$");
    if (thac0.count > 0)
        row_put(row, "--thac0", thac0.items[1]);
    take_first_figure(row, "--thac0", ALTERNATIVES);
    take_first_figure(row, "--ac", ALTERNATIVES);
    take_first_figure(row, "--hd", "^([0-9]+(\\+[0-9]+)?)\\**( or | to | ?\\+ ?[0-9]+-[0-9]+)");
    Words range =
        cell_match(arena, row_value(row, "--hd"), "^([0-9]{1,4}) ?(-|–) ?([0-9]{1,4})\\**$");
    if (range.count > 0 && strtol(range.items[1], NULL, 10) < strtol(range.items[3], NULL, 10))
        take_first_figure(row, "--hd", "^([0-9]+)");
    const char *hit_dice = row_value(row, "--hd");
    if (!row->is_monster && hit_dice && strpbrk(hit_dice, "dD"))
        leave_out(row, "--hd", "beside a class, the hit die");
    const char *saves = row_value(row, "--saves");
    if (saves && words_cut(arena, saves, '/').count == 1)
        leave_out(row, "--saves", "saves");
    /* A monster's is what he is worth, and not what he has earned. */
    if (row->is_monster && row_value(row, "--npc"))
        leave_out(row, "--xp", "with no class, experience");
}

static bool is_plain_number(Arena *arena, const char *cell)
{
    return cell_match(arena, cell, "^" NUMBER "$").count > 0;
}

/* `add` takes it the way that the campaign's runs. */
static void put_armor_class(Row *row, const char *cell, AcOrder order)
{
    const Tables *tables = row->setting->tables;
    if ((order == AC_ASCENDING) != tables->combat.ascending_ac && is_plain_number(row->arena, cell))
        cell =
            arena_printf(row->arena, "%ld", tables->combat.ascending_sum - strtol(cell, NULL, 10));
    row_put(row, "--ac", cell);
}

/* How much worse than no armor it would be, if it ran the campaign's way. */
static int worse_than_bare(const Row *row)
{
    const Tables *tables = row->setting->tables;
    const char *cell = row_value(row, "--ac");
    if (!is_plain_number(row->arena, cell))
        return 0;
    int ac = (int)strtol(cell, NULL, 10);
    return (tables->combat.ascending_ac ? tables->combat.ascending_sum - ac : ac) -
           tables->combat.base_ac;
}

static bool refuse_to_guess(const Row *row)
{
    bool ascending = row->setting->tables->combat.ascending_ac;
    error_set(row->error, ERROR_INPUT, NULL,
              "Its Armor Class of %s is worse than no armor, since this campaign's is %s. Say "
              "which way the sheet's runs, with --ascending or --descending.",
              row_value(row, "--ac"), ascending ? "ascending" : "descending");
    blame_row(row->error, row->number);
    return false;
}

bool settle_armor_classes(Row *rows, int count)
{
    const Row *worst = NULL;
    int most = 0;
    int balance = 0;
    for (Row *row = rows; row < rows + count; row++) {
        const char *ascending = row_take(row, ASCENDING_AC_COLUMN);
        const char *descending = row_take(row, DESCENDING_AC_COLUMN);
        const char *unmarked = row_value(row, "--ac");
        if (descending) {
            put_armor_class(row, descending, AC_DESCENDING);
        } else if (unmarked && row->setting->ac_order != AC_UNSTATED) {
            put_armor_class(row, unmarked, row->setting->ac_order);
        } else if (ascending) {
            put_armor_class(row, unmarked ? unmarked : ascending,
                            unmarked ? AC_DESCENDING : AC_ASCENDING);
        } else {
            int worse = worse_than_bare(row);
            balance += (worse > 0) - (worse < 0);
            worst = worse > most ? row : worst;
            most = max_int(most, worse);
        }
        /* If it isn't refused below, `add` has no need to ask again. */
        if (worse_than_bare(row) > 0)
            row_put(row, "--yes", "");
    }
    /* One clumsy wizard among the armored is believed. */
    return !worst || (balance < 0 && most < WORST_DEXTERITY_PENALTY) || refuse_to_guess(worst);
}
