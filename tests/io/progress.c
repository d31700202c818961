#include "luckbook/io/progress.h"

#include <stdlib.h>

#include "support/suite.h"

static const char *shown_after(int delay_ms, int64_t total)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *terminal = open_memstream(&bytes, &length);
    progress_watch(terminal, delay_ms);
    progress_report("Copying", 1, total);
    progress_stop();
    progress_report("Too late", 2, total);
    fclose(terminal);
    const char *shown = arena_text(&test_arena, bytes);
    free(bytes);
    return shown;
}

TEST(quick_work_shows_nothing)
{
    ck_assert_str_eq(shown_after(3600 * 1000, 4), "");
}

TEST(slow_work_shows_how_far_it_is_and_then_wipes_the_line)
{
    ck_assert_str_eq(shown_after(0, 4), "Copying... 25%\r              \r");
    assert_contains(shown_after(0, 0), " s\r");
}
