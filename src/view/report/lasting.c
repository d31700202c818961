/* Parts what lasts in a character from what is passing. */
#include <string.h>

#include "printed.h"

static Character without_effects(const Character *character)
{
    Character plain = *character;
    LIST_CLEAR(&plain.effects);
    return plain;
}

/* Less all that time or rest will end. What only magic can restore is still missing. */
static Character recovered(Arena *arena, const Character *character)
{
    Character whole = without_effects(character);
    whole.drained.undead = whole.hp.temp = whole.hp.owed = whole.resisting = 0;
    whole.rest.kind = REST_NONE;
    whole.adept.healings = 0;
    LIST_CLEAR(&whole.drained.spells);
    LIST_CLEAR(&whole.fight.readings);
    LIST_CLEAR(&whole.harm);
    for (int i = 0; i < character->harm.count; i++)
        if (character->harm.items[i].ability < SCORE_COUNT)
            LIST_APPEND(arena, &whole.harm, &character->harm.items[i]);
    return whole;
}

static void sort_sections(SheetView view, SheetSection sections[SECTION_COUNT])
{
    for (int i = 0; i < view.sections.count; i++)
        sections[view.sections.items[i].which] = view.sections.items[i];
}

static const char *bare(Arena *arena, const char *inked)
{
    return text_trim(arena, ink_strip(arena, inked));
}

static bool has_its_like(Arena *arena, const SheetSection *section, const SheetRow *row)
{
    for (int i = 0; i < section->rows.count; i++)
        if (text_equal(section->rows.items[i].label, row->label) &&
            text_equal(bare(arena, section->rows.items[i].value), bare(arena, row->value)))
            return true;
    return false;
}

/* A row for each section in which a drain or the like has changed something. */
static void note_differences(Printed *sheet, SheetView today, SheetSection *passing)
{
    Arena *arena = sheet->arena;
    for (int i = 0; i < today.sections.count; i++) {
        const SheetSection *section = &today.sections.items[i];
        Text changed = {.arena = arena};
        bool lasts = section->which != SECTION_COMING_UP && section->which != SECTION_SPELLS;
        for (int at = 0; lasts && at < section->rows.count; at++) {
            const SheetRow *row = &section->rows.items[at];
            if (!has_its_like(arena, &sheet->sections[section->which], row))
                text_join(&changed, "; ", "%s %s", row->label, bare(arena, row->value));
        }
        if (changed.length > 0)
            VEC_PUSH(arena, &passing->rows,
                     ((SheetRow){section->title, .value = text_string(&changed)}));
    }
}

/* Effects are told by what they add, since they come and go one by one. */
static SheetSection what_is_passing(Printed *sheet, const Character *character)
{
    Arena *arena = sheet->arena;
    SheetSection present[SECTION_COUNT] = {0};
    sort_sections(view_sheet(arena, sheet->state, character), present);
    SheetSection passing = {"For now", .rows = present[SECTION_EFFECTS].rows};
    Character plain = without_effects(character);
    Upcomings upcoming = view_upcoming(arena, sheet->state, &plain);
    plain.rest.kind = REST_NONE;
    note_differences(sheet, view_sheet(arena, sheet->state, &plain), &passing);
    for (int i = 0; i < upcoming.count; i++)
        VEC_PUSH(arena, &passing.rows,
                 ((SheetRow){text_capitalized(arena, upcoming.items[i].when),
                             .value = upcoming.items[i].what}));
    return passing;
}

/* The field's figures follow his hit points, so those that last are the ones at his maximum. */
static SheetSection field_when_healed(const Printed *sheet)
{
    Character healed = *sheet->character;
    healed.hp.current = hp_max(&healed);
    SheetSection sections[SECTION_COUNT] = {0};
    sort_sections(view_sheet(sheet->arena, sheet->state, &healed), sections);
    return sections[SECTION_FIELD];
}

Printed printed_sheet(Document *document, const State *state, const Character *character)
{
    Arena *arena = document->arena;
    Character *lasting = arena_alloc(arena, sizeof *lasting);
    *lasting = recovered(arena, character);
    SheetView view = view_sheet(arena, state, lasting);
    Printed sheet = {
        .document = document,
        .arena = arena,
        .state = state,
        .tables = &state->tables,
        .character = lasting,
        .figures = view_figures(arena, state, lasting),
        .now = view_party_row(arena, state, character),
        .mana_now = ability_now(&state->tables, character, SCORE_MAN),
        .date = arena_printf(arena, "%s, %s", state->campaign.name,
                             clock_text(arena, &state->tables, state->campaign.minute)),
    };
    sheet.subtitle = character->veiled ? sheet.now.condition : view.subtitle;
    sort_sections(view, sheet.sections);
    sheet.sections[SECTION_FIELD] = field_when_healed(&sheet);
    sheet.sections[SECTION_COMING_UP] = (SheetSection){0};
    if (state->tables.parts.slots) /* they have a page of their own */
        sheet.sections[SECTION_SPELLS] = (SheetSection){0};
    if (!character->veiled)
        sheet.sections[SECTION_EFFECTS] = what_is_passing(&sheet, character);
    return sheet;
}

static SheetRow take_at(SheetSection *section, int index)
{
    if (index == section->rows.count)
        return (SheetRow){.value = ""};
    SheetRow *rows = section->rows.items;
    SheetRow row = rows[index];
    section->rows.count--;
    memmove(rows + index, rows + index + 1, (size_t)(section->rows.count - index) * sizeof row);
    return row;
}

SheetRow take_row(Printed *sheet, Section section, bool (*wanted)(const SheetRow *row))
{
    SheetSection *from = &sheet->sections[section];
    int index = 0;
    while (index < from->rows.count && !wanted(&from->rows.items[index]))
        index++;
    return take_at(from, index);
}

SheetRow take_field(Printed *sheet, Section section, const char *field)
{
    SheetSection *from = &sheet->sections[section];
    int index = 0;
    while (index < from->rows.count && !text_equal(from->rows.items[index].field, field))
        index++;
    return take_at(from, index);
}
