/* The sheet: the scores, and what derives from them. */
#include "luckbook/rules/sheet.h"
#include "sheet.h"

/* "14 +1 (17)": the value now, its modifier, and the true value if that differs. */
static const char *figures(Sheet *sheet, Score ability)
{
    int now = ability_now(sheet->tables, sheet->character, ability);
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

/* "DEX 16" */
static const char *named(Sheet *sheet, Score score)
{
    return FORMAT("%s %d", SCORE_LABELS[score],
                  ability_now(sheet->tables, sheet->character, score));
}

static const char *origin(Sheet *sheet, Score ability)
{
    const Tables *tables = sheet->tables;
    const Character *character = sheet->character;
    if (ability == SCORE_SPD)
        return FORMAT("base %d, with %s and %s", tables->speed.base, named(sheet, SCORE_DEX),
                      named(sheet, SCORE_CEL));
    const char *first = named(sheet, tables->ability.blend[ability][0]);
    if (ability == SCORE_MAN)
        return FORMAT("from %s and %s, at caster level %d", first,
                      named(sheet, tables->mana.second[character->caster]),
                      caster_level(tables, character));
    const char *blend =
        FORMAT("from %s and %s", first, named(sheet, tables->ability.blend[ability][1]));
    const Lineage *lineage = tables_lineage(tables, character->lineage);
    if (ability == SCORE_PER && lineage && lineage->perception != 0)
        return FORMAT("%s, %+d as %s", blend, lineage->perception, lineage->name);
    return blend;
}

void sheet_add_derived(Sheet *sheet, Score ability)
{
    if (ability_now(sheet->tables, sheet->character, ability) == UNKNOWN_SCORE)
        return;
    SheetRow row = {ABILITY_TITLES[ability],
                    figures(sheet, ability),
                    origin(sheet, ability),
                    ability == SCORE_SPD ? "S5" : "S4",
                    .field_value = ABILITY_WORDS[ability],
                    .edit = EDIT_DAMAGE_ABILITY};
    int damage = ability_harm(sheet->character, ability).points;
    if (damage > 0) {
        row.why = FORMAT("%s; %d %s", row.why, damage, ability == SCORE_MAN ? "spent" : "damage");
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
