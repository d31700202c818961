/* Reading an argument's text as a number, an amount, a duration or the like. */
#include <string.h>

#include "arguments.h"
#include "command/call.h"
#include "luckbook/base/limits.h"
#include "luckbook/dice/printed.h"

const char *arg(const Call *call, const char *key)
{
    const Argument *argument = argument_named(call->arguments, key);
    return argument ? argument->value : NULL;
}

const char *arg_text(const Call *call, const char *key)
{
    const char *text = arg(call, key) ? text_trim(call->arena, arg(call, key)) : "";
    return *text ? text : NULL;
}

/* Without what a sheet prints beside the number. */
static const char *bare_number(Call *call, const Argument *argument)
{
    if (text_equal(argument->key, "--thac0"))
        return printed_thac0(call->arena, argument->value);
    const char *sign = strrchr(argument->value, '%');
    return text_equal(argument->placeholder, "PERCENT") && text_equal(sign, "%")
               ? arena_slice(call->arena, argument->value, (size_t)(sign - argument->value))
               : argument->value;
}

bool arg_int(Call *call, const char *key, int least, int most, int *value)
{
    return !arg(call, key) || text_to_int(bare_number(call, argument_named(call->arguments, key)),
                                          key, least, most, value, call->error);
}

bool arg_maybe(Call *call, const char *key, int least, int most, Maybe *value)
{
    value->given |= arg(call, key) != NULL;
    return arg_int(call, key, least, most, &value->value);
}

static bool check_typed_amount(Call *call, const char *text, const char *purpose)
{
    const char *doubt = call->play ? dice_doubt(call->arena, text) : NULL;
    if (doubt && words_index(call->play->remarks, doubt) < 0)
        remark(call->play, "%s", doubt);
    if (amount_check(text, purpose, call->error))
        return true;
    if (doubt)
        error_append(call->error, doubt);
    return false;
}

bool read_amount(Call *call, const char *text, const char *purpose, int *amount)
{
    if (check_typed_amount(call, text, purpose))
        *amount = roll_amount(call->play, text, 0, purpose);
    return !failed(call->error);
}

bool read_large_amount(Call *call, const char *text, const char *purpose, int *amount)
{
    const char *plain = dice_plain(call->arena, text);
    if (!*plain || plain[strspn(plain, "0123456789")])
        return read_amount(call, text, purpose, amount);
    return text_to_int(text, text_capitalized(call->arena, purpose), 0, LIMIT_TOTAL, amount,
                       call->error);
}

bool arg_dice(Call *call, const char *key, const char *purpose, const char **dice)
{
    *dice = arg(call, key);
    return !*dice || check_typed_amount(call, *dice, purpose);
}

bool arg_bonus(Call *call, const char *key, int *bonus)
{
    return arg_int(call, key, -LIMIT_NUMBER, LIMIT_NUMBER, bonus);
}

const char *save_word(Arena *arena, const char *typed)
{
    static const char *const OTHER_NAMES[SAVE_COUNT] = {
        [SAVE_POISON] =
            "paralysis paralyzation paralysation paralyze paralyse death death-ray death-magic",
        [SAVE_WAND] = "wands rod rods staff staves",
        [SAVE_PETRIFY] = "petrification petrifaction polymorph stone",
        [SAVE_BREATH] = "breath-weapon dragon-breath",
        [SAVE_SPELL] = "spells magic",
    };
    for (Save save = 0; save < SAVE_COUNT; save++)
        if (words_index(words_cut(arena, OTHER_NAMES[save], ' '), text_slug(arena, typed)) >= 0)
            return SAVE_WORDS[save];
    return typed;
}

bool arg_save(Call *call, const char *key, Save *save)
{
    int index = 0;
    bool known = !arg(call, key) ||
                 words_choose(call->arena, words_from(call->arena, SAVE_WORDS), "kind of save",
                              save_word(call->arena, arg(call, key)), &index, call->error);
    *save = (Save)index;
    return known;
}

bool arg_luck(Call *call, LuckSpending *luck)
{
    if (!arg(call, "--luck"))
        return true;
    if (!tables_choose_use(call->arena, &call->state->tables, arg(call, "--luck"), &luck->use,
                           call->error))
        return false;
    luck->cost = luck->use->cost;
    luck->burn = arg(call, "--burn") != NULL;
    return (luck->cost > 0 && arg_int(call, "--price", 0, LIMIT_NUMBER, &luck->cost)) ||
           bad_input(call->error,
                     "%s has no set cost. Spend on it first, with luck spend and --cost N.",
                     luck->use->name);
}

bool arg_saved(Call *call, Characters targets, Characters *saved)
{
    if (!arg_living(call, "--half", saved))
        return false;
    for (int i = 0; i < saved->count; i++)
        if (!characters_include(targets, saved->items[i]))
            return bad_input(call->error,
                             "--half names %s, who isn't among the targets. List everyone who is "
                             "hit first, then those who saved.",
                             saved->items[i]->name);
    return true;
}

bool arg_amount(Call *call, const char *key, const char *purpose, int *amount)
{
    return !arg(call, key) || read_amount(call, arg(call, key), purpose, amount);
}

bool arg_duration(Call *call, const char *key, Minute *minutes)
{
    Duration duration = {0};
    return !arg(call, key) ||
           (duration_parse(call->arena, arg(call, key), &duration, call->error) &&
            duration_minutes(call->play, &duration, minutes));
}

bool arg_choice(Call *call, const char *key, int *index)
{
    const Argument *argument = argument_named(call->arguments, key);
    const char *what = argument->is_option ? arena_printf(call->arena, "%s value", key) : "word";
    return !argument->value ||
           words_choose(call->arena, words_cut(call->arena, argument->placeholder, '|'), what,
                        argument->value, index, call->error);
}

static bool read_list(Call *call, const char *text, const char *what, char separator, int count,
                      int most, Numbers *numbers)
{
    if (!text)
        return true;
    Words parts = words_cut(call->arena, text, separator);
    if (count > 0 && parts.count != count)
        return bad_input(call->error, "%s takes %d numbers with %c between them, not %d.", what,
                         count, separator, parts.count);
    int *items = arena_alloc(call->arena, (size_t)parts.count * sizeof *items);
    *numbers = (Numbers){items, parts.count};
    for (int i = 0; i < parts.count; i++) {
        /* Percentile dice show 100 as 00. */
        bool is_hundred = text_equal(what, "--roll") && text_equal(parts.items[i], "00");
        if (!text_to_int(is_hundred ? "100" : parts.items[i],
                         arena_printf(call->arena, "Each number of %s", what), 0, most, &items[i],
                         call->error))
            return false;
    }
    return true;
}

bool read_numbers(Call *call, const char *text, const char *what, char separator, int count,
                  Numbers *numbers)
{
    if (text && separator == '/' && count == SAVE_COUNT)
        text = printed_saves(call->arena, text);
    return read_list(call, text, what, separator, count, LIMIT_NUMBER, numbers);
}

bool read_experience(Call *call, const char *text, Numbers *xp)
{
    return read_list(call, text, arg(call, "--xp") ? "--xp" : "xp", '/', 0, LIMIT_TOTAL, xp);
}

bool call_for_one(Call *call, bool (*rule)(Play *play, Character *character))
{
    Character *character = NULL;
    return arg_character(call, "NAME", &character) && rule(call->play, character);
}

bool call_for_each(Call *call, bool (*read)(Call *call, const char *key, Characters *characters),
                   bool (*rule)(Play *play, Character *character))
{
    Characters targets = {0};
    bool going = read(call, "NAMES", &targets);
    for (int i = 0; going && i < targets.count; i++)
        going = rule(call->play, targets.items[i]);
    return going;
}

bool call_with_amount(Call *call, const char *key, const char *purpose,
                      bool (*rule)(Play *play, Character *character, int amount))
{
    Characters targets = {0};
    Character *only = NULL;
    int amount = 0;
    bool going = arg_character(call, "NAME", &only) &&
                 (only || arg_living(call, "NAMES", &targets)) &&
                 arg_amount(call, key, purpose, &amount);
    if (only)
        VEC_PUSH(call->arena, &targets, only);
    for (int i = 0; going && i < targets.count; i++)
        going = rule(call->play, targets.items[i], amount);
    return going;
}
