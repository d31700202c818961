#include "terminal.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "luckbook/base/text.h"
#include "luckbook/io/streams.h"

#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define SHOW_CURSOR "\033[?25h"

enum { ESCAPE_MILLISECONDS = 25 };

static const int AWAITED_SIGNALS[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGHUP};
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT};

/* Static, since a signal handler has to find it. */
static struct {
    SCREEN *screen;
    volatile sig_atomic_t redraw, suspend, leave; /* what signals have asked for */
    sigset_t mask_before;
    struct termios modes_before;
    struct sigaction awaited_before[COUNT_OF(AWAITED_SIGNALS)];
    struct sigaction fatal_before[COUNT_OF(FATAL_SIGNALS)];
} terminal;

static void send_codes(const char *codes)
{
    /* A terminal that takes no output has gone, which the next wait finds out. */
    ssize_t written = write(STDOUT_FILENO, codes, strlen(codes));
    (void)written;
}

static void release_fatal_signals(void)
{
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        sigaction(FATAL_SIGNALS[i], &terminal.fatal_before[i], NULL);
}

/* endwin isn't safe here, so this spells it out: no mouse, plain text, the usual keypad, the main
 * screen and a cursor. */
static void on_fatal_signal(int number)
{
    send_codes(PASTE_OFF "\033[?1000;1006l\033[m\033[?1l\033>\033[?1049l" SHOW_CURSOR);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes_before);
    release_fatal_signals();
    (void)raise(number);
}

static void note_signal(int number)
{
    if (number == SIGTSTP)
        terminal.suspend = true;
    else if (number == SIGWINCH || number == SIGCONT)
        terminal.redraw = true;
    else
        terminal.leave = true;
}

/* The awaited ones are blocked except in terminal_wait, so that none cuts into a command. ncurses
 * leaves alone a signal that has a handler. */
static void take_signals(void)
{
    sigset_t awaited;
    sigemptyset(&awaited);
    for (int i = 0; i < COUNT_OF(AWAITED_SIGNALS); i++)
        sigaddset(&awaited, AWAITED_SIGNALS[i]);
    sigprocmask(SIG_BLOCK, &awaited, &terminal.mask_before);
    terminal.redraw = terminal.suspend = terminal.leave = false;
    const struct sigaction noting = {.sa_handler = note_signal};
    for (int i = 0; i < COUNT_OF(AWAITED_SIGNALS); i++)
        sigaction(AWAITED_SIGNALS[i], &noting, &terminal.awaited_before[i]);
    const struct sigaction fatal = {.sa_handler = on_fatal_signal};
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        sigaction(FATAL_SIGNALS[i], &fatal, &terminal.fatal_before[i]);
}

static void release_signals(void)
{
    release_fatal_signals();
    sigprocmask(SIG_SETMASK, &terminal.mask_before, NULL);
    for (int i = 0; i < COUNT_OF(AWAITED_SIGNALS); i++)
        sigaction(AWAITED_SIGNALS[i], &terminal.awaited_before[i], NULL);
}

static bool start_curses(Error *error)
{
    use_terminal_locale();
    terminal.screen = newterm(NULL, stdout, stdin);
    if (!terminal.screen)
        terminal.screen = newterm("xterm-256color", stdout, stdin);
    if (!terminal.screen)
        return bad_input(error, "This machine has no description of your terminal. Set TERM to one "
                                "that it has, or install ncurses-base. Commands work without the "
                                "screen: see `luckbook help`.");
    /* Until it has once been resumed, ncurses writes at every move of the cursor, and a frame
     * reaches the terminal in pieces. */
    endwin();
    if (tigetstr("cup")) {
        refresh();
        return true;
    }
    delscreen(terminal.screen);
    terminal.screen = NULL;
    return bad_input(error, "TERM names a terminal that can't move its cursor. Try "
                            "TERM=xterm-256color, or use commands: see `luckbook help`.");
}

bool terminal_open(Error *error)
{
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &terminal.modes_before) != 0)
        return bad_input(error, "The screen needs a terminal. In a pipe or a script, give a "
                                "command: see `luckbook help`.");
    take_signals();
    if (!start_curses(error)) {
        release_signals();
        return false;
    }
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    typeahead(-1);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MILLISECONDS);
    if (text_equal(getenv("LUCKBOOK_MOUSE"), "1")) {
        mousemask(BUTTON1_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
        mouseinterval(0);
    }
    send_codes(PASTE_ON);
    (void)atexit(terminal_close); /* running out of memory exits from anywhere */
    return true;
}

/* ncurses saves the cursor when it scrolls. Some terminals save that it is hidden too, and bring
 * that back with the main screen. */
static void leave_curses(void)
{
    send_codes(PASTE_OFF);
    endwin();
    send_codes(SHOW_CURSOR);
}

void terminal_close(void)
{
    if (!terminal.screen)
        return;
    leave_curses();
    delscreen(terminal.screen);
    terminal.screen = NULL;
    release_signals();
}

static void start_afresh(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

static void suspend(void)
{
    leave_curses();
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    struct sigaction noting;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &noting);
    (void)raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &stop, NULL); /* returns after `fg` */
    sigprocmask(SIG_BLOCK, &stop, NULL);
    sigaction(SIGTSTP, &noting, NULL);
    refresh();
    send_codes(PASTE_ON);
}

static bool obey_signals(void)
{
    if (terminal.leave)
        return false;
    if (terminal.suspend)
        suspend();
    terminal.redraw = terminal.suspend = false;
    start_afresh();
    return true;
}

/* Asked when it is said to be readable. */
static bool input_has_ended(void)
{
    int waiting = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0;
}

/* pselect, since a Mac's poll can't wait for a terminal. */
bool terminal_wait(int other, int milliseconds)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    int highest = other > STDIN_FILENO && other < FD_SETSIZE ? other : STDIN_FILENO;
    FD_SET(highest, &readable);
    struct timespec patience = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    sigset_t none;
    sigemptyset(&none);
    int ready =
        pselect(highest + 1, &readable, NULL, NULL, milliseconds < 0 ? NULL : &patience, &none);
    bool ended =
        ready < 0 ? errno != EINTR : FD_ISSET(STDIN_FILENO, &readable) && input_has_ended();
    /* With input ready, pselect leaves the signals pending. */
    sigset_t blocked;
    sigprocmask(SIG_SETMASK, &none, &blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    /* Ctrl-Z throws pending input away, which must not be taken for its end. */
    return terminal.redraw || terminal.suspend || terminal.leave ? obey_signals() : !ended;
}
