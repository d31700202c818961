#include "table.h"

#include <libgen.h>
#include <signal.h>

Terminal *dm;
static bool running;

void table_set_mid_evening(void)
{
    campaign_start();
    campaign_backdate(1746298800); /* 3 May 2025, 19:00 UTC */
    run("add Brom --race dwarf --class fighter:5 --age 60 --death-age 312 --hp 40 --con 15 "
        "--life-roll 9 --luck-roll 2");
    run("add Mira --race elf --class wizard:4/thief:5 --age 120 --death-age 500 --hp 19 --aura 16 "
        "--life-roll 16 --luck-roll 3");
    run("add Osk --race human --class cleric:4 --age 50 --death-age 101 --hp 22 --con 12 "
        "--life-roll 7 --luck-roll 1");
    run("session start 'The Barrow of Ash'");
    run("damage Brom 6 --drain 2 --by spectre");
    run("luck spend Mira impossible-save");
    run("drain Mira 1");
    run("damage Osk 25 --necrotic --note 'vampiric touch'");
    run("advance 2 rounds");
}

void table_clear(void)
{
    if (running) {
        terminal_signal(dm, SIGTERM);
        if (table_await_end() != 0) /* as after a sanitizer's finding */
            fail_at(HERE, "the program ended badly:\n%s", terminal_text(dm));
    }
    if (dm)
        terminal_end(dm);
    dm = NULL;
    campaign_finish();
}

void table_launch(TerminalSetup setup)
{
    setup.home = dirname(arena_text(&test_arena, campaign_path()));
    if (!setup.arguments)
        setup.arguments = FORMAT("-f %s", word_quote(&test_arena, campaign_path()));
    dm = terminal_start(setup);
    running = true;
}

void table_open(TerminalSetup setup)
{
    table_launch(setup);
    await_text(dm, "q quit");
}

int table_await_end(void)
{
    running = false;
    return await_status(dm);
}

void press(const char *keys)
{
    await_idle(dm); /* or the keys may overtake a change that the screen is about to load */
    terminal_type(dm, keys);
    await_idle(dm);
}

void escape_from(const char *text)
{
    await_text(dm, text);
    terminal_type(dm, ESC);
    await_no_text(dm, text);
}
