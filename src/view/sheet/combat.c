/* The sheet: Armor Class, attacks and saves. */
#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "sheet.h"

/* A bonus, with the parts that make it up. */
typedef struct {
    int total;
    const char *parts; /* "Prowess +1, bless +1"; NULL if there are none */
} Sum;

static Sum plus(Sheet *sheet, Sum sum, const char *name, int amount)
{
    if (amount == 0)
        return sum;
    const char *part = FORMAT("%s %+d", name, amount);
    return (Sum){sum.total + amount, sum.parts ? FORMAT("%s, %s", sum.parts, part) : part};
}

static Sum from_effects(Sheet *sheet, Bonus bonus)
{
    Sum sum = {0};
    for (int i = 0; i < sheet->character->effects.count; i++) {
        const Effect *effect = &sheet->character->effects.items[i];
        sum = plus(sheet, sum, effect->name, effect->bonus[bonus]);
    }
    return sum;
}

static Sum with_optional(Sheet *sheet, Bonus bonus, Score ability)
{
    return plus(sheet, from_effects(sheet, bonus), ABILITY_TITLES[ability],
                optional_modifier(sheet->tables, sheet->character, ability));
}

static Sum with_modifier(Sheet *sheet, Sum sum, Score score)
{
    return plus(sheet, sum, SCORE_LABELS[score],
                modifier_now(sheet->tables, sheet->character, score));
}

static void add_sum(Sheet *sheet, const char *label, Sum sum, const char *rule)
{
    if (sum.parts)
        sheet_add(sheet, (SheetRow){label, FORMAT("%+d", sum.total), sum.parts, .rule = rule});
}

static void add_rating(Sheet *sheet, const char *label, const char *field, Rating rating)
{
    Text why = {.arena = sheet->arena};
    if (rating.group)
        text_add(&why, "%s level %d", rating.group, rating.level);
    else
        text_add(&why, "level 0");
    bool drained = rating.level < rating.undrained_level;
    if (drained)
        text_add(&why, ", drained from %d", rating.undrained_level);
    if (rating.shift != 0)
        text_add(&why, ", %+d as written in", rating.shift);
    sheet_add_number(sheet,
                     (SheetRow){label, .why = text_string(&why), .rule = "X1", .field = field},
                     drained ? WARN : "", rating.value);
}

static void add_armor_class(Sheet *sheet)
{
    const Tables *tables = sheet->tables;
    int shift = sheet->character->shift.ac;
    Text why = {.arena = sheet->arena};
    text_add(&why, "%d %s", ac_as_written(tables, tables->combat.base_ac + shift),
             shift ? "as written in" : "unarmored");
    Sum bonus = plus(sheet, with_optional(sheet, BONUS_AC, SCORE_CEL), "shield",
                     shield_bonus(tables, sheet->character));
    if (bonus.parts)
        text_add(&why, ", with %s", bonus.parts);
    text_add(&why, "; %s is better", tables->combat.ascending_ac ? "higher" : "lower");
    sheet_add_number(sheet,
                     (SheetRow){"Armor Class", .why = text_string(&why), .rule = "S9",
                                .field = "ac",
                                .field_value = FORMAT("%d", ac_as_typed(tables, sheet->character))},
                     "", ac_as_written(tables, armor_class(tables, sheet->character)));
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
        sheet_add(sheet, (SheetRow){"Attacks", character->attacks, "the damage of each", "X4",
                                    "attacks", .field_value = character->attacks});
    if (character->drains > 0)
        sheet_add_number(
            sheet,
            (SheetRow){"Drains", .why = "levels, with each hit", .rule = "L3", .field = "drains"},
            WARN, character->drains);
}

void section_combat(Sheet *sheet)
{
    add_armor_class(sheet);
    add_shield(sheet);
    add_own_attacks(sheet);
    Rating thac0 = thac0_of(sheet->tables, sheet->character);
    add_rating(sheet, "THAC0", "thac0", thac0);
    if (sheet->tables->combat.ascending_ac)
        add_sum(sheet, "Base attack",
                (Sum){ac_as_written(sheet->tables, thac0.value),
                      FORMAT("THAC0 %d, against ascending AC", thac0.value)},
                "X4");
    Sum hit = with_optional(sheet, BONUS_HIT, SCORE_PRO);
    add_sum(sheet, "Melee hit", hit, "S9");
    add_sum(sheet, "Melee damage",
            with_modifier(sheet, from_effects(sheet, BONUS_DAMAGE), SCORE_STR), "S9");
    add_sum(sheet, "Missile hit", with_modifier(sheet, hit, SCORE_DEX), "S9");
    sheet_add_derived(sheet, SCORE_SPD);
    sheet_add_derived(sheet, SCORE_MAN);
}

void section_saves(Sheet *sheet)
{
    for (Save save = 0; save < SAVE_COUNT; save++)
        add_rating(sheet, text_capitalized(sheet->arena, SAVE_WORDS[save]), SAVE_WORDS[save],
                   save_of(sheet->tables, sheet->character, save));
    add_sum(sheet, "Bonus", from_effects(sheet, BONUS_SAVES), "X4");
}
