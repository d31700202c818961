#include "bench.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "luckbook/arena.h"

#define SCRIPT "script.txt"

/* Each line of these two lists writes one entry. */
static const char *const PARTY[] = {
    "add Brom --race dwarf --class fighter:5 --age 60 --hp 40",
    "add Mira --race elf --class wizard:4/thief:5 --age 120 --hp 19",
    "add Osk --race human --class cleric:4 --age 30 --hp 22",
    "add Pip --race halfling --class thief:5 --age 30 --hp 18",
    "add Tansy --race gnome --class illusionist:4 --age 70 --hp 12",
};

/* It leaves the party as it found it, so it can be repeated for ever. */
static const char *const PLAY[] = {
    "damage Brom 1d8 --by ghoul",
    "luck award Mira 1",
    "damage Osk 5",
    "luck spend Mira reroll-save",
    "heal Brom 8",
    "note 'The door of the crypt is barred from the inside.'",
    "heal Osk 5",
};

static void write_script(int lines)
{
    FILE *script = fopen(SCRIPT, "w");
    if (!script)
        err(EXIT_FAILURE, SCRIPT);
    for (int i = 0; i < COUNT_OF(PARTY); i++)
        fprintf(script, "%s\n", PARTY[i]);
    for (int i = 0; i < lines - COUNT_OF(PARTY); i++)
        fprintf(script, "%s\n", PLAY[i % COUNT_OF(PLAY)]);
    if (fclose(script) != 0)
        err(EXIT_FAILURE, SCRIPT);
}

void campaign_build(const char *path, int entries)
{
    run_timed(COMMAND("luckbook", "-f", path, "init", "--seed", "1"));
    write_script(entries - 1); /* init wrote the first */
    run_timed(COMMAND("luckbook", "-f", path, "run", SCRIPT));
}
