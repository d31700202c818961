/* Copies that were taken in the middle of a write, and so have pages from either side of it. */
#include <string.h>
#include <unistd.h>

#include "support/files.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_close)

enum { PAGE = 2048 };

static Bytes torn_at(size_t tear, Bytes first, Bytes rest)
{
    Bytes torn = {arena_alloc(&test_arena, rest.size), rest.size};
    memcpy(torn.bytes, rest.bytes, rest.size);
    memcpy(torn.bytes, first.bytes, tear);
    return torn;
}

/* Whether it was damaged. If so it must take no entry, and otherwise it must. */
static bool try_copy(Bytes torn, size_t tear)
{
    campaign_restore(torn);
    bool damaged = attempt("verify") != ERROR_NONE;
    campaign_restore(torn);
    ck_assert_msg(attempt("note onward") == (damaged ? ERROR_FILE : ERROR_NONE),
                  "torn at page %zu, where it is %s", tear / PAGE, damaged ? "damaged" : "sound");
    ck_assert(!damaged || file_holds(campaign_path(), torn));
    return damaged;
}

/* Only a new file is verified in full, as it takes to find a tear in the indexes of gear. */
static const struct {
    const char *command;
    bool as_new_file;
} WRITES[] = {
    {"damage Brom 3", false},        {"note rain", false},
    {"drain Brom 2", false},         {"undo", false},
    {"advance 2 days --yes", false}, {"add Ghoul --npc --hp 9", false},
    {"session end", false},          {"damage Brom 3", true},
    {"item add Mira torch", true},
};

TEST_EACH(a_torn_copy_takes_no_entry, WRITES)
{
    run("session start");
    for (int i = 0; i < 40; i++)
        run("gold %s 1", i % 2 ? "Brom" : "Mira");
    Bytes before = read_bytes(campaign_path());
    run("%s", WRITES[_i].command);
    Bytes after = read_bytes(campaign_path());
    if (WRITES[_i].as_new_file)
        ck_assert_int_eq(rename(campaign_file("copy", ""), campaign_path()), 0);
    int damaged = 0;
    for (size_t tear = PAGE; tear <= before.size; tear += PAGE)
        if (memcmp(before.bytes + tear - PAGE, after.bytes + tear - PAGE, PAGE) != 0)
            damaged += try_copy(torn_at(tear, after, before), tear) +
                       try_copy(torn_at(tear, before, after), tear);
    ck_assert_int_gt(damaged, 0);
}

TEST(the_advice_brings_back_the_last_backup)
{
    for (int i = 0; i < 2; i++) {
        run("session start");
        run("damage Brom 1");
        run("session end");
    }
    run("damage Brom 10");
    sql("UPDATE state SET value = 7 WHERE field = 'hp' AND value = 28");
    const char *advice = strstr(file_fails("note onward"), "luckbook -f ");
    ck_assert_ptr_nonnull(advice);
    campaign_close();
    ck_assert_int_eq(unlink(campaign_path()), 0);
    const char *line = FORMAT("%s%s", luckbook_binary(), advice + strlen("luckbook"));
    ck_assert_int_eq(run_program("", line).status, 0);
    run("damage Brom 1");
    sheet("Brom", "hp.current=37");
}

TEST(a_sound_campaign_whose_seal_is_gone_takes_entries)
{
    ck_assert_str_eq(sql("UPDATE dice SET rowid = 1"), "done");
    run("damage Brom 1");
    ck_assert_str_ne(sql("SELECT rowid FROM dice"), "1");
}
