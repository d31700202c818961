/* A character's sheet: sections of rows, each of which can say why it is what it is. */
#include "luckbook/rules/sheet.h"
#include "sheet.h"

void sheet_add(Sheet *sheet, SheetRow row)
{
    VEC_PUSH(sheet->arena, &sheet->section.rows, row);
}

void sheet_add_number(Sheet *sheet, SheetRow row, const char *ink, int number)
{
    if (!row.field_value)
        row.field_value = FORMAT("%d", number);
    row.value = FORMAT("%s%2d" PLAIN, ink, number);
    sheet_add(sheet, row);
}

static const char *subtitle(Arena *arena, const State *state, const Character *character)
{
    Text text = {.arena = arena};
    if (character->undead)
        text_add(&text, "undead");
    const char *calling = race_and_classes(arena, character);
    if (*calling)
        text_join(&text, " ", "%s", calling);
    if (character->npc)
        text_join(&text, " ", "NPC");
    if (age_is_known(character))
        text_join(&text, ", ", "aged %d", age_years(state, character));
    return text_string(&text);
}

typedef struct {
    const char *title;
    void (*fill)(Sheet *sheet);
} SectionKind;

static SheetSection filled(Arena *arena, const State *state, const Character *character,
                           SectionKind kind)
{
    Sheet sheet = {arena, state, &state->tables, character, {.title = kind.title}};
    kind.fill(&sheet);
    return sheet.section;
}

SheetView view_sheet(Arena *arena, const State *state, const Character *character)
{
    /* What a fight needs comes first, since a small screen shows no more at once. */
    static const SectionKind SECTIONS[] = {
        {"Abilities", section_abilities}, {"Combat", section_combat},
        {"Saves", section_saves},         {"Hit points", section_hit_points},
        {"Luck", section_luck},           {"Life", section_life},
        {"Field Adept", section_adept},   {"Charms", section_charms},
        {"Levels", section_levels},       {"Effects", section_effects},
        {"Coming up", section_coming_up}, {"Gear", section_gear},
        {"Feats", section_feats},         {"Derived", section_derived},
        {"The field", section_field},     {"Age", section_age},
        {"About", section_about},         {"Notes", section_notes},
    };
    SheetView view = {.head = view_party_row(arena, state, character),
                      .subtitle = subtitle(arena, state, character)};
    if (character->veiled)
        view.subtitle = view.head.condition;
    for (int i = 0; !character->veiled && i < COUNT_OF(SECTIONS); i++) {
        SheetSection section = filled(arena, state, character, SECTIONS[i]);
        if (section.rows.count > 0)
            VEC_PUSH(arena, &view.sections, section);
    }
    return view;
}

SheetSection view_sheet_blanks(Arena *arena, const State *state, const Character *character)
{
    return filled(arena, state, character, (SectionKind){"Add", section_blanks});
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
