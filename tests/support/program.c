#include "support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

const char *luckbook_binary(void)
{
    const char *binary = getenv("LUCKBOOK_BINARY");
    ck_assert_msg(binary != NULL, "LUCKBOOK_BINARY must name the program");
    return word_quote(&test_arena, binary);
}

const char *read_whole(const char *path)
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

Finished run_program(const char *input, const char *line)
{
    Words words = {0};
    ck_assert(words_split(&test_arena, line, &words, &(Error){0}));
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
    int fault = posix_spawn(&child, words.items[0], &actions, NULL, argv, environment);
    ck_assert_msg(fault == 0, "can't run %s: %s; `make deps check` installs what the tests need",
                  argv[0], strerror(fault));
    posix_spawn_file_actions_destroy(&actions);
    ck_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
    return (Finished){WEXITSTATUS(status), read_whole(streams[1]), read_whole(streams[2])};
}

/* In a coverage build the limit would cut the shared counters short, so this run keeps none. */
Finished run_with_file_limit(int bytes, const char *arguments)
{
    return run_program("", FORMAT("/usr/bin/env GCOV_PREFIX=/dev/null GCOV_ERROR_FILE=/dev/null "
                                  "prlimit --fsize=%d %s %s",
                                  bytes, luckbook_binary(), arguments));
}
