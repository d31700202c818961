/* Proficiencies, specialization and a thief's skills. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/model/catalogue.h"
#include "luckbook/model/written.h"
#include "luckbook/rules/sheet.h"
#include "parts.h"

enum { DECIMAL = 10, ALL_PERCENT = 100 };

static const ItemKind *weapon_kind(const Row *row, const char *text)
{
    const ItemKind *kind = catalogue_kind(row->setting->state, text);
    return kind && kind_is_weapon(kind) ? kind : NULL;
}

/* Once for each kind, however often the row names it. */
void learn_weapon(Row *row, const char *text, bool specialist)
{
    const ItemKind *kind = weapon_kind(row, text);
    if (!kind && !text_equal(text, row->wielded)) {
        VEC_PUSH(row->arena, &row->untested,
                 specialist ? arena_printf(row->arena, "specialist: %s", text) : text);
        return;
    }
    const char *name = kind ? kind->name : text;
    Followup *known = row_followup(row, "skill add", name);
    if (!known)
        known = row_follow(row, STAGE_TRAINING, "skill add", name);
    if (specialist && known->options.count == 0)
        VEC_PUSH(row->arena, &known->options, "--specialist");
}

const char *without_specialist(Arena *arena, const char *text)
{
    Words found = cell_match(arena, text,
                             "^(.*[^ :([-]) *([[(](s|spec\\.?|speciali[sz](t|ed|ation))[])]|[ "
                             ":-]+speciali[sz](t|ed|ation))$");
    if (found.count == 0)
        found = cell_match(arena, text, "^speciali[sz][a-z]*[: ]+(.*)$");
    return found.count > 0 ? found.items[1] : text;
}

/* "35%", or the 0.35 that a spreadsheet keeps for it. -1 if it is neither. */
static int percent_in(Arena *arena, const char *cell)
{
    Words whole = cell_match(arena, cell, "^([0-9]{1,3})([.,]0+)? ?%?$");
    Words fraction = cell_match(arena, cell, "^0?[.,]([0-9])([0-9]?)0*$");
    if (whole.count > 0)
        return (int)strtol(whole.items[1], NULL, DECIMAL);
    if (fraction.count == 0)
        return -1;
    return (int)(strtol(fraction.items[1], NULL, DECIMAL) * DECIMAL +
                 strtol(fraction.items[2], NULL, DECIMAL));
}

/* "hide 35%" in a list goes where a column of its own would have put it. */
static bool read_listed_skill(Row *row, const char *text)
{
    Words found = cell_match(row->arena, text, "^(.*[^ :=(0-9])[ :=(]*([0-9]+ ?%?)\\)?$");
    const char *skill = found.count > 0 ? skill_called(row->arena, found.items[1]) : NULL;
    if (skill && !row_value(row, skill))
        row_put(row, skill, found.items[2]);
    return skill != NULL;
}

void read_proficiency(Row *row, const char *key, const char *text)
{
    Arena *arena = row->arena;
    if (text_equal(key, SPECIALIST_COLUMN)) {
        if (is_one_of(arena, text, YES_WORDS))
            row->specializes = true;
        else if (!is_one_of(arena, text, NO_WORDS))
            learn_weapon(row, text, true); /* or keep a wizard's school as a note */
        return;
    }
    if (without_specialist(arena, text) != text) {
        learn_weapon(row, without_specialist(arena, text), true);
        return;
    }
    if (read_listed_skill(row, text))
        return;
    WrittenProficiency written = proficiency_as_written(arena, text);
    if (written.ability) {
        Followup *learning = row_follow(row, STAGE_TRAINING, "skill add", written.name);
        VEC_PUSH(arena, &learning->options, arena_printf(arena, "--ability=%s", written.ability));
        VEC_PUSH(arena, &learning->options, arena_printf(arena, "--mod=%s", written.modifier));
    } else if (weapon_kind(row, text) || text_equal(key, WEAPON_SKILL_COLUMN)) {
        learn_weapon(row, text, false);
    } else {
        VEC_PUSH(arena, &row->untested, text);
    }
}

/* Nothing can be rolled for them, so they are kept as words. */
static void keep_untested(Row *row)
{
    Arena *arena = row->arena;
    const char *words = words_join(arena, row->untested, ", ");
    const char *others = row_value(row, "--abilities");
    row_put(row, "--abilities", others ? arena_printf(arena, "%s, %s", others, words) : words);
    row_remark(row, "with no known weapon, or ability such as (WIS +1),", words,
               "a note among his abilities");
}

static bool settle_skills(Row *row)
{
    int percent[SKILL_COUNT];
    bool any = false;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        const char *cell = row_take(row, SKILL_WORDS[skill]);
        percent[skill] = cell ? percent_in(row->arena, cell) : -1;
        any |= percent[skill] > 0;
        if (cell && percent[skill] < 0 && row->is_monster)
            row_remark(row, SKILL_WORDS[skill], cell, NULL);
        else if (cell && (percent[skill] < 0 || percent[skill] > ALL_PERCENT))
            return bad_input(row->error, "Its %s must be a percentage, as in 35%%, not \"%s\".",
                             SKILL_WORDS[skill], text_excerpt(row->arena, cell));
    }
    /* A template has noughts for those who aren't thieves. */
    for (Skill skill = 0; any && skill < SKILL_COUNT; skill++)
        if (percent[skill] >= 0)
            row_follow(row, STAGE_FIGURES, "skill set", SKILL_WORDS[skill])->value =
                arena_printf(row->arena, "%d", percent[skill]);
    return true;
}

bool settle_training(Row *row)
{
    if (row->specializes && !row->wielded)
        return bad_input(
            row->error,
            "It is a specialist, with no weapon. Write the weapon's name under Specialist.");
    if (row->specializes)
        learn_weapon(row, row->wielded, true);
    if (row->untested.count > 0)
        keep_untested(row);
    return settle_skills(row);
}
