/* The sheet: the consciousness field, what is open to an adept, and charms. */
#include "luckbook/rules/adept.h"
#include "sheet.h"

void section_field(Sheet *sheet)
{
    const Character *character = sheet->character;
    if (character->dead)
        return;
    sheet_add(sheet, (SheetRow){"Senses", FORMAT("%d%%", sense_chance(sheet->tables, character)),
                                "1% for each hit point", "C1", .edit = EDIT_SENSE});
    sheet_add(sheet,
              (SheetRow){"Stealth cap", FORMAT("%d%%", stealth_cap(sheet->tables, character)),
                         FORMAT("%d less hit points, whatever the skill",
                                sheet->tables->consciousness.stealth_base),
                         "C3", .edit = EDIT_STEALTH});
    for (int i = 0; i < character->fight.readings.count; i++) {
        const Reading *reading = &character->fight.readings.items[i];
        sheet_add(sheet, (SheetRow){FORMAT("Read %s", reading->sort), FORMAT("%+d", reading->bonus),
                                    "to damage, until the fight ends", "C2", .edit = EDIT_READ});
    }
}

/* What he can't pay alone stands out. */
static const char *price_text(Sheet *sheet, int price)
{
    return FORMAT("%s%d hp" PLAIN, price > hp_to_spend(sheet->character) ? WARN : "", price);
}

static int levels_open(Sheet *sheet, Numbers opening)
{
    int open = 0;
    while (open < opening.count &&
           opening.items[open] <= adept_level(sheet->tables, sheet->character))
        open++;
    return open;
}

static void add_effects(Sheet *sheet)
{
    const Tables *tables = sheet->tables;
    Magic kind = sheet->character->adept.kind;
    if (has_yet_to_choose(tables, sheet->character))
        sheet_add(sheet,
                  (SheetRow){"Kind", WARN "choose" PLAIN, "arcane or divine, before any effect",
                             "F1", .edit = EDIT_CHOOSE});
    else if (kind != MAGIC_NONE)
        sheet_add(sheet, (SheetRow){"Kind", MAGIC_WORDS[kind], "anti-magic doesn't stop it", "F1",
                                    .edit = EDIT_CHOOSE});
    for (int level = 0; level < levels_open(sheet, tables->adept.effect_levels); level++)
        sheet_add(sheet,
                  (SheetRow){level == 0 ? "Cantrip" : FORMAT("Effect %d", level),
                             price_text(sheet, price_at(tables->adept.price, level)), .rule = "F2",
                             .field_value = FORMAT("%d", level), .edit = EDIT_WORK_EFFECT});
}

static void add_art(Sheet *sheet, Art art, SheetRow row)
{
    row.rule = ARTS[art].rule;
    if (art_is_open(sheet->tables, sheet->character, art))
        sheet_add(sheet, row);
}

static void add_arts(Sheet *sheet)
{
    const Tables *tables = sheet->tables;
    const Character *adept = sheet->character;
    sheet_add(sheet, (SheetRow){"Sink", FORMAT("to %d", -deepest_sinking(tables, adept)),
                                "to 0 at will; lower takes a CHA check", "F3", .edit = EDIT_SINK});
    add_art(
        sheet, ART_BORROW,
        (SheetRow){"Borrow", "open", "allies' hit points, towards an effect", .edit = EDIT_BORROW});
    Theft theft = theft_of(tables, adept);
    add_art(sheet, ART_STEAL,
            (SheetRow){"Steal", theft.dice, FORMAT("by a touch at %+d", theft.bonus),
                       .edit = EDIT_STEAL});
    add_art(sheet, ART_LEND,
            (SheetRow){"Lend", "any hp",
                       FORMAT("until dawn; it takes %d turn%s", tables->adept.lend_turns,
                              plural(tables->adept.lend_turns)),
                       .edit = EDIT_LEND});
    add_art(sheet, ART_HEAL,
            (SheetRow){"Heal", healing_dice(sheet->arena, tables, adept),
                       FORMAT("or T %s, D all; harms undead", tables->adept.turned_healing),
                       .edit = EDIT_HEAL_OR_DISRUPT});
    add_art(sheet, ART_HEAL,
            (SheetRow){"Heals today", FORMAT("%d", healings_today(sheet->state, adept)),
                       "as often as a cleric may turn", .edit = EDIT_HEAL_OR_DISRUPT});
    for (Art art = ART_FIXED_FIELD; art < ART_COUNT; art++)
        add_art(sheet, art,
                (SheetRow){text_capitalized(sheet->arena, ARTS[art].power), "open",
                           "at the DM's price", .field_value = ARTS[art].power,
                           .edit = EDIT_POWER});
}

void section_adept(Sheet *sheet)
{
    const Tables *tables = sheet->tables;
    if (adept_level(tables, sheet->character) == 0)
        return;
    add_effects(sheet);
    add_arts(sheet);
    int open = levels_open(sheet, tables->charm.levels);
    if (open > 0)
        sheet_add(sheet, (SheetRow){"Make charms", FORMAT("up to %d", open - 1),
                                    FORMAT("%d gp for each level, and all hp",
                                           tables->charm.gold_per_level),
                                    "F8", .edit = EDIT_MAKE_CHARM});
}

void section_charms(Sheet *sheet)
{
    for (int i = 0; i < sheet->character->charms.count; i++) {
        const Charm *charm = &sheet->character->charms.items[i];
        sheet_add(sheet,
                  (SheetRow){charm->spell,
                             price_text(sheet, price_at(sheet->tables->charm.price, charm->level)),
                             FORMAT("a charm of level %d", charm->level), "F9",
                             .field_value = charm->spell, .edit = EDIT_USE_CHARM});
    }
}
