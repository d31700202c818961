#include "luckbook/view/spell_library.h"

#include <string.h>

#include "luckbook/rules/spells.h"

static bool holds(Arena *arena, const char *text, const char *letters)
{
    return text && strstr(spell_letters(arena, text), letters);
}

static bool fits(Arena *arena, const Spell *spell, const char *letters)
{
    if (text_equal(letters, "own"))
        return spell->key != NULL;
    for (SpellList list = SPELLS_WIZARD; list < SPELL_LIST_COUNT; list++)
        if (text_equal(letters, SPELL_LIST_WORDS[list]))
            return spell->list == list;
    if (letters[0] >= '1' && letters[0] <= '9' && !letters[1])
        return spell->level == letters[0] - '0';
    return text_equal(letters, "level") || holds(arena, spell->name, letters) ||
           holds(arena, spell->aliases, letters) || holds(arena, spell->school, letters) ||
           holds(arena, spell->sphere, letters);
}

static bool fits_all(const Spell *spell, Words wanted)
{
    Arena scratch = {0};
    int fitting = 0;
    while (fitting < wanted.count && fits(&scratch, spell, wanted.items[fitting]))
        fitting++;
    arena_free(&scratch);
    return fitting == wanted.count;
}

Spells view_spells_matching(const State *state, const char *text)
{
    Arena *arena = state->arena;
    Words typed = words_cut(arena, text ? text : "", ' ');
    Words wanted = {0};
    for (int i = 0; i < typed.count; i++) {
        const char *letters = spell_letters(arena, typed.items[i]);
        if (*letters && words_index(wanted, letters) < 0)
            VEC_PUSH(arena, &wanted, letters);
    }
    Spells all = spells_of(state);
    Spells matching = {0};
    for (int i = 0; i < all.count; i++)
        if (fits_all(all.items[i], wanted))
            VEC_PUSH(arena, &matching, all.items[i]);
    const Spell *named =
        text && matching.count == 0 ? spell_find(state, text, SPELLS_WIZARD) : NULL;
    if (named)
        VEC_PUSH(arena, &matching, named);
    return matching;
}

static json_t *spell_json(const Spell *spell)
{
    return json_pack("{ss ss si ss? ss? ss? ss? ss ss? ss? ss? ss? sb}", "name", spell->name,
                     "class", SPELL_LIST_WORDS[spell->list], "level", spell->level, "school",
                     spell->school, "sphere", spell->sphere, "casting_time", spell->casting_time,
                     "duration", spell->duration, "save", SPELL_SAVE_WORDS[spell->save], "damage",
                     spell->damage, "healing", spell->healing, "reverses", spell->reverses, "notes",
                     spell->notes, "own", spell->key != NULL);
}

static const char *marked_name(Arena *arena, const Spell *spell)
{
    return arena_printf(arena, "%s%s", spell->name, spell->key ? " *" : "");
}

static const char *list_and_level(Arena *arena, const Spell *spell)
{
    return arena_printf(arena, "%s %d", SPELL_LIST_WORDS[spell->list], spell->level);
}

static const char *brief(Arena *arena, const Spell *spell)
{
    Text text = {.arena = arena};
    if (spell->damage)
        text_add(&text, "damage %s", spell->damage);
    if (spell->healing)
        text_join(&text, ", ", "heals %s", spell->healing);
    if (spell->save != SPELL_SAVE_NONE)
        text_join(&text, ", ", "save: %s", SPELL_SAVE_WORDS[spell->save]);
    bool goes_without_saying =
        text_equal(spell->duration, "instant") ||
        (text_equal(spell->duration, "permanent") && (spell->damage || spell->healing));
    if (spell->duration && !goes_without_saying)
        text_join(&text, ", ", "lasts: %s", spell->duration);
    return text_string(&text);
}

void print_spell_library(const Output *output, const State *state, const char *text)
{
    Arena *arena = state->arena;
    Spells spells = view_spells_matching(state, text);
    if (output->style == OUTPUT_JSON) {
        json_t *array = json_array();
        for (int i = 0; i < spells.count; i++)
            json_array_append_new(array, spell_json(spells.items[i]));
        output_json(output, array);
        return;
    }
    if (spells.count == 0)
        output_line(output, arena_printf(arena, "No spell fits that.%s Alone, it lists them all.",
                                         spell_suggestion(state, text ? text : "", SPELLS_WIZARD)));
    Grid grid = {0};
    for (int i = 0; i < spells.count; i++)
        GRID_ROW(arena, &grid, list_and_level(arena, spells.items[i]),
                 marked_name(arena, spells.items[i]), brief(arena, spells.items[i]));
    output_grid(output, &grid);
}

static void add_figure(Arena *arena, Grid *grid, const char *label, const char *printed,
                       const char *worked_out)
{
    if (printed && worked_out && !text_equal(printed, worked_out))
        GRID_ROW(arena, grid, label, arena_printf(arena, "%s, from %s", worked_out, printed));
    else if (printed)
        GRID_ROW(arena, grid, label, printed);
}

static const char *reversed_form(const State *state, const Spell *spell)
{
    Spells all = spells_of(state);
    for (int i = 0; i < all.count; i++)
        if (all.items[i]->list == spell->list && text_equal(all.items[i]->reverses, spell->name))
            return all.items[i]->name;
    return NULL;
}

static void print_figures(const Output *output, const State *state, const Spell *spell,
                          SpellFigures figures)
{
    Arena *arena = state->arena;
    const Spell *namesake = spell_named(
        state, spell->list == SPELLS_WIZARD ? SPELLS_PRIEST : SPELLS_WIZARD, spell->name);
    const char *damage = figures.rounds ? arena_printf(arena, "%s for %d round%s", figures.damage,
                                                       figures.rounds, plural(figures.rounds))
                                        : figures.damage;
    Grid grid = {0};
    add_figure(arena, &grid, "School", spell->school, NULL);
    add_figure(arena, &grid, "Sphere", spell->sphere, NULL);
    add_figure(arena, &grid, "Casting time", spell->casting_time, NULL);
    add_figure(arena, &grid, "Duration", spell->duration, figures.duration);
    add_figure(arena, &grid, "Save", SPELL_SAVE_WORDS[spell->save], NULL);
    add_figure(arena, &grid, "Damage", spell->damage, damage);
    add_figure(arena, &grid, "Healing", spell->healing, figures.temporary ? NULL : figures.healing);
    add_figure(arena, &grid, "Reverse of", spell->reverses, NULL);
    add_figure(arena, &grid, "Reversed", reversed_form(state, spell), NULL);
    add_figure(arena, &grid, "Also called", spell->aliases, NULL);
    add_figure(arena, &grid, "Also", namesake ? list_and_level(arena, namesake) : NULL, NULL);
    add_figure(arena, &grid, "Notes", spell->notes, NULL);
    output_grid(output, &grid);
}

void print_library_spell(const Output *output, const State *state, const Spell *spell,
                         int caster_level)
{
    Arena *arena = state->arena;
    SpellFigures figures =
        caster_level ? spell_figures(arena, spell, caster_level) : (SpellFigures){0};
    if (output->style == OUTPUT_JSON) {
        json_t *json = spell_json(spell);
        if (caster_level)
            json_object_set_new(json, "worked_out",
                                json_pack("{si ss? ss? ss?}", "caster_level", caster_level,
                                          "damage", figures.damage, "healing", figures.healing,
                                          "duration", figures.duration));
        output_json(output, json);
        return;
    }
    output_line(
        output,
        arena_printf(arena, "%s: %s%s", text_capitalized(arena, marked_name(arena, spell)),
                     list_and_level(arena, spell),
                     caster_level ? arena_printf(arena, ", cast at level %d", caster_level) : ""));
    print_figures(output, state, spell, figures);
}
