/* Control characters never reach the terminal, whichever way they came in. */
#include <string.h>
#include <sys/wait.h>

#include "support/program.h"
#include "table.h"

/* NOLINTBEGIN(misc-misleading-bidirectional): they are what is tested */

/* None of these is ever sent by the screen or by colours. The first would set the window's title,
 * and the last three would turn text around. */
#define CONTROLS "\033]0;x\a\033[9z\1\177\xC2\x9B\xC2\x85\u2028\u202E\u2066"
#define ESCAPED "\\u001b]0;x\\u0007\\u001b[9z\\u0001\\u007f\\u009b\\u0085\\u2028\\u202e\\u2066"
/* The tests look for the words around them, to know that the text was shown at all. */
#define HOSTILE "Zig" CONTROLS "Zag"

FIXTURE(table_set_mid_evening, table_clear)

static void assert_harmless(const char *bytes, const char *source)
{
    static const char *const SIGNS[] = {"\033]",    "\033[9z", "\1",     "\177",  "\xC2\x9B",
                                        "\xC2\x85", "\u2028",  "\u202E", "\u2066"};
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        ck_assert_msg(!strstr(bytes, SIGNS[i]), "%s let control %d through", source, i);
    ck_assert_msg(text_is_utf8(bytes), "%s wrote a stray byte", source);
}

/* Runs a command at a real terminal. Gives all that the terminal was sent. */
static const char *at_terminal(const char *command, ErrorKind expected)
{
    table_launch((TerminalSetup){
        .arguments = FORMAT("-f %s %s", word_quote(&test_arena, campaign_path()), command)});
    int status = table_await_end();
    const char *bytes = terminal_bytes(dm);
    terminal_end(dm);
    dm = NULL;
    assert_harmless(bytes, command);
    ck_assert_msg(status == W_EXITCODE((int)expected, 0), "%s: %.1000s", command, bytes);
    return bytes;
}

static void assert_every_view_is_harmless(void)
{
    static const char *const VIEWS[] = {
        "log", "--json log", "export", "export --format csv", "report", "report --format markdown",
    };
    for (int i = 0; i < COUNT_OF(VIEWS); i++)
        assert_contains(at_terminal(VIEWS[i], ERROR_NONE), "Zag");
    static const char *const OTHERS[] = {"show",        "show Brom",         "timers",
                                         "sheet --all", "statement Brom hp", "session show 1"};
    for (int i = 0; i < COUNT_OF(OTHERS); i++)
        at_terminal(OTHERS[i], ERROR_NONE);

    table_open((TerminalSetup){.columns = 200, .rows = 60});
    press("2354");
    await_text(dm, "Zag");
    press(ENTER);
    assert_harmless(terminal_bytes(dm), "the screen");
}

TEST(not_from_a_note)
{
    assert_contains(at_terminal("note '" HOSTILE "'", ERROR_NONE), "Zag");
    run("damage Brom 1 --drain 1 --note '" HOSTILE "' --by '" HOSTILE "'");
    run("session end '" HOSTILE "'");
    run("session start '" HOSTILE "'");
    assert_every_view_is_harmless();
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    Text result = {.arena = &test_arena};
    for (const char *found; (found = strstr(text, old)); text = found + strlen(old))
        text_add(&result, "%.*s%s", (int)(found - text), text, new);
    return FORMAT("%s%s", text_string(&result), text);
}

/* An edited export can hold them where no command would take them. */
static const struct {
    const char *command;
    ErrorKind outcome;
} EDITS[] = {
    {"damage Brom 1 --by MARK --note MARK", ERROR_NONE},
    {"set Osk name MARK", ERROR_NONE},
    {"item add Brom MARK", ERROR_NONE},
    {"feat add Brom MARK", ERROR_INPUT},
    {"effect add Brom MARK --ac 1", ERROR_INPUT},
    {"rules set luck.effect.hit MARK", ERROR_INPUT},
};

TEST_EACH(not_from_an_imported_campaign, EDITS)
{
    run("%s", EDITS[_i].command);
    const char *lines = replaced(printed("export"), "MARK", "Zig" ESCAPED "Zag");
    const char *file = campaign_file("edited.jsonl", lines);
    campaign_close();
    ck_assert_int_eq(remove(campaign_path()), 0);
    at_terminal("init", ERROR_NONE);
    at_terminal(FORMAT("import %s", word_quote(&test_arena, file)), EDITS[_i].outcome);
    if (EDITS[_i].outcome == ERROR_NONE)
        assert_every_view_is_harmless();
}

static const struct {
    const char *command, *file;
    ErrorKind outcome;
} QUOTINGS[] = {
    {"'" HOSTILE "'", NULL, ERROR_INPUT},
    {"-f 'Zig\x9BZag' show", NULL, ERROR_FILE},
    {"show '" HOSTILE "'", NULL, ERROR_INPUT},
    {"--json show '" HOSTILE "'", NULL, ERROR_INPUT},
    {"show '--" HOSTILE "'", NULL, ERROR_INPUT},
    {"roll '" HOSTILE "'", NULL, ERROR_INPUT},
    {"advance '" HOSTILE "'", NULL, ERROR_INPUT},
    {"import '" HOSTILE "'", NULL, ERROR_INPUT},
    {"export -o '" HOSTILE "'", NULL, ERROR_NONE},
    {"export -o '" HOSTILE "/none'", NULL, ERROR_FILE},
    {"run", "note '" HOSTILE "'\n", ERROR_NONE},
    {"run", HOSTILE "\n", ERROR_INPUT},
    {"import", "name,npc,hp," HOSTILE "\nOrc,yes,1,x\n", ERROR_NONE},
    {"rules import", HOSTILE "\n", ERROR_INPUT},
    {"rules import", "[" HOSTILE "]\nbleed = 1\n", ERROR_INPUT},
    {"rules import", "[hp]\nbleed = " HOSTILE "\n", ERROR_INPUT},
};

TEST_EACH(not_from_a_message_that_quotes_input, QUOTINGS)
{
    const char *file = QUOTINGS[_i].file ? campaign_file("input", QUOTINGS[_i].file) : NULL;
    const char *command =
        FORMAT("%s %s", QUOTINGS[_i].command, file ? word_quote(&test_arena, file) : "");
    const char *shown = at_terminal(command, QUOTINGS[_i].outcome);
    ck_assert_msg(strcasestr(shown, "Zig"), "%s", shown);
}

TEST(not_from_a_line_that_is_not_json)
{
    const char *file = campaign_file("input", "{\"type\": \"Zig\xC2\x9B\u202E\033]0;x\"}\n");
    at_terminal("-f new init", ERROR_NONE);
    assert_contains(at_terminal(FORMAT("-f new import %s", file), ERROR_INPUT), "Zig");
}

TEST(a_name_takes_none)
{
    static const char *const EACH[] = {"\1", "\033", "\177", "\xC2\x9B", "\u202E", "\u2066"};
    for (int i = 0; i < COUNT_OF(EACH); i++) {
        const char *name = FORMAT("Zig%sZag", EACH[i]);
        const char *party = campaign_file("party", FORMAT("name,npc,hp\n%s,yes,1\n", name));
        assert_contains(rejected("add '%s' --npc --hp 1", name), "control");
        assert_contains(rejected("set Brom name '%s'", name), "control");
        assert_contains(rejected("import '%s'", party), "control");
    }
}

TEST(not_from_a_paste)
{
    table_open((TerminalSetup){0});
    press("n" PASTED(HOSTILE));
    await_text(dm, "Zag");
    press(ENTER);
    assert_contains(printed("log --last 1"), "Zag");
    assert_harmless(terminal_bytes(dm), "the form");
}

/* NOLINTEND(misc-misleading-bidirectional) */
