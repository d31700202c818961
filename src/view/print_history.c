/* The list of sessions, and a party or a sheet of the past, as a command's answer. */
#include "json.h"

#include "luckbook/real_time.h"
#include "luckbook/rules.h"

static json_t *sitting_json(const State *state, const Sitting *sitting)
{
    json_t *headlines = json_array();
    for (int i = 0; i < sitting->headlines.count; i++)
        json_array_append_new(headlines, json_string(sitting->headlines.items[i].text));
    return json_pack("{si ss? ss? sb so si si sI sI so}", "number", sitting->number, "title",
                     sitting->title, "summary", sitting->summary, "open", sitting->open, "at",
                     real_time_json(sitting->started_at), "first_day",
                     time_of_day(&state->tables, sitting->start).day, "last_day",
                     time_of_day(&state->tables, sitting->end).day, "first_entry",
                     (json_int_t)sitting->first, "last_entry", (json_int_t)sitting->last,
                     "headlines", headlines);
}

static void add_sitting(Arena *arena, Grid *grid, const State *state, const Sitting *sitting)
{
    GRID_ROW(arena, grid, arena_printf(arena, "%3d", sitting->number),
             local_date_text(arena, sitting->started_at, DATE_IN_FIGURES),
             view_days(arena, state, sitting->start, sitting->end),
             arena_printf(arena, "%s%s", sitting->title ? sitting->title : DIM "untitled",
                          sitting->open ? GOOD " (open)" : ""));
    for (int i = 0; i < sitting->headlines.count; i++)
        GRID_ROW(arena, grid, "", "", "",
                 arena_printf(arena, DIM "  %s", sitting->headlines.items[i].text));
}

void print_sittings(const Output *output, Arena *arena, const State *state, Sittings sittings)
{
    if (output->style == OUTPUT_JSON) {
        json_t *array = json_array();
        for (int i = 0; i < sittings.count; i++)
            json_array_append_new(array, sitting_json(state, &sittings.items[i]));
        output_json(output, array);
        return;
    }
    Grid grid = {0};
    if (sittings.count == 0)
        GRID_ROW(arena, &grid, "No session has been played yet.");
    else
        GRID_ROW(arena, &grid, DIM " NO", DIM "DATE", DIM "DAYS", DIM "TITLE");
    for (int i = 0; i < sittings.count; i++)
        add_sitting(arena, &grid, state, &sittings.items[i]);
    output_grid(output, &grid);
}

void print_past(const Output *output, Arena *arena, const State *past, const Character *character)
{
    if (output->style == OUTPUT_JSON) {
        json_t *json = character ? sheet_json(arena, past, character) : party_json(arena, past);
        json_object_set_new(json, "as_of", json_integer(past->as_of));
        output_json(output, json);
        return;
    }
    TimeOfDay time = time_of_day(&past->tables, past->campaign.minute);
    output_hanging(output, "",
                   arena_printf(arena,
                                WARN "THE PAST" PLAIN ": after entry %lld, on day %d at %02d:%02d",
                                (long long)past->as_of, time.day, time.hour, time.minute));
    if (character)
        print_sheet(output, arena, past, character);
    else
        print_party(output, arena, past);
}
