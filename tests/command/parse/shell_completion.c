/* What a shell's Tab is offered. tests/install/completion presses it in the shells themselves. */
#include <stdlib.h>

#include "luckbook/command/invocation.h"
#include "support/campaign.h"

static void start(void)
{
    campaign_start_with_party();
    run("add 'AC/DC' --class fighter:1 --hp 8" HUMAN);
    run("add Wraith --npc --class fighter:1 --hp 8" HUMAN);
    run("add Wolf --npc --class fighter:1 --hp 8" HUMAN);
    run("hide Wraith");
    setenv("LUCKBOOK_FILE", campaign_path(), true);
}

FIXTURE(start, campaign_finish)

static const char *offered(ShellLine line)
{
    Console console = {0};
    Completion completion = shell_complete(&console, &test_arena, line);
    book_close(console.book);
    return completion.wants_file ? "files" : words_join(&test_arena, completion.candidates, "|");
}

static const struct {
    ShellLine line;
    const char *offered;
} LINES[] = {
    {{"luckbook ", "stab", ""}, "stabilize"},
    {{"luckbook --json show ", "w", ""}, "Wraith|Wolf"},
    {{"luckbook show ", "'br", ""}, "Brom"},
    {{"luckbook show '", "br", ""}, "Brom"},
    {{"luckbook show ", "br\\", ""}, "Brom"},
    {{"luckbook show ", "ac/", ""}, "AC/DC"},
    {{"luckbook heal ", "Brom,m", ""}, "Brom,Mira"},
    {{"luckbook add Osk --class fighter:", "5/wiz", ""}, "5/wizard"},
    {{"luckbook init ", "--luck=l", ""}, "--luck=labyrinth"},
    {{"luckbook init --luck=", "l", ""}, "labyrinth"},
    {{"luckbook --json ", "--j", ""}, ""},
    {{"luckbook -f ", "", ""}, "files"},
    {{"luckbook sheet -o ", "", ""}, "files"},
    {{"luckbook -f $LUCKBOOK_FILE show ", "b", ""}, "Brom"},
    {{"luckbook show ", "b", " -f no-such-campaign"}, ""},
    {{"luckbook -f no-such-campaign ", "stab", ""}, "stabilize"},

    {{"luckbook --seat ", "", ""}, "Brom|Mira|AC/DC"},
    {{"luckbook --seat Brom ", "dama", ""}, ""},
    {{"luckbook --seat=Brom show ", "w", ""}, "Wolf"},
    {{"luckbook --seat mi luck spend ", "", ""}, "Mira"},
    {{"luckbook show ", "w", "r --spectator"}, "Wolf"},
    {{"luckbook --seat Nobody show ", "w", ""}, ""},
    {{"luckbook show ", "w", " --seat"}, ""},
    {{"luckbook show ", "w", " --seat 'Br"}, ""},

    {{"", "", ""}, ""},
    {{"luckbook show # ", "b", ""}, ""},
    {{"luckbook show ", "\xff", ""}, ""},
};

TEST(each_line_gets_its_words)
{
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        const char *words = offered(LINES[i].line);
        ck_assert_msg(text_equal(words, LINES[i].offered), "%s%s is offered \"%s\"",
                      LINES[i].line.kept, LINES[i].line.replaced, words);
    }
}
