/* What the word being typed could become. */
#include <string.h>

#include "command/bestiary/bestiary.h"
#include "command/call.h"
#include "command/parts.h"
#include "command/seats.h"
#include "command/verbs.h"
#include "complete.h"
#include "library_choices.h"
#include "luckbook/base/typing.h"
#include "luckbook/model/spell.h"
#include "luckbook/rules/dungeon.h"
#include "luckbook/rules/house.h"
#include "luckbook/rules/skirmish.h"
#include "luckbook/rules/things.h"
#include "luckbook/view/skills.h"

static Words character_names(Arena *arena, const State *state, bool with_party)
{
    Words names = {0};
    for (int i = 0; i < state->characters.count; i++)
        VEC_PUSH(arena, &names, state->characters.items[i]->name);
    if (with_party)
        VEC_PUSH(arena, &names, "party");
    return names;
}

static Words holder_names(Arena *arena, const State *state)
{
    Words names = character_names(arena, state, false);
    VEC_PUSH(arena, &names, "stash");
    return names;
}

static Words setting_keys(Arena *arena, const Tables *tables)
{
    Settings settings = settings_in_play(arena, tables);
    Words keys = {0};
    for (int i = 0; i < settings.count; i++)
        VEC_PUSH(arena, &keys, settings.items[i].key);
    return keys;
}

static Words charm_names(Arena *arena, const State *state)
{
    Words names = {0};
    for (int i = 0; i < state->characters.count; i++) {
        const Character *owner = state->characters.items[i];
        for (int c = 0; c < owner->charms.count; c++)
            words_add_once(arena, &names, owner->charms.items[c].spell);
    }
    return names;
}

/* Those that are the same in every campaign; none for any other placeholder. */
static Words fixed_choices(Arena *arena, const char *placeholder)
{
    if (strchr(placeholder, '|') && placeholder[0] >= 'a')
        return words_cut(arena, placeholder, '|');

    if (text_equal(placeholder, "FIELD"))
        return set_field_names(arena);
    if (text_equal(placeholder, "STAT"))
        return monster_field_names(arena);
    if (text_starts_with(placeholder, "CAUSE"))
        return words_from(arena, CAUSE_WORDS);
    if (text_equal(placeholder, "ABILITY"))
        return words_from(arena, ABILITY_WORDS);
    if (text_equal(placeholder, "SKILL"))
        return words_from(arena, SKILL_WORDS);
    if (text_equal(placeholder, "LIGHT"))
        return light_source_names(arena);
    if (text_equal(placeholder, "SAVE"))
        return words_from(arena, SAVE_WORDS);
    if (text_equal(placeholder, "KIND"))
        return row_kinds(arena);
    if (text_equal(placeholder, "FIGURE"))
        return figure_words(arena);
    if (text_equal(placeholder, "LIST"))
        return words_from(arena, SPELL_LIST_WORDS);
    if (text_equal(placeholder, "RESULT"))
        return words_from(arena, SPELL_SAVE_WORDS);
    if (text_equal(placeholder, "CATEGORY"))
        return words_from(arena, CATEGORY_WORDS);
    return (Words){0};
}

static Words every_choice(Arena *arena, const State *state, const char *placeholder)
{
    Words fixed = fixed_choices(arena, placeholder);
    if (fixed.count > 0 || !state)
        return fixed;
    if (text_equal(placeholder, "KEY") || text_equal(placeholder, "ID|KEY"))
        return setting_keys(arena, &state->tables);
    if (text_starts_with(placeholder, "NAME") || text_starts_with(placeholder, "TARGET") ||
        text_equal(placeholder, "OTHER"))
        return character_names(
            arena, state, text_equal(placeholder, "NAMES") || text_equal(placeholder, "TARGETS"));
    if (text_equal(placeholder, "HOLDER") || text_equal(placeholder, "TO"))
        return holder_names(arena, state);
    if (text_equal(placeholder, "CHECK"))
        return view_checks(arena, &state->tables, NULL);
    if (text_equal(placeholder, "UNDEAD"))
        return row_names_of(arena, &state->tables, "undead");
    if (text_equal(placeholder, "FIGURES"))
        return figure_names(arena, &state->skirmish);
    if (text_equal(placeholder, "SIDE"))
        return side_names(arena, &state->skirmish);
    if (text_equal(placeholder, "RACE"))
        return tables_race_names(arena, &state->tables);
    if (text_starts_with(placeholder, "CLASS"))
        return tables_class_names(arena, &state->tables);
    if (text_equal(placeholder, "LINEAGE"))
        return tables_lineage_names(arena, &state->tables);
    if (text_equal(placeholder, "USE"))
        return tables_use_names(arena, &state->tables);
    if (text_equal(placeholder, "SHIELD"))
        return tables_shield_names(arena, &state->tables);
    if (text_equal(placeholder, "CHARM"))
        return charm_names(arena, state);
    if (text_equal(placeholder, "SPELL"))
        return tables_costly_spells(arena, &state->tables);
    return (Words){0};
}

static const Tables *tables_of(const State *state)
{
    return state ? &state->tables : NULL;
}

Words command_choices(Arena *arena, const State *state, const char *placeholder)
{
    return choices_in_play(arena, tables_of(state), placeholder,
                           every_choice(arena, state, placeholder));
}

/* Those that follow `first` in the name of a command or, given NULL, that start one. */
static Words command_words(Arena *arena, const State *state, Seat seat, const char *first)
{
    Words all = command_next_words(arena, seat.kind, first);
    Words words = {0};
    for (int i = 0; i < all.count; i++) {
        const char *name = first
                               ? arena_printf(arena, "%s %s", text_fold(arena, first), all.items[i])
                               : all.items[i];
        if (command_in_play(tables_of(state), name))
            VEC_PUSH(arena, &words, all.items[i]);
    }
    return words;
}

typedef struct {
    size_t word; /* where the last word starts */
    size_t item; /* and the last item of a list in it */
} Tail;

static Tail find_tail(const char *line)
{
    Tail tail = {0};
    char quote = 0;
    for (size_t i = 0; line[i]; i++) {
        if (line[i] == '\\' && quote != '\'' && line[i + 1])
            i++;
        else if (quote)
            quote = (char)(line[i] == quote ? 0 : quote);
        else if (line[i] == '\'' || line[i] == '"')
            quote = line[i];
        else if (line[i] == ' ')
            tail.word = tail.item = i + 1;
        else if (line[i] == ',' || line[i] == '/')
            tail.item = i + 1;
    }
    return tail;
}

/* The argument that the next word would go to, or NULL. */
static const Argument *next_argument(Arguments arguments, Words words, int first)
{
    int positionals = 0;
    for (int i = first; i < words.count; i++) {
        const Argument *option = looks_like_option(arguments, words.items[i])
                                     ? argument_named(arguments, words.items[i])
                                     : NULL;
        if (!option)
            positionals++;
        else if (option->placeholder && ++i == words.count)
            return option;
    }
    const Argument *last = NULL;
    for (int i = 0; i < arguments.count; i++) {
        if (arguments.items[i].is_option)
            continue;
        if (positionals-- == 0)
            return &arguments.items[i];
        bool after_duration = last && text_equal(last->key, "DURATION");
        last = &arguments.items[i];
        if (after_duration && positionals == 0)
            return last;
    }
    return NULL;
}

static Words value_choices(Arena *arena, const State *state, Seat seat, const Command *command,
                           const char *placeholder)
{
    if (text_equal(placeholder, "COMMAND"))
        return command_words(arena, state, seat, NULL);
    if (seat.kind == SEAT_PLAYER && command->permission.giver == OWN_CHARACTER &&
        text_starts_with(placeholder, "NAME"))
        return words_from(arena, (const char *const[]){seat.name, NULL});
    if (state && library_of(placeholder))
        return library_choices(arena, state, library_of(placeholder));
    return command_choices(arena, state, placeholder);
}

static Completion argument_choices(Arena *arena, const State *state, Seat seat,
                                   const Command *command, Words words, int first,
                                   const char *typed)
{
    Completion completion = {.usage =
                                 arena_printf(arena, "%s %s", command->name,
                                              usage_in_play(arena, tables_of(state), command))};
    Arguments arguments = usage_arguments(arena, command);
    const Argument *argument = next_argument(arguments, words, first);
    if (argument && state && first < words.count && text_equal(argument->placeholder, "ROW")) {
        completion.candidates =
            row_names_of(arena, &state->tables, text_slug(arena, words.items[first]));
    } else if (argument && typed[0] != '-') {
        completion.candidates = value_choices(arena, state, seat, command, argument->placeholder);
        completion.wants_file = text_starts_with(argument->placeholder, "FILE");
        completion.library = library_of(argument->placeholder);
    } else {
        for (int i = 0; i < arguments.count; i++)
            if (arguments.items[i].is_option && words_index(words, arguments.items[i].key) < 0 &&
                option_in_play(tables_of(state), arguments.items[i].key) &&
                option_is_open_to(arena, command, arguments.items[i].key, seat.kind))
                VEC_PUSH(arena, &completion.candidates, arguments.items[i].key);
    }
    return completion;
}

Completion command_choices_after(Arena *arena, const State *state, Seat seat, Words words,
                                 const char *typed)
{
    int length = 0;
    const Command *command = command_find(words, &length);
    if (command && seat_may_give(command, seat.kind) &&
        rule_in_play(tables_of(state), command->rule))
        return argument_choices(arena, state, seat, command, words, length, typed);
    if (words.count > 1)
        return (Completion){0};
    const char *first = words.count == 1 ? words.items[0] : NULL;
    return (Completion){.candidates = command_words(arena, state, seat, first)};
}

Words words_starting(Arena *arena, Words choices, const char *typed)
{
    const char *start = text_unaccented(arena, text_fold(arena, typed));
    Words matches = {0};
    for (int i = 0; i < choices.count; i++)
        if (text_starts_with(text_unaccented(arena, text_fold(arena, choices.items[i])), start))
            VEC_PUSH(arena, &matches, choices.items[i]);
    return matches;
}

Completion command_complete(Arena *arena, const State *state, Seat seat, const char *line)
{
    Tail tail = find_tail(line);
    Words words = {0};
    Error error = {0};
    if (!text_is_utf8(line) ||
        !words_split(arena, arena_slice(arena, line, tail.word), &words, &error))
        return (Completion){.start = tail.item};
    const char *typed = line + tail.item + strspn(line + tail.item, "'\"");
    Completion completion = command_choices_after(arena, state, seat, words, typed);
    completion.start = tail.item;
    completion.candidates = words_starting(arena, completion.candidates, typed);
    return completion;
}
