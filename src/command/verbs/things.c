/* Gear, and the catalogue. */
#include "luckbook/rules/things.h"
#include "command/asking/deeds.h"
#include "command/call.h"
#include "command/magic/sources.h"
#include "command/parse/arguments.h"
#include "command/parse/holders.h"
#include "luckbook/base/limits.h"
#include "luckbook/view/things.h"

static bool load_kinds(Call *call)
{
    return book_load_library(call->book, call->state, &ITEM_KIND_SHAPE, NULL, call->error);
}

/* Each option that is named after a figure. A flag says yes. */
static GivenFigures figures_given(const Call *call)
{
    GivenFigures given = {0};
    Words words = figure_words(call->arena);
    for (int i = 0; i < words.count; i++) {
        const Argument *option =
            argument_named(call->arguments, arena_printf(call->arena, "--%s", words.items[i]));
        if (option && option->value && !text_equal(option->key, "--count"))
            VEC_PUSH(call->arena, &given,
                     (GivenFigure){words.items[i], option->placeholder ? option->value : "yes"});
    }
    return given;
}

static bool arg_count(Call *call, int *count)
{
    *count = 1;
    return arg_int(call, "--count", 1, LIMIT_NUMBER, count);
}

static bool run_item_add(Call *call)
{
    Characters holders = {0};
    const char *text = arg_text(call, "TEXT");
    if (!arg_holders(call, "NAMES", &holders) || !require_label(call->play, text) ||
        !load_kinds(call))
        return false;
    Item item = item_from_text(call->play, text);
    if (!arg_count(call, &item.count) || !give_figures(call->play, &item, figures_given(call)) ||
        !note_spell_held(call, &item))
        return false;
    hint_at_kind(call->play, &item);
    for (int i = 0; i < holders.count; i++)
        if (!add_item(call->play, holders.items[i], item))
            return false;
    return true;
}

static bool run_item_drop(Call *call)
{
    Characters holders = {0};
    int count = 0;
    bool going =
        arg_holders(call, "NAMES", &holders) && arg_count(call, &count) && load_kinds(call);
    for (int i = 0; going && i < holders.count; i++) {
        const Item *item = find_item(call->play, holders.items[i], arg_text(call, "TEXT"));
        going = item && drop_item(call->play, holders.items[i], item, count);
    }
    return going;
}

/* What NAME and TEXT name between them, or NULL. */
static const Item *arg_item(Call *call,
                            bool (*read)(Call *call, const char *key, Character **holder),
                            bool (*likelier)(const Item *item), Character **holder)
{
    if (!read(call, "NAME", holder) || !load_kinds(call))
        return NULL;
    return find_item_preferring(call->play, *holder, arg_text(call, "TEXT"), likelier);
}

static bool is_unidentified(const Item *item)
{
    return item->false_name;
}

static bool is_equipped(const Item *item)
{
    return item->equipped;
}

static bool is_unequipped(const Item *item)
{
    return !item->equipped && !item->shattered && item->count > 0;
}

static bool run_item_use(Call *call)
{
    Character *holder = NULL;
    int count = 0;
    const Item *item = arg_item(call, arg_holder, item_has_some_left, &holder);
    return item && arg_count(call, &count) && use_and_cast(call, holder, item, count);
}

static bool run_item_identify(Call *call)
{
    Character *holder = NULL;
    const Item *item = arg_item(call, arg_holder, is_unidentified, &holder);
    return item && identify_item(call->play, holder, item);
}

static bool run_item_set(Call *call)
{
    Character *holder = NULL;
    const Item *item = arg_item(call, arg_holder, NULL, &holder);
    return item && correct_item(call->play, holder, item,
                                (GivenFigure){arg(call, "FIGURE"), arg(call, "VALUE")});
}

static bool run_equip(Call *call)
{
    Character *character = NULL;
    const Item *item = arg_item(call, arg_character, is_unequipped, &character);
    return item && equip_item(call->play, character, item);
}

static bool run_unequip(Call *call)
{
    Character *character = NULL;
    const Item *item = arg_item(call, arg_character, is_equipped, &character);
    return item && unequip_item(call->play, character, item);
}

static bool run_item_list(Call *call)
{
    if (!load_kinds(call))
        return false;
    print_catalogue(call->output, call->arena, call->state, arg_text(call, "TEXT"));
    return true;
}

static bool run_item_define(Call *call)
{
    return load_kinds(call) && define_kind(call->play, arg_text(call, "TEXT"),
                                           arg_text(call, "--aliases"), figures_given(call));
}

static bool run_item_forget(Call *call)
{
    return load_kinds(call) && forget_kind(call->play, arg_text(call, "TEXT"));
}

#define FIGURE_OPTIONS                                                                        \
    "[--like ITEM] [--plus N] [--weight LB] [--value COINS] [--damage DICE[/DICE]] [--ac N] " \
    "[--saves N]"

static const Command COMMANDS[] = {
    {"item add",
     "NAMES TEXT [--count N] " FIGURE_OPTIONS
     " [--charges N] [--spell SPELL] [--caster-level N] [--unidentified TEXT] [--stowed]",
     CHANGES,
     HIS_DEED(DEED_WINDFALL, "add TEXT",
              .but = "--plus --value --damage --ac --saves --charges --spell "
                     "--caster-level --unidentified"),
     run_item_add, "I1",
     "Add to a character's gear, or to the stash. What the catalogue knows comes with its figures. "
     "Damage may be 1d8/1d12, the second for large targets. --ac is the Armor Class of armor, and "
     "a bonus on anything else. --unidentified gives the false name that players see."},
    {"item drop", "NAMES TEXT [--count N]", CHANGES, OPEN_TO(OWN_CHARACTER), run_item_drop, NULL,
     "Take from a character's gear, or from the stash. \"dagger #2\" is the second of that name."},
    {"item use", "NAME TEXT [--count N] " AIMING_OPTIONS, CHANGES,
     HIS_DEED(DEED_GEAR, "use TEXT", .deed_in = deed_in_item_use), run_item_use, "I9",
     "Use a charge of a thing, or use one of it up. A spell that it holds is cast --on those "
     "named, or from a potion on its drinker."},
    {"item identify", "NAME TEXT", CHANGES, DM_ONLY, run_item_identify, "I8",
     "Let the players see an item's true name and figures."},
    {"item set", "NAME TEXT FIGURE VALUE", CHANGES, DM_ONLY, run_item_set, "I1",
     "Correct an item's name, category, size, speed or range, or any figure that item add takes."},
    {"equip", "NAME TEXT", CHANGES, HIS_DEED(DEED_GEAR, "equip TEXT", .deed_in = deed_in_equipping),
     run_equip, NULL,
     "Take a weapon or shield in hand, or put on armor or a ring, in place of the last."},
    {"unequip", "NAME TEXT", CHANGES,
     HIS_DEED(DEED_GEAR, "put aside TEXT", .deed_in = deed_in_equipping), run_unequip, NULL,
     "Put it aside. It is still carried."},
    {"item list", "[TEXT]", READS, OPEN_TO(ANY_SEAT), run_item_list, "I1",
     "Show the catalogue, or what fits a name or a category such as armor. A * marks the "
     "campaign's own kinds."},
    {"item define",
     "TEXT " FIGURE_OPTIONS
     " [--category CATEGORY] [--size SIZE] [--speed N] [--range YARDS] [--aliases TEXT]",
     CHANGES, DM_ONLY, run_item_define, "I1",
     "Add a kind of item to the catalogue, or change one. What is already owned stays as it is."},
    {"item forget", "TEXT", CHANGES, DM_ONLY, run_item_forget, "I1",
     "Drop one of the campaign's own kinds from the catalogue."},
};

const CommandGroup THING_COMMANDS = {"Things", LIST_OF(COMMANDS)};
