/* The real program, as a shell sees it. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static Finished launch(const char *input, const char *arguments)
{
    return run_program(input, FORMAT("%s %s", luckbook_binary(), arguments));
}

#define shell(...) launch("", FORMAT(__VA_ARGS__))

static const struct {
    const char *arguments;
    int status;
    const char *kind;
} FAILURES[] = {
    {"luck give Brom Mira 1", 1, "refused"},
    {"damage Brom lots", 2, "input"},
    {"--colourful show", 2, "input"},
    {"-f no-such-campaign show", 3, "file"},
};

TEST_EACH(a_failure_has_its_exit_code_and_goes_to_standard_error, FAILURES)
{
    Finished plain = shell("%s", FAILURES[_i].arguments);
    ck_assert_int_eq(plain.status, FAILURES[_i].status);
    ck_assert_str_eq(plain.output, "");
    ck_assert_str_ne(plain.messages, "");
}

TEST_EACH(a_failure_in_json_is_one_value, FAILURES)
{
    Finished finished = shell("%s --json", FAILURES[_i].arguments);
    ck_assert_int_eq(finished.status, FAILURES[_i].status);
    json_t *value = json_loads(finished.output, 0, NULL);
    const char *kind = NULL;
    const char *message = NULL;
    json_t *rule = NULL;
    ck_assert_int_eq(json_unpack(value, "{s{ssssso}}", "error", "kind", &kind, "message", &message,
                                 "rule", &rule),
                     0);
    ck_assert_str_eq(kind, FAILURES[_i].kind);
    json_decref(value);
}

TEST(output_that_is_not_a_terminal_is_plain)
{
    Finished finished = shell("damage Brom 8");
    ck_assert_int_eq(finished.status, 0);
    assert_contains(finished.output, "40 → 32");
    ck_assert(text_is_utf8(finished.output) && !strchr(finished.output, '\x1B'));
    sheet("Brom", "hp.current=32");
}

TEST(a_script_can_come_from_standard_input)
{
    ck_assert_int_eq(launch("damage Brom 1\ndamage Brom 2\n", "run -").status, 0);
    sheet("Brom", "hp.current=37");
}

TEST(help_and_version_need_no_campaign)
{
    assert_contains(shell("-f no-such-campaign help damage").output, "--necrotic");
    assert_contains(shell("-f no-such-campaign --version").output, "luckbook");
}

TEST(the_file_and_the_seat_may_follow_an_equals_sign)
{
    ck_assert_int_eq(shell("--file=no-such-campaign show").status, 3);
    ck_assert_int_eq(shell("--file='%s' --seat=Brom gold Brom 5", campaign_path()).status, 0);
    ck_assert_int_eq(shell("--seat=Brom gold Mira 5").status, 1);
    assert_contains(shell("--seat= show").messages, "needs a player character's name");
    assert_contains(shell("--file= show").messages, "needs the campaign's file");
}

TEST(remote_is_never_the_dm)
{
    assert_contains(shell("--remote -f '%s'", campaign_path()).messages, "needs -f and a seat");
}

TEST(a_remote_player_is_not_told_where_the_file_is)
{
    const char *line =
        FORMAT("/usr/bin/env SSH_ORIGINAL_COMMAND=show %s --remote --seat Brom -f '%s.gone'",
               luckbook_binary(), campaign_path());
    const char *messages = run_program("", line).messages;
    ck_assert_ptr_null(strstr(messages, ".gone"));
    assert_contains(messages, "Tell the DM");
}

TEST(the_same_seed_gives_the_same_dice)
{
    const char *sheets[3];
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        const char *file = FORMAT("-f '%s.%d'", campaign_path(), i);
        shell("%s init --seed %d", file, i / 2);
        shell("%s add Lia --race elf --class ranger:9", file);
        sheets[i] = shell("%s --json show Lia", file).output;
    }
    ck_assert_str_eq(sheets[0], sheets[1]);
    ck_assert_str_ne(sheets[0], sheets[2]);
}

TEST(the_demo_is_a_party_of_five_and_three_foes_in_its_fourth_session)
{
    const char *path = FORMAT("%s.demo", campaign_path());
    ck_assert_int_eq(shell("-f '%s' --json demo", path).status, 0);
    Finished shown = shell("-f '%s' --json show", path);
    json_t *demo = json_loads(shown.output, 0, NULL);
    ck_assert_uint_eq(json_array_size(json_object_get(demo, "characters")), 5 + 3);
    ck_assert_int_eq(json_integer_value(json_object_get(demo, "session")), 4);
    json_decref(demo);
    ck_assert_int_eq(shell("-f '%s' verify", path).status, 0);
}

TEST(a_relative_data_folder_is_ignored)
{
    const char *home = scratch_folder();
    const char *line =
        FORMAT("/usr/bin/env -C %s -u LUCKBOOK_FILE HOME=%s XDG_DATA_HOME=data %s init", home, home,
               luckbook_binary());
    ck_assert_int_eq(run_program("", line).status, 0);
    ck_assert_int_eq(access(FORMAT("%s/.local/share/luckbook/campaign.luckbook", home), F_OK), 0);
}
