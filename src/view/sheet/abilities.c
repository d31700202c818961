/* The sheet: the scores, and what derives from them. */
#include <stdlib.h>

#include "luckbook/rules/sheet.h"
#include "sheet.h"

/* "14 +1 (17)": the value now, its modifier, and the true value if that differs. */
static const char *figures(Sheet *sheet, Score ability)
{
    int now = sheet->figures->abilities[ability].total;
    int whole = ability_true(sheet->tables, sheet->character, ability);
    bool has_modifier = ability < SCORE_SPD && !sheet->tables->parts.abilities;
    int modifier = has_modifier ? ability_modifier(sheet->tables, now) : 0;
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

static void add_figure(Text *text, const char *what, int bonus)
{
    if (bonus != 0)
        text_join(text, ", ", "%+d %s", bonus, what);
}

static void add_strength(Text *text, const StrengthRow *row)
{
    add_figure(text, "to hit", row->hit);
    add_figure(text, "damage", row->damage);
    text_join(text, ", ", "open doors %d", row->doors);
    if (row->locked_doors > 0)
        text_add(text, " (locked %d)", row->locked_doors);
    text_add(text, ", bend bars %d%%, lifts %d lb", row->bend_bars, row->lift);
}

/* E1: what its own table gives for the score as it is now; "" if nothing. */
static const char *table_figures(Sheet *sheet, Score score)
{
    const Tables *tables = sheet->tables;
    const ScoreRow *row = tables_score(tables, max_int(1, sheet->figures->abilities[score].total));
    Text text = {.arena = sheet->arena};
    switch (score) {
    case SCORE_STR:
        add_strength(&text, strength_now(tables, sheet->character));
        break;
    case SCORE_DEX:
        add_figure(&text, "with missiles", row->dex_missile);
        if (row->dex_ac != 0)
            text_join(&text, ", ", "Armor Class %d %s", abs(row->dex_ac),
                      row->dex_ac > 0 ? "better" : "worse");
        break;
    case SCORE_CON:
        add_figure(&text, "hp a die",
                   warrior_level(tables, sheet->character) >= 0 ? row->con_warrior_hp
                                                                : row->con_hp);
        text_join(&text, ", ", "system shock %d%%, survives raising %d%%", row->con_shock,
                  row->con_survival);
        break;
    case SCORE_INT:
        text_add(&text, "%d language%s", row->int_languages, plural(row->int_languages));
        break;
    case SCORE_WIS:
        add_figure(&text, "to saves against mind magic", row->wis_save);
        break;
    case SCORE_CHA:
        text_add(&text, "%d %s", row->cha_henchmen,
                 row->cha_henchmen == 1 ? "henchman" : "henchmen");
        add_figure(&text, "loyalty", row->cha_loyalty);
        add_figure(&text, "reaction", row->cha_reaction);
        break;
    default:
        break;
    }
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
    if (sheet->tables->parts.abilities) {
        const char *gives = table_figures(sheet, score);
        bool drained = ability_harm(character, score).points > 0;
        if (*gives)
            row.why = drained ? FORMAT("%s; %s", row.why, gives) : gives;
        else if (!drained && score != SCORE_CEL)
            row.why = "no bonus or penalty";
        row.rule = drained ? row.rule : "E1";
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
