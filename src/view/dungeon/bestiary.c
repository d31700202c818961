#include "luckbook/view/bestiary.h"

#include <string.h>

#include "luckbook/rules/sheet.h"
#include "view/json/json.h"

static bool holds(Arena *arena, const char *text, const char *word)
{
    return text && strstr(encounter_key(arena, text), word);
}

static bool fits(Arena *arena, const Monster *monster, const char *word)
{
    if (text_equal(word, "own"))
        return monster->key != NULL;
    return (text_equal(word, "undead") && monster->undead) || holds(arena, monster->name, word) ||
           holds(arena, monster->traits.special, word) ||
           holds(arena, monster->traits.defence, word);
}

static bool fits_all(const Monster *monster, Words wanted)
{
    Arena scratch = {0};
    int fitting = 0;
    while (fitting < wanted.count && fits(&scratch, monster, wanted.items[fitting]))
        fitting++;
    arena_free(&scratch);
    return fitting == wanted.count;
}

Monsters view_monsters_matching(Arena *arena, Monsters monsters, const char *text)
{
    if (!text)
        return monsters;
    Words wanted = words_cut(arena, encounter_key(arena, text), ' ');
    Monsters matching = {0};
    for (int i = 0; i < monsters.count; i++)
        if (fits_all(monsters.items[i], wanted))
            VEC_PUSH(arena, &matching, monsters.items[i]);
    return matching;
}

static int written_ac(const Tables *tables, const Monster *monster)
{
    return tables ? ac_as_written(tables, monster->ac) : monster->ac;
}

/* NULL if none are given. */
static const char *hit_points(Arena *arena, const Monster *monster)
{
    Text text = {.arena = arena};
    for (int i = 0; i < monster->hp.count; i++)
        text_join(&text, ", ", "%d", monster->hp.items[i]);
    return monster->hp.count > 0 ? text_string(&text) : NULL;
}

const char *monster_brief(Arena *arena, const Tables *tables, const Monster *monster)
{
    Text text = {.arena = arena};
    if (monster->has_ac)
        text_add(&text, "AC %d", written_ac(tables, monster));
    if (monster->hit_dice)
        text_join(&text, ", ", "HD %s", monster->hit_dice);
    if (monster->hp.count > 0)
        text_join(&text, ", ", "hp %s", hit_points(arena, monster));
    if (monster->has_thac0)
        text_join(&text, ", ", "THAC0 %d", monster->thac0);
    if (monster->attacks)
        text_join(&text, ", ", "%s", named_attacks(arena, monster->attacks, &monster->traits));
    return text_string(&text);
}

json_t *monster_json(Arena *arena, const Monster *monster)
{
    const Traits *traits = &monster->traits;
    Words attacks = monster->attacks ? words_cut(arena, monster->attacks, ',') : (Words){0};
    json_t *names = json_array();
    for (int i = 0; i < attacks.count; i++)
        json_array_append_new(names, json_pack("s?", attack_name(arena, traits, i)));
    json_t *hp = monster->hp.count > 0 ? json_array() : json_null();
    for (int i = 0; i < monster->hp.count; i++)
        json_array_append_new(hp, json_integer(monster->hp.items[i]));
    return json_pack(
        "{ss so so ss? so so so so ss? ss? so ss so si sb ss? ss? ss? ss? so sb}", "name",
        monster->name, "count", number_or_null(monster->count > 0, monster->count), "ac",
        number_or_null(monster->has_ac, monster->ac), "hd", monster->hit_dice, "hp", hp, "thac0",
        number_or_null(monster->has_thac0, monster->thac0), "attacks",
        monster->attacks ? lines_json(attacks) : json_null(), "attack_names", names, "move",
        traits->movement, "size", monster->size ? SIZE_WORDS[monster->size] : NULL, "morale",
        number_or_null(traits->morale > 0, traits->morale), "morale_dice",
        traits->morale_2d6 ? "2d6" : "2d10", "xp", number_or_null(traits->has_xp, traits->xp),
        "luck", monster->luck, "undead", monster->undead, "turned_as", traits->turned_as, "special",
        traits->special, "defence", traits->defence, "notes", monster->notes, "unread",
        lines_json(monster_unread(arena, monster)), "own", monster->key != NULL);
}

static const char *marked_name(Arena *arena, const Monster *monster)
{
    return arena_printf(arena, "%s%s", monster->name, monster->key ? " *" : "");
}

void print_monsters(const Output *output, Arena *arena, const Tables *tables, Monsters monsters)
{
    if (output->style == OUTPUT_JSON) {
        json_t *array = json_array();
        for (int i = 0; i < monsters.count; i++)
            json_array_append_new(array, monster_json(arena, monsters.items[i]));
        output_json(output, array);
        return;
    }
    if (monsters.count == 0)
        output_line(output, "No monster fits that. Alone, `monster list` lists them all.");
    Grid grid = {0};
    for (int i = 0; i < monsters.count; i++)
        GRID_ROW(arena, &grid, marked_name(arena, monsters.items[i]),
                 monster_brief(arena, tables, monsters.items[i]));
    output_grid(output, &grid);
}

static void add_text(Arena *arena, Grid *grid, const char *label, const char *text)
{
    if (text && *text)
        GRID_ROW(arena, grid, label, text);
}

static void add_number(Arena *arena, Grid *grid, const char *label, bool known, int number)
{
    if (known)
        GRID_ROW(arena, grid, label, arena_printf(arena, "%d", number));
}

static void add_words(Arena *arena, Grid *grid, const Monster *monster)
{
    add_text(arena, grid, "Special", monster->traits.special);
    add_text(arena, grid, "Defence", monster->traits.defence);
    add_text(arena, grid, "Notes", monster->notes);
    add_text(arena, grid, "Not read", words_join(arena, monster_unread(arena, monster), "; "));
}

void print_monster(const Output *output, Arena *arena, const Tables *tables, const Monster *monster)
{
    if (output->style == OUTPUT_JSON) {
        output_json(output, monster_json(arena, monster));
        return;
    }
    const Traits *traits = &monster->traits;
    Grid grid = {0};
    add_number(arena, &grid, "Number", monster->count > 1, monster->count);
    add_number(arena, &grid, "Armor Class", monster->has_ac, written_ac(tables, monster));
    add_text(arena, &grid, "Hit Dice", monster->hit_dice);
    add_text(arena, &grid, "Hit points", hit_points(arena, monster));
    add_number(arena, &grid, "THAC0", monster->has_thac0, monster->thac0);
    add_text(arena, &grid, "Attacks", named_attacks(arena, monster->attacks, traits));
    add_text(arena, &grid, "Movement", traits->movement);
    add_text(arena, &grid, "Size", monster->size ? SIZE_WORDS[monster->size] : NULL);
    add_number(arena, &grid, traits->morale_2d6 ? "Morale (2d6)" : "Morale", traits->morale > 0,
               traits->morale);
    add_number(arena, &grid, "Experience", traits->has_xp, traits->xp);
    add_number(arena, &grid, "Luck", monster->luck > 0, monster->luck);
    add_text(arena, &grid, "Turned as", traits->turned_as);
    add_words(arena, &grid, monster);
    output_line(output, arena_printf(arena, "%s%s", marked_name(arena, monster),
                                     monster->undead ? ", undead" : ""));
    output_grid(output, &grid);
}

static json_t *encounter_json(Arena *arena, const Encounter *encounter)
{
    json_t *bands = json_array();
    for (int i = 0; i < encounter->bands.count; i++) {
        const Band *band = &encounter->bands.items[i];
        json_array_append_new(
            bands,
            json_pack("{ss ss so?}", "name", band->monster.name, "number", band->count, "figures",
                      band->own_figures ? monster_json(arena, &band->monster) : NULL));
    }
    return json_pack("{ss so ss? ss? si}", "name", encounter->name, "monsters", bands, "treasure",
                     encounter->treasure, "notes", encounter->notes, "runs", encounter->runs);
}

static const char *encounter_title(Arena *arena, const Encounter *encounter)
{
    return arena_printf(arena, "%s%s", encounter->name, encounter->runs > 0 ? " (run)" : "");
}

void print_encounters(const Output *output, Arena *arena, Encounters encounters)
{
    if (output->style == OUTPUT_JSON) {
        json_t *array = json_array();
        for (int i = 0; i < encounters.count; i++)
            json_array_append_new(array, encounter_json(arena, encounters.items[i]));
        output_json(output, array);
        return;
    }
    if (encounters.count == 0)
        output_line(output, "No encounter is prepared. Use `encounter add` or `encounter import`.");
    Grid grid = {0};
    for (int i = 0; i < encounters.count; i++)
        GRID_ROW(arena, &grid, encounter_title(arena, encounters.items[i]),
                 encounter_roster(arena, encounters.items[i]));
    output_grid(output, &grid);
}

void print_encounter(const Output *output, const State *state, const Encounter *encounter)
{
    Arena *arena = state->arena;
    if (output->style == OUTPUT_JSON) {
        output_json(output, encounter_json(arena, encounter));
        return;
    }
    Grid grid = {0};
    for (int i = 0; i < encounter->bands.count; i++) {
        const Band *band = &encounter->bands.items[i];
        const Monster *monster =
            band->own_figures ? &band->monster : monster_find(state, band->monster.name);
        GRID_ROW(arena, &grid, arena_printf(arena, "%s %s", band->count, band->monster.name),
                 monster ? monster_brief(arena, &state->tables, monster) : "not in the bestiary");
        if (monster) {
            add_text(arena, &grid, "", monster->traits.special);
            add_text(arena, &grid, "", monster->traits.defence);
            add_text(arena, &grid, "", words_join(arena, monster_unread(arena, monster), "; "));
        }
    }
    add_text(arena, &grid, "Treasure", encounter->treasure);
    add_text(arena, &grid, "Notes", encounter->notes);
    output_line(output, encounter_title(arena, encounter));
    output_grid(output, &grid);
}
