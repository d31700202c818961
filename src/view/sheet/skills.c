/* The sheet: skills, proficiencies, turning and the feats of part E. */
#include "luckbook/rules/training.h"
#include "sheet.h"

static void add_test(Sheet *sheet, Test test)
{
    static const char *const RULES[] = {
        [TEST_SKILL] = "P3", [TEST_PROFICIENCY] = "P2", [TEST_FEAT] = "E1"};
    const Character *character = sheet->character;
    Sum sum = test_sum(sheet->arena, sheet->tables, character, test);
    SheetRow row = {test_title(character, test), .rule = RULES[test.kind],
                    .field_value = test_word(character, test), .edit = EDIT_ROLL_SKILL};
    if (sum.total == UNKNOWN_SCORE) {
        row.value = DIM " ?" PLAIN;
        row.why = FORMAT("%s is unknown", ABILITY_TITLES[test_ability(character, test)]);
        sheet_add(sheet, row);
        return;
    }
    row.value = FORMAT("%s%2d%s" PLAIN, sum.drained ? WARN : "", sum.total,
                       test_is_percentile(test) ? "%" : " on d20");
    row.why = sum.start || sum.parts.count > 0 ? sum_text(sum) : "as written in";
    int cap = test.kind == TEST_SKILL ? skill_ceiling(sheet->tables, character, (Skill)test.which)
                                      : sum.total;
    if (cap < sum.total) {
        row.value = FORMAT("%s, " WARN "now %d%%" PLAIN, row.value, cap);
        row.why = FORMAT("%s; his hit points cap it (C3)", row.why);
    }
    sheet_add(sheet, row);
}

static void add_tests(Sheet *sheet, Tests tests, TestKind kind)
{
    for (int i = 0; i < tests.count; i++)
        if (tests.items[i].kind == kind)
            add_test(sheet, tests.items[i]);
}

static void add_points(Sheet *sheet)
{
    int waiting = skill_points_waiting(sheet->tables, sheet->character);
    if (waiting > 0)
        sheet_add(sheet, (SheetRow){"Skill points", FORMAT(WARN "%d to spend" PLAIN, waiting),
                                    FORMAT("at most %d in all in one skill",
                                           most_points_in_a_skill(sheet->tables, sheet->character)),
                                    "P3", .edit = EDIT_RAISE_SKILL});
    else if (waiting < 0)
        sheet_add(sheet,
                  (SheetRow){"Skill points", FORMAT(WARN "%d too many" PLAIN, -waiting),
                             "more than his levels have brought", "P3", .edit = EDIT_RAISE_SKILL});
}

/* Of the rows that he destroys, only the last is worth its room. */
static const char *chart_text(Sheet *sheet, int level)
{
    const Tables *tables = sheet->tables;
    Text text = {.arena = sheet->arena};
    for (int i = 0; i < tables->undead.count; i++) {
        const TurningRow *row = &tables->undead.items[i];
        int cell = turning_cell(sheet->arena, tables, row, level);
        bool outdone = cell < CHART_TURNS && i + 1 < tables->undead.count &&
                       turning_cell(sheet->arena, tables, row + 1, level) == cell;
        if (cell != CHART_CANNOT && !outdone)
            text_join(&text, ", ", "%s%s %s", i > 0 && text.length == 0 ? "up to " : "", row->name,
                      turning_cell_text(sheet->arena, cell));
    }
    return text_string(&text);
}

static void add_turning(Sheet *sheet)
{
    Sum level = turning_level_sum(sheet->arena, sheet->tables, sheet->character);
    if (level.total > 0)
        sheet_add(sheet,
                  (SheetRow){"Turn undead",
                             FORMAT("%slevel %d" PLAIN, level.drained ? WARN : "", level.total),
                             FORMAT("%s; %s", sum_text(level), chart_text(sheet, level.total)),
                             "P5", .edit = EDIT_TURN_UNDEAD});
}

/* Until he has used one, only the base game's own sheet counts them. */
static void add_slots(Sheet *sheet, SlotKind kind)
{
    Sum slots = slots_sum(sheet->arena, sheet->tables, sheet->character, kind);
    int used = slots_used(sheet->tables, sheet->character, kind);
    if (slots.total == 0 ||
        (used == 0 && (!sheet->tables->parts.abilities || sheet->character->npc)))
        return;
    const char *left = used > slots.total ? FORMAT(WARN "%d over" PLAIN, used - slots.total)
                                          : FORMAT("%d free", slots.total - used);
    bool weapons = kind == SLOTS_WEAPON;
    sheet_add(sheet, (SheetRow){weapons ? "Weapon slots" : "Other slots",
                                FORMAT("%d used, %s", used, left), sum_text(slots), "P1",
                                .edit = weapons ? EDIT_ADD_SKILL : EDIT_LEARN_SKILL});
}

static void add_weapons(Sheet *sheet)
{
    for (int i = 0; i < sheet->character->proficiencies.count; i++) {
        const Proficiency *learned = &sheet->character->proficiencies.items[i];
        int slots = slots_taken_by(sheet->tables, sheet->character, learned);
        if (learned->weapon)
            sheet_add(sheet, (SheetRow){text_capitalized(sheet->arena, learned->name),
                                        learned->specialist ? "specialist" : "proficient",
                                        FORMAT("%d slot%s", slots, plural(slots)), "P1",
                                        .field_value = learned->name, .edit = EDIT_DROP_SKILL});
    }
}

void section_skills(Sheet *sheet)
{
    Tests tests = tests_open_to(sheet->arena, sheet->tables, sheet->character);
    add_points(sheet);
    add_tests(sheet, tests, TEST_SKILL);
    add_turning(sheet);
    add_slots(sheet, SLOTS_WEAPON);
    add_weapons(sheet);
    add_slots(sheet, SLOTS_OTHER);
    add_tests(sheet, tests, TEST_PROFICIENCY);
    add_tests(sheet, tests, TEST_FEAT);
}
