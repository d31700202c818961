/* The commands for the bestiary. */
#include "bestiary.h"
#include "command/parse/arguments.h"
#include "luckbook/book/bestiary.h"
#include "luckbook/rules/bestiary.h"
#include "luckbook/view/bestiary.h"

static const Monster *monster_meant(Call *call, const char *key)
{
    return book_monster(call->book, call->state, arg(call, key), call->error);
}

static bool run_list(Call *call)
{
    const char *text = arg_text(call, "TEXT");
    Monsters monsters = view_monsters_matching(
        call->arena, book_monsters(call->book, call->state, call->error), text);
    const Monster *named = text && monsters.count == 0 ? monster_find(call->state, text) : NULL;
    if (named)
        VEC_PUSH(call->arena, &monsters, named);
    if (!failed(call->error))
        print_monsters(call->output, call->arena, &call->state->tables, monsters);
    return !failed(call->error);
}

static bool run_show(Call *call)
{
    const Monster *monster = monster_meant(call, "MONSTER");
    if (monster)
        print_monster(call->output, call->arena, &call->state->tables, monster);
    return monster != NULL;
}

/* An apparition may have neither Armor Class nor Hit Dice, but it does something. */
bool monster_is_blank(const Monster *monster)
{
    return !monster->hit_dice && monster->hp.count == 0 && !monster->has_ac &&
           !monster->traits.special;
}

static bool run_monster_add(Call *call)
{
    const Monster *like = arg(call, "--like") ? monster_meant(call, "--like") : &(Monster){0};
    if (!like)
        return false;
    Monster monster = *like;
    monster.name = text_trim(call->arena, arg(call, "NEW-NAME"));
    const char *key = monster_key(call->arena, monster.name);
    if (!arg_figure_options(call, &monster, &(bool){false}) ||
        !book_load_library(call->book, call->state, &MONSTER_SHAPE, key, call->error))
        return false;
    if (monster_is_blank(&monster))
        return bad_input(call->error, "A monster needs some figures. Give --hd and --ac at least, "
                                      "or another that it is --like.");
    const Monster *own = state_look_up(call->state, &MONSTER_SHAPE, key);
    return (!own || monsters_match(own, &monster) ||
            confirm(call->play, "N1",
                    arena_printf(call->arena, "This replaces the campaign's own %s", own->name))) &&
           define_monster(call->play, monster);
}

static bool run_monster_set(Call *call)
{
    const Monster *known = monster_meant(call, "MONSTER");
    if (!known)
        return false;
    Monster monster = *known;
    return read_monster_field(call, arg(call, "STAT"), arg(call, "VALUE"), &monster) &&
           define_monster(call->play, monster);
}

static bool confirm_unused(Call *call, const Monster *monster)
{
    if (!monster->key || built_in_monster(monster->key))
        return true;
    Encounters encounters = book_encounters(call->book, call->state, call->error);
    for (int i = 0; i < encounters.count; i++) {
        const Encounter *encounter = encounters.items[i];
        for (int b = 0; b < encounter->bands.count; b++) {
            const Band *band = &encounter->bands.items[b];
            if (!band->own_figures &&
                text_equal(monster_key(call->arena, band->monster.name), monster->key))
                return confirm(call->play, "N4",
                               arena_printf(call->arena,
                                            "The encounter \"%s\" can't run without %s",
                                            encounter->name, monster->name));
        }
    }
    return !failed(call->error);
}

static bool run_drop(Call *call)
{
    const Monster *monster = monster_meant(call, "MONSTER");
    return monster && confirm_unused(call, monster) && drop_monster(call->play, monster);
}

static const Command COMMANDS[] = {
    {"monster list", "[TEXT]", READS, DM_ONLY, run_list, "N1",
     "Show the monsters, or those that fit every word: own, undead, or part of a name or a "
     "special. A * marks the campaign's own."},
    {"monster show", "MONSTER", READS, DM_ONLY, run_show, "N1",
     "Show a monster's figures, specials and notes."},
    {"monster read", "TEXT [--ascending] [--encoding ENCODING]", OPENS, DM_ONLY, run_monster_read,
     "N2",
     "Show what is understood of stat blocks, and keep nothing. With -, read standard input."},
    {"monster import", "FILE [--ascending] [--encoding ENCODING] " PASSED_ON, IMPORTS, DM_ONLY,
     run_monster_import, "N1",
     "Add the monsters of stat blocks or a spreadsheet to the bestiary, all of them or none. Only "
     "with --yes do they replace the campaign's own."},
    {"monster add", "NEW-NAME [--like MONSTER] " FIGURE_OPTIONS, CHANGES, DM_ONLY, run_monster_add,
     "N1", "Add a monster to the bestiary, figure by figure."},
    {"monster set", "MONSTER STAT VALUE", CHANGES, DM_ONLY, run_monster_set, "N1",
     "Change one figure of any monster, named as an option of `monster add` is. An empty value "
     "clears it. Those in play stay as they are."},
    {"monster drop", "MONSTER", CHANGES, DM_ONLY, run_drop, "N1",
     "Drop one of the campaign's own monsters, or its changes to a built-in one."},
};

const CommandGroup BESTIARY_COMMANDS = {"The bestiary", LIST_OF(COMMANDS)};
