/* The commands for dungeon turns, light, wandering monsters, surprise and reaction. */
#include <string.h>

#include "command/bestiary/bestiary.h"
#include "command/parse/arguments.h"
#include "dungeon.h"
#include "luckbook/book/bestiary.h"
#include "luckbook/rules/dungeon.h"

enum { LARGEST_DIE = 1000, PERCENT = 100 };

static bool run_explore(Call *call)
{
    int turns = 1;
    return arg_int(call, "N", 1, LIMIT_TURNS, &turns) &&
           (!call->state->campaign.exploration.wandering.table || load_random_tables(call)) &&
           explore(call->play, turns);
}

static bool run_light(Call *call)
{
    Character *bearer = NULL;
    Lighting how = {.source = text_trim(call->arena, arg(call, "LIGHT")),
                    .free = arg(call, "--free") != NULL};
    if (!arg_character(call, "NAME", &bearer) || !arg_duration(call, "--for", &how.length))
        return false;
    if (arg(call, "--for") && how.length <= 0)
        return bad_input(call->error, "A light must last at least a minute. Give a longer --for.");
    return light_up(call->play, bearer, how);
}

static bool run_light_out(Call *call)
{
    return call_for_one(call, put_out_lights);
}

/* "1/6", "1 in 6", "1-in-6" or "15%". */
static bool arg_chance(Call *call, Wandering *how)
{
    const char *text = arg(call, "--chance");
    if (!text)
        return true;
    size_t digits = strspn(text, "0123456789");
    const char *die = text + digits + strspn(text + digits, " /in-");
    Error fault = {0};
    how->die = PERCENT;
    if ((text_equal(die, "%") || text_to_int(die, "die", 1, LARGEST_DIE, &how->die, &fault)) &&
        text_to_int(arena_slice(call->arena, text, digits), "chance", 1, how->die, &how->chance,
                    &fault))
        return true;
    return bad_input(call->error,
                     "\"%s\" is no chance. Write it as 1/6 or 15%%, above 0 and at most certain.",
                     text_excerpt(call->arena, text));
}

static bool run_wander(Call *call)
{
    Wandering how = {0};
    if (!arg_chance(call, &how) || !arg_int(call, "--every", 1, LIMIT_TURNS, &how.every))
        return false;
    if (text_equal(text_fold(call->arena, arg(call, "TABLE|off")), "off"))
        return stop_wandering(call->play);
    const RandomTable *table = arg_random_table(call, "TABLE|off");
    return table && start_wandering(call->play, table, how);
}

/* A row may go on after its monsters: "3 orcs (asleep): they have a map". "Orcs (2d4)" counts. */
static const char *monsters_in(Arena *arena, const char *row)
{
    const char *end = row + strcspn(row, "(:.");
    if (*end == '(' && end[1 + strspn(end + 1, "0123456789d+-")] == ')')
        end = strchr(end, ')') + 1;
    return text_trim(arena, arena_slice(arena, row, (size_t)(end - row)));
}

static bool run_meet(Call *call)
{
    Wandering *wandering = &call->state->campaign.exploration.wandering;
    const char *found = wandering->found;
    wandering->found = NULL;
    if (arg_text(call, "TEXT"))
        return run_encounter_or_roster(call, arg_text(call, "TEXT"));
    if (!found && !wandering->table)
        return refuse(call->error, "D3",
                      "No wandering checks are set (D3). Start them with `wander TABLE`, or say "
                      "who is met: meet \"3 ghouls\".");
    if (!found)
        return refuse(call->error, "D3",
                      "No wanderers are waiting to be met (D3). Explore on, or say who is met: "
                      "meet \"3 ghouls\".");
    bool prepared = book_find_encounter(call->book, call->state, found, call->error) != NULL;
    if (run_encounter_or_roster(call, prepared ? found : monsters_in(call->arena, found)))
        return true;
    error_prefix(call->error, "The check found \"%s\". ", text_excerpt(call->arena, found));
    return false;
}

static bool roll_for(Call *call, bool (*rule)(Play *play, const Character *character, int bonus))
{
    Character *character = NULL;
    int bonus = 0;
    return arg_character(call, "NAME", &character) && arg_bonus(call, "--bonus", &bonus) &&
           rule(call->play, character, bonus);
}

static bool run_surprise(Call *call)
{
    return roll_for(call, roll_surprise);
}

static bool run_reaction(Call *call)
{
    return roll_for(call, roll_reaction);
}

static const Command COMMANDS[] = {
    {"explore", "[N]", CHANGES, DM_ONLY, run_explore, "D1",
     "Pass a dungeon turn, or up to N of them, stopping when something happens."},
    {"light", "NAME LIGHT [--for DURATION] [--free]", CHANGES,
     HIS_DEED(DEED_GEAR, "light a LIGHT", .but = "--free"), run_light, "D2",
     "Light a torch, lantern, candle or fire, or anything else --for a time. With --free it uses "
     "up no gear."},
    {"light out", "NAME", CHANGES, HIS_DEED(DEED_GEAR, "put out the light"), run_light_out, "D2",
     "Put out his lights, and keep what is left of them."},
    {"wander", "TABLE|off [--chance CHANCE] [--every N]", CHANGES, DM_ONLY, run_wander, "D3",
     "Check in secret for wandering monsters from a random table, with a chance such as 1/6, every "
     "N turns of exploring."},
    {"meet", "[TEXT] [--hidden] [--first N,N]", CHANGES, DM_ONLY, run_meet, "D3",
     "Bring what the last wandering check found into play, as encounter run does; or other "
     "monsters, such as \"3 ghouls\"."},
    {"surprise", "[NAME] [--bonus N]", CHANGES, DM_ONLY, run_surprise, "D6",
     "Roll for one side's surprise, with the DEX of whoever is named."},
    {"reaction", "[NAME] [--bonus N]", CHANGES, DM_ONLY, run_reaction, "D6",
     "Roll in secret for how those met take to the party, with the CHA of whoever speaks."},
};

const CommandGroup DUNGEON_COMMANDS = {"The dungeon", LIST_OF(COMMANDS)};
