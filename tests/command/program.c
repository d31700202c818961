/* The real program, as a shell sees it. */
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

typedef struct {
    int status;
    const char *output, *messages;
} Finished;

static const char *read_whole(const char *path)
{
    FILE *stream = fopen(path, "r");
    ck_assert_ptr_nonnull(stream);
    Text text = {.arena = &test_arena};
    char block[4096];
    for (size_t size = sizeof block; size == sizeof block;) {
        size = fread(block, 1, sizeof block, stream);
        text_add_bytes(&text, block, size);
    }
    fclose(stream);
    return text_string(&text);
}

static Finished launch(const char *input, const char *arguments)
{
    const char *binary = getenv("LUCKBOOK_BINARY");
    ck_assert_msg(binary != NULL, "LUCKBOOK_BINARY must name the program");
    Words words = {0};
    ck_assert(words_split(&test_arena, FORMAT("luckbook %s", arguments), &words, &(Error){0}));
    char **argv = arena_alloc(&test_arena, (size_t)(words.count + 1) * sizeof *argv);
    for (int i = 0; i < words.count; i++)
        argv[i] = arena_text(&test_arena, words.items[i]);

    const char *streams[] = {campaign_file("in", input), campaign_file("out", ""),
                             campaign_file("err", "")};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < COUNT_OF(streams); i++)
        posix_spawn_file_actions_addopen(&actions, i, streams[i], O_RDWR, 0);
    char *environment[] = {FORMAT("LUCKBOOK_FILE=%s", campaign_path()), FORMAT("LANG=C.UTF-8"),
                           NULL};
    pid_t child = 0;
    int status = 0;
    ck_assert_int_eq(posix_spawn(&child, binary, &actions, NULL, argv, environment), 0);
    posix_spawn_file_actions_destroy(&actions);
    ck_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
    return (Finished){WEXITSTATUS(status), read_whole(streams[1]), read_whole(streams[2])};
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
