/* What the DM has prepared is planted, and sought in all that a seat can be told: by any command,
 * open to it or not, in any error, and by Tab. */
#include <stdlib.h>
#include <string.h>

#include "command/table.h"
#include "luckbook/command/invocation.h"
#include "support/preparation.h"

static void set_table(void)
{
    campaign_start_with_party();
    plant_preparations();
    setenv("LUCKBOOK_FILE", campaign_path(), true);
}

FIXTURE(set_table, campaign_finish)

/* What may follow a command's name. None holds a secret, but the near misses ask for one. */
static const char *const PROBES[] = {
    "",           "Brom",          "Ogre",           "1",
    "zzgru",      "zzlai",         "zzhall",         "Brom zzgru",
    "Brom Ogre",  "--search zz",   "--session 1",    "--at session:1",
    "--last 900", "--format html", "X --like zzgru", "--kind unexplained",
};

static void expect_untold(const char *asked, const char *heard)
{
    const char *secret = planted_secret_in(heard);
    ck_assert_msg(!secret, "`%s` tells: %.400s", asked, secret);
}

static void try_command(const Command *command, const char *probe)
{
    const char *line = FORMAT("%s %s", command->name, probe);
    if (command->kind == READS || command->kind == RECOUNTS) {
        expect_untold(line, heard_from(line));
        return;
    }
    Error error = {0};
    expect_untold(line, attempt_for(line, &error));
    expect_untold(line, error.message);
}

static void try_every_command(SeatKind seat)
{
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++) {
        for (int i = 0; i < (*group)->commands.count; i++) {
            const Command *command = &(*group)->commands.items[i];
            bool open = command_is_open_to(command->name, seat);
            if (!open)
                try_command(command, "zzgru");
            else if (command->kind != STANDS_ALONE && !text_starts_with(command->name, "rules"))
                for (int p = 0; p < (*command->usage ? COUNT_OF(PROBES) : 1); p++)
                    try_command(command, PROBES[p]);
        }
    }
}

static void try_the_past(int newest)
{
    enum { LOOK_BACK = 24 };
    for (int entry = max_int(1, newest - LOOK_BACK); entry <= newest; entry++) {
        expect_untold("show --at", heard_from(FORMAT("show --at %d", entry)));
        expect_untold("show Ogre --at", heard_from(FORMAT("show Ogre --at %d", entry)));
    }
}

#define OGRE "add Ogre --like zzgrue;"

static const char *const EVENINGS[] = {
    "monster set zzgrue notes zzchanged;undo;redo;encounter drop zzlair;monster drop zzgrue;undo;"
    "wander off;table drop zzhalls;undo",
    "table roll zzhalls;undo;table roll zzhalls;explore 3;advance 2h;undo;rest 1d",
    "encounter run zzlair --hidden;next;next;next;next;attack z1,z2 Brom,Mira --hits 2;"
    "damage z1 5;round;morale z2 --roll 20;kill z1;fight end",
    "encounter run zzlair --hidden;kill z1;fight end --award;undo",
    "encounter run zzlair;undo",
    OGRE "fight start;next;next;next;attack Ogre Brom --hits 1;attack Brom Ogre --roll 19,2 "
         "--damage 1d8;damage Ogre 5;round;morale Ogre --roll 2",
    OGRE "item add Brom dagger;fight start;attack Brom Ogre --with dagger --roll 19;"
         "attack Ogre Brom --roll 19,2,20;attack Ogre Mira --roll 19,2,1;damage Ogre 9;round;round",
    OGRE "reaction Ogre;surprise;fight start;attack Ogre Mira --hold --roll 19",
    OGRE "fight start;morale Ogre --roll 20;fight end",
};

TEST_EACH(nothing_that_the_dm_prepared_is_ever_told, EVENINGS)
{
    run_each(EVENINGS[_i]);
    int newest = number_in("log --last 1", "0.id");
    ck_assert(planted_secret_in(printed("report --dm")));
    expect_untold("the DM's handout", printed("report"));
    spectate();
    try_every_command(SEAT_SPECTATOR);
    try_the_past(newest);
    sit("Brom");
    try_every_command(SEAT_PLAYER);
}

static const char *offered_after(const char *line)
{
    Console console = {0};
    Completion completion = shell_complete(&console, &test_arena, (ShellLine){line, "zz", ""});
    book_close(console.book);
    return words_join(&test_arena, completion.candidates, " ");
}

static const char *const SEATS[] = {"--spectator", "--seat Brom"};

TEST_EACH(tab_offers_a_seat_nothing_that_the_dm_prepared, SEATS)
{
    static const char *const BEFORE[] = {"", "Brom ", "X --like "};
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++) {
        for (int i = 0; i < (*group)->commands.count; i++) {
            for (int b = 0; b < COUNT_OF(BEFORE); b++) {
                const char *line = FORMAT("luckbook %s %s %s", SEATS[_i],
                                          (*group)->commands.items[i].name, BEFORE[b]);
                expect_untold(line, offered_after(line));
            }
        }
    }
}

/* A refusal that differed would say whether the guess was right. */
static const char *const GUESSES[][2] = {
    {"monster show zzgrue", "monster show nothing"},
    {"encounter show zzlair", "encounter show nothing"},
    {"encounter run zzlair", "encounter run nothing"},
    {"table roll zzhalls", "table roll nothing"},
    {"wander zzhalls", "wander nothing"},
    {"add X --like zzgrue", "add X --like nothing"},
};

TEST_EACH(a_right_guess_is_refused_like_a_wrong_one, GUESSES)
{
    sit("Brom");
    ck_assert_str_eq(refused(NULL, "%s", GUESSES[_i][0]), refused(NULL, "%s", GUESSES[_i][1]));
}

TEST(a_seat_cannot_tell_when_monsters_are_checked_for)
{
    run_each("wander zzhalls --chance 1/6 --every 1;explore --roll 6;explore --roll 6");
    sit("Brom");
    const char *heard = text_fold(
        &test_arena, FORMAT("%s%s%s", printed("log"), printed("show"), printed("timers")));
    ck_assert_msg(!strstr(heard, "wander") && !strstr(heard, "check"), "%.900s", heard);
    ck_assert(!strstr(run("log"), "1d6"));
}

static const char *fight_seen_against(const char *figures)
{
    run("monster add Beast --hp 30 --attacks 1d4 %s", figures);
    run_each("add Ogre --like beast --count 2;fight start Brom,o1,o2 --roll 1,5,9;kill o2;"
             "attack o1 Brom --hits 0;morale o1 --roll 2");
    sit("Brom");
    return FORMAT("%s%s%s%s", heard_from("show"), heard_from("show o1"), heard_from("timers"),
                  printed("log"));
}

TEST(monsters_that_differ_only_in_their_figures_look_the_same)
{
    const char *one = fight_seen_against("--ac 7 --hd 1 --morale 5 --xp 15");
    campaign_finish();
    set_table();
    const char *other = fight_seen_against("--ac 0 --hd 9 --morale 18 --xp 900 --size L --move 3 "
                                           "--undead yes --luck 4 --special poison --notes old");
    ck_assert_msg(text_equal(one, other), "%.1500s\nis not\n%.1500s", one, other);
}
