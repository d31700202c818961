/* The sheet: levels and experience. */
#include "luckbook/rules/sheet.h"
#include "sheet.h"

static const char *why_drained(Sheet *sheet)
{
    const Character *character = sheet->character;
    Text why = {.arena = sheet->arena};
    int by_spells =
        levels_drained(character) - character->drained.undead - character->drained.permanent;
    if (character->drained.undead > 0)
        text_join(&why, "; ", "%d back by waiting", character->drained.undead);
    if (by_spells > 0)
        text_join(&why, "; ", "%d when a spell ends", by_spells);
    if (character->drained.permanent > 0)
        text_join(&why, "; ", "%d only by restoration", character->drained.permanent);
    return text_string(&why);
}

/* As `set NAME class` takes them. */
static const char *typed_classes(Sheet *sheet)
{
    Text typed = {.arena = sheet->arena};
    for (int i = 0; i < sheet->character->classes.count; i++) {
        const ClassLevels *levels = &sheet->character->classes.items[i];
        text_join(&typed, i > 0 && levels[-1].former ? "," : "/", "%s:%d", levels->name,
                  levels->gains.count);
    }
    return text_string(&typed);
}

/* As `set NAME xp` takes it. */
static const char *typed_xp(Sheet *sheet)
{
    Text typed = {.arena = sheet->arena};
    for (int i = 0; i < sheet->character->classes.count; i++)
        if (!sheet->character->classes.items[i].former)
            text_join(&typed, "/", "%d", sheet->character->classes.items[i].xp);
    return text_string(&typed);
}

static void add_level(Sheet *sheet, const ClassLevels *levels, int effective)
{
    int level = levels->gains.count;
    SheetRow row = {text_capitalized(sheet->arena, levels->name),
                    FORMAT("%d", level),
                    levels->former ? "a former class, which gets no more experience" : NULL,
                    levels->former ? "X2" : "X1",
                    "class",
                    .field_value = typed_classes(sheet)};
    if (effective < level) {
        row.value = FORMAT(WARN "%d" DIM " (%d)" PLAIN, effective, level);
        row.why = FORMAT("drained from %d", level);
        row.rule = "L4";
    }
    sheet_add(sheet, row);
}

static void add_experience(Sheet *sheet, const ClassLevels *levels)
{
    SheetRow row = {"XP",
                    FORMAT("%d", levels->xp),
                    FORMAT("earned as %s", levels->name),
                    .rule = "X2",
                    .field = "xp",
                    .field_value = typed_xp(sheet)};
    sheet_add(sheet, row);
    int next = levels->gains.count + 1;
    if (next > sheet->tables->level.most)
        return;
    int needed = xp_for_level(class_of(sheet->tables, levels), next);
    /* To a seat, a level that is due looks the same as one that was drained in secret. */
    if (sheet->state->veiled && levels->xp >= needed)
        return;
    row.label = FORMAT("To level %d", next);
    row.value = FORMAT("%d", max_int(0, needed - levels->xp));
    row.why = FORMAT("%s %d comes at %d XP", levels->name, next, needed);
    row.field = row.field_value = NULL;
    sheet_add(sheet, row);
}

void section_levels(Sheet *sheet)
{
    const Character *character = sheet->character;
    for (int i = 0; i < character->classes.count; i++) {
        const ClassLevels *levels = &character->classes.items[i];
        add_level(sheet, levels, sheet->figures->effective_levels.items[i]);
        if (!levels->former)
            add_experience(sheet, levels);
    }
    if (levels_drained(character) > 0)
        sheet_add(sheet, (SheetRow){"Drained", FORMAT("%d", levels_drained(character)),
                                    why_drained(sheet), .rule = "L3"});
    if (character->hit_die_fraction > 0)
        sheet_add(sheet, (SheetRow){"Hit Dice", FORMAT("1/%d", character->hit_die_fraction),
                                    "it fights and saves at level 0", .rule = "X1"});
    if (character->hit_dice > 0)
        sheet_add(sheet, (SheetRow){"Hit Dice",
                                    character->hit_dice_bonus ? FORMAT("%d%+d", character->hit_dice,
                                                                       character->hit_dice_bonus)
                                                              : FORMAT("%d", character->hit_dice),
                                    .rule = "X1"});
}
