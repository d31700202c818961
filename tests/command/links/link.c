/* Making, keeping and revoking links. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "luckbook/command/links.h"
#include "support/files.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *token_of(const char *owner)
{
    const char *path = strstr(run("link %s", owner), "\"/s/");
    ck_assert_ptr_nonnull(path);
    return arena_slice(&test_arena, path + strlen("\"/s/"), LINK_TOKEN_LENGTH);
}

static Book *dm_book(void)
{
    ck_assert(console_open(campaign_console(), &(Error){0}));
    return campaign_console()->book;
}

static const Link *found(const char *token)
{
    Links links;
    ck_assert(links_load(&test_arena, dm_book(), &links, &(Error){0}));
    return links_find(links, token);
}

static const char *links_file(void)
{
    return FORMAT("%s/links.json", links_folder(&test_arena, dm_book(), &(Error){0}));
}

TEST(each_seat_keeps_a_link_of_its_own_through_a_rename)
{
    const char *brom = token_of("br");
    answer("character=Brom path=/s/%s/ serving=false", brom);
    ck_assert_str_ne(brom, token_of("Mira"));
    ck_assert_int_eq(found(token_of("--watch"))->character, LINK_SPECTATOR);
    answer("character=null");
    run("set Brom name Bromir");
    ck_assert_str_eq(brom, token_of("Bromir"));
    ck_assert_int_eq(found(brom)->character, campaign_state()->characters.items[0]->id);
}

TEST(only_the_whole_token_is_found)
{
    const char *token = token_of("Brom");
    for (int i = 0; i < LINK_TOKEN_LENGTH; i++) {
        char *near = arena_text(&test_arena, token);
        near[i] ^= 1;
        ck_assert_ptr_null(found(near));
        near[i] = '\0';
        ck_assert_ptr_null(found(near));
    }
    ck_assert_ptr_null(found(FORMAT("%sA", token)));
}

TEST(revoking_ends_that_link_alone_even_of_the_retired)
{
    const char *brom = token_of("Brom");
    const char *mira = token_of("Mira");
    run("link Brom --revoke");
    answer("revoked=true");
    ck_assert(!found(brom) && found(mira));
    assert_contains(printed("link Brom --revoke"), "Brom has no link");
    ck_assert_str_ne(brom, token_of("Brom"));
    run("retire Mira");
    run("link Mira --revoke");
    ck_assert_ptr_null(found(mira));
}

TEST(a_link_is_private_and_leaves_the_campaign_untouched)
{
    Bytes before = read_bytes(campaign_path());
    const char *token = token_of("Brom");
    ck_assert(file_holds(campaign_path(), before));
    struct stat status;
    ck_assert_int_eq(stat(links_file(), &status), 0);
    ck_assert_int_eq(status.st_mode & (S_IRWXG | S_IRWXO), 0);

    const char *copy = FORMAT("%s/copy", scratch_folder());
    write_bytes_to(copy, before);
    Finished mailed = run_program("", FORMAT("/usr/bin/env XDG_STATE_HOME=%s %s -f %s link Brom",
                                             getenv("XDG_STATE_HOME"), luckbook_binary(), copy));
    assert_contains(mailed.output, "/s/");
    ck_assert_ptr_null(strstr(mailed.output, token));
}

TEST(a_link_does_not_pass_to_another_who_gets_the_same_id)
{
    Bytes backup = read_bytes(campaign_path());
    run("add Osk" HUMAN "--class fighter:1 --hp 8");
    const char *osk = token_of("Osk");
    const char *brom = token_of("Brom");
    campaign_restore(backup);
    dm_book();
    campaign_backdate(2000000000);
    run("add Pell" HUMAN "--class fighter:1 --hp 8");
    ck_assert(!found(osk) && found(brom));
}

TEST(only_the_dm_gets_links_and_only_for_seats)
{
    assert_contains(rejected("link"), "--watch");
    rejected("link Brom --watch");
    run("add Hob" HUMAN "--class fighter:1 --hp 8 --npc");
    assert_contains(refused(NULL, "link Hob"), "NPC");
    sit("Brom");
    refused(NULL, "link Brom");
    refused(NULL, "link Mira --revoke");
    spectate();
    refused(NULL, "link --watch");
    sit(NULL);
}

static const char *const DAMAGE[] = {"", "{}", "[{\"character\":0,\"born\":1,\"token\":\"\"}]"};

TEST_EACH(a_damaged_file_is_named_and_lets_nobody_in, DAMAGE)
{
    write_bytes_to(links_file(), (Bytes){arena_text(&test_arena, DAMAGE[_i]), strlen(DAMAGE[_i])});
    assert_contains(file_fails("link Brom"), "links.json is damaged");
}

TEST(the_url_is_the_servers_for_as_long_as_it_lives)
{
    const char *token = token_of("Brom");
    int ready[2];
    ck_assert_int_eq(pipe(ready), 0);
    pid_t server = fork();
    if (server == 0) {
        links_announce_server(&test_arena, dm_book(), "https://table.example/", &(Error){0});
        close(ready[1]);
        pause();
    }
    close(ready[1]);
    ck_assert_int_eq(read(ready[0], &(char){0}, 1), 0);
    run("link Brom");
    kill(server, SIGKILL);
    waitpid(server, NULL, 0);
    answer("serving=true url=https://table.example/s/%s/", token);
    assert_contains(printed("link Brom"), "Nothing is serving");
}
