/* A character's sheet: sections of rows, each of which can say why it is what it is. */
#include "luckbook/rules/sheet.h"
#include "luckbook/model/games.h"
#include "sheet.h"

void sheet_add(Sheet *sheet, SheetRow row)
{
    if (rule_in_play(sheet->tables, row.rule))
        VEC_PUSH(sheet->arena, &sheet->section.rows, row);
}

void sheet_add_number(Sheet *sheet, SheetRow row, const char *ink, int number)
{
    if (!row.field_value)
        row.field_value = FORMAT("%d", number);
    row.value = FORMAT("%s%2d" PLAIN, ink, number);
    sheet_add(sheet, row);
}

static const char *subtitle(Arena *arena, const Character *character, const SheetFigures *figures)
{
    Text text = {.arena = arena};
    if (character->undead)
        text_add(&text, "undead");
    const char *calling = race_and_classes(arena, character);
    if (*calling)
        text_join(&text, " ", "%s", calling);
    if (character->npc)
        text_join(&text, " ", "NPC");
    if (figures->age_is_known)
        text_join(&text, ", ", "aged %d", figures->age);
    return text_string(&text);
}

static const struct {
    const char *title;
    void (*fill)(Sheet *sheet);
    SheetPage page;
    bool across;
} SECTIONS[SECTION_COUNT] = {
    [SECTION_WEAPONS] = {"Weapons", section_weapons, .page = SHEET_PAGE_FIGHT, .across = true},
    [SECTION_ABILITIES] = {"Abilities", section_abilities, .page = SHEET_PAGE_FIGHT},
    [SECTION_COMBAT] = {"Combat", section_combat, .page = SHEET_PAGE_FIGHT},
    [SECTION_SAVES] = {"Saves", section_saves, .page = SHEET_PAGE_FIGHT},
    [SECTION_HIT_POINTS] = {"Hit points", section_hit_points, .page = SHEET_PAGE_FIGHT},
    [SECTION_LUCK] = {"Luck", section_luck, .page = SHEET_PAGE_FIGHT},
    [SECTION_LIFE] = {"Life", section_life, .page = SHEET_PAGE_FIGHT},
    [SECTION_EFFECTS] = {"Effects", section_effects, .page = SHEET_PAGE_FIGHT},
    [SECTION_COMING_UP] = {"Coming up", section_coming_up, .page = SHEET_PAGE_FIGHT},
    [SECTION_COINS] = {"Coins", section_coins, .page = SHEET_PAGE_GEAR},
    [SECTION_GEAR] = {"Gear", section_gear, .page = SHEET_PAGE_GEAR},
    [SECTION_SKILLS] = {"Skills", section_skills, .page = SHEET_PAGE_SKILLS},
    [SECTION_FEATS] = {"Feats", section_feats, .page = SHEET_PAGE_SKILLS},
    [SECTION_ADEPT] = {"Field Adept", section_adept, .page = SHEET_PAGE_SKILLS},
    [SECTION_CHARMS] = {"Charms", section_charms, .page = SHEET_PAGE_SKILLS},
    [SECTION_DERIVED] = {"Derived", section_derived, .page = SHEET_PAGE_SKILLS},
    [SECTION_FIELD] = {"The field", section_field, .page = SHEET_PAGE_SKILLS},
    [SECTION_LEVELS] = {"Levels", section_levels, .page = SHEET_PAGE_HISTORY},
    [SECTION_AGE] = {"Age", section_age, .page = SHEET_PAGE_HISTORY},
    [SECTION_ABOUT] = {"About", section_about, .page = SHEET_PAGE_HISTORY},
    [SECTION_NOTES] = {"Notes", section_notes, .page = SHEET_PAGE_HISTORY},
};

/* Of a veiled NPC nothing can be worked out, but a plain field that the veil left is true. */
static SheetSection filled(Arena *arena, const State *state, const Character *character,
                           const SheetFigures *figures, Section section, PlainFields fields)
{
    Sheet sheet = {arena,
                   state,
                   &state->tables,
                   character,
                   figures,
                   {.title = SECTIONS[section].title,
                    .page = SECTIONS[section].page,
                    .across = SECTIONS[section].across,
                    .which = section}};
    if (!character->veiled && SECTIONS[section].fill)
        SECTIONS[section].fill(&sheet);
    for (int i = 0; i < fields.count; i++)
        if (fields.items[i].paper->section == section)
            sheet_add_plain(&sheet, &fields.items[i]);
    return sheet.section;
}

SheetView view_sheet(Arena *arena, const State *state, const Character *character)
{
    SheetFigures figures = view_figures(arena, state, character);
    SheetView view = {.head = view_party_row(arena, state, character),
                      .subtitle = subtitle(arena, character, &figures)};
    if (character->veiled)
        view.subtitle = view.head.condition;
    PlainFields fields = plain_fields(arena);
    for (Section which = SECTION_NONE + 1; which < SECTION_COUNT; which++) {
        SheetSection section = filled(arena, state, character, &figures, which, fields);
        if (section.rows.count > 0)
            VEC_PUSH(arena, &view.sections, section);
    }
    Sheet spells = {arena, state, &state->tables, character, .figures = &figures};
    sheet_add_spell_page(&spells, &view);
    return view;
}

SheetSection view_sheet_blanks(Arena *arena, const State *state, const Character *character)
{
    Sheet sheet = {arena, state, &state->tables, character, .section = {.title = "Add"}};
    section_blanks(&sheet);
    return sheet.section;
}

const char *view_explanation(Arena *arena, const SheetRow *row)
{
    Text text = {.arena = arena};
    text_add(&text, STRONG "%s", row->label);
    if (*row->value)
        text_join(&text, " ", "%s", text_trim(arena, ink_strip(arena, row->value)));
    if (row->why)
        text_join(&text, ": ", PLAIN "%s", row->why);
    if (row->rule)
        text_add(&text, DIM " (%s)", row->rule);
    return text_string(&text);
}
