/* From a form's answers to a command's words. */
#include <ctype.h>
#include <string.h>

#include "answers.h"
#include "luckbook/action/things.h"
#include "luckbook/base/names.h"

void retype(Text *text, const char *typed)
{
    text->length = 0;
    text_add_bytes(text, typed, strlen(typed));
}

bool answer_is_empty(const Answer *answer)
{
    const char *text = text_string(&answer->typed);
    while (*text == ' ')
        text++;
    return !*text;
}

/* The first that is meant as a name would be, without its accents or by a later word. */
static const char *nearest(Arena *arena, Words choices, const char *typed)
{
    const char *wanted = text_fold(arena, typed);
    const char *found = typed;
    NameMatch best = MATCH_NONE;
    for (int i = 0; i < choices.count; i++) {
        NameMatch match = name_match(arena, text_fold(arena, choices.items[i]), wanted);
        if (match < best) {
            best = match;
            found = choices.items[i];
        }
    }
    return found;
}

/* Where several choices start so, the first of them: the form shows which that is. */
static const char *completed(Arena *arena, Words choices, const char *typed)
{
    const char *wanted = text_slug(arena, typed);
    const char *first = NULL;
    for (int i = 0; i < choices.count; i++) {
        const char *choice = text_slug(arena, choices.items[i]);
        if (text_equal(choice, wanted))
            return choices.items[i];
        if (!first && text_starts_with(choice, wanted))
            first = choices.items[i];
    }
    return first ? first : nearest(arena, choices, typed);
}

static const char *with_colons(Arena *arena, const char *typed)
{
    Text classes = {.arena = arena};
    for (const char *at = typed; *at; at++) {
        bool before_level = at > typed && *at == ' ' && isalpha((unsigned char)at[-1]) &&
                            isdigit((unsigned char)at[1]);
        text_add_bytes(&classes, before_level ? ":" : at, 1);
    }
    return text_string(&classes);
}

const char *typed_value(Arena *arena, const Text *typed, Asking asks, Words choices)
{
    const char *value = text_trim(arena, text_string(typed));
    if (*value && asks == ASK_CHOICE)
        return completed(arena, choices, value);
    if (asks == ASK_THING)
        return thing_completed(arena, choices, text_string(typed));
    return asks == ASK_CLASSES ? with_colons(arena, value) : value;
}

const char *answer_value(Arena *arena, const Answer *answer)
{
    return typed_value(arena, &answer->typed, answer->field->asks, answer->choices);
}

int filling_missing(const Filling *filling)
{
    for (int i = 0; i < filling->answers.count; i++)
        if (filling->answers.items[i].field->needed && answer_is_empty(&filling->answers.items[i]))
            return i;
    return -1;
}

int place_of_option(const Filling *filling, const char *option)
{
    int place = filling->answers.count - 1;
    while (place >= 0 && !text_equal(filling->answers.items[place].field->option, option))
        place--;
    return place;
}

int filling_place_of_dice(const Filling *filling)
{
    return place_of_option(filling, "--roll");
}

static void add_answers(Arena *arena, Words *words, const Filling *filling, bool options)
{
    for (int i = 0; i < filling->answers.count; i++) {
        const Answer *answer = &filling->answers.items[i];
        bool left_out = answer_is_empty(answer) && !answer->field->given_empty;
        if (left_out || options != (answer->field->option != NULL))
            continue;
        if (options)
            VEC_PUSH(arena, words, answer->field->option);
        if (answer->field->asks != ASK_SWITCH)
            VEC_PUSH(arena, words, answer_value(arena, answer));
    }
}

/* What is typed in a field is never taken for an option, since it follows "--". */
Words filling_words(Arena *arena, const Filling *filling)
{
    Words words = words_cut(arena, filling->form->command, ' ');
    add_answers(arena, &words, filling, true);
    VEC_PUSH(arena, &words, "--");
    add_answers(arena, &words, filling, false);
    return words;
}
