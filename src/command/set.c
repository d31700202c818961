/* `set`: the fields that the DM can correct. */
#include "call.h"

static bool correct_name(Call *call, Character *character, const char *value)
{
    return set_name(call->play, character, value);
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

static bool set_max_hp(Play *play, Character *character, int max)
{
    return set_hp(play, character, (Maybe){0}, (Maybe){true, max});
}

/* A field either reads its own text, or is a plain number within bounds. */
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
    {"aura", .set = set_aura, 1, HIGHEST_SCORE},
};

/* Those of FIELDS, and then the scores. */
Words set_field_names(Arena *arena)
{
    Words names = {0};
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        VEC_PUSH(arena, &names, FIELDS[i].name);
    for (Score score = 0; score < SCORE_COUNT; score++)
        VEC_PUSH(arena, &names, SCORE_WORDS[score]);
    return names;
}

static bool correct_score(Call *call, Character *character, Score score, const char *text)
{
    int value = 0;
    int percent = 0;
    return read_score(call, text, score, &value, &percent) &&
           set_score(call->play, character, score, value, percent);
}

bool run_set(Call *call)
{
    Character *character = NULL;
    int index = 0;
    Words names = set_field_names(call->arena);
    const char *value = arg(call, "VALUE");
    if (!arg_character(call, "NAME", &character) ||
        !words_choose(call->arena, names, "field", arg(call, "FIELD"), &index, call->error))
        return false;
    if (arg(call, "--cause") && !text_equal(names.items[index], "life"))
        return bad_input(call->error, "--cause goes only with life. Leave it out.");

    if (index >= COUNT_OF(FIELDS))
        return correct_score(call, character, (Score)(index - COUNT_OF(FIELDS)), value);
    if (FIELDS[index].correct)
        return FIELDS[index].correct(call, character, value);
    int number = 0;
    return text_to_int(value, FIELDS[index].name, FIELDS[index].least, FIELDS[index].most, &number,
                       call->error) &&
           FIELDS[index].set(call->play, character, number);
}
