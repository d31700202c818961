/* `encounter import`. */
#include <ctype.h>
#include <string.h>

#include "adventure.h"
#include "command/files/files.h"
#include "command/parse/arguments.h"
#include "importing.h"
#include "luckbook/base/limits.h"
#include "luckbook/rules/bestiary.h"

static const char *band_count(Arena *arena, const StatBlock *block)
{
    const Monster *monster = &block->monster;
    if (monster->count > 0)
        return arena_printf(arena, "%d", monster->count);
    return block->number && monster->hp.count == 0
               ? dice_plain(arena, block->number)
               : arena_printf(arena, "%d", max_int(1, monster->hp.count));
}

static bool take_band(Import *import, const Area *area, StatBlock block, Band *band)
{
    *band = (Band){.count = band_count(import->call->arena, &block), .own_figures = true};
    if (!*block.monster.name)
        block.monster.name = area->heading + strspn(area->heading, "0123456789.): ");
    if (!take_block(import, &block, area->line, &band->monster))
        return false;
    if (band->monster.hit_dice || band->monster.hp.count > 0)
        return true;
    error_set(&import->fault, ERROR_INPUT, NULL, "It needs Hit Dice or hit points.");
    note_fault(import, area->line + block.line - 1, band->monster.name);
    return false;
}

static bool encounters_match(const Encounter *one, const Encounter *other)
{
    return text_equal(one->treasure, other->treasure) && text_equal(one->notes, other->notes) &&
           field_equal(shape_field(&ENCOUNTER_SHAPE, "bands"), one, other);
}

static void note_differences(Import *import, const Encounter *old, const Encounter *new)
{
    Arena *arena = import->call->arena;
    note_difference(import, old->name, "monsters", encounter_roster(arena, old),
                    encounter_roster(arena, new));
    for (int i = 0; i < min_int(old->bands.count, new->bands.count); i++) {
        const Band *band = &old->bands.items[i];
        const Monster *monster = &new->bands.items[i].monster;
        if (!text_equal(band->monster.name, monster->name))
            continue;
        const char *name = arena_printf(arena, "%s, %s", old->name, monster->name);
        if (band->own_figures)
            note_monster_differences(import, name, &band->monster, monster);
        else
            note_difference(import, name, "figures", "the bestiary's", "its own");
    }
    note_difference(import, old->name, "treasure", old->treasure, new->treasure);
    note_difference(import, old->name, "notes", old->notes, new->notes);
}

static void add_option(Arena *arena, Words *options, const char *key, const char *value)
{
    if (value)
        VEC_PUSH(arena, options, arena_printf(arena, "%s=%s", key, value));
}

static void plan_encounter(Import *import, const Encounter *encounter)
{
    Arena *arena = import->call->arena;
    const char *const name[] = {encounter->name, NULL};
    const Encounter *known = known_record(import, encounter_key(arena, encounter->name));
    if (known)
        note_differences(import, known, encounter);
    if (known && !replaces_known(import, known->name, encounters_match(known, encounter)))
        return;
    if (known)
        plan_command(import, "encounter drop", (Words){0}, name);
    for (int i = 0; i < encounter->bands.count; i++) {
        const Band *band = &encounter->bands.items[i];
        Words options = {0};
        add_option(arena, &options, "--number", band->count);
        add_figure_options(&import->trial, &band->monster, &options);
        plan_command(import, "encounter put", options,
                     (const char *const[]){encounter->name, band->monster.name, NULL});
    }
    Words options = {0};
    add_option(arena, &options, "--treasure", encounter->treasure);
    add_option(arena, &options, "--notes", encounter->notes);
    if (options.count > 0)
        plan_command(import, "encounter set", options, name);
    import->added++;
}

static void plan_area(Import *import, const Area *area, StatBlocks blocks)
{
    Arena *arena = import->call->arena;
    AreaProse prose = area_prose(arena, area, blocks);
    Encounter encounter = {.name = unused_name(import, area->heading, encounter_key),
                           .treasure = prose.treasure,
                           .notes = prose.notes};
    int faults = import->faults.count;
    for (int i = 0; i < blocks.count && i <= LIMIT_BANDS; i++) {
        StatBlock block = blocks.items[i];
        block.monster.notes = notes_without_treasure(arena, block.monster.notes, prose.treasure);
        Band band;
        if (take_band(import, area, block, &band))
            LIST_APPEND(arena, &encounter.bands, &band);
    }
    if (import->faults.count > faults)
        return;
    if (require_sound_encounter(&import->play, &encounter))
        plan_encounter(import, &encounter);
    else
        note_fault(import, area->line, area->heading);
}

/* A room whose monsters were not recognized would otherwise go unnoticed. */
static const char *passed_over(Arena *arena, Words headings)
{
    enum { MOST_NAMED = 8 };
    return arena_printf(arena, "With no stat line, and so no encounter: %s.",
                        first_few(arena, headings, MOST_NAMED, "; "));
}

static void plan_adventure(Import *import, const char *text)
{
    Call *call = import->call;
    Arena *arena = call->arena;
    Areas areas = adventure_areas(arena, text);
    StatBlocks keyed = {0};
    int stray = 0;
    Words empty = {0};
    for (int i = 0; i < areas.count; i++) {
        const Area *area = &areas.items[i];
        StatBlocks blocks = stat_blocks_read(arena, words_join(arena, area->lines, "\n"),
                                             arg(call, "--ascending") != NULL);
        if (!area->heading)
            stray = blocks.count;
        if (area->heading && blocks.count == 0 && isdigit((unsigned char)*area->heading))
            VEC_PUSH(arena, &empty, area->heading);
        if (!area->heading || blocks.count == 0)
            continue;
        plan_area(import, area, blocks);
        for (int b = 0; b < blocks.count; b++) {
            blocks.items[b].line += area->line - 1;
            VEC_PUSH(arena, &keyed, blocks.items[b]);
        }
    }
    if (stray > 0 && keyed.count == 0)
        error_set(
            call->error, ERROR_INPUT, NULL,
            "No heading stands over its monsters. Give each encounter one, such as \"## Guard "
            "room\" or \"3. Guard room\", or use `monster import`.");
    else if (stat_blocks_check(arena, keyed, call->error) && stray > 0)
        VEC_PUSH(arena, &import->remarks,
                 "The monsters above the first heading are in no encounter.");
    if (empty.count > 0)
        VEC_PUSH(arena, &import->remarks, passed_over(arena, empty));
}

static bool import_from(Call *call, FILE *file)
{
    return import_as_planned(call, file, &ENCOUNTER_SHAPE, plan_adventure);
}

bool run_encounter_import(Call *call)
{
    return read_named_file(call, import_from);
}
