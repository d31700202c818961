#include "terminal.h"

#include <curses.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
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
    int signals;
    sigset_t mask_before;
    struct termios modes_before;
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

static bool take_signals(Error *error)
{
    sigset_t awaited;
    sigemptyset(&awaited);
    for (int i = 0; i < COUNT_OF(AWAITED_SIGNALS); i++)
        sigaddset(&awaited, AWAITED_SIGNALS[i]);
    terminal.signals = signalfd(-1, &awaited, SFD_NONBLOCK | SFD_CLOEXEC);
    if (terminal.signals < 0)
        return bad_file(error, "The screen can't wait for signals: %s.", strerror(errno));
    sigprocmask(SIG_BLOCK, &awaited, &terminal.mask_before);
    const struct sigaction fatal = {.sa_handler = on_fatal_signal};
    for (int i = 0; i < COUNT_OF(FATAL_SIGNALS); i++)
        sigaction(FATAL_SIGNALS[i], &fatal, &terminal.fatal_before[i]);
    return true;
}

static void release_signals(void)
{
    release_fatal_signals();
    close(terminal.signals);
    sigprocmask(SIG_SETMASK, &terminal.mask_before, NULL);
}

static bool start_curses(Error *error)
{
    use_terminal_locale();
    /* If ncurses finds SIGTSTP free, each refresh ignores it, which drops a pending one. */
    (void)signal(SIGTSTP, on_fatal_signal);
    terminal.screen = newterm(NULL, stdout, stdin);
    if (!terminal.screen)
        terminal.screen = newterm("xterm-256color", stdout, stdin);
    if (!terminal.screen)
        return bad_input(error, "This machine has no description of your terminal. Set TERM to one "
                                "that it has, or install ncurses-base. Commands work without the "
                                "screen: see `luckbook help`.");
    if (tigetstr("cup"))
        return true;
    endwin();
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
    if (!take_signals(error))
        return false;
    if (!start_curses(error)) {
        release_signals();
        return false;
    }
    (void)signal(SIGTSTP, SIG_DFL); /* in place of ncurses' handler: see suspend */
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
    (void)raise(SIGTSTP);
    sigprocmask(SIG_UNBLOCK, &stop, NULL); /* returns after `fg` */
    sigprocmask(SIG_BLOCK, &stop, NULL);
    refresh();
    send_codes(PASTE_ON);
}

static bool obey_signals(void)
{
    struct signalfd_siginfo caught;
    while (read(terminal.signals, &caught, sizeof caught) == sizeof caught) {
        if (caught.ssi_signo == SIGTSTP)
            suspend();
        else if (caught.ssi_signo != SIGWINCH && caught.ssi_signo != SIGCONT)
            return false;
        start_afresh();
    }
    return true;
}

static bool input_has_ended(int events)
{
    if (events & (POLLHUP | POLLERR | POLLNVAL))
        return true;
    int waiting = 0;
    return (events & POLLIN) && (ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0 || waiting == 0);
}

bool terminal_wait(int other, int milliseconds)
{
    struct pollfd sources[] = {
        {.fd = STDIN_FILENO, .events = POLLIN},
        {.fd = terminal.signals, .events = POLLIN},
        {.fd = other, .events = POLLIN},
    };
    if (poll(sources, COUNT_OF(sources), milliseconds) < 0)
        return errno == EINTR;
    /* Ctrl-Z throws pending input away, which must not be taken for its end. */
    if (sources[1].revents)
        return obey_signals();
    return !input_has_ended(sources[0].revents);
}
