/* A command's error, told in the words of the form that gave it. */
#include <string.h>

#include "answers.h"

static const char SMALL[] = "abcdefghijklmnopqrstuvwxyz0123456789-";
static const char CAPITALS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-";

/* The field whose answer the message quotes, or -1. */
static int place_quoted(Arena *arena, AskedList asked, const char *message)
{
    for (int i = 0; i < asked.count; i++) {
        const char *value = asked.items[i].value;
        if (*value && strstr(message, arena_printf(arena, "\"%s\"", value)))
            return i;
    }
    return -1;
}

/* Where several share the option, the `likeliest` comes first. */
static int place_giving(AskedList asked, const char *option, int likeliest)
{
    if (likeliest >= 0 && text_equal(asked.items[likeliest].option, option))
        return likeliest;
    for (int i = 0; i < asked.count; i++)
        if (text_equal(asked.items[i].option, option))
            return i;
    return -1;
}

/* The length of the usage's word that starts the text, as N or LEVEL; else 0. */
static size_t placeholder_length(const char *text)
{
    size_t length = *text == '-' ? 0 : strspn(text, CAPITALS);
    return strchr(" .,", text[length]) ? length : 0;
}

static bool drop_ending(Text *text, const char *ending)
{
    size_t length = strlen(ending);
    if (text->length < length || !text_equal(text->bytes + text->length - length, ending))
        return false;
    text->length -= length;
    text->bytes[text->length] = '\0';
    return true;
}

/* Adds the field in the place of its option, and gives what follows: "with --cost N" becomes
 * "with Cost", "Add --burn" "Turn on Burn Life", and "as in --lost drain:2" "as in drain:2". */
static const char *add_label(Text *text, const Asked *field, const char *rest)
{
    if (drop_ending(text, "as in ")) {
        text_add(text, "as in");
        return rest;
    }
    if (field->is_switch && drop_ending(text, "Add "))
        text_add(text, "Turn on ");
    else if (field->is_switch && drop_ending(text, " add "))
        text_add(text, " turn on ");
    text_add(text, "%s", field->label);
    size_t placeholder = *rest == ' ' ? placeholder_length(rest + 1) : 0;
    return placeholder > 0 ? rest + 1 + placeholder : rest;
}

Failure failure_among(Arena *arena, AskedList asked, const char *message)
{
    Text text = {.arena = arena};
    const char *at = message;
    int quoted = place_quoted(arena, asked, message);
    size_t placeholder = placeholder_length(at);
    if (quoted >= 0 && placeholder > 0 && text_starts_with(at + placeholder, " must ")) {
        text_add(&text, "%s", asked.items[quoted].label);
        at += placeholder;
    }
    int named = -1;
    bool in_quotes = false; /* where the words are the user's own */
    while (*at) {
        size_t length = !in_quotes && text_starts_with(at, "--") ? strspn(at, SMALL) : 0;
        int place = length > 0 ? place_giving(asked, arena_slice(arena, at, length), quoted) : -1;
        if (place >= 0) {
            at = add_label(&text, &asked.items[place], at + length);
            named = named >= 0 ? named : place;
        } else {
            in_quotes ^= *at == '"';
            text_add_bytes(&text, at++, 1);
        }
    }
    return (Failure){text_string(&text), named >= 0 ? named : quoted};
}

/* What follows the option in the usage, or NULL if it isn't there. */
static const char *after_option(const char *usage, const char *option)
{
    for (const char *at = strstr(usage, option); at; at = strstr(at + 1, option))
        if (strspn(at, SMALL) == strlen(option))
            return at + strlen(option);
    return NULL;
}

static FormField field_of_option(Arena *arena, const char *option, bool has_value)
{
    Words words = words_cut(arena, option + strlen("--"), '-');
    return (FormField){text_capitalized(arena, words_join(arena, words, " ")),
                       arena_text(arena, option), .asks = has_value ? ASK_TEXT : ASK_SWITCH};
}

FormFields fields_lacking(Arena *scratch, const Filling *filling, const char *message)
{
    const char *command = filling->form->command;
    const char *usage =
        command_complete(scratch, NULL, (Seat){0}, arena_printf(scratch, "%s ", command)).usage;
    FormFields fields = {0};
    Words named = {0};
    bool in_quotes = false;
    for (const char *at = message; usage && *at; at++) {
        in_quotes ^= *at == '"';
        if (in_quotes || !text_starts_with(at, " --"))
            continue;
        const char *option = arena_slice(scratch, at + 1, strspn(at + 1, SMALL));
        const char *rest = after_option(usage, option);
        if (rest && !after_option(command, option) && place_of_option(filling, option) < 0 &&
            words_index(named, option) < 0)
            VEC_PUSH(filling->arena, &fields,
                     field_of_option(filling->arena, option, *rest == ' '));
        VEC_PUSH(scratch, &named, option);
    }
    return fields;
}
