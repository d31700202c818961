/* The sheet: a line for each weapon that he carries. */
#include "sheet.h"

static const char *damage_text(Sheet *sheet, const WeaponFigures *weapon)
{
    if (!weapon->damage)
        return "no dice";
    return text_equal(weapon->damage, weapon->damage_large)
               ? weapon->damage
               : FORMAT("%s" DIM "/%s" PLAIN, weapon->damage, weapon->damage_large);
}

static const char *state_text(Sheet *sheet, const WeaponFigures *weapon)
{
    Text text = {.arena = sheet->arena};
    const Item *ammunition = weapon->wielding.ammunition;
    if (weapon->in_hand)
        text_add(&text, ", in hand");
    if (ammunition)
        text_add(&text, ", %s%d left" PLAIN, ammunition->count ? "" : WARN, ammunition->count);
    return text_string(&text);
}

static void explain_damage(Text *why, const WeaponFigures *weapon)
{
    const char *dice = weapon_dice(weapon->wielding, SIZE_M);
    const char *parts = sum_text(weapon->damage_bonus);
    /* On a seat's sheet, a secret effect leaves a sum without words. */
    if (!dice || (!*parts && weapon->damage_bonus.parts.count > 0))
        return;
    const Item *ammunition = weapon->wielding.ammunition;
    text_add(why, "; damage %s", weapon->damage);
    if (*parts)
        text_add(why, ": %s", dice);
    if (ammunition && !weapon->wielding.weapon->figures.damage)
        text_add(why, " from %s", ammunition->name);
    if (*parts)
        text_add(why, ", %s", parts);
    if (!text_equal(weapon->damage, weapon->damage_large))
        text_add(why, "; %s against size L or more", weapon->damage_large);
}

/* A dagger's line is for melee, so throwing it is told here. */
static void explain_range(Sheet *sheet, Text *why, Wielding wielding)
{
    const Figures *figures = &wielding.weapon->figures;
    if (wielding.reach == MELEE && figures->shots > 0) {
        WeaponFigures thrown =
            view_weapon(sheet->arena, sheet->tables, sheet->character,
                        wielding_of(sheet->arena, sheet->character, wielding.weapon, true));
        text_add(why, "; thrown, THAC0 %d, %s, %s a round", thrown.thac0.total,
                 thrown.damage ? thrown.damage : "no dice",
                 rate_text(sheet->arena, thrown.rate.total));
    }
    if (figures->range)
        text_add(why, "; range %s yards", figures->range);
}

static const char *why_weapon(Sheet *sheet, const WeaponFigures *weapon)
{
    Text why = {.arena = sheet->arena};
    const char *parts = sum_text(weapon->thac0);
    text_add(&why, "THAC0 %d%s%s", weapon->thac0.total, *parts ? ": " : "", parts);
    explain_damage(&why, weapon);
    text_add(&why, "; %s a round: %s", rate_text(sheet->arena, weapon->rate.total),
             sum_text(weapon->rate));
    explain_range(sheet, &why, weapon->wielding);
    if (sheet->tables->combat.speed)
        text_add(&why, "; speed %d", weapon->wielding.weapon->figures.speed);
    return text_string(&why);
}

static const char *to_hit_text(Sheet *sheet, Sum thac0)
{
    const char *ink = thac0.drained ? WARN : "";
    if (sheet->tables->combat.ascending_ac)
        return FORMAT("%s%+3d" PLAIN " to hit", ink, ac_as_written(sheet->tables, thac0.total));
    return FORMAT("THAC0 %s%2d" PLAIN, ink, thac0.total);
}

void section_weapons(Sheet *sheet)
{
    for (int i = 0; i < sheet->figures->weapons.count; i++) {
        const WeaponFigures *weapon = &sheet->figures->weapons.items[i];
        const char *name = weapon->wielding.weapon->name;
        const char *value = FORMAT(
            "%s, %s, %s a round%s", to_hit_text(sheet, weapon->thac0), damage_text(sheet, weapon),
            rate_text(sheet->arena, weapon->rate.total), state_text(sheet, weapon));
        sheet_add(sheet, (SheetRow){name, value, why_weapon(sheet, weapon), "I3",
                                    .field_value = name, .edit = EDIT_ATTACK});
    }
}
