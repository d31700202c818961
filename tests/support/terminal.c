#include "support/terminal.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>
#include <utf8proc.h>
#include <vterm.h>

#include "support/job.h"

/* Only a guard against a hang. */
enum { PATIENCE_SECONDS = 30 };
/* How often a condition that no output announces is looked at again. */
enum { GLANCE_MILLISECONDS = 2 };

#define PINNED                                                     \
    "TERM=xterm-256color LANG=C.UTF-8 TZ=UTC LUCKBOOK_REACTION=0 " \
    "LUCKBOOK_SERVE='--listen 127.0.0.1 --port 0'"
/* What libvterm puts in the right half of a wide character. */
#define RIGHT_HALF UINT32_MAX

struct Terminal {
    Job job;
    VTerm *emulator;
    VTermScreen *screen;
    int columns, rows;
    bool on_alternate_screen, cursor_hidden;
    char unread[4096]; /* between reads, at most the start of one character */
    size_t unread_length;
    Text written;
};

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    Terminal *terminal = context;
    if (property == VTERM_PROP_ALTSCREEN)
        terminal->on_alternate_screen = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        terminal->cursor_hidden = !value->boolean;
    return 1;
}

static Words split(const char *line)
{
    Words words = {0};
    Error error = {0};
    ck_assert_msg(words_split(&test_arena, line, &words, &error), "can't split %s", line);
    return words;
}

Terminal *terminal_start(TerminalSetup setup)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    Arena *arena = &test_arena;
    const char *binary = setup.program ? setup.program : getenv("LUCKBOOK_BINARY");
    ck_assert_msg(binary != NULL, "LUCKBOOK_BINARY must name the program, as in `make check`");

    Terminal *terminal = arena_alloc(arena, sizeof *terminal);
    terminal->written.arena = arena;
    terminal->columns = setup.columns ? setup.columns : 80;
    terminal->rows = setup.rows ? setup.rows : 24;
    const char *home = word_quote(arena, setup.home);
    Words command = split(arena_printf(arena, "%s %s", word_quote(arena, binary),
                                       setup.arguments ? setup.arguments : ""));
    Words environment = split(arena_printf(arena, PINNED " HOME=%s TMPDIR=%s %s", home, home,
                                           setup.environment ? setup.environment : ""));
    terminal->job = job_start(command, environment, setup.home, terminal->columns, terminal->rows);

    terminal->emulator = vterm_new(terminal->rows, terminal->columns);
    vterm_set_utf8(terminal->emulator, true);
    terminal->screen = vterm_obtain_screen(terminal->emulator);
    vterm_screen_set_callbacks(terminal->screen, &callbacks, terminal);
    vterm_screen_enable_altscreen(terminal->screen, true);
    vterm_screen_reset(terminal->screen, true);
    return terminal;
}

void terminal_end(Terminal *terminal)
{
    job_end(&terminal->job);
    vterm_free(terminal->emulator);
}

/* Leaves out a last character that is cut short, which libvterm would garble. */
static size_t whole_characters(const char *bytes, size_t length)
{
    for (size_t back = 1; back <= 3 && back <= length; back++) {
        size_t needed = (size_t)utf8proc_utf8class[(unsigned char)bytes[length - back]];
        if (needed > 0)
            return needed > back ? length - back : length;
    }
    return length;
}

/* Feeds the emulator all the output that there is, waiting that long for the first of it. */
static void take_output(Terminal *terminal, int milliseconds)
{
    struct pollfd master = {.fd = terminal->job.master, .events = POLLIN};
    for (; poll(&master, 1, milliseconds) > 0; milliseconds = 0) {
        ssize_t count = read(master.fd, terminal->unread + terminal->unread_length,
                             sizeof terminal->unread - terminal->unread_length);
        ck_assert_int_gt(count, 0);
        size_t length = terminal->unread_length + (size_t)count;
        size_t whole = whole_characters(terminal->unread, length);
        vterm_input_write(terminal->emulator, terminal->unread, whole);
        text_add_bytes(&terminal->written, terminal->unread, whole);
        terminal->unread_length = length - whole;
        memmove(terminal->unread, terminal->unread + whole, terminal->unread_length);
    }
}

void terminal_type(Terminal *terminal, const char *keys)
{
    ck_assert_int_eq(write(terminal->job.master, keys, strlen(keys)), (ssize_t)strlen(keys));
}

void terminal_resize(Terminal *terminal, int columns, int rows)
{
    await_idle(terminal);
    terminal->columns = columns;
    terminal->rows = rows;
    vterm_set_size(terminal->emulator, rows, columns);
    job_resize(&terminal->job, columns, rows);
}

void terminal_save_cursor(Terminal *terminal)
{
    static const char SAVE[] = "\0337";
    await_idle(terminal);
    vterm_input_write(terminal->emulator, SAVE, strlen(SAVE));
}

void terminal_signal(Terminal *terminal, int number)
{
    ck_assert_int_eq(kill(terminal->job.program, number), 0);
}

void terminal_limit_file_size(Terminal *terminal, long bytes)
{
    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = (rlim_t)bytes < limit.rlim_max ? (rlim_t)bytes : limit.rlim_max;
    ck_assert_int_eq(prlimit(terminal->job.program, RLIMIT_FSIZE, &limit, NULL), 0);
}

void terminal_hang_up(Terminal *terminal)
{
    job_hang_up(&terminal->job);
}

static VTermScreenCell cell_at(const Terminal *terminal, int row, int column)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(terminal->screen, (VTermPos){.row = row, .col = column}, &cell);
    return cell;
}

static const char *row_from(const Terminal *terminal, int row, int first_column)
{
    Text text = {.arena = &test_arena};
    size_t inked = 0;
    for (int column = first_column; column < terminal->columns; column++) {
        VTermScreenCell cell = cell_at(terminal, row, column);
        if (cell.chars[0] == RIGHT_HALF)
            continue;
        if (cell.chars[0] == 0 || cell.chars[0] == ' ') {
            text_add_bytes(&text, " ", 1);
            continue;
        }
        for (int i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i]; i++) {
            utf8proc_uint8_t bytes[4];
            utf8proc_ssize_t length = utf8proc_encode_char((utf8proc_int32_t)cell.chars[i], bytes);
            text_add_bytes(&text, (const char *)bytes, (size_t)length);
        }
        inked = text.length;
    }
    return arena_slice(&test_arena, text_string(&text), inked);
}

const char *terminal_text(Terminal *terminal)
{
    Text text = {.arena = &test_arena};
    for (int row = 0; row < terminal->rows; row++)
        text_add(&text, "%s\n", row_from(terminal, row, 0));
    return text_string(&text);
}

const char *terminal_bytes(const Terminal *terminal)
{
    return text_string(&terminal->written);
}

int terminal_column_of(Terminal *terminal, const char *row_text, const char *text)
{
    for (int row = 0; row < terminal->rows; row++) {
        if (!strstr(row_from(terminal, row, 0), row_text))
            continue;
        for (int column = 0; column < terminal->columns; column++)
            if (cell_at(terminal, row, column).chars[0] != RIGHT_HALF &&
                text_starts_with(row_from(terminal, row, column), text))
                return column;
    }
    return -1;
}

bool terminal_has_colour(Terminal *terminal)
{
    for (int row = 0; row < terminal->rows; row++)
        for (int column = 0; column < terminal->columns; column++) {
            VTermScreenCell cell = cell_at(terminal, row, column);
            if (!VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
                return true;
        }
    return false;
}

bool terminal_is_restored(Terminal *terminal)
{
    struct termios modes;
    ck_assert_int_eq(tcgetattr(terminal->job.slave, &modes), 0);
    vterm_keyboard_start_paste(terminal->emulator); /* says nothing unless pastes are bracketed */
    char bracket[16];
    bool brackets_pastes = vterm_output_read(terminal->emulator, bracket, sizeof bracket) > 0;
    return (modes.c_lflag & ECHO) && (modes.c_lflag & ICANON) && !brackets_pastes &&
           !terminal->on_alternate_screen && !terminal->cursor_hidden;
}

typedef bool Condition(Terminal *terminal, const char *text);

static bool await(Terminal *terminal, Condition *holds, const char *text)
{
    time_t deadline = time(NULL) + PATIENCE_SECONDS;
    take_output(terminal, 0);
    while (!holds(terminal, text)) {
        if (time(NULL) > deadline) {
            /* Check's own messages are too short to hold a screen. */
            fprintf(stderr, "The screen:\n%s", terminal_text(terminal));
            return false;
        }
        take_output(terminal, GLANCE_MILLISECONDS);
    }
    return true;
}

static bool is_idle(Terminal *terminal, const char *text)
{
    (void)text;
    bool idle = job_is_idle(&terminal->job);
    /* It may have been asleep only because its output wasn't taken. */
    return idle &&
           poll(&(struct pollfd){.fd = terminal->job.master, .events = POLLIN}, 1, 0) == 0 &&
           job_is_idle(&terminal->job);
}

static bool is_asleep(Terminal *terminal, const char *text)
{
    (void)text;
    return job_is_asleep(&terminal->job);
}

static bool has_status(Terminal *terminal, const char *text)
{
    (void)text;
    return poll(&(struct pollfd){.fd = terminal->job.statuses, .events = POLLIN}, 1, 0) > 0;
}

static bool is_idle_or_over(Terminal *terminal, const char *text)
{
    return has_status(terminal, text) || is_idle(terminal, text);
}

static bool shows(Terminal *terminal, const char *text)
{
    return is_idle(terminal, NULL) && strstr(terminal_text(terminal), text);
}

static bool has_drawn(Terminal *terminal, const char *text)
{
    return strstr(terminal_text(terminal), text) != NULL;
}

static bool lacks(Terminal *terminal, const char *text)
{
    return is_idle(terminal, NULL) && !strstr(terminal_text(terminal), text);
}

static bool equals(Terminal *terminal, const char *text)
{
    return is_idle(terminal, NULL) && text_equal(terminal_text(terminal), text);
}

void await_idle(Terminal *terminal)
{
    ck_assert_msg(await(terminal, is_idle, NULL), "the program never came to wait for a key");
}

void await_asleep(Terminal *terminal)
{
    ck_assert_msg(await(terminal, is_asleep, NULL), "the program never came to wait");
}

void await_text_while_busy(Terminal *terminal, const char *text)
{
    ck_assert_msg(await(terminal, has_drawn, text), "the screen never showed \"%s\"", text);
}

bool await_idle_or_end(Terminal *terminal)
{
    ck_assert_msg(await(terminal, is_idle_or_over, NULL), "the program hangs");
    return !has_status(terminal, NULL);
}

int await_status(Terminal *terminal)
{
    ck_assert_msg(await(terminal, has_status, NULL), "the program neither ended nor stopped");
    int status = 0;
    ck_assert_int_eq(read(terminal->job.statuses, &status, sizeof status), sizeof status);
    take_output(terminal, 0);
    return status;
}

void await_text_at(const char *file, int line, Terminal *terminal, const char *text, bool shown)
{
    if (!await(terminal, shown ? shows : lacks, text))
        fail_at(file, line, "the screen %s \"%s\"", shown ? "never showed" : "still shows", text);
}

static const char *read_screen(const char *path)
{
    FILE *file = fopen(path, "r");
    ck_assert_msg(file != NULL, "there is no %s; UPDATE_SCREENS=1 writes it", path);
    Text text = {.arena = &test_arena};
    char block[4096];
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
        text_add_bytes(&text, block, length);
    fclose(file);
    return text_string(&text);
}

static void write_screen(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert_msg(file && fputs(text, file) >= 0 && fclose(file) == 0, "can't write %s", path);
}

void await_screen_at(const char *file, int line, Terminal *terminal, const char *name,
                     const char *text)
{
    const char *path = arena_printf(&test_arena, "tests/tui/screens/%s.txt", name);
    await_text_at(file, line, terminal, text, true);
    if (getenv("UPDATE_SCREENS"))
        write_screen(path, terminal_text(terminal));
    else if (!await(terminal, equals, read_screen(path)))
        fail_at(file, line, "the screen differs from %s", path);
}
