/* Tests register themselves, so a new file or a new test needs no other edit:
 *
 *     TEST(H2_exactly_zero_is_asleep) { ... }
 *     TEST_EACH(L1_starting_life, RACES) { ... RACES[_i] ... }
 *
 * A test's suite is its folder in tests/ and its case is its file, so `CK_RUN_SUITE=rules
 * CK_RUN_CASE=luck` runs tests/rules/luck/luck.c alone. */
#ifndef LUCKBOOK_TESTS_SUITE_H
#define LUCKBOOK_TESTS_SUITE_H

#include <check.h>

#include "luckbook/base/arena.h"

/* Runs once for each `_i` from 0 to `times` - 1. */
#define TEST_TIMES(name, times)                                      \
    static void name(int _i);                                        \
    __attribute__((constructor)) static void register_##name(void)   \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        suite_register(&test, times);                                \
    }                                                                \
    static void name(int _i __attribute__((unused)))

#define TEST(name) TEST_TIMES(name, 1)
#define TEST_EACH(name, array) TEST_TIMES(name, COUNT_OF(array))

/* Functions to run before and after every test of the file. Either may be NULL. */
#define FIXTURE(setup, teardown)                                    \
    __attribute__((constructor)) static void register_fixture(void) \
    {                                                               \
        suite_fixture(__FILE__, setup, teardown);                   \
    }

#define assert_contains(text, part) assert_contains_at(__FILE__, __LINE__, text, part)

/* Freed after each test. */
extern Arena test_arena;

/* A new, empty folder, removed when the run ends even if the test fails. */
const char *scratch_folder(void);

void suite_register(const TTest *test, int times);
void suite_fixture(const char *file, SFun setup, SFun teardown);
/* Fails the test as if at that line, so that a helper can blame its caller. */
_Noreturn void fail_at(const char *file, int line, const char *format, ...) PRINTF_LIKE(3, 4);
void assert_contains_at(const char *file, int line, const char *text, const char *part);

#endif
