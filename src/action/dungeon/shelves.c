#include "luckbook/action/shelves.h"

#include "action/answers.h"
#include "action/making.h"

static const struct {
    const char *command, *import_form, *placeholder;
} SHELVES[SHELF_COUNT] = {
    [SHELF_ENCOUNTERS] = {"encounter", "encounter-import", "ENCOUNTER"},
    [SHELF_BESTIARY] = {"monster", "monster-import", "MONSTER"},
    [SHELF_TABLES] = {"table", "table-add", "RANDOM_TABLE"},
};

/* They are only suggestions, so a shelf that can't be read gives none. */
bool shelf_choices(const Actor *actor, Arena *scratch, const Filling *filling,
                   const FormField *field, Words *choices)
{
    bool or_off = text_equal(field->choices, "RANDOM_TABLE_OR_OFF");
    Shelf shelf = or_off ? SHELF_TABLES : SHELF_ENCOUNTERS;
    while (!or_off && shelf < SHELF_COUNT &&
           !text_equal(field->choices, SHELVES[shelf].placeholder))
        shelf++;
    if (shelf == SHELF_COUNT)
        return false;
    ShelfRows rows;
    view_shelf(actor->console->book, scratch, shelf, &rows, &(Error){0});
    for (int i = 0; i < rows.count; i++)
        VEC_PUSH(filling->arena, choices, arena_text(filling->arena, rows.items[i].name));
    if (or_off)
        VEC_PUSH(filling->arena, choices, "off");
    return true;
}

Words words_to_show(Arena *arena, Shelf shelf, const char *name)
{
    return WORDS(arena, SHELVES[shelf].command, "show", "--", name);
}

static Action to_fill_with(Arena *arena, const char *form, const char *label, const char *value,
                           const char *focus)
{
    Action action = to_fill(form, focus);
    preset(arena, &action, (Preset){label, .value = arena_text(arena, value)});
    return action;
}

Action action_to_put_in_play(const Actor *actor, Arena *arena, const char *monster, int count)
{
    Action action = to_fill_with(arena, "monster-like", "Monster", monster, "How many");
    preset(arena, &action, (Preset){"Name", .value = arena_text(arena, monster)});
    if (count > 1)
        preset(arena, &action, (Preset){"How many", .value = arena_printf(arena, "%d", count)});
    if (actor->party->round > 0)
        preset(arena, &action, (Preset){"Joins fight", .value = "yes"});
    return action;
}

Action action_to_use(const Actor *actor, Arena *arena, Shelf shelf, const char *name)
{
    if (shelf == SHELF_BESTIARY)
        return action_to_put_in_play(actor, arena, name, 0);
    return to_run(
        WORDS(arena, SHELVES[shelf].command, shelf == SHELF_TABLES ? "roll" : "run", "--", name));
}

Action action_to_use_otherwise(Arena *arena, Shelf shelf, const char *name)
{
    if (shelf == SHELF_BESTIARY)
        return to_fill_with(arena, "encounter-add", "Monsters", arena_printf(arena, "1 %s", name),
                            NULL);
    if (shelf == SHELF_TABLES)
        return to_fill_with(arena, "wander", "Table", name, "Chance");
    return to_run(WORDS(arena, "encounter", "run", "--hidden", "--", name));
}

Action action_to_amend(Arena *arena, Shelf shelf, const char *name)
{
    return shelf == SHELF_BESTIARY
               ? to_fill_with(arena, "monster-set", "Monster", name, "What")
               : to_fill_with(arena, "encounter-set", "Encounter", name, "Monsters");
}

Action action_to_drop(Arena *arena, Shelf shelf, const char *name)
{
    return to_confirm(arena_printf(arena, "Drop %s?", name),
                      WORDS(arena, SHELVES[shelf].command, "drop", "--", name));
}

Action action_to_import(Shelf shelf)
{
    return to_fill(SHELVES[shelf].import_form, NULL);
}
