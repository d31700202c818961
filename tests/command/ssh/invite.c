/* What `invite` takes and prints. ssh.c tries its line on a real sshd. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define HALF_A_KEY "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAA"
#define KEY HALF_A_KEY "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"

static const struct {
    const char *file, *ending;
} KEYS[] = {
    {KEY, KEY},
    {"\xEF\xBB\xBF" KEY " my laptop\r\n\r\n", KEY " my laptop"},
    {"# mine\n  " KEY "\t\033[2J\n", KEY},
};

TEST_EACH(the_line_is_the_same_however_the_key_was_saved, KEYS)
{
    const char *line = printed("invite br --key %s", campaign_file("key.pub", KEYS[_i].file));
    ck_assert(text_starts_with(line, "restrict,pty,command=\""));
    ck_assert_str_eq(strstr(line, " -f "), FORMAT(" -f %s --seat Brom --remote\" %s\n",
                                                  campaign_path(), KEYS[_i].ending));
}

static const char *const TYPES[] = {"ed25519", "ecdsa -b 521", "rsa -b 1024"};

TEST_EACH(a_real_public_key_is_taken_and_its_private_half_is_not, TYPES)
{
    const char *key = FORMAT("%s/key", scratch_folder());
    run_program("", FORMAT("/usr/bin/ssh-keygen -t %s -N '' -f %s", TYPES[_i], key));
    assert_contains(run("invite Mira --key %s.pub", key),
                    text_trim(&test_arena, read_whole(FORMAT("%s.pub", key))));
    answer("character=Mira");
    assert_contains(rejected("invite Mira --key %s", key), "private key");
}

static const struct {
    const char *file, *message;
} NOT_KEYS[] = {
    {"", "holds no"},
    {"hello\n", "holds no"},
    {KEY "\n" KEY "\n", "2 keys"},
    {KEY " one\r" KEY " two\r", "2 keys"},
    {"command=\"sh\" " KEY, "options"},
    {HALF_A_KEY, "cut short"},
    {KEY "\"", "damaged"},
    {KEY "\nregards\n", "other text"},
    {"---- BEGIN SSH2 PUBLIC KEY ----\n", "ssh-keygen -i"},
};

TEST_EACH(anything_but_one_public_key_is_named_for_what_it_is, NOT_KEYS)
{
    assert_contains(rejected("invite Brom --key %s", campaign_file("key.pub", NOT_KEYS[_i].file)),
                    NOT_KEYS[_i].message);
}

TEST_EACH(a_key_on_standard_input_reads_like_a_file, KEYS)
{
    Finished invite =
        run_program(KEYS[_i].file, FORMAT("%s invite Brom --key -", luckbook_binary()));
    ck_assert_int_eq(invite.status, 0);
    assert_contains(invite.output, FORMAT("--remote\" %s\n", KEYS[_i].ending));
}

TEST(a_pasted_key_is_checked_like_a_file_and_never_quoted_in_an_error)
{
    assert_contains(printed("invite Brom --key ' " KEY " my phone '"), "\" " KEY " my phone\n");
    assert_contains(rejected("invite Brom --key '" HALF_A_KEY "'"), "cut short");
    const char *error = rejected("invite Brom '--key=-----BEGIN OPENSSH PRIVATE KEY----- b3Blbn'");
    assert_contains(error, "private key");
    ck_assert_ptr_null(strstr(error, "b3Blbn"));
}

TEST(a_script_keeps_its_standard_input)
{
    Finished script = run_program("invite Brom --key -\n", FORMAT("%s run -", luckbook_binary()));
    assert_contains(script.messages, "Paste the key in quotes");
}

TEST(it_needs_a_key_file_and_a_player_character)
{
    assert_contains(rejected("invite Brom"), "--key");
    assert_contains(rejected("invite Brom --key no-such-key"), "can't be opened");
    assert_contains(rejected("invite Brom --key %s", scratch_folder()), "not a plain file");
    run("add Ghoul --npc --hd 2 --hp 9");
    assert_contains(refused(NULL, "invite Ghoul --key %s", campaign_file("key.pub", KEY)), "NPC");
}

TEST(a_path_with_a_newline_is_rejected)
{
    const char *path = FORMAT("%s/two\nlines", scratch_folder());
    ck_assert_int_eq(link(campaign_path(), path), 0);
    Finished finished = run_program("", FORMAT("%s -f '%s' invite Brom --key %s", luckbook_binary(),
                                               path, campaign_file("key.pub", KEY)));
    ck_assert_int_eq(finished.status, 2);
    assert_contains(finished.messages, "newline");
    ck_assert_str_eq(finished.output, "");
}

static const struct {
    const char *before, *kept;
} LISTS[] = {
    {"", ""},
    {"ssh-rsa AAAA dm\n", "ssh-rsa AAAA dm\n"},
    {"ssh-rsa AAAA dm", "ssh-rsa AAAA dm\n"},
    {"# " KEY, "# " KEY "\n"},
};

TEST_EACH(the_line_is_added_on_a_line_of_its_own, LISTS)
{
    const char *invite = FORMAT("invite Brom --key %s", campaign_file("key.pub", KEY));
    const char *list = campaign_file("authorized_keys", LISTS[_i].before);
    const char *whole = FORMAT("%s%s", LISTS[_i].kept, printed("%s", invite));
    for (int times = 0; times < 2; times++) {
        run("%s --append %s", invite, list);
        ck_assert_str_eq(read_whole(list), whole);
    }

    campaign_file("authorized_keys", LISTS[_i].before);
    const char *line = FORMAT("%s %s >> %s", luckbook_binary(), invite, list);
    run_program("", FORMAT("/bin/sh -c %s", word_quote(&test_arena, line)));
    ck_assert(text_starts_with(read_whole(list), FORMAT("%srestrict,", LISTS[_i].kept)));
}

TEST(a_new_list_is_private_and_takes_a_key_for_one_seat)
{
    const char *key = campaign_file("key.pub", KEY);
    const char *list = FORMAT("%s/authorized_keys", scratch_folder());
    run("invite Brom --key %s --append %s", key, list);
    struct stat status;
    ck_assert_int_eq(stat(list, &status), 0);
    ck_assert_uint_eq(status.st_mode & ACCESSPERMS, 0600);
    assert_contains(refused(NULL, "invite Mira --key %s --append %s", key, list), "already");
    ck_assert_ptr_null(strstr(read_whole(list), "Mira"));
}

TEST(the_line_is_added_to_no_campaign_and_no_private_key)
{
    const char *key = campaign_file("key.pub", KEY);
    const char *secret = campaign_file("id", "-----BEGIN OPENSSH PRIVATE KEY-----\n");
    assert_contains(rejected("invite Brom --key %s --append %s", key, campaign_path()), "campaign");
    assert_contains(rejected("invite Brom --key %s --append %s", key, secret), "not a list");
}
