#include "shell.h"

#include <unistd.h>

#include "support/program.h"

static const char *home;

static Terminal *start(const char *command)
{
    char source[4096];
    ck_assert_ptr_nonnull(getcwd(source, sizeof source));
    const char *script = FORMAT(". \"$SOURCE/tests/manual/stand-ins.sh\"; %s", command);
    return terminal_start((TerminalSetup){
        home, .program = "/bin/sh", .arguments = FORMAT("-ec %s", word_quote(&test_arena, script)),
        .environment =
            FORMAT("PATH=%s/build:/usr/bin:/bin SOURCE=%s BINARY=%s", word_quote(&test_arena, home),
                   word_quote(&test_arena, source), luckbook_binary())});
}

void shell_move_in(void)
{
    home = scratch_folder();
    shell_run("ln -s \"$SOURCE/examples\" examples; mkdir build; ln -s \"$BINARY\" build/luckbook");
}

void shell_run(const char *command)
{
    shell_leave(start(command), command);
}

Terminal *shell_open(const char *command)
{
    Terminal *terminal = start(FORMAT("exec %s", command)); /* the awaits watch that one process */
    await_text(terminal, "q quit");
    return terminal;
}

void shell_leave(Terminal *terminal, const char *command)
{
    terminal_type(terminal, "q");
    if (await_status(terminal) != 0)
        fail_at(HERE, "`%s` failed:\n%s", command, terminal_text(terminal));
    terminal_end(terminal);
}
