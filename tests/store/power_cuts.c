/* After a power cut at any step, all that was reported done is there, and nothing is half done. */
#include <libgen.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#include "luckbook/io/unfinished.h"
#include "store/database.h"
#include "volatile_disk.h"

static void set_up(void)
{
    volatile_disk_mount();
    campaign_start_with_party();
    run("session start");
}

FIXTURE(set_up, campaign_close)

/* The campaign at one moment: its file, all that it says, and the other files of its folder. */
typedef struct {
    Bytes file;
    const char *story;
    DiskFiles others;
} Snapshot;

typedef struct {
    const char *command;
    int steps;
    Snapshot before, after;
} Recording;

static const char *beside(const char *name)
{
    return FORMAT("%s/%s", dirname(FORMAT("%s", campaign_path())), name);
}

static bool is_draft(const DiskFile *file)
{
    return strstr(file->path, UNFINISHED_SUFFIX);
}

static bool is_journal(const DiskFile *file)
{
    return text_equal(file->path, FORMAT("%s-journal", campaign_path()));
}

static bool is_other(const DiskFile *file)
{
    return !text_equal(file->path, campaign_path()) && !is_journal(file) && !is_draft(file);
}

static bool same_bytes(Bytes one, Bytes other)
{
    return one.size == other.size && memcmp(one.bytes, other.bytes, one.size) == 0;
}

static bool is_among(const DiskFile *file, DiskFiles files)
{
    for (int i = 0; i < files.count; i++)
        if (text_equal(files.items[i].path, file->path))
            return same_bytes(files.items[i].content, file->content);
    return false;
}

/* NULL unless it passes `verify`. */
static const char *story(void)
{
    const char *told = NULL;
    if (attempt("verify") == ERROR_NONE)
        told = FORMAT("%s%s", run("show"), sql("SELECT group_concat(text) FROM entry"));
    campaign_close();
    return told;
}

static Snapshot snapshot_at(int step)
{
    DiskFiles files = volatile_disk_cut((PowerCut){.step = step, .fate = ALL_KEPT});
    Snapshot snapshot = {.file = read_bytes(campaign_path())};
    for (const DiskFile *file = files.items; file < files.items + files.count; file++)
        if (is_other(file))
            VEC_PUSH(&test_arena, &snapshot.others,
                     ((DiskFile){FORMAT("%s", file->path), read_bytes(file->path)}));
    snapshot.story = story();
    ck_assert_ptr_nonnull(snapshot.story);
    return snapshot;
}

/* The recording ends as the command reports, with the campaign still open. */
static Recording rehearse(const char *command)
{
    volatile_disk_record(dirname(FORMAT("%s", campaign_path())));
    run("%s", command);
    Recording recording = {.command = command, .steps = volatile_disk_stop()};
    campaign_close();
    recording.before = snapshot_at(0);
    recording.after = snapshot_at(recording.steps);
    return recording;
}

/* Opens it as any command does, which takes back what was half done, but upgrades nothing. */
static bool recover(Error *error)
{
    store_close(store_open_copy(&(Store){.formats = FORMATS}, campaign_path(), error));
    return !failed(error);
}

/* A journal that begins with noise can't be told from a file of the user's, so luckbook asks for
 * it to be renamed. It was never synced, and so the campaign hasn't been touched. */
static void move_noise_away(DiskFiles files)
{
    for (const DiskFile *file = files.items; file < files.items + files.count; file++) {
        size_t start = file->content.size < sizeof(uint32_t) ? 0 : sizeof(uint32_t);
        Error error = {0};
        if (is_journal(file) && memchr(file->content.bytes, DISK_NOISE, start) &&
            !recover(&error)) {
            assert_contains(error.message, "Rename it");
            unlink(file->path);
        }
    }
}

/* Each of these gives what is wrong, or NULL. */

static const char *fault_in_others(const Recording *recording, DiskFiles files, bool reported)
{
    int whole = 0;
    int newest = 0;
    for (const DiskFile *file = files.items; file < files.items + files.count; file++) {
        if (!is_other(file))
            continue;
        bool is_newest = is_among(file, recording->after.others);
        if (!is_newest && !is_among(file, recording->before.others))
            return FORMAT("half done: %s", file->path);
        whole++;
        newest += is_newest;
    }
    if (whole < recording->before.others.count)
        return "lost: an old file, before the new one was safe";
    return reported && newest < recording->after.others.count ? "lost: a file that was reported"
                                                              : NULL;
}

/* A file with the very bytes of one that was verified needs no more checking. */
static const char *fault_in_campaign(const Recording *recording, bool reported)
{
    Error error = {0};
    if (!recover(&error))
        return FORMAT("damaged: %s", error.message);
    Arena kept = test_arena;
    test_arena = (Arena){0}; /* or thousands of copies would pile up */
    Bytes file = read_bytes(campaign_path());
    bool is_after = same_bytes(file, recording->after.file);
    bool is_before = same_bytes(file, recording->before.file);
    arena_free(&test_arena);
    test_arena = kept;
    if (!is_after && !is_before) {
        const char *told = story();
        if (!told)
            return "damaged: verify fails";
        is_after = text_equal(told, recording->after.story);
        is_before = text_equal(told, recording->before.story);
    }
    if (is_after || (is_before && !reported))
        return NULL;
    return is_before ? "lost: a change that was reported" : "half done: the campaign";
}

static const char *fault_after(const Recording *recording, PowerCut cut)
{
    bool reported = cut.step == recording->steps;
    DiskFiles files = volatile_disk_cut(cut);
    move_noise_away(files);
    const char *fault = fault_in_others(recording, files, reported);
    return fault ? fault : fault_in_campaign(recording, reported);
}

/* A line for each cut that did harm. Those that depend on chance are made `tries` times. */
static const char *faults_of(const Recording *recording, int tries)
{
    Text faults = {.arena = &test_arena};
    uint64_t seed = 0;
    for (int step = 1; step <= recording->steps; step++)
        for (Fate fate = 0; fate < FATE_COUNT; fate++)
            for (int i = 0; i < (fate < REORDERED ? 1 : tries); i++) {
                const char *fault = fault_after(recording, (PowerCut){step, fate, ++seed});
                if (fault)
                    text_add(&faults, "step %d of %d, fate %d, seed %d: %s\n", step,
                             recording->steps, (int)fate, (int)seed, fault);
            }
    return text_string(&faults);
}

static Recording survives_every_cut(const char *command, int tries)
{
    Recording recording = rehearse(command);
    ck_assert_int_gt(recording.steps, 2);
    const char *faults = faults_of(&recording, tries);
    ck_assert_msg(!*faults, "`%.40s`:\n%.900s", command, faults);
    return recording;
}

static const char *const COMMANDS[] = {"damage party 2d6", "undo", "session end"};

TEST_EACH(a_commit_survives, COMMANDS)
{
    Recording recording = survives_every_cut(COMMANDS[_i], 3);
    ck_assert(!text_equal(recording.before.story, recording.after.story));
}

TEST(a_commit_that_makes_the_file_grow_survives)
{
    Recording recording = survives_every_cut(FORMAT("note %09000d", 0), 3);
    ck_assert_uint_gt(recording.after.file.size, recording.before.file.size);
}

TEST(an_import_survives)
{
    const char *export = campaign_file("export", printed("export"));
    campaign_close();
    campaign_start();
    survives_every_cut(FORMAT("import %s", export), 1);
}

TEST(an_upgrade_survives_and_never_comes_before_its_backup)
{
    campaign_restore(read_bytes("tests/store/formats/1/campaign.luckbook"));
    Recording recording = survives_every_cut("show", 1);
    ck_assert_int_eq(recording.after.others.count, 1);
    for (int step = 1; step <= recording.steps; step++) {
        volatile_disk_cut((PowerCut){.step = step, .fate = ALL_DROPPED});
        if (!file_holds(campaign_path(), recording.before.file)) {
            ck_assert_int_eq(campaign_backups().count, 1);
            return;
        }
    }
    ck_abort_msg("it was never upgraded");
}

TEST(a_backup_survives)
{
    Recording recording = survives_every_cut(FORMAT("backup %s", beside("copy")), 3);
    ck_assert_int_eq(recording.after.others.count, 1);
    campaign_restore(recording.after.others.items[0].content);
    ck_assert(text_equal(story(), recording.before.story));
}

TEST(an_old_backup_goes_only_once_the_new_one_is_safe)
{
    enum { KEPT = 10 };
    run("session end");
    for (int i = 2; i <= KEPT; i++)
        campaign_file(FORMAT("campaign.luck.backups/%04d-session-%d.luckbook", i, i), "older");
    run("session start");
    ck_assert_int_eq(survives_every_cut("session end", 1).after.others.count, KEPT);
}

TEST(an_export_is_the_old_one_or_the_new)
{
    survives_every_cut(FORMAT("export -o %s", campaign_file("export", "last week's")), 10);
}

/* With no links, an empty file has to claim the name first. */
TEST(a_backup_on_a_memory_stick_is_whole_or_empty)
{
    volatile_disk_lack_links();
    Recording recording = rehearse(FORMAT("backup %s", beside("copy")));
    for (int step = recording.steps; step > recording.steps - 5; step--)
        for (Fate fate = 0; fate < FATE_COUNT; fate++) {
            const char *fault = fault_after(&recording, (PowerCut){step, fate, (uint64_t)step});
            ck_assert(!fault || (step < recording.steps && read_bytes(beside("copy")).size == 0));
        }
}

TEST(the_next_backup_clears_what_a_cut_left)
{
    Recording recording = rehearse(FORMAT("backup %s", beside("monday")));
    for (Fate fate = ALL_KEPT; fate <= REORDERED; fate++) {
        DiskFiles files = volatile_disk_cut((PowerCut){recording.steps / 2, fate, 1});
        ck_assert(fate == REORDERED || files.count == 2);
        run("backup %s", beside("tuesday"));
        campaign_close();
        for (int i = 0; i < files.count; i++)
            ck_assert(is_draft(&files.items[i]) == (access(files.items[i].path, F_OK) != 0));
    }
}

/* When the count of commits carries, a tear leaves it neither the old count nor the new. */
TEST(a_torn_header_is_mended_from_the_journal)
{
    enum { COMMITS_END = 28, VALID_FOR_END = 96, LAST_BYTE = 0xFF, TRIES = 60 };
    Bytes file = read_bytes(campaign_path());
    file.bytes[COMMITS_END - 1] = file.bytes[VALID_FOR_END - 1] = (char)LAST_BYTE;
    campaign_restore(file);
    Recording recording = rehearse("damage Brom 1");
    for (uint64_t seed = 0; seed < TRIES; seed++) {
        const char *fault = fault_after(&recording, (PowerCut){recording.steps - 3, TORN, seed});
        ck_assert_msg(!fault, "seed %d: %s", (int)seed, fault);
    }
}

/* The proof that these tests can fail */

static sqlite3 *connection;

static int catch_connection(sqlite3 *opened, char **message, const sqlite3_api_routines *routines)
{
    (void)message, (void)routines;
    connection = opened;
    return SQLITE_OK;
}

static const char *faults_with(const char *pragma)
{
    campaign_close();
    sqlite3_auto_extension((void (*)(void))catch_connection);
    run("show");
    ck_assert_int_eq(sqlite3_exec(connection, pragma, NULL, NULL, NULL), SQLITE_OK);
    Recording recording = rehearse("damage Brom 1");
    return faults_of(&recording, 1);
}

TEST(with_synchronous_off_a_cut_loses_and_damages)
{
    const char *faults = faults_with("PRAGMA synchronous = OFF");
    assert_contains(faults, "lost: a change that was reported");
    assert_contains(faults, "damaged: ");
}

/* SQLite's default doesn't sync the journal's deletion, so the journal may come back. */
TEST(with_synchronous_full_a_cut_still_loses_the_last_change)
{
    const char *faults = faults_with("PRAGMA synchronous = FULL");
    assert_contains(faults, "lost: a change that was reported");
    ck_assert_ptr_null(strstr(faults, "damaged: "));
}
