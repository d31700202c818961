/* The real program on a pseudo-terminal, read through libvterm.
 *
 * Nothing here sleeps: each `await` reads the program's output until its condition holds, and fails
 * the test, showing the screen, if that never happens. */
#ifndef LUCKBOOK_TESTS_TERMINAL_H
#define LUCKBOOK_TESTS_TERMINAL_H

#include <stdbool.h>

#include "support/suite.h"

/* Keys, as xterm sends them. Await something after ESC, or it joins the next key. */
#define ENTER "\r"
#define TAB "\t"
#define BACK_TAB "\033[Z"
#define ESC "\033"
#define BACKSPACE "\177"
#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define CTRL_U "\025"
#define CTRL_Z "\032"
#define PASTED(text) "\033[200~" text "\033[201~"

typedef struct Terminal Terminal;

typedef struct {
    const char *home;        /* also the program's working folder */
    int columns, rows;       /* 80 by 24 if zero */
    const char *program;     /* luckbook if NULL */
    const char *arguments;   /* quoted as in a shell */
    const char *environment; /* NAME=VALUE words, over a UTF-8 locale and TERM=xterm-256color */
} TerminalSetup;

Terminal *terminal_start(TerminalSetup setup);
/* Ends the program if it still runs. */
void terminal_end(Terminal *terminal);

void terminal_type(Terminal *terminal, const char *keys);
void terminal_resize(Terminal *terminal, int columns, int rows);
/* As ncurses does now and then, to scroll. */
void terminal_save_cursor(Terminal *terminal);
void terminal_signal(Terminal *terminal, int number);
void terminal_limit_file_size(Terminal *terminal, long bytes);
/* The terminal goes, but no SIGHUP is sent: the program must notice by itself. */
void terminal_hang_up(Terminal *terminal);

/* The rows as they stand, without trailing spaces. */
const char *terminal_text(Terminal *terminal);
/* Every byte that the program has written. */
const char *terminal_bytes(const Terminal *terminal);
/* The cell at which `text` first starts on the row that holds `row_text`, or -1. */
int terminal_column_of(Terminal *terminal, const char *row_text, const char *text);
bool terminal_has_colour(Terminal *terminal);
/* Whether echo, line editing, the cursor and the main screen are back, and pastes are plain. */
bool terminal_is_restored(Terminal *terminal);

/* Until the program has read all that was typed, and is waiting for more. */
void await_idle(Terminal *terminal);
/* The same, though it may be waiting for a locked file instead. */
void await_asleep(Terminal *terminal);
/* The same, but false if it has ended instead. */
bool await_idle_or_end(Terminal *terminal);
/* The other awaits of a text take it only from a program that is idle. */
void await_text_while_busy(Terminal *terminal, const char *text);
/* Until the program exits or stops. Returns the status, as waitpid gives it. */
int await_status(Terminal *terminal);

#define await_text(terminal, text) await_text_at(__FILE__, __LINE__, terminal, text, true)
#define await_no_text(terminal, text) await_text_at(__FILE__, __LINE__, terminal, text, false)
/* Until the screen shows `text` and equals tests/tui/screens/NAME.txt. With UPDATE_SCREENS set, it
 * writes that file instead, once the screen shows `text` and the program is idle. */
#define await_screen(terminal, name, text) await_screen_at(__FILE__, __LINE__, terminal, name, text)

void await_text_at(const char *file, int line, Terminal *terminal, const char *text, bool shown);
void await_screen_at(const char *file, int line, Terminal *terminal, const char *name,
                     const char *text);

#endif
