#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "luckbook/base/text.h"
#include "support/suite.h"

/* Only a guard against a hang: no test is timed. */
enum { HANG_SECONDS = 120 };

typedef struct {
    const char *name;
    Suite *suite;
} Folder;

typedef struct {
    const char *path;
    TCase *tests;
} File;

Arena test_arena;

static Arena registry;
static VEC(Folder) folders;
static VEC(File) files;
static char *scratch_root;

static Suite *suite_named(const char *name)
{
    for (int i = 0; i < folders.count; i++)
        if (text_equal(folders.items[i].name, name))
            return folders.items[i].suite;
    Suite *suite = suite_create(name);
    VEC_PUSH(&registry, &folders, (Folder){name, suite});
    return suite;
}

static void free_test_arena(void)
{
    arena_free(&test_arena);
}

static TCase *case_for(const char *path)
{
    for (int i = 0; i < files.count; i++)
        if (text_equal(files.items[i].path, path))
            return files.items[i].tests;

    Words parts = words_cut(&registry, path, '/');
    TCase *tests = tcase_create(words_cut(&registry, parts.items[parts.count - 1], '.').items[0]);
    tcase_set_timeout(tests, HANG_SECONDS);
    tcase_add_checked_fixture(tests, NULL, free_test_arena);
    suite_add_tcase(suite_named(parts.items[1]), tests);
    VEC_PUSH(&registry, &files, (File){path, tests});
    return tests;
}

void suite_register(const TTest *test, int times)
{
    tcase_add_loop_test(case_for(test->file), test, 0, times);
}

void suite_fixture(const char *file, SFun setup, SFun teardown)
{
    tcase_add_checked_fixture(case_for(file), setup, teardown);
}

_Noreturn void fail_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(&test_arena, format, arguments);
    va_end(arguments);
    _ck_assert_failed(file, line, "Failed", "%.3000s", message);
    abort();
}

void assert_contains_at(const char *file, int line, const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_at(file, line, "\"%s\" is not in: %s", part, text ? text : "(null)");
}

const char *scratch_folder(void)
{
    char *folder = arena_printf(&test_arena, "%s/XXXXXX", scratch_root);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    return folder;
}

/* In memory if possible, because every command waits until its entry is on the disk. */
static const char *scratch_parent(void)
{
    const char *chosen = getenv("TMPDIR");
    if (chosen && *chosen)
        return chosen;
    return access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp";
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int main(void)
{
    scratch_root = arena_printf(&registry, "%s/luckbook-tests-XXXXXX", scratch_parent());
    if (!mkdtemp(scratch_root)) {
        perror(scratch_root);
        return EXIT_FAILURE;
    }
    SRunner *runner = srunner_create(NULL);
    for (int i = 0; i < folders.count; i++)
        srunner_add_suite(runner, folders.items[i].suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch_root, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    arena_free(&registry);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
