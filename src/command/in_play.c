/* Keeping the commands and options of a part that is off out of sight, and refusing them. */
#include "luckbook/command/in_play.h"

#include <string.h>

#include "parts.h"

static bool is_named_by(const Command *command, const char *words)
{
    return text_starts_with(command->name, words) && strchr(" ", command->name[strlen(words)]);
}

bool command_in_play(const Tables *tables, const char *command)
{
    bool barred = false;
    for (const CommandGroup *const *group = COMMAND_GROUPS; command && *group; group++) {
        for (int i = 0; i < (*group)->commands.count; i++) {
            if (!is_named_by(&(*group)->commands.items[i], command))
                continue;
            if (rule_in_play(tables, (*group)->commands.items[i].rule))
                return true;
            barred = true;
        }
    }
    return !barred;
}

bool option_in_play(const Tables *tables, const char *option)
{
    return !option || !text_starts_with(option, "--") ||
           (!part_barring_option(tables, option) && field_in_play(tables, option + strlen("--")));
}

static bool choice_in_play(Arena *arena, const Tables *tables, const char *placeholder,
                           const char *choice)
{
    if (strstr(placeholder, "CLASS"))
        return class_in_play(tables, choice);
    static const char *const OF_PARTS[] = {"FIELD",   "FIGURE", "KIND",      "ABILITY", "PRIMARY",
                                           "DERIVED", "CHECK",  "CHECKABLE", NULL};
    if (words_index(words_from(arena, OF_PARTS), placeholder) < 0)
        return true;
    int ability = words_index(words_from(arena, ABILITY_WORDS), choice);
    return field_in_play(tables, choice) &&
           (ability < 0 || ability_in_play(tables, (Score)ability));
}

Words choices_in_play(Arena *arena, const Tables *tables, const char *placeholder, Words choices)
{
    Words kept = {0};
    for (int i = 0; i < choices.count; i++)
        if (!placeholder || choice_in_play(arena, tables, placeholder, choices.items[i]))
            VEC_PUSH(arena, &kept, choices.items[i]);
    return kept;
}

/* Whether it names no option that is off. */
static bool passage_in_play(Arena *arena, const Tables *tables, const char *passage)
{
    for (const char *at = strstr(passage, "--"); at; at = strstr(at + 1, "--"))
        if (!option_in_play(tables, arena_slice(arena, at, strcspn(at, " ],.;"))))
            return false;
    return true;
}

/* Without those of its passages that name an option that is off. Each but the last runs to
 * `length` bytes into a `boundary`. */
static const char *text_in_play(Arena *arena, const Tables *tables, const char *text,
                                const char *boundary, size_t length)
{
    Text kept = {.arena = arena};
    while (*text) {
        const char *end = strstr(text + 1, boundary);
        const char *passage = end ? arena_slice(arena, text, (size_t)(end - text) + length) : text;
        if (passage_in_play(arena, tables, passage))
            text_add(&kept, "%s", passage);
        text += strlen(passage);
    }
    return text_string(&kept);
}

const char *usage_in_play(Arena *arena, const Tables *tables, const Command *command)
{
    return text_in_play(arena, tables, command_usage(arena, command), " [", 0);
}

const char *summary_in_play(Arena *arena, const Tables *tables, const Command *command)
{
    return text_in_play(arena, tables, command->summary, ". ", strlen("."));
}

bool require_parts(const Call *call)
{
    const Tables *tables = &call->state->tables;
    const Command *command = call->command;
    if (!require_in_play(part_barring_rule(tables, command->rule), command->name, call->error))
        return false;
    for (int i = 0; i < call->arguments.count; i++) {
        const Argument *given = &call->arguments.items[i];
        if (given->value &&
            !require_in_play(part_barring_option(tables, given->key), given->key, call->error))
            return false;
    }
    return true;
}
