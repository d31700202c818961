/* The past is what the present was, for the DM and for a seat. */
#include <string.h>

#include "luckbook/book/history.h"
#include "support/campaign.h"
#include "support/random_play.h"

FIXTURE(campaign_start_with_party, campaign_finish)

enum { SEEDS = 6, COMMANDS = 60 };

typedef struct {
    int entry;
    const char *for_dm, *for_seat;
} Snapshot;

typedef VEC(Snapshot) Snapshots;

static const char *detour(Random *random, int newest)
{
    if (random_die(random, 5) == 1)
        return FORMAT("undo %d", max_int(1, newest - random_die(random, 12)));
    return pick(random, "undo|undo|redo|redo|retire Pip|recall Pip|session start|session end|"
                        "rules set luck.cost.critical 7|rules set luck.system labyrinth|"
                        "rules set luck.system falgorna|gold Brom +7 --secret|"
                        "drain Mira 1 --secret");
}

static Snapshots play_with_detours(Random *random)
{
    add_random_players(random);
    Snapshots snapshots = {0};
    int newest = number_in("log --last 1", "0.id");
    while (snapshots.count < COMMANDS) {
        if (attempt(random_die(random, 3) == 1 ? detour(random, newest) : random_command(random)))
            continue;
        newest = number_in("log --last 1", "0.id");
        Snapshot snapshot = {newest, .for_dm = run("show")};
        spectate();
        snapshot.for_seat = run("show");
        sit(NULL);
        VEC_PUSH(&test_arena, &snapshots, snapshot);
    }
    return snapshots;
}

static void assert_past(int entry, const char *then)
{
    int length = (int)(strrchr(then, '}') - then);
    const char *past = run("show --at %d", entry);
    const char *expected = FORMAT("%.*s, \"as_of\": %d}\n", length, then, entry);
    ck_assert_msg(text_equal(past, expected), "entry %d is not as it was", entry);
}

static void assert_the_past_is(Snapshots snapshots)
{
    for (int i = 0; i < snapshots.count; i++)
        assert_past(snapshots.items[i].entry, snapshots.items[i].for_dm);
    /* Those in the middle of a command too. */
    for (int i = 0, entry = 1; i < snapshots.count; i++, entry++)
        for (; entry < snapshots.items[i].entry; entry++)
            run("show --at %d", entry);
    run("note 'So that the newest entry is no secret'");
    spectate();
    /* A seat's past lacks the monsters whose adding has been undone since. */
    for (int i = 0; i < snapshots.count; i++)
        if (!strstr(snapshots.items[i].for_seat, "\"Rat"))
            assert_past(snapshots.items[i].entry, snapshots.items[i].for_seat);
    sit(NULL);
}

static void assert_balances(const char *name, Measure measure)
{
    static const char *const PATHS[] = {"life.current", "luck.current", "hp.current",
                                        NULL,           "gold",         "coins.pp",
                                        "coins.ep",     "coins.sp",     "coins.cp"};
    const char *show = FORMAT("show %s", name);
    int expected = PATHS[measure] ? number_in(show, PATHS[measure]) : 0;
    for (int i = number_in(show, "classes.length") - 1; i >= 0 && measure == MEASURE_XP; i--)
        expected += number_in(show, FORMAT("classes.%d.xp", i));

    run("statement %s %s", name, MEASURE_WORDS[measure]);
    int balance = 0;
    for (int i = 0; i < number_in(NULL, "length"); i++) {
        balance += number_in(NULL, FORMAT("%d.change", i));
        answer("%d.balance=%d", i, balance);
    }
    ck_assert_int_eq(balance, expected);
}

/* What the statement leaves uncured is what the sheet says is lost. */
static void assert_open_losses(const char *name)
{
    int lost = number_in(FORMAT("show %s", name), "life.earned") -
               number_in(FORMAT("show %s", name), "life.current");
    run("statement %s life", name);
    for (int i = 0; i < number_in(NULL, "length"); i++)
        for (int j = 0; j < number_in(NULL, FORMAT("%d.losses.length", i)); j++)
            lost -= number_in(NULL, FORMAT("%d.losses.%d.points", i, j)) -
                    number_in(NULL, FORMAT("%d.losses.%d.returned", i, j));
    ck_assert_int_eq(lost, 0);
}

static void assert_statements_add_up(void)
{
    static const char *const NAMES[] = {"Brom", "Mira", "Pip", "Elder"};
    for (int as_seat = 0; as_seat < 2; as_seat++, spectate()) {
        for (int i = 0; i < COUNT_OF(NAMES); i++) {
            if (attempt(FORMAT("show %s", NAMES[i])))
                continue; /* his `add` was undone */
            for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
                assert_balances(NAMES[i], measure);
            assert_open_losses(NAMES[i]);
        }
    }
}

TEST_TIMES(the_past_is_what_show_gave_then_and_statements_add_up_to_the_sheet, SEEDS)
{
    assert_the_past_is(play_with_detours(&(Random){.seed = 400 + (uint64_t)_i}));
    assert_statements_add_up();
}

TEST(a_statement_goes_on_past_one_stretch)
{
    Text script = {.arena = &test_arena};
    for (int i = 0; i < 1100; i++)
        text_add(&script, "gold Brom +1\n");
    printed("run %s", campaign_file("many.txt", text_string(&script)));
    run("statement Brom gold");
    answer("length=1100 1099.balance=1100 1024.change=1");
}

TEST(the_past_keeps_the_house_rules_of_its_time)
{
    int before = number_in("show Brom", "ac_written");
    run("set Brom ac 3");
    int entry = number_in(NULL, "entries.0.id");
    run("rules set combat.ascending_ac on");
    sheet("Brom", "ac_written=17");
    ck_assert_int_eq(number_in(FORMAT("show Brom --at %d", entry), "ac_written"), 3);
    ck_assert_int_eq(number_in(FORMAT("show Brom --at %d", entry - 1), "ac_written"), before);
}

TEST(sessions_that_were_undone_or_run_again_are_listed_once)
{
    run("session start Wrong");
    run("undo");
    run("session list");
    answer("length=0");
    run("damage Brom 5");
    int mistake = number_in(NULL, "entries.0.id");
    run("session start Right");
    run("kill Mira");
    run("advance 2 days");
    run("session end Done");
    run("undo %d", mistake);
    run("session list");
    answer("length=1 0.title=Right 0.summary=Done 0.open=false 0.first_day=1 0.last_day=3 "
           "0.headlines.length=1");
    run("show Brom --at session:1");
    answer("hp.current=40");
    run("session start");
    run("session end");
    run("undo");
    run("damage Brom 1");
    run("session list");
    answer("length=2 1.open=true 1.title=null");
    run("show Brom --at Session:2");
    answer("hp.current=39");
}
