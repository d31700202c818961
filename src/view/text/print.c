/* The party, a sheet, the timers and the Luck menu, as a command's answer. */
#include "luckbook/view/exploration.h"
#include "luckbook/view/fight.h"
#include "view/json/json.h"

static void add_upcoming(Arena *arena, Grid *grid, Upcomings upcoming)
{
    for (int i = 0; i < upcoming.count; i++)
        GRID_ROW(arena, grid, arena_printf(arena, "  %s", upcoming.items[i].when),
                 upcoming.items[i].what);
}

static const char *hp_text(Arena *arena, const PartyRow *row)
{
    if (row->condition)
        return arena_printf(arena, "%s%s", ink_mark(row->hp_ink), row->condition);
    const char *temp = row->hp_temp > 0 ? arena_printf(arena, " +%d", row->hp_temp) : "";
    return arena_printf(arena, "%s%3d" DIM "/%d" GOOD "%s", ink_mark(row->hp_ink), row->hp,
                        row->hp_max, temp);
}

static void add_party_row(Arena *arena, Grid *grid, const PartyRow *row)
{
    GRID_ROW(arena, grid, arena_printf(arena, "%s%s", row->npc ? PLAIN : STRONG, row->name),
             row->classes, hp_text(arena, row),
             row->has_life ? arena_printf(arena, LIFE "%3d" DIM "/%d", row->life, row->life_earned)
                           : "",
             row->has_luck ? arena_printf(arena, LUCK "%4d", row->luck) : "", row->tags);
}

static void print_party_text(const Output *output, Arena *arena, const PartyView *party)
{
    const char *session =
        party->session ? arena_printf(arena, "Session %d", party->session) : "No session open";
    output_line(output, arena_printf(arena, TITLE "%s" PLAIN " · %s · %s", party->campaign, session,
                                     party->clock));
    output_line(output, "");
    Grid grid = {0};
    if (party->rows.count == 0)
        GRID_ROW(
            arena, &grid,
            "Nobody is in play yet. Start with: add Brom --race dwarf --class fighter:5 --hp 40");
    else
        GRID_ROW(arena, &grid, DIM "NAME", DIM "CLASS", DIM " HP", DIM " LIFE", DIM "LUCK", "");
    for (int i = 0; i < party->rows.count; i++)
        add_party_row(arena, &grid, &party->rows.items[i]);
    output_grid(output, &grid);

    grid = (Grid){0};
    if (party->upcoming.count > 0) {
        GRID_ROW(arena, &grid, "");
        GRID_ROW(arena, &grid, TITLE "Coming up");
    }
    add_upcoming(arena, &grid, party->upcoming);
    output_grid(output, &grid);
}

static void print_fight_text(const Output *output, Arena *arena, const FightView *fight)
{
    static const char *const TURNS[] = {[TURN_TO_COME] = "",
                                        [TURN_NOW] = GOOD "now",
                                        [TURN_OVER] = DIM "done",
                                        [TURN_PASSED_OVER] = DIM "-"};
    output_line(output, "");
    output_line(output, arena_printf(arena, TITLE "%s · %s", fight->headline, fight->standing));
    Grid grid = {0};
    GRID_ROW(arena, &grid, DIM "TURN", DIM "INIT", DIM "NAME", DIM " HP", DIM "AC", "");
    for (int i = 0; i < fight->fighter_count; i++) {
        const FightRow *row = &fight->rows.items[i];
        GRID_ROW(arena, &grid, TURNS[row->turn], row->initiative, row->who.name,
                 hp_text(arena, &row->who),
                 row->who.condition ? "" : arena_printf(arena, "%2d", row->armor_class),
                 row->notes);
    }
    output_grid(output, &grid);
}

static void add_section(Arena *arena, Grid *grid, const SheetSection *section)
{
    GRID_ROW(arena, grid, "");
    GRID_ROW(arena, grid, arena_printf(arena, TITLE "%s", section->title));
    for (int i = 0; i < section->rows.count; i++) {
        const SheetRow *row = &section->rows.items[i];
        Text why = {.arena = arena};
        if (row->why)
            text_add(&why, DIM "%s", row->why);
        if (row->why && row->rule)
            text_add(&why, DIM " (%s)", row->rule);
        const char *label = arena_printf(arena, "  %s", row->label);
        if (row->why && *row->value)
            GRID_ROW(arena, grid, label, row->value, text_string(&why));
        else if (row->why || *row->value)
            GRID_ROW(arena, grid, label, row->why ? text_string(&why) : row->value);
        else
            GRID_ROW(arena, grid, label);
    }
}

/* Each line is one cell, so that it widens no column. */
static void add_wide_section(Arena *arena, Grid *grid, const SheetSection *section)
{
    GRID_ROW(arena, grid, "");
    GRID_ROW(arena, grid, arena_printf(arena, TITLE "%s", section->title));
    for (int i = 0; i < section->rows.count; i++) {
        const SheetRow *row = &section->rows.items[i];
        GRID_ROW(arena, grid, arena_printf(arena, "  %s: %s", row->label, row->value));
        Words reasons = row->why ? words_cut(arena, row->why, ';') : (Words){0};
        for (int r = 0; r < reasons.count; r++)
            GRID_ROW(arena, grid, arena_printf(arena, DIM "    %s", reasons.items[r]));
    }
}

/* False if it holds nothing. */
static bool print_stash_text(const Output *output, Arena *arena, const State *state)
{
    SheetSection stash = view_stash(arena, state);
    Grid grid = {0};
    if (stash.rows.count > 0)
        add_section(arena, &grid, &stash);
    output_grid(output, &grid);
    return stash.rows.count > 0;
}

void print_party(const Output *output, Arena *arena, const State *state)
{
    if (output->style == OUTPUT_JSON) {
        output_json(output, party_json(arena, state));
        return;
    }
    PartyView party = view_party(arena, state);
    print_party_text(output, arena, &party);
    ExplorationView exploration = view_exploration(arena, state);
    if (exploration.exploring) {
        output_line(output, "");
        output_line(output, exploration_line(arena, &exploration));
    }
    print_stash_text(output, arena, state);
    FightView fight = view_fight(arena, state);
    if (fight.round > 0)
        print_fight_text(output, arena, &fight);
}

void print_sheet(const Output *output, Arena *arena, const State *state, const Character *character)
{
    if (output->style == OUTPUT_JSON) {
        output_json(output, sheet_json(arena, state, character));
        return;
    }
    if (character->id == ENTITY_STASH) {
        if (!print_stash_text(output, arena, state))
            output_line(output, "The stash is empty.");
        return;
    }
    SheetView sheet = view_sheet(arena, state, character);
    Grid grid = {0};
    GRID_ROW(arena, &grid,
             arena_printf(arena, STRONG "%s" PLAIN " · %s%s%s", sheet.head.name, sheet.subtitle,
                          *sheet.head.tags ? " · " : "", sheet.head.tags));
    for (int i = 0; i < sheet.sections.count; i++)
        (sheet.sections.items[i].across ? add_wide_section : add_section)(arena, &grid,
                                                                          &sheet.sections.items[i]);
    output_grid(output, &grid);
}

void print_timers(const Output *output, Arena *arena, const State *state)
{
    Upcomings upcoming = view_upcoming(arena, state, NULL);
    if (output->style == OUTPUT_JSON) {
        output_json(output, timers_json(arena, upcoming));
        return;
    }
    Grid grid = {0};
    GRID_ROW(arena, &grid, upcoming.count > 0 ? TITLE "Coming up" : "No timer is running.");
    add_upcoming(arena, &grid, upcoming);
    output_grid(output, &grid);
}

void print_sheets(const Output *output, Arena *arena, const State *state, Characters characters)
{
    if (output->style == OUTPUT_JSON) {
        json_t *sheets = json_array();
        for (int i = 0; i < characters.count; i++)
            json_array_append_new(sheets, sheet_json(arena, state, characters.items[i]));
        output_json(output, sheets);
        return;
    }
    for (int i = 0; i < characters.count; i++) {
        if (i > 0)
            output_line(output, "");
        print_sheet(output, arena, state, characters.items[i]);
    }
}

void print_luck_menu(const Output *output, Arena *arena, LuckMenu menu)
{
    if (output->style == OUTPUT_JSON) {
        output_json(output, luck_menu_json(menu));
        return;
    }
    Grid grid = {0};
    for (int i = 0; i < menu.count; i++) {
        const LuckChoice *choice = &menu.items[i];
        if (i == 0 || choice->heading != choice[-1].heading)
            GRID_ROW(arena, &grid,
                     arena_printf(arena, TITLE "%s" DIM " (%s)", choice->heading, choice->rule));
        GRID_ROW(arena, &grid,
                 choice->cost > 0 ? arena_printf(arena, LUCK "%3d", choice->cost) : LUCK "  ?",
                 choice->use,
                 choice->idle ? arena_printf(arena, "%s" DIM " (%s)", choice->effect, choice->idle)
                              : choice->effect);
    }
    output_grid(output, &grid);
}
