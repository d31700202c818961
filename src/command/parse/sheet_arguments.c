/* Reading what is copied from a paper sheet: classes, scores, hit points and losses. */
#include <string.h>

#include "arguments.h"
#include "command/call.h"
#include "luckbook/base/limits.h"

static bool read_class(Call *call, const char *text, ClassChoice *choice)
{
    const Tables *tables = &call->state->tables;
    /* "fighter:5" is the form, but people write "fighter 5" and "Ftr5" too. */
    size_t name_length = strcspn(text, ":0123456789");
    if (strchr(text, ':'))
        name_length = strcspn(text, ":");
    const char *level = text + name_length + (text[name_length] == ':');
    choice->level = 1;
    return tables_choose_class(call->arena, tables,
                               text_trim(call->arena, arena_slice(call->arena, text, name_length)),
                               &choice->class, call->error) &&
           (!text[name_length] || text_to_int(text_trim(call->arena, level), "A level", 1,
                                              tables->level.most, &choice->level, call->error));
}

/* "F/M 4/3" is "F4/M3". */
static Words class_parts(Arena *arena, const char *text)
{
    size_t length = strcspn(text, ":0123456789");
    Words names = words_cut(arena, arena_slice(arena, text, length), '/');
    Words levels = words_cut(arena, text + length, '/');
    if (names.count < 2 || names.count != levels.count ||
        text[length + strspn(text + length, "0123456789/ ")])
        return words_cut(arena, text, '/');
    for (int i = 0; i < names.count; i++)
        names.items[i] = arena_printf(arena, "%s:%s", names.items[i], levels.items[i]);
    return names;
}

static bool add_classes(Call *call, const char *text, bool former, ClassChoices *classes)
{
    Words parts = class_parts(call->arena, text);
    for (int i = 0; i < parts.count; i++) {
        ClassChoice choice = {.former = former};
        if (classes->count == LIMIT_CLASSES)
            return bad_input(call->error, "A character can have at most %d classes.",
                             LIMIT_CLASSES);
        if (!read_class(call, parts.items[i], &choice))
            return false;
        for (int earlier = 0; earlier < classes->count; earlier++)
            if (classes->items[earlier].class == choice.class)
                return bad_input(call->error,
                                 "The class %s is given twice. Give it once, with its level.",
                                 choice.class->name);
        VEC_PUSH(call->arena, classes, choice);
    }
    return true;
}

bool read_classes(Call *call, const char *text, ClassChoices *classes)
{
    Words careers = words_cut(call->arena, text, ',');
    for (int i = 0; i < careers.count; i++)
        if (!add_classes(call, careers.items[i], i < careers.count - 1, classes))
            return false;
    return true;
}

bool read_ability(Call *call, const char *text, Score *ability)
{
    const char *title = text_capitalized(call->arena, text_fold(call->arena, text));
    int index = words_index(words_from(call->arena, ABILITY_TITLES), title);
    if (index < 0 && !words_choose(call->arena, words_from(call->arena, ABILITY_WORDS), "ability",
                                   text, &index, call->error))
        return false;
    *ability = (Score)index;
    return true;
}

bool read_score(Call *call, const char *text, Score score, int *value, int *percent)
{
    if (score != SCORE_STR || !text_starts_with(text, "18/"))
        return text_to_int(text, SCORE_LABELS[score], 1, HIGHEST_SCORE, value, call->error);
    const char *digits = strchr(text, '/') + 1;
    *value = 18;
    return text_to_int(text_equal(digits, "00") ? "100" : digits, "Exceptional strength", 1, 100,
                       percent, call->error);
}

bool read_cause(Call *call, const char *text, Cause *cause)
{
    int index = 0;
    bool known = words_choose(call->arena, words_from(call->arena, CAUSE_WORDS), "cause", text,
                              &index, call->error);
    *cause = (Cause)index;
    return known;
}

bool read_hp(Call *call, const char *text, Maybe *current, Maybe *max)
{
    Words parts = words_cut(call->arena, text, '/');
    current->given = true;
    max->given = parts.count == 2;
    return text_to_int(max->given ? parts.items[0] : text, "Hit points", -LIMIT_NUMBER,
                       LIMIT_NUMBER, &current->value, call->error) &&
           (!max->given || text_to_int(parts.items[1], "The maximum of hit points", 1, LIMIT_NUMBER,
                                       &max->value, call->error));
}
