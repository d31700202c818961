/* The sheet: Armor Class, attacks and saves. */
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "sheet.h"

static void add_bonus(Sheet *sheet, const char *label, Sum bonus, const char *rule)
{
    const char *why = sum_text(bonus);
    if (bonus.parts.count > 0)
        sheet_add(sheet,
                  (SheetRow){label, FORMAT("%+d", bonus.total), *why ? why : NULL, .rule = rule});
}

/* `typed` is what a correction starts from. */
static void add_rating(Sheet *sheet, const char *label, const char *field, Sum rating,
                       const char *why, int typed)
{
    const char *rule =
        sheet->tables->parts.abilities && sheet->character->hit_dice > 0 ? "E5" : "X1";
    sheet_add_number(sheet,
                     (SheetRow){label, .why = why, .rule = rule, .field = field,
                                .field_value = FORMAT("%d", typed)},
                     rating.drained ? WARN : "", rating.total);
}

static const char *armor_rule(const Sheet *sheet)
{
    return sheet->tables->parts.abilities || armor_worn(sheet->character) ? "I2" : "S9";
}

static void add_armor_class(Sheet *sheet)
{
    const Tables *tables = sheet->tables;
    Sum ac = sheet->figures->armor_class;
    const char *why = FORMAT("%s%s%s is better", sum_text(ac), *sum_text(ac) ? "; " : "",
                             tables->combat.ascending_ac ? "higher" : "lower");
    sheet_add_number(sheet,
                     (SheetRow){"Armor Class", .why = why, .rule = armor_rule(sheet), .field = "ac",
                                .field_value = FORMAT("%d", ac_as_typed(tables, sheet->character))},
                     "", sheet->figures->ac_written);
}

static const char *why_shield(Sheet *sheet, const Shield *shield)
{
    ShieldState state = shield_state(sheet->tables, sheet->character);
    if (state != SHIELD_SOUND)
        return state == SHIELD_WORN ? "worn out: no roll until it is repaired" : "shattered";
    const char *roll = FORMAT("stops a hit on %d+ of d%d", shield->stops_from, shield->die);
    if (shield->wear == WEAR_DENTS)
        return FORMAT("%s; %d of %d stops used", roll, sheet->character->shield.stops, shield->die);
    return shield->wear == WEAR_SHATTERS ? FORMAT("%s, and shatters", roll) : roll;
}

static void add_shield(Sheet *sheet)
{
    const Character *character = sheet->character;
    const Shield *shield =
        character->shield.kind ? tables_shield(sheet->tables, character->shield.kind) : NULL;
    bool sound = shield && shield_state(sheet->tables, character) == SHIELD_SOUND;
    if (shield)
        sheet_add(sheet, (SheetRow){"Shield", FORMAT("%s%s" PLAIN, sound ? "" : WARN, shield->name),
                                    why_shield(sheet, shield), "W1", .notable = !sound});
    if (character->shield.splinters > 0)
        sheet_add(sheet, (SheetRow){"Splinters", FORMAT("%2d", character->shield.splinters),
                                    FORMAT("each stabs once, for %s",
                                           sheet->tables->combat.splinter_damage),
                                    .rule = "W2"});
}

static void add_own_attacks(Sheet *sheet)
{
    const Character *character = sheet->character;
    if (character->attacks)
        sheet_add(
            sheet,
            (SheetRow){"Attacks",
                       character->traits.attack_names
                           ? named_attacks(sheet->arena, character->attacks, &character->traits)
                           : character->attacks,
                       "the damage of each", "X4", "attacks", .field_value = character->attacks});
    if (character->drains > 0)
        sheet_add_number(
            sheet,
            (SheetRow){"Drains", .why = "levels, with each hit", .rule = "L3", .field = "drains"},
            WARN, character->drains);
}

static void add_to_hit(Sheet *sheet)
{
    Arena *arena = sheet->arena;
    const Tables *tables = sheet->tables;
    const Character *character = sheet->character;
    Sum thac0 = sheet->figures->thac0;
    add_rating(sheet, "THAC0", "thac0", thac0, sum_text(thac0), thac0.total);
    if (tables->combat.ascending_ac)
        sheet_add(sheet,
                  (SheetRow){"Base attack", FORMAT("%+d", ac_as_written(tables, thac0.total)),
                             FORMAT("THAC0 %d, against ascending AC", thac0.total), .rule = "X4"});
    /* Each weapon's own line has these counted in. */
    if (tables->parts.abilities && sheet->figures->weapons.count > 0)
        return;
    const char *rule = tables->parts.abilities ? "E1" : "S9";
    add_bonus(sheet, "Melee hit", hit_bonus_sum(arena, tables, character, MELEE), rule);
    add_bonus(sheet, "Melee damage", damage_bonus_sum(arena, tables, character, MELEE), rule);
    add_bonus(sheet, "Missile hit", hit_bonus_sum(arena, tables, character, MISSILE), rule);
}

void section_combat(Sheet *sheet)
{
    add_armor_class(sheet);
    add_shield(sheet);
    add_own_attacks(sheet);
    add_to_hit(sheet);
    sheet_add_traits(sheet);
    sheet_add_derived(sheet, SCORE_SPD);
    sheet_add_derived(sheet, SCORE_MAN);
}

/* The bonus goes on the die and has its own row, so the two are put together here. */
static const char *why_save(Sheet *sheet, Sum save, Sum bonus)
{
    if (bonus.total == 0 || !*sum_text(bonus))
        return sum_text(save);
    Text why = {.arena = sheet->arena};
    text_add(&why, "%s", sum_text(save));
    text_join(&why, "; ", "needs %d on the die, with %s", save.total - bonus.total,
              sum_text(bonus));
    return text_string(&why);
}

void section_saves(Sheet *sheet)
{
    const Sum *saves = sheet->figures->saves;
    Sum bonus = save_bonus_sum(sheet->arena, sheet->tables, sheet->character);
    for (Save save = 0; save < SAVE_COUNT; save++)
        add_rating(sheet, text_capitalized(sheet->arena, SAVE_WORDS[save]), SAVE_WORDS[save],
                   saves[save], why_save(sheet, saves[save], bonus),
                   save_sum(TOTAL_ONLY, sheet->tables, sheet->character, save).total);
    add_bonus(sheet, "Bonus", bonus, "X4");
}
