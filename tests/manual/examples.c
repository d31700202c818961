/* The examples of the README and the manual, read from the documents and typed into a shell. */
#include <string.h>

#include "shell.h"
#include "support/program.h"

/* What the examples take for granted: a campaign under way, copies of it, and a player's key. */
static void furnish_home(void)
{
    shell_move_in();
    shell_run("luckbook init;"
              "luckbook add Brom" HUMAN "--class fighter:5 --hp 40 --life 12 --luck 6;"
              "for n in 1 2 3; do luckbook session start; luckbook session end; done;"
              "luckbook backup barrow.luckbook; luckbook backup old.luckbook;"
              "ssh-keygen -q -t ed25519 -N '' -f brom");
}

FIXTURE(furnish_home, NULL)

static bool starts_with_any(const char *line, const char *starts)
{
    Words words = words_cut(&test_arena, starts, '|');
    for (int i = 0; i < words.count; i++)
        if (text_starts_with(line, words.items[i]))
            return true;
    return false;
}

static void try_command(const char *command)
{
    if (!starts_with_any(command, "luckbook|make|mkdir |sqlite3 |ssh "))
        fail_at(HERE, "an example runs a program that this test doesn't know: %s", command);
    if (text_starts_with(command, "luckbook init"))
        shell_run("rm -r .local"); /* the reader begins afresh */
    shell_run(command);
}

static void try_commands(const char *example)
{
    Words lines = words_cut(&test_arena, example, '\n');
    const char *command = "";
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (!*line)
            continue;
        command = FORMAT("%s%s\n", command, line);
        if (line[strlen(line) - 1] != '\\') {
            try_command(command);
            command = "";
        }
    }
}

static void try_file(const char *command, const char *name, const char *content)
{
    shell_run(FORMAT("printf %%s %s > %s; luckbook -f for-%s init; luckbook -f for-%s %s %s",
                     word_quote(&test_arena, content), name, name, name, command, name));
}

static void try_example(const char *example)
{
    if (strstr(example, "1 Party")) /* the picture of the demo */
        assert_contains(read_whole("README.md"),
                        FORMAT("```text\n%s```", read_whole("tests/tui/screens/start/demo.txt")));
    else if (example[0] == '[')
        try_file("rules import", "house.ini", example);
    else if (strcspn(example, ",") < strcspn(example, " "))
        try_file("import", "party.csv", example);
    else
        try_commands(example);
}

static const char *without_roff(const char *line)
{
    static const char *const ESCAPES[][2] = {
        {"\\-", "-"}, {"\\e", "\\"}, {"\\(aq", "'"}, {"\\(dq", "\""}, {"\\(ti", "~"}};
    Text text = {.arena = &test_arena};
    for (line += text_starts_with(line, ".B ") ? strlen(".B ") : 0; *line;) {
        int found = 0;
        while (found < COUNT_OF(ESCAPES) && !text_starts_with(line, ESCAPES[found][0]))
            found++;
        bool escaped = found < COUNT_OF(ESCAPES);
        text_add_bytes(&text, escaped ? ESCAPES[found][1] : line, 1);
        line += escaped ? strlen(ESCAPES[found][0]) : 1;
    }
    return text_string(&text);
}

/* Markdown's fenced blocks, or roff's unfilled ones. */
static Words examples_in(const char *path)
{
    bool roff = text_starts_with(path, "man/");
    Words lines = words_cut(&test_arena, read_whole(path), '\n');
    Words examples = {0};
    const char *example = NULL;
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (starts_with_any(line, "```|.nf|.fi|.EX|.EE")) {
            if (example)
                VEC_PUSH(&test_arena, &examples, example);
            example = example ? NULL : "";
        } else if (example && !starts_with_any(line, ".RS|.RE")) {
            example = FORMAT("%s%s\n", example, roff ? without_roff(line) : line);
        }
    }
    return examples;
}

static const char *const DOCUMENTS[] = {"README.md", "man/luckbook.1.in", "man/luckbook.5",
                                        "man/luckbook-rules.5"};

TEST_EACH(every_example_works_in_its_order, DOCUMENTS)
{
    Words examples = examples_in(DOCUMENTS[_i]);
    ck_assert_int_gt(examples.count, 0);
    for (int i = 0; i < examples.count; i++)
        try_example(examples.items[i]);
}
