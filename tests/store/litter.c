/* What an export, a report or a backup leaves when it is cut short. */
#include <errno.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "faulty_disk.h"
#include "luckbook/io/unfinished.h"
#include "support/files.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static int signal_to_die_by;

static void die(int unused)
{
    (void)unused;
    (void)raise(signal_to_die_by);
}

/* A limit on the size of files brings the signal while one is half written. */
static void interrupt(const char *command, int number)
{
    const struct rlimit few_bytes = {200, 200};
    campaign_close();
    pid_t child = fork();
    if (child == 0) {
        signal_to_die_by = number;
        (void)signal(number, SIG_DFL);
        (void)signal(SIGXFSZ, die);
        Console console = {.path = campaign_path(), .output = {.stream = stdout}};
        Words words = words_cut(&test_arena, command, '|');
        setrlimit(RLIMIT_FSIZE, &few_bytes);
        command_run(&console, &test_arena, words, NULL, &(Error){0});
        _exit(0);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == number);
}

/* The path of the one file whose name starts so, or "". */
static const char *left_at(const char *start)
{
    glob_t found = {0};
    glob(FORMAT("%s*", start), 0, NULL, &found);
    ck_assert_uint_le(found.gl_pathc, 1);
    const char *path = found.gl_pathc ? FORMAT("%s", found.gl_pathv[0]) : "";
    globfree(&found);
    return path;
}

static const char *const WRITINGS[] = {"export|-o", "export|--format|csv|-o", "report|-o",
                                       "sheet|Brom|-o", "backup"};

TEST_EACH(an_interruption_leaves_nothing_and_a_kill_only_what_is_called_unfinished, WRITINGS)
{
    const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    const char *path = FORMAT("%s.out", campaign_path());
    const char *command = FORMAT("%s|%s", WRITINGS[_i], path);
    run("session start");
    for (int i = 0; i < COUNT_OF(signals); i++) {
        interrupt(command, signals[i]);
        ck_assert_str_eq(left_at(path), "");
    }
    interrupt(command, SIGKILL);
    assert_contains(left_at(path), ".out.unfinished-");
}

TEST(a_killed_export_leaves_the_older_one_as_it_was)
{
    const char *path = campaign_file("export", "last week's");
    interrupt(FORMAT("export|-o|%s", path), SIGKILL);
    ck_assert_str_eq(read_bytes(path).bytes, "last week's");
}

static void back_up(const char *path)
{
    run("backup %s", path);
}

TEST(no_part_of_a_backup_passes_for_a_campaign)
{
    const char *path = FORMAT("%s.copy", campaign_path());
    faulty_disk_mount();
    campaign_close();
    int step = 1;
    for (; killed_at(step, back_up, path); step++) {
        Console console = {.path = left_at(path)};
        assert_contains(console.path, ".unfinished-");
        ck_assert_msg(!console_open(&console, &(Error){0}), "step %d left one that opens", step);
        ck_assert_int_eq(unlink(console.path), 0);
    }
    ck_assert_int_gt(step, 5);
}

TEST(the_next_backup_clears_what_a_killed_one_left)
{
    const char *path = FORMAT("%s.monday", campaign_path());
    interrupt(FORMAT("backup|%s", path), SIGKILL);
    assert_contains(left_at(path), ".unfinished-");
    run("backup %s.tuesday", campaign_path());
    ck_assert_str_eq(left_at(path), "");
}

TEST(the_next_session_clears_the_draft_of_a_killed_backup)
{
    run("session start");
    run("session end");
    const char *draft =
        campaign_file("campaign.luck.backups/0002-session-2.luckbook.unfinished-Ab12Cd", "");
    run("session start");
    run("session end");
    ck_assert_int_ne(access(draft, F_OK), 0);
    ck_assert_int_eq(campaign_backups().count, 2);
}

TEST(a_backup_spares_a_draft_that_is_being_written)
{
    close(unfinished_start(FORMAT("%s.slow", campaign_path()), 0600));
    ck_assert_int_eq(
        run_program("", FORMAT("%s backup %s.quick", luckbook_binary(), campaign_path())).status,
        0);
    ck_assert_int_eq(access(unfinished_path(), F_OK), 0);
    unfinished_end();
}

TEST(a_backup_spares_the_users_files_that_are_named_like_drafts)
{
    const char *novel = campaign_file("novel.unfinished-second", "It was a dark night.");
    const char *rescued = campaign_file("rescued.unfinished-Ab12Cd", "");
    write_bytes_to(rescued, read_bytes(campaign_path()));
    const char *line =
        FORMAT("%s -f %s backup %s.copy", luckbook_binary(), rescued, campaign_path());
    ck_assert_int_eq(run_program("", line).status, 0);
    ck_assert_int_eq(access(novel, F_OK), 0);
    ck_assert_int_eq(access(rescued, F_OK), 0);
}

TEST(a_draft_spares_a_file_that_took_its_name_meanwhile)
{
    int file = unfinished_start(FORMAT("%s/copy", scratch_folder()), 0600);
    const char *path = campaign_file("copy", "somebody else's");
    ck_assert(!unfinished_publish(path, CLAIM_IF_FREE) && errno == EEXIST);
    close(file);
    unfinished_end();
    ck_assert_str_eq(read_bytes(left_at(path)).bytes, "somebody else's");
}

TEST(a_draft_that_cannot_be_renamed_leaves_nothing_under_its_name)
{
    const char *path = FORMAT("%s/copy", scratch_folder());
    close(unfinished_start(path, 0600));
    unlink(unfinished_path());
    ck_assert(!unfinished_publish(path, CLAIM_IF_FREE) && errno == ENOENT);
    unfinished_end();
    ck_assert_str_eq(left_at(path), "");
}
