/* Plays the guide as its reader would: its commands in a shell, and its keys on the real screen. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shell.h"
#include "support/program.h"

#define GUIDE "docs/guide.md"
#define OPENS_THE_SCREEN "luckbook -f marrowby"

typedef enum { IN_PROSE, IN_COMMANDS, IN_KEYS, IN_PICTURE } Place;

typedef struct {
    Place place;
    int line_number, steps, pictures;
    Terminal *screen; /* NULL while he is in the shell */
    Text picture;     /* as the guide has it, so far */
    Text redrawn;     /* the guide so far, with the real screens for its pictures */
} Reader;

FIXTURE(shell_move_in, NULL)

static const char *bytes_of(const char *word)
{
    static const struct {
        const char *name, *bytes;
    } NAMED[] = {{"Enter", ENTER}, {"Tab", TAB}, {"Esc", ESC}, {"Up", UP}, {"Down", DOWN}};
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (text_equal(word, NAMED[i].name))
            return NAMED[i].bytes;
    return word;
}

static void type_command(Reader *reader, const char *command)
{
    if (reader->screen)
        shell_leave(reader->screen, OPENS_THE_SCREEN);
    reader->screen = NULL;
    if (text_equal(command, OPENS_THE_SCREEN))
        reader->screen = shell_open(command);
    else
        shell_run(command);
}

/* The row is "| `KEYS` | what for | what the screen then shows |". */
static void take_step(Reader *reader, const char *row)
{
    char keys[80];
    char shown[80];
    if (!reader->screen || sscanf(row, "| `%79[^`]` |%*[^|]|%79[^|]", keys, shown) != 2)
        fail_at(GUIDE, reader->line_number, "this step is malformed, or no screen is open");
    Words words = words_cut(&test_arena, keys, ' ');
    for (int i = 0; i < words.count; i++) {
        await_idle(reader->screen);
        terminal_type(reader->screen, bytes_of(words.items[i]));
    }
    await_text_at(GUIDE, reader->line_number, reader->screen, text_trim(&test_arena, shown), true);
    reader->steps++;
}

static void check_picture(Reader *reader)
{
    if (!reader->screen)
        fail_at(GUIDE, reader->line_number, "no screen is open for this picture");
    if (!getenv("UPDATE_SCREENS"))
        await_text_at(GUIDE, reader->line_number, reader->screen, text_string(&reader->picture),
                      true);
    text_add(&reader->redrawn, "%s", terminal_text(reader->screen));
    reader->picture = (Text){.arena = &test_arena};
    reader->pictures++;
}

static Place place_after(Place place, const char *line)
{
    if (text_equal(line, "```sh"))
        return IN_COMMANDS;
    if (text_equal(line, "```text"))
        return IN_PICTURE;
    if (text_starts_with(line, "| press |"))
        return IN_KEYS;
    return text_equal(line, place == IN_KEYS ? "" : "```") ? IN_PROSE : place;
}

static void read_line(Reader *reader, const char *line)
{
    Place before = reader->place;
    reader->place = place_after(before, line);
    reader->line_number++;
    bool within = reader->place == before;
    if (before == IN_PICTURE && within) {
        text_add(&reader->picture, "%s\n", line);
        return;
    }
    if (before == IN_PICTURE)
        check_picture(reader);
    else if (before == IN_COMMANDS && within)
        type_command(reader, line);
    else if (before == IN_KEYS && within && !text_starts_with(line, "|-"))
        take_step(reader, line);
    text_add(&reader->redrawn, "%s\n", line);
}

TEST(the_guide_plays_as_it_is_written)
{
    Reader reader = {.picture.arena = &test_arena, .redrawn.arena = &test_arena};
    const char *guide = read_whole(GUIDE);
    for (const char *line = guide, *end; (end = strchr(line, '\n')); line = end + 1)
        read_line(&reader, FORMAT("%.*s", (int)(end - line), line));
    ck_assert_int_gt(reader.steps, 0);
    ck_assert_int_gt(reader.pictures, 0);
    type_command(&reader, "luckbook -f marrowby verify; grep -q Ghoul recap.html");

    const char *redrawn = text_string(&reader.redrawn);
    if (getenv("UPDATE_SCREENS")) {
        FILE *file = fopen(GUIDE, "w");
        ck_assert(file && fputs(redrawn, file) >= 0 && fclose(file) == 0);
    } else {
        ck_assert_msg(text_equal(guide, redrawn), "a picture is only a part of the screen");
    }
}
