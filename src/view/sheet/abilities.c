/* The sheet: the scores, and what derives from them. */
#include "luckbook/rules/sheet.h"
#include "sheet.h"

/* "14 +1 (17)": the value now, its modifier, and the true value if that differs. */
static const char *figures(Sheet *sheet, Score ability)
{
    int now = sheet->figures->abilities[ability].total;
    int whole = ability_true(sheet->tables, sheet->character, ability);
    int modifier = ability < SCORE_SPD ? ability_modifier(sheet->tables, now) : 0;
    int percent = ability == SCORE_STR ? sheet->character->strength_percent : 0;
    const char *exceptional = percent > 0 ? FORMAT("/%02d", percent % 100) : "";
    Text text = {.arena = sheet->arena};
    text_add(&text, "%s%2d%s", now == whole ? "" : WARN, now, now == whole ? exceptional : "");
    if (modifier != 0)
        text_add(&text, PLAIN " %+d", modifier);
    if (now != whole)
        text_add(&text, DIM " (%d%s)", whole, exceptional);
    return text_string(&text);
}

static void add_score(Sheet *sheet, Score score)
{
    const Character *character = sheet->character;
    int percent = score == SCORE_STR ? character->strength_percent : 0;
    const char *typed = percent > 0 ? FORMAT("%d/%02d", character->score[score], percent % 100)
                                    : FORMAT("%d", character->score[score]);
    SheetRow row = {SCORE_LABELS[score], figures(sheet, score), ABILITY_TITLES[score], "S2",
                    SCORE_WORDS[score],  .field_value = typed};
    if (ability_harm(character, score).points > 0) {
        row.why = FORMAT("drained from %s, until magic restores it", typed);
        row.rule = "S7";
    }
    sheet_add(sheet, row);
}

void section_abilities(Sheet *sheet)
{
    for (Score score = 0; score < SCORE_COUNT; score++)
        if (sheet->character->score[score] > 0)
            add_score(sheet, score);
}

void sheet_add_derived(Sheet *sheet, Score ability)
{
    Sum sum = sheet->figures->abilities[ability];
    if (sum.total == UNKNOWN_SCORE)
        return;
    SheetRow row = {ABILITY_TITLES[ability],
                    figures(sheet, ability),
                    sum_text(sum),
                    ability == SCORE_SPD ? "S5" : "S4",
                    .field_value = ABILITY_WORDS[ability],
                    .edit = EDIT_DAMAGE_ABILITY};
    AbilityHarm harm = ability_harm(sheet->character, ability);
    if (harm.points > 0 && !harm.heals) { /* the veil has taken its cause */
        row.why = NULL;
    } else if (harm.points > 0) {
        row.rule = "S8";
        row.edit = EDIT_RESTORE_ABILITY;
    }
    if (ability == SCORE_MAN) {
        row.rule = "S6";
        row.edit = EDIT_SPEND_MANA;
    }
    sheet_add(sheet, row);
}

/* Speed and Mana are under Combat. */
void section_derived(Sheet *sheet)
{
    for (Score ability = SCORE_COUNT; ability < SCORE_SPD; ability++)
        sheet_add_derived(sheet, ability);
}
