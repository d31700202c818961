/* Files that are cut short, damaged or absurd: the cause and exit code 3, never a crash or a hang,
 * and not a byte changed. */
#include <stdlib.h>
#include <unistd.h>

#include "support/files.h"
#include "support/program.h"

static Bytes sound;

static void set_up(void)
{
    campaign_start_with_party();
    run("run %s", campaign_file("script", "session start\ndrain Brom 1\nitem add Mira torch\n"
                                          "damage Mira 4d6 --roll 21\nundo\nredo\n"));
    const char *const tables[] = {"command", "entry", "change"};
    for (int i = 0; i < COUNT_OF(tables); i++)
        sql(FORMAT("DROP TRIGGER %s_update", tables[i]));
    sound = read_bytes(campaign_path());
}

FIXTURE(set_up, campaign_close)

static const char *const COMMANDS[] = {
    "show",
    "log",
    "statement Brom life",
    "session list",
    "export",
    "damage Brom 1",
    "advance 2 days --yes",
    "undo",
    "undo 5",
    "verify --repair",
};

/* Damage to a part that a command doesn't read may go unnoticed by it. Gives how many noticed. */
static int try_every_command(void)
{
    int noticed = 0;
    Bytes damaged = read_bytes(campaign_path());
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        campaign_restore(damaged);
        ErrorKind kind = attempt(COMMANDS[i]);
        ck_assert_msg(kind == ERROR_NONE || file_holds(campaign_path(), damaged),
                      "`%s` failed, yet changed the file", COMMANDS[i]);
        noticed += kind == ERROR_FILE;
    }
    campaign_restore(damaged);
    return noticed;
}

TEST(a_file_cut_short_anywhere_says_so_to_every_command)
{
    const size_t lengths[] = {100, 4096, 9000, sound.size / 2, sound.size - 4096, sound.size - 1};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        campaign_restore((Bytes){sound.bytes, lengths[i]});
        ck_assert_int_eq(try_every_command(), COUNT_OF(COMMANDS));
        assert_contains(file_fails("show"), FORMAT("cut short, at %zu of", lengths[i]));
    }
}

static const struct {
    const char *damage, *cause;
} UNUSABLE[] = {
    {"PRAGMA application_id = 7", "not a luckbook campaign"},
    {"PRAGMA user_version = -1", "not a luckbook campaign"},
    {"PRAGMA user_version = 999", "format 999"},
    {"DROP TABLE command", "no such table: command"},
    {"DELETE FROM dice", "seed"},
    {"DELETE FROM entity", "damaged"},
    {"UPDATE state SET value = -9223372036854775808 WHERE field = 'hp'", "the hp of character"},
};

TEST_EACH(the_program_exits_with_3_and_the_cause, UNUSABLE)
{
    campaign_close();
    ck_assert_str_eq(sql(UNUSABLE[_i].damage), "done");
    Bytes damaged = read_bytes(campaign_path());
    Finished failure = run_program("", FORMAT("%s damage Brom 1", luckbook_binary()));
    ck_assert_int_eq(failure.status, 3);
    assert_contains(failure.messages, UNUSABLE[_i].cause);
    file_fails("verify");
    ck_assert(file_holds(campaign_path(), damaged));
}

TEST_TIMES(bytes_changed_at_random_do_no_further_harm, 4)
{
    enum { FILES = 10, BYTES_A_FILE = 12 };
    unsigned short seed[3] = {1, 2, (unsigned short)_i};
    int noticed = 0;
    for (int file = 0; file < FILES; file++) {
        campaign_restore(sound);
        Bytes damaged = read_bytes(campaign_path());
        for (int left = BYTES_A_FILE; left > 0;) {
            char *byte = &damaged.bytes[(size_t)nrand48(seed) % damaged.size];
            if (*byte) { /* most zeroes are unused room */
                *byte = (char)nrand48(seed);
                left--;
            }
        }
        campaign_restore(damaged);
        noticed += try_every_command();
    }
    ck_assert_int_gt(noticed, 0);
}

static const char *const ABSURD_LEDGERS[] = {
    "UPDATE command SET at = -1",
    "UPDATE command SET role = 'dance'",
    "UPDATE command SET rolls = '[[[['",
    "UPDATE command SET target = id",
    "UPDATE command SET part_of = id",
    "UPDATE command SET undo_next = 1",
    "UPDATE command SET redo_next = 9223372036854775807",
    "UPDATE command SET dice_used = -1",
    "UPDATE entry SET minute = 9223372036854775807",
    "UPDATE entry SET kind = 'dance'",
    "UPDATE entry SET subject = 2",
    "UPDATE entry SET session = 100000000",
    "UPDATE entry SET command = 11 - command WHERE command > 1",
    "UPDATE change SET before = x'00', after = 1e300 WHERE field = 'hp'",
    "UPDATE entity SET kind = 'campaign'",
    "INSERT INTO entity VALUES (9223372036854775807, 'character')",
};

TEST_EACH(verify_finds_an_absurd_ledger_and_no_command_trips_on_it, ABSURD_LEDGERS)
{
    ck_assert_str_eq(sql(ABSURD_LEDGERS[_i]), "done");
    try_every_command();
    assert_contains(file_fails("verify"), "damaged");
}

static const char *const NO_COMMANDS[] = {"dance", "luck", " "};

TEST_EACH(stored_words_that_are_no_command_are_not_run_again, NO_COMMANDS)
{
    run("gold Brom 1");
    int entry = number_in(NULL, "entries.0.id");
    run("gold Brom 2");
    sit("Brom");
    run("luck spend Brom heroic");
    sit(NULL);
    sql(FORMAT("UPDATE command SET words = '%s'", NO_COMMANDS[_i]));
    sql(FORMAT("UPDATE state SET value = replace(value, 'luck spend Brom heroic', '%s') "
               "WHERE field = 'waiting'",
               NO_COMMANDS[_i]));
    sql("UPDATE change SET after = (SELECT value FROM state WHERE field = 'waiting') "
        "WHERE field = 'waiting'");
    assert_contains(file_fails("approve 1"), "no command");
    assert_contains(file_fails("undo %d", entry), "no command");
}

TEST(garbled_pages_are_told_in_plain_words_as_past_repair)
{
    enum { START = 12 << 10, LENGTH = 12 << 10 };
    run("session end");
    campaign_close();
    Bytes damaged = read_bytes(campaign_path());
    memset(damaged.bytes + START, 'x', LENGTH);
    campaign_restore(damaged);
    const char *copy = FORMAT("%s/copy", scratch_folder());
    const char *const commands[] = {"verify", "verify --repair", FORMAT("backup %s", copy)};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *message = file_fails("%s", commands[i]);
        assert_contains(message, "garbled");
        assert_contains(message, "past repair");
        assert_contains(message, FORMAT("%s.backups", campaign_path()));
    }
    ck_assert_int_ne(access(copy, F_OK), 0);
}

TEST(verify_advises_repair_only_where_it_helps)
{
    sql("UPDATE state SET value = 7 WHERE field = 'hp' AND value = 40");
    sql("UPDATE state SET value = 7 WHERE field = 'name' AND value = 'Brom'");
    assert_contains(file_fails("verify"),
                    "of Brom is not what the ledger gives. Try `verify --repair`");
    assert_contains(file_fails("backup %s/copy", scratch_folder()), "No backup was made");
    run("verify --repair");
    sql("UPDATE command SET target = id");
    assert_contains(file_fails("verify"), "past repair");
}

TEST(a_seat_is_not_told_whose_numbers_are_wrong)
{
    run("add Lurker --npc --hp 77 --hidden");
    sql("UPDATE state SET value = 7 WHERE field = 'hp' AND value = 77");
    sit("Brom");
    ck_assert_str_eq(file_fails("verify"),
                     "The campaign doesn't verify. Ask the DM to run `verify`.");
}
