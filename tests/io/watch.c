/* A system that tells of no changes, as macOS and FreeBSD are. Linux is made into one here. */
#include "luckbook/io/watch.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/server.h"
#include "tui/table.h"

/* For this test's process, and those that it starts. */
static void do_without_inotify(void)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_inotify_init1, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {.len = COUNT_OF(steps), .filter = steps};
    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    ck_assert_int_eq(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter), 0);
}

TEST(only_a_watch_that_is_told_of_changes_sleeps_for_ever)
{
    campaign_start_with_party();
    Watch watch = WATCH_NOTHING;
    watch_follow(&watch, campaign_path());
    ck_assert_int_eq(watch_patience(&watch), -1);
    ck_assert(!watch_stirred(&watch));
    run("damage Brom 3");
    ck_assert(watch_stirred(&watch));

    do_without_inotify();
    watch_follow(&watch, campaign_path());
    ck_assert_int_gt(watch_patience(&watch), 0);
    ck_assert(watch_stirred(&watch));
    watch_end(&watch);
    campaign_finish();
}

TEST(the_screen_shows_a_change_that_it_was_not_told_of)
{
    do_without_inotify();
    table_set_mid_evening();
    table_open((TerminalSetup){0});
    run("note the bridge gives way");
    await_text(dm, "the bridge gives way");
    table_clear();
}

TEST(a_phone_hears_of_a_change_that_the_server_was_not_told_of)
{
    do_without_inotify();
    server_start_with_party();
    int stream = http_listen(link_of("Brom"));
    run("damage Brom 3");
    assert_contains(http_read(stream, "\n\n"), "data: ");
    server_finish();
}
