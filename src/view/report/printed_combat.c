/* The printed sheet: Armor Class, saves, weapons, and the rows that a d20 is read against. */
#include "luckbook/rules/training.h"
#include "printed.h"

enum { WORST_AC = 10, BEST_AC = -10 };

static const char *const SAVE_TITLES[SAVE_COUNT] = {"Paralysis, poison, death", "Rod, staff, wand",
                                                    "Petrify, polymorph", "Breath weapon", "Spell"};

static void put_rating(Printed *sheet, const char *shape, const char *title, const char *value,
                       const char *why)
{
    PUT("<li><b class=\"box $\">$</b><div><strong>$</strong> <small>$</small></div></li>\n", shape,
        value, title, why);
}

static void put_saves(Printed *sheet)
{
    SheetSection *saves = &sheet->sections[SECTION_SAVES];
    PUT("<section class=saves><h2>Saving throws</h2><ul class=boxes>");
    for (Save save = 0; save < SAVE_COUNT; save++)
        PUT("<li><b class=box>$</b><div>$</div></li>\n",
            take_field(sheet, SECTION_SAVES, SAVE_WORDS[save]).value, SAVE_TITLES[save]);
    for (const SheetRow *row = saves->rows.items; saves->rows.count > 0; saves->rows.count--, row++)
        PUT("<li><b class=\"box bare\">$</b><small>$</small></li>\n", row->value,
            row->why ? row->why : row->label);
    PUT("</ul></section>\n");
}

void html_defences(Printed *sheet)
{
    Arena *arena = sheet->arena;
    const Tables *tables = sheet->tables;
    SheetRow armor = take_field(sheet, SECTION_COMBAT, "ac");
    SheetRow thac0 = take_field(sheet, SECTION_COMBAT, "thac0");
    Sum move = move_sum(arena, tables, sheet->character);
    take_field(sheet, SECTION_GEAR, "move");
    int unaware = armor_class_sum(TOTAL_ONLY, tables, sheet->character, UNAWARE).total;
    int behind = armor_class_sum(TOTAL_ONLY, tables, sheet->character, BACKSTABBED).total;
    Text parts = {.arena = arena};
    text_add(&parts, "%s", sum_text(sheet->figures.armor_class));
    if (unaware != sheet->figures.armor_class.total)
        text_join(&parts, "; ", "unaware\u00a0%d", ac_as_written(tables, unaware));
    if (behind != unaware)
        text_join(&parts, "; ", "backstabbed\u00a0%d", ac_as_written(tables, behind));

    PUT("<section class=ratings><h2>Combat</h2><ul class=boxes>");
    put_rating(sheet, "armor", armor.label, armor.value, text_string(&parts));
    put_rating(sheet, "", thac0.label, thac0.value, thac0.why);
    if (tables->parts.load || sheet->character->move > 0)
        put_rating(sheet, "", "Movement", NUMBER(move.total), sum_text(move));
    PUT("</ul></section>\n");
    put_saves(sheet);
}

static void put_weapon(Printed *sheet, const WeaponFigures *weapon, const char *name)
{
    const Tables *tables = sheet->tables;
    const Figures *figures = &weapon->wielding.weapon->figures;
    int thac0 = weapon->thac0.total;
    PUT("<tr><th>$<td>$<td><b>$</b><td><b>$</b><td>$<td>$", name,
        rate_text(sheet->arena, weapon->rate.total),
        tables->combat.ascending_ac ? FORMAT("%+d", ac_as_written(tables, thac0)) : NUMBER(thac0),
        text_or_empty(weapon->damage), text_or_empty(weapon->damage_large),
        weapon->wielding.reach == MELEE ? "" : text_or_empty(figures->range));
    if (tables->combat.speed)
        PUT("<td>$", NUMBER(figures->speed));
    PUT("<td class=why><small>$</small></tr>\n", sum_text(weapon->thac0));
}

bool is_also_thrown(const WeaponFigures *weapon)
{
    return weapon->wielding.reach == MELEE && weapon->wielding.weapon->figures.shots > 0;
}

/* Gives how many lines it took. */
static int put_uses_of(Printed *sheet, const WeaponFigures *weapon)
{
    const Item *item = weapon->wielding.weapon;
    put_weapon(sheet, weapon, item->name);
    if (!is_also_thrown(weapon))
        return 1;
    WeaponFigures thrown = view_weapon(sheet->arena, sheet->tables, sheet->character,
                                       wielding_of(sheet->arena, sheet->character, item, true));
    put_weapon(sheet, &thrown, DIM "\u2003thrown");
    return 2;
}

void html_weapons(Printed *sheet)
{
    const Tables *tables = sheet->tables;
    int backstab = backstab_factor(tables, sheet->character);
    sheet->sections[SECTION_WEAPONS].rows.count = 0;
    PUT("<section><div class=wide><table class=weapons><thead><tr><th><h2>Weapons</h2><th>Attacks"
        "<th>$<th>Damage<th>vs. large<th>Range",
        tables->combat.ascending_ac ? "To hit" : "THAC0");
    if (tables->combat.speed)
        PUT("<th>Speed");
    PUT("<th class=why>$</tr></thead>\n",
        backstab > 1
            ? FORMAT(STRONG "Backstab: %+d to hit, dice ×%d", tables->arms.backstab_hit, backstab)
            : "");
    int lines = 0;
    for (int i = 0; i < sheet->figures.weapons.count; i++)
        lines += put_uses_of(sheet, &sheet->figures.weapons.items[i]);
    for (int blank = max_int(1, LEAST_WEAPON_LINES - lines); blank > 0; blank--)
        PUT(tables->combat.speed ? "<tr><th><td><td><td><td><td><td><td class=why></tr>\n"
                                 : "<tr><th><td><td><td><td><td><td class=why></tr>\n");
    PUT("</table></div>");
    html_supplies(sheet);
    PUT("</section>\n");
}

/* A 1 always misses, and the die's highest face always hits. */
static void put_to_hit_row(Printed *sheet, const char *name, int thac0)
{
    PUT("<tr><th>$", name);
    for (int ac = WORST_AC; ac >= BEST_AC; ac--)
        PUT("<td>$", NUMBER(clamp_int(thac0 - ac, 2, sheet->tables->combat.die)));
    PUT("</tr>\n");
}

/* Weapons that hit alike share a row. */
static void put_weapons_to_hit(Printed *sheet)
{
    Weapons weapons = sheet->figures.weapons;
    for (int i = 0, rows = 0; i < weapons.count && rows < MOST_TO_HIT_ROWS; i++) {
        int thac0 = weapons.items[i].thac0.total;
        Text names = {.arena = sheet->arena};
        int first = i;
        for (int other = 0; other < weapons.count; other++) {
            if (weapons.items[other].thac0.total != thac0)
                continue;
            first = min_int(first, other);
            text_join(&names, ", ", "%s", weapons.items[other].wielding.weapon->name);
        }
        if (first == i) {
            put_to_hit_row(sheet, text_string(&names), thac0);
            rows++;
        }
    }
}

void html_to_hit(Printed *sheet)
{
    const Tables *tables = sheet->tables;
    PUT("<section class=wide><table class=chart><thead><tr><th><h2>To hit AC</h2>");
    for (int ac = WORST_AC; ac >= BEST_AC; ac--)
        PUT("<th>$", NUMBER(ac_as_written(tables, ac)));
    PUT("</tr></thead>\n");
    put_weapons_to_hit(sheet);
    if (sheet->figures.weapons.count == 0) {
        int melee = attack_thac0_sum(TOTAL_ONLY, tables, sheet->character, MELEE).total;
        int missile = attack_thac0_sum(TOTAL_ONLY, tables, sheet->character, MISSILE).total;
        put_to_hit_row(sheet, melee == missile ? "any attack" : "melee", melee);
        if (melee != missile)
            put_to_hit_row(sheet, "missile", missile);
    }
    PUT("</table></section>\n");
}

static bool is_turning(const SheetRow *row)
{
    return row->edit == EDIT_TURN_UNDEAD;
}

void html_turning(Printed *sheet)
{
    const Tables *tables = sheet->tables;
    SheetRow turning = take_row(sheet, SECTION_SKILLS, is_turning);
    if (!turning.label)
        return;
    int level = turning_level_sum(TOTAL_ONLY, tables, sheet->character).total;
    PUT("<section class=wide><table class=\"chart turning\"><thead><tr><th><h2>$</h2>",
        turning.label);
    for (int i = 0; i < tables->undead.count; i++)
        PUT("<th>$", tables->undead.items[i].name);
    PUT("</tr></thead>\n<tr><th>$", turning.value);
    for (int i = 0; i < tables->undead.count; i++)
        PUT("<td>$",
            turning_cell_text(sheet->arena,
                              turning_cell(sheet->arena, tables, &tables->undead.items[i], level)));
    PUT("</tr></table><small>That number or more on d20 turns $ of them. T turns, D destroys, and "
        "D* destroys $ more.</small></section>\n",
        tables->turning.affected, tables->turning.more);
}
