/* Tab in a shell: the program's own options and the campaign that they name, around the completion
 * of a command. The scripts in completion/ only pass on the line and quote the answer. */
#include <stdlib.h>
#include <string.h>

#include "complete.h"
#include "luckbook/command/invocation.h"

static const char *const PROGRAM_OPTIONS[] = {"-f",     "--file",    "--seat", "--spectator",
                                              "--json", "--version", "--help", NULL};

/* A line as far as the cursor, without its quoting. */
typedef struct {
    Words whole;      /* the words between the program's name and the last */
    const char *last; /* which is being typed, and may be empty */
} Unfinished;

static bool split_unfinished(Arena *arena, const char *line, Unfinished *split)
{
    /* The mark makes a word of nothing, and gives a last backslash something to escape. */
    static const char *const ENDINGS[] = {"\1", "\1'", "\1\""};
    for (int i = 0; i < COUNT_OF(ENDINGS) && text_is_utf8(line); i++) {
        Words words = {0};
        if (!words_split(arena, arena_printf(arena, "%s%s", line, ENDINGS[i]), &words, &(Error){0}))
            continue;
        if (words.count < 2 || !strchr(words.items[words.count - 1], '\1'))
            return false;
        const char *last = words.items[words.count - 1];
        *split = (Unfinished){.last = arena_slice(arena, last, strcspn(last, "\1"))};
        for (int w = 1; w < words.count - 1; w++)
            VEC_PUSH(arena, &split->whole, words.items[w]);
        return true;
    }
    return false;
}

/* A ~ or $VARIABLE at its start. The shell can't be asked to, since that would run $(…) as well. */
static const char *expand_path(Arena *arena, const char *path)
{
    size_t length = strcspn(path, "/");
    const char *first = arena_slice(arena, path, length);
    const char *value = text_equal(first, "~") ? getenv("HOME")
                        : first[0] == '$'      ? getenv(first + 1)
                                               : NULL;
    return value ? arena_printf(arena, "%s%s", value, path + length) : path;
}

/* Points the console at the campaign and seat of the whole line. False if those are unclear. */
static bool aim_console(Console *console, Arena *arena, Words before, const char *after)
{
    Error error = {0};
    Words later = {0};
    Words words = {0};
    if (!words_split(arena, after + strcspn(after, " "), &later, &error))
        return false;
    for (int i = 0; i < before.count + later.count; i++)
        VEC_PUSH(arena, &words, i < before.count ? before.items[i] : later.items[i - before.count]);
    Invocation invocation = invocation_read(arena, words, NULL, &error);
    console->seat = invocation.seat;
    console->seat_name = invocation.seat_name;
    if (invocation.path)
        console->path = expand_path(arena, invocation.path);
    else
        console_use_default_path(console, arena);
    return !failed(&error);
}

static const State *load_state(Console *console, Arena *arena)
{
    Error error = {0};
    return console_open(console, &error) ? book_state(console->book, arena, &error) : NULL;
}

static Words seat_names(Console *console, Arena *arena, Words before, const char *after)
{
    before.count--; /* --seat itself */
    Words names = {0};
    if (!aim_console(console, arena, before, after))
        return names;
    console->seat = SEAT_SPECTATOR;
    const State *state = load_state(console, arena);
    for (int i = 0; state && i < state->characters.count; i++)
        if (!state->characters.items[i]->npc)
            VEC_PUSH(arena, &names, state->characters.items[i]->name);
    return names;
}

/* All that may follow `before`, however much of it `typed` rules out. */
static Completion choices_after(Console *console, Arena *arena, Words before, const char *typed,
                                const char *after)
{
    const char *previous = before.count > 0 ? before.items[before.count - 1] : NULL;
    if (text_equal(previous, "-f") || text_equal(previous, "--file"))
        return (Completion){.wants_file = true};
    if (text_equal(previous, "--seat"))
        return (Completion){.candidates = seat_names(console, arena, before, after)};

    const State *state =
        aim_console(console, arena, before, after) ? load_state(console, arena) : NULL;
    Seat seat = state ? book_seat(console->book)
                      : (Seat){.kind = console->seat, .name = console->seat_name};
    Words command = invocation_read(arena, before, NULL, &(Error){0}).words;
    Completion completion = command_choices_after(arena, state, seat, command, typed);
    if (state && completion.library)
        completion = command_choices_after(
            arena, book_with_library(console->book, arena, state, completion.library), seat,
            command, typed);
    for (int i = 0; typed[0] == '-' && PROGRAM_OPTIONS[i]; i++)
        if (words_index(before, PROGRAM_OPTIONS[i]) < 0)
            VEC_PUSH(arena, &completion.candidates, PROGRAM_OPTIONS[i]);
    return completion;
}

/* `word` with each choice that starts as it does from `start` on. */
static Words finish_from(Arena *arena, const char *word, size_t start, Words choices)
{
    Words matches = words_starting(arena, choices, word + start);
    for (int i = 0; i < matches.count; i++)
        matches.items[i] = arena_printf(arena, "%.*s%s", (int)start, word, matches.items[i]);
    return matches;
}

static size_t past_last(const char *word, size_t start, char separator)
{
    const char *found = strrchr(word + start, separator);
    return found ? (size_t)(found - word) + 1 : start;
}

Completion shell_complete(Console *console, Arena *arena, ShellLine line)
{
    Unfinished kept;
    Unfinished typed;
    if (!split_unfinished(arena, line.kept, &kept) ||
        !split_unfinished(arena, arena_printf(arena, "%s%s", line.kept, line.replaced), &typed))
        return (Completion){0};

    const char *word = typed.last;
    size_t value = 0;
    if (text_starts_with(word, "--") && strchr(word, '=')) {
        value = strcspn(word, "=") + 1;
        VEC_PUSH(arena, &typed.whole, arena_slice(arena, word, value - 1));
    }
    Completion choices = choices_after(console, arena, typed.whole, word + value, line.after);

    /* A slash parts classes, but may also stand in a name. */
    size_t item = past_last(word, value, ',');
    Words words = finish_from(arena, word, item, choices.candidates);
    if (words.count == 0)
        words = finish_from(arena, word, past_last(word, item, '/'), choices.candidates);

    Completion completion = {.wants_file = choices.wants_file};
    for (int i = 0; i < words.count; i++)
        if (text_starts_with(text_fold(arena, words.items[i]), text_fold(arena, kept.last)) &&
            strlen(words.items[i]) >= strlen(kept.last) && !text_has_controls(words.items[i]))
            VEC_PUSH(arena, &completion.candidates, words.items[i] + strlen(kept.last));
    return completion;
}
