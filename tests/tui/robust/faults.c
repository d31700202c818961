/* The ways in which terminal programs commonly go wrong. */
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>

#include "tui/table.h"

FIXTURE(table_set_mid_evening, table_clear)

static const char *const MODES[] = {
    "", "2", "3", "4", "?", "m", "lrero", "d12", "aPip", ":note half typed", "t1 hour\r",
};

TEST_EACH(resizing_keeps_every_mode_and_what_was_typed, MODES)
{
    static const int SIZES[][2] = {{200, 60}, {40, 12}, {1, 1}, {300, 2}, {3, 70}, {61, 17}};
    table_open((TerminalSetup){0});
    press(MODES[_i]);
    const char *before = terminal_text(dm);
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        terminal_resize(dm, SIZES[i][0], SIZES[i][1]);
    terminal_resize(dm, 80, 24);
    await_text(dm, before);
}

TEST(a_tiny_window_asks_for_room)
{
    table_open((TerminalSetup){0});
    terminal_resize(dm, 30, 6);
    await_screen(dm, "start/too-small", "Too small");
}

TEST(wide_and_combining_characters_keep_the_columns)
{
    run("add 竜王の娘" HUMAN "--class thief:2 --hp 11 --life 7 --luck 1");
    run("add 'Zoe\u0308 Q\u0323\u0307'" HUMAN "--class thief:2 --hp 12 --life 7 --luck 1");
    run("add a長い長い長い長い長い長い長い名前" HUMAN "--class thief:2 --hp 13 --life 7 --luck 1");
    table_open((TerminalSetup){0});
    await_screen(dm, "party/party-wide-names", "竜王の娘");
    int column = terminal_column_of(dm, "24/24", "24/24");
    ck_assert_int_gt(column, 0);
    ck_assert_int_eq(terminal_column_of(dm, "竜王の娘", "11/11"), column);
    ck_assert_int_eq(terminal_column_of(dm, "Zo", "12/12"), column);
    ck_assert_int_eq(terminal_column_of(dm, "a長い", "13/13"), column);
}

TEST(a_name_with_vowel_signs_and_conjuncts_keeps_the_columns)
{
    run("add किशोरी" HUMAN "--class thief:2 --hp 11 --life 7 --luck 1");
    run("add क्षत्रिय" HUMAN "--class thief:2 --hp 13 --life 7 --luck 1");
    table_open((TerminalSetup){0});
    int column = terminal_column_of(dm, "24/24", "24/24");
    ck_assert_int_gt(column, 0);
    ck_assert_int_eq(terminal_column_of(dm, "किशोरी", "11/11"), column);
    ck_assert_int_eq(terminal_column_of(dm, "क्षत्रिय", "13/13"), column);
}

TEST(escape_alone_backs_out)
{
    table_open((TerminalSetup){0});
    press("d5");
    escape_from("Esc cancel");
    await_screen(dm, "party/party", PARTY_FOOTER);
}

TEST(a_key_right_after_escape_counts)
{
    table_open((TerminalSetup){0});
    press("d5" ESC "h2" ENTER);
    sheet("Brom", "hp.current=24");
    press("h" ESC "d3" ENTER);
    sheet("Brom", "hp.current=21");
}

TEST(the_mouse_selects_and_presses_once_it_is_set)
{
    table_open((TerminalSetup){.environment = "LUCKBOOK_MOUSE=1"});
    press("\033[<0;8;5M\033[<0;8;5m");
    press("\033[<0;4;24M\033[<0;4;24m");
    press("5" ENTER);
    sheet("Mira", "hp.current=12");
}

TEST(escdelay_holds_a_slow_key_together)
{
    table_open((TerminalSetup){.environment = "ESCDELAY=600000"});
    press(ESC);
    press("OB");
    press("d5" ENTER);
    sheet("Mira", "hp.current=12");
}

static const struct {
    const char *backspace, *home, *end;
} KEYBOARDS[] = {
    {"\177", "\033[H", "\033[F"},
    {"\b", "\033OH", "\033OF"},
    {"\177", "\033[1~", "\033[4~"},
    {"\b", "\033[7~", "\033[8~"},
};

TEST_EACH(editing_keys_work_in_all_their_forms, KEYBOARDS)
{
    table_open((TerminalSetup){0});
    press(FORMAT(":amage Bromé%s%sd%s 3" ENTER, KEYBOARDS[_i].backspace, KEYBOARDS[_i].home,
                 KEYBOARDS[_i].end));
    sheet("Brom", "hp.current=21");
}

/* Each holds characters that are keys of the party screen. */
static const char *const UNKNOWN_SEQUENCES[] = {
    "\033[113;5u",
    "\033[2;3q",
    "\033[?62;22c",
    "\033Ou",
    "\033b",
    "\033[[A",
    "\033[23$",
    "\033]11;rgb:dddd/aaaa/cccc\a",
    "\033P>|quux\033\\",
};

TEST_EACH(an_unknown_sequence_fires_nothing, UNKNOWN_SEQUENCES)
{
    table_open((TerminalSetup){0});
    const char *before = terminal_text(dm);
    press(UNKNOWN_SEQUENCES[_i]);
    ck_assert_str_eq(terminal_text(dm), before);
    press("d5" ENTER);
    sheet("Brom", "hp.current=19");
}

TEST(a_paste_outside_a_field_is_ignored)
{
    table_open((TerminalSetup){0});
    press(PASTED("d5\ruq"));
    await_screen(dm, "party/party", PARTY_FOOTER);
}

TEST(a_paste_in_a_field_is_text)
{
    table_open((TerminalSetup){0});
    const char *before = run("log");
    press("n" PASTED("the door\rquivers"));
    await_text(dm, "the door quivers");
    ck_assert_str_eq(run("log"), before);
    press(ENTER);
    assert_contains(run("log --last 1"), "the door quivers");
}

static const char *const UNKNOWN_TERMINALS[] = {"TERM=xterm-of-the-future", "TERM="};

TEST_EACH(an_unknown_terminal_is_taken_for_xterm, UNKNOWN_TERMINALS)
{
    /* A newterm that fails leaks one block inside ncurses. */
    campaign_file("known-leaks", "leak:new_prescr\n");
    const char *environment =
        FORMAT("%s LSAN_OPTIONS=suppressions=known-leaks", UNKNOWN_TERMINALS[_i]);
    table_open((TerminalSetup){.environment = environment});
    await_screen(dm, "party/party", PARTY_FOOTER);
}

TEST(a_terminal_that_cannot_show_it_is_told_what_to_do)
{
    table_launch((TerminalSetup){.columns = 200, .environment = "TERM=dumb"});
    ck_assert_int_eq(table_await_end(), W_EXITCODE(2, 0));
    assert_contains(terminal_text(dm), "TERM=xterm-256color");
    ck_assert(terminal_is_restored(dm));
}

TEST_EACH(the_program_ends_when_the_terminal_goes, MODES)
{
    table_open((TerminalSetup){0});
    press(MODES[_i]);
    terminal_hang_up(dm);
    ck_assert(WIFEXITED(table_await_end()));
}

TEST(ctrl_z_restores_the_terminal_and_fg_the_screen)
{
    table_open((TerminalSetup){0});
    press("d5");
    ck_assert(!terminal_is_restored(dm));
    terminal_type(dm, CTRL_Z);
    ck_assert(WIFSTOPPED(await_status(dm)));
    ck_assert(terminal_is_restored(dm));
    run("damage Brom 1");

    terminal_signal(dm, SIGCONT);
    await_text(dm, "Esc cancel");
    press(ENTER);
    sheet("Brom", "hp.current=18");
}

/* A lock makes any work as long as the test likes. */
static const char *const LONG_JOBS[] = {":report" ENTER, "5"};

TEST_EACH(long_work_says_so_until_it_is_done, LONG_JOBS)
{
    table_open((TerminalSetup){0});
    await_idle(dm);
    sqlite3 *other = NULL;
    ck_assert_int_eq(sqlite3_open(campaign_path(), &other), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    terminal_type(dm, LONG_JOBS[_i]);
    await_text_while_busy(dm, "Working... ");
    sqlite3_close(other);
    await_no_text(dm, "Working... ");
}

TEST(ctrl_z_waits_for_the_transaction)
{
    table_open((TerminalSetup){0});
    press("d5");
    /* A reader holds up the program's commit, and with it the write lock. */
    sqlite3 *reader = NULL;
    ck_assert_int_eq(sqlite3_open(campaign_path(), &reader), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(reader, "BEGIN; SELECT * FROM sqlite_schema", NULL, NULL, NULL),
                     SQLITE_OK);
    terminal_type(dm, ENTER);
    await_asleep(dm);
    terminal_signal(dm, SIGTSTP);
    sqlite3_close(reader);

    ck_assert(WIFSTOPPED(await_status(dm)));
    run("damage Brom 1");
    sheet("Brom", "hp.current=18");
    terminal_signal(dm, SIGCONT);
    await_text(dm, "18/24");
}

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS};

TEST_EACH(a_fatal_signal_restores_the_terminal, ENDINGS)
{
    table_open((TerminalSetup){0});
    terminal_signal(dm, ENDINGS[_i]);
    ck_assert(!WIFSTOPPED(table_await_end()));
    ck_assert(terminal_is_restored(dm));
}

static const int WAYS_OUT[] = {SIGTERM, SIGTSTP, SIGABRT};

TEST_EACH(the_cursor_comes_back_though_it_was_saved_while_hidden, WAYS_OUT)
{
    table_open((TerminalSetup){0});
    terminal_save_cursor(dm);
    terminal_signal(dm, WAYS_OUT[_i]);
    table_await_end();
    ck_assert(terminal_is_restored(dm));
}
