/* `set`: the fields that the DM can correct. */
#include <string.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "luckbook/base/limits.h"
#include "luckbook/dice/printed.h"
#include "luckbook/rules/coins.h"
#include "luckbook/rules/combat.h"

enum { FASTEST = 1000 };

static bool correct_plain(Call *call, Character *character, const char *word, const char *text)
{
    const PlainField *plain = plain_field_named(plain_fields(call->arena), word);
    Character typed = {0};
    return read_plain(call, plain, text, &typed) && set_plain(call->play, character, plain, &typed);
}

static bool correct_name(Call *call, Character *character, const char *value)
{
    return require_distinct_name(call, character, value) && set_name(call->play, character, value);
}

static bool correct_race(Call *call, Character *character, const char *value)
{
    const Race *race = NULL;
    return tables_choose_race(call->arena, &call->state->tables, value, &race, call->error) &&
           set_race(call->play, character, race);
}

static bool correct_class(Call *call, Character *character, const char *value)
{
    ClassChoices classes = {0};
    return read_classes(call, value, &classes) && set_classes(call->play, character, classes);
}

static bool correct_hp(Call *call, Character *character, const char *value)
{
    Maybe current = {0};
    Maybe max = {0};
    return read_hp(call, value, &current, &max) && set_hp(call->play, character, current, max);
}

static bool correct_life(Call *call, Character *character, const char *value)
{
    int life = 0;
    Cause cause = CAUSE_DRAIN;
    const char *typed_cause = arg(call, "--cause");
    return text_to_int(value, "Life", -LIMIT_NUMBER, LIMIT_NUMBER, &life, call->error) &&
           (!typed_cause || read_cause(call, typed_cause, &cause)) &&
           set_life(call->play, character, life, typed_cause ? &cause : NULL);
}

static bool correct_xp(Call *call, Character *character, const char *value)
{
    Numbers xp = {0};
    return read_experience(call, value, &xp) && set_xp(call->play, character, xp);
}

static bool correct_saves(Call *call, Character *character, const char *value)
{
    Numbers saves = {0};
    bool going = read_numbers(call, value, "saves", '/', SAVE_COUNT, &saves);
    for (int save = 0; going && save < saves.count; save++)
        going = set_save(call->play, character, (Save)save, saves.items[save]);
    return going;
}

static bool correct_caster(Call *call, Character *character, const char *value)
{
    int magic = 0;
    return words_choose(call->arena, words_from(call->arena, MAGIC_WORDS), "kind of caster", value,
                        &magic, call->error) &&
           set_caster(call->play, character, (Magic)magic);
}

static bool correct_attacks(Call *call, Character *character, const char *value)
{
    return arg_attacks(call, "VALUE", &value) && set_attacks(call->play, character, value);
}

static bool correct_ac(Call *call, Character *character, const char *value)
{
    int ac = 0;
    return read_armor_class(call, value, &ac) && set_ac(call->play, character, ac);
}

static bool correct_share(Call *call, Character *character, const char *value)
{
    int share = 0;
    return share_read(call->play, value, &share) && set_share(call->play, character, share);
}

/* As it is written on a sheet: 10%. */
static bool correct_xp_bonus(Call *call, Character *character, const char *value)
{
    size_t length = strlen(value);
    length -= length > 0 && value[length - 1] == '%';
    return correct_plain(call, character, "xp-bonus",
                         text_trim(call->arena, arena_slice(call->arena, value, length)));
}

static bool correct_thac0(Call *call, Character *character, const char *value)
{
    int thac0 = 0;
    return text_to_int(printed_thac0(call->arena, value), "thac0", -LIMIT_NUMBER, LIMIT_NUMBER,
                       &thac0, call->error) &&
           set_thac0(call->play, character, thac0);
}

static bool set_max_hp(Play *play, Character *character, int max)
{
    return set_hp(play, character, (Maybe){0}, (Maybe){true, max});
}

/* Each has a rule of its own, and either reads its own text or is a number within bounds. A plain
 * field needs no row; one with only a name gives it that place in the list. */
static const struct {
    const char *name;
    bool (*correct)(Call *call, Character *character, const char *value);
    bool (*set)(Play *play, Character *character, int value);
    int least, most;
} FIELDS[] = {
    {"name", .correct = correct_name},
    {"race", .correct = correct_race},
    {"class", .correct = correct_class},
    {"hp", .correct = correct_hp},
    {"max-hp", .set = set_max_hp, 1, LIMIT_NUMBER},
    {"temp-hp", .set = set_temp_hp, 0, LIMIT_NUMBER},
    {"life", .correct = correct_life},
    {"luck", .set = set_luck, 0, LIMIT_NUMBER},
    {"age", .set = set_age, 0, LIMIT_NUMBER},
    {"death-age", .set = set_death_age, 1, LIMIT_NUMBER},
    {.name = "aura"},
    {"luck-cap", .set = set_luck_cap, 0, LIMIT_NUMBER},
    {"xp", .correct = correct_xp},
    {"xp-bonus", .correct = correct_xp_bonus},
    {"share", .correct = correct_share},
    {.name = "gold"},
    {"move", .set = set_move, 0, FASTEST},
    {"ac", .correct = correct_ac},
    {"thac0", .correct = correct_thac0},
    {"saves", .correct = correct_saves},
    {"attacks", .correct = correct_attacks},
    {"drains", .set = set_drains, 0, LIMIT_NUMBER},
    {"caster", .correct = correct_caster},
    {.name = "player"},
};

/* Those of FIELDS, the other plain fields, the coins but gold, the scores, and then the saves. */
Words set_field_names(Arena *arena)
{
    Words names = {0};
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        VEC_PUSH(arena, &names, FIELDS[i].name);
    PlainFields fields = plain_fields(arena);
    for (int i = 0; i < fields.count; i++)
        if (fields.items[i].in_set && words_index(names, fields.items[i].word) < 0)
            VEC_PUSH(arena, &names, fields.items[i].word);
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        if (coin != COIN_GP)
            VEC_PUSH(arena, &names, COIN_WORDS[coin]);
    for (Score score = 0; score < SCORE_COUNT; score++)
        VEC_PUSH(arena, &names, SCORE_WORDS[score]);
    for (Save save = 0; save < SAVE_COUNT; save++)
        VEC_PUSH(arena, &names, SAVE_WORDS[save]);
    return names;
}

static bool correct_score(Call *call, Character *character, Score score, const char *text)
{
    int value = 0;
    int percent = 0;
    return read_score(call, text, score, &value, &percent) &&
           set_score(call->play, character, score, value, percent);
}

/* `index` is the field's place among `names`. */
static bool correct(Call *call, Character *character, Words names, int index)
{
    const char *value = arg(call, "VALUE");
    int number = 0;
    if (call->play->by_player && !call->rerun && character->secret.notes)
        return refuse(call->error, "K3",
                      "The DM keeps the notes on %s's sheet (K3). Write yours with `note`.",
                      character->name);
    int save = index - (names.count - SAVE_COUNT);
    int score = save + SCORE_COUNT;
    if (save >= 0)
        return text_to_int(value, "A save", -LIMIT_NUMBER, LIMIT_NUMBER, &number, call->error) &&
               set_save(call->play, character, (Save)save, number);
    if (score >= 0)
        return correct_score(call, character, (Score)score, value);
    int coin = words_index(words_from(call->arena, COIN_WORDS), names.items[index]);
    if (coin >= 0)
        return text_to_int(value, COIN_WORDS[coin], 0, LIMIT_TOTAL, &number, call->error) &&
               set_coins(call->play, character, (Coin)coin, number);
    if (index >= COUNT_OF(FIELDS) || !(FIELDS[index].correct || FIELDS[index].set))
        return correct_plain(call, character, names.items[index], value);
    if (FIELDS[index].correct)
        return FIELDS[index].correct(call, character, value);

    return text_to_int(value, FIELDS[index].name, FIELDS[index].least, FIELDS[index].most, &number,
                       call->error) &&
           FIELDS[index].set(call->play, character, number);
}

bool run_set(Call *call)
{
    Characters targets = {0};
    int index = 0;
    Words names = set_field_names(call->arena);
    if (!arg_characters(call, "NAMES", &targets) ||
        !words_choose(call->arena, names, "field", save_word(call->arena, arg(call, "FIELD")),
                      &index, call->error))
        return false;
    if (arg(call, "--cause") && !text_equal(names.items[index], "life"))
        return bad_input(call->error, "--cause goes only with life. Leave it out.");
    bool going = true;
    for (int i = 0; going && i < targets.count; i++)
        going = correct(call, targets.items[i], names, index);
    return going;
}
