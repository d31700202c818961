/* Keys, clicks and resizes at random. RANDOM_KEYS=N makes each run N steps long. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/ink.h"
#include "luckbook/base/limits.h"
#include "support/random_play.h"
#include "tui/table.h"

enum { USUAL_STEPS = 150 };

static const char *const SEATS[] = {"", "--seat Mira", "--spectator"};
/* What the table is in the middle of. */
static const char *const SCENES[] = {"note Camp", "fight start party,Ghoul", "skirmish start"};

/* Not Ctrl-C, Ctrl-\ or Ctrl-Z, which are signals, nor Ctrl-S, which stops the output. */
#define CONTROL_KEYS "\1|\2|\4|\5|\6|\7|\13|\14|\16|\17|\20|\22|\24|\25|\27|\30|\31"
#define MOVING_KEYS                                                               \
    UP "|" DOWN "|" LEFT "|" RIGHT "|" TAB "|" BACK_TAB "|" BACKSPACE "|\033[5~|" \
       "\033[6~|\033[H|\033[F|\033[3~"
#define WORDS                                                                                  \
    "1|2|7|0|-1|1000000|2d6|1d4+1|3 days|8h|Brom|Mira|party|g|é|龍龍龍|e\u0301|🎲|\x80|" \
    "\u202E|\xC2\x9B|\033[99~|" PASTED(                                                        \
        "a\tlong\nline 龍 that is pasted, and is wider than any field")
/* With a key behind it that does nothing, so that the screen needn't wait for more. */
#define QUICK_ESC ESC "\037"

FIXTURE(table_set_mid_evening, table_clear)

/* A file name can't lead out of the scratch folder, as no field is ever given a slash or a dot. */
static const char *random_letter(Random *random)
{
    char letter = (char)(' ' - 1 + random_die(random, '~' - ' ' + 1));
    if (letter != '/' && letter != '.')
        return FORMAT("%c", letter);
    return strstr(terminal_text(dm), "  m menu") ? "/" : " ";
}

static const char *random_keys(Random *random)
{
    int die = random_die(random, 20);
    if (die <= 7)
        return random_letter(random);
    if (die <= 10)
        return ENTER;
    if (die <= 13)
        return pick(random, MOVING_KEYS);
    if (die <= 15)
        return pick(random, WORDS);
    if (die <= 17)
        return QUICK_ESC;
    if (die == 18)
        return pick(random, "1|2|3|4|5|6|m|y");
    if (die == 19)
        return pick(random, CONTROL_KEYS);
    int column = random_die(random, 80);
    int row = random_die(random, 24);
    return FORMAT("\033[<0;%d;%dM\033[<0;%d;%dm", column, row, column, row);
}

static void resize_at_random(Random *random)
{
    static const struct {
        int columns, rows;
    } LEAST[] = {{0, 0}, {30, 10}, {50, 16}, {70, 20}, {180, 50}};
    int size = random_die(random, COUNT_OF(LEAST)) - 1;
    int columns = LEAST[size].columns + 1 + random_die(random, 30);
    terminal_resize(dm, columns, LEAST[size].rows + random_die(random, 10));
}

static void take_step(Random *random)
{
    int die = random_die(random, 20);
    if (die == 1)
        resize_at_random(random);
    else if (die == 2)
        attempt(random_command(random)); /* from another terminal */
    else
        terminal_type(dm, random_keys(random));
}

/* A sanitizer's report doesn't fit on the screen. */
static const char *last_words(void)
{
    enum { REPORT_BYTES = 6000 };
    const char *bytes = terminal_bytes(dm);
    size_t length = strlen(bytes);
    return ink_strip(&test_arena, bytes + (length > REPORT_BYTES ? length - REPORT_BYTES : 0));
}

static void sit_down(const char *seat)
{
    const char *path = word_quote(&test_arena, campaign_path());
    table_launch((TerminalSetup){.arguments = FORMAT("-f %s %s", path, seat)});
    await_text(dm, "m menu");
}

TEST_TIMES(no_key_or_size_breaks_the_screen, COUNT_OF(SEATS) * COUNT_OF(SCENES))
{
    int steps = USUAL_STEPS;
    const char *asked = getenv("RANDOM_KEYS");
    ck_assert(!asked || text_to_int(asked, "RANDOM_KEYS", 1, LIMIT_NUMBER, &steps, &(Error){0}));
    Random random = {.seed = (uint64_t)steps + (uint64_t)_i};
    run("stabilize Osk");
    add_random_players(&random);
    run("add Ghoul --npc --hp 77 --ac 3 --attacks 1d6");
    run("%s", SCENES[_i / COUNT_OF(SEATS)]);
    const char *seat = SEATS[_i % COUNT_OF(SEATS)];
    sit_down(seat);
    for (int step = 1; step <= steps; step++) {
        take_step(&random);
        if (await_idle_or_end(dm))
            continue;
        if (table_await_end() != 0 || !terminal_is_restored(dm)) {
            fprintf(stderr, "%s\n", last_words());
            fail_at(HERE, "step %d ended the program badly", step);
        }
        terminal_end(dm);
        sit_down(seat);
    }
}
