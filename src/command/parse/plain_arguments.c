/* A character's plain fields, as `add` and `set` take them. */
#include <string.h>

#include "arguments.h"
#include "command/call.h"

static const char *option_of(Arena *arena, const PlainField *plain)
{
    return arena_printf(arena, "--%s", plain->word);
}

static const char *option_usage(Arena *arena, const PlainField *plain)
{
    if (plain->kind == FIELD_BOOL)
        return arena_printf(arena, "[--%s]", plain->word);
    const char *placeholder = plain->kind == FIELD_INT ? "N" : "TEXT";
    if (plain->kind == FIELD_WORD)
        placeholder = words_join(arena, words_from(arena, plain->choices + 1), "|");
    return arena_printf(arena, "[--%s %s]", plain->word, placeholder);
}

const char *command_usage(Arena *arena, const Command *command)
{
    if (!strchr(command->usage, '{'))
        return command->usage;
    /* `import` takes all the options of `add`. */
    const char *mark = strstr(command->usage, "{add}");
    if (mark) {
        const char *add =
            command_usage(arena, command_find(words_cut(arena, "add", ' '), &(int){0}));
        return arena_printf(arena, "%.*s%s%s", (int)(mark - command->usage), command->usage,
                            strchr(add, '['), mark + strlen("{add}"));
    }
    PlainFields fields = plain_fields(arena);
    Words words = words_cut(arena, command->usage, ' ');
    Text others = {.arena = arena};
    for (int i = 0; i < fields.count; i++) {
        const PlainField *plain = &fields.items[i];
        int place = words_index(words, arena_printf(arena, "{%s}", plain->word));
        if (place >= 0)
            words.items[place] = option_usage(arena, plain);
        else if (plain->in_add)
            text_add(&others, " %s", option_usage(arena, plain));
    }
    return arena_printf(arena, "%s%s", words_join(arena, words, " "), text_string(&others));
}

bool read_plain(Call *call, const PlainField *plain, const char *text, Character *into)
{
    if (plain->kind == FIELD_TEXT) {
        text = text_trim(call->arena, text);
        field_set_text(plain->field, into, *text ? text : NULL);
        return true;
    }
    int number = 0;
    bool read = plain->choices ? words_choose(call->arena, words_from(call->arena, plain->choices),
                                              plain->label, text, &number, call->error)
                               : text_to_int(text, plain->word, plain->least, plain->most, &number,
                                             call->error);
    field_set_number(plain->field, into, number);
    return read;
}

static bool arg_plain(Call *call, const PlainField *plain, Character *into)
{
    const char *key = option_of(call->arena, plain);
    if (!arg(call, key))
        return true;
    int number = 0;
    bool read = true;
    switch (plain->kind) {
    case FIELD_TEXT:
        return read_plain(call, plain, arg(call, key), into);
    case FIELD_BOOL:
        number = 1;
        break;
    case FIELD_WORD:
        read = arg_choice(call, key, &number);
        number++; /* the usage leaves out the blank */
        break;
    default:
        read = plain->paper->rolled ? read_large_amount(call, arg(call, key), plain->label, &number)
                                    : arg_int(call, key, plain->least, plain->most, &number);
    }
    field_set_number(plain->field, into, number);
    return read;
}

bool arg_plain_fields(Call *call, Character *into)
{
    PlainFields fields = plain_fields(call->arena);
    for (int i = 0; i < fields.count; i++)
        if (fields.items[i].in_add && !arg_plain(call, &fields.items[i], into))
            return false;
    return true;
}
