#include "luckbook/io/streams.h"

#include <locale.h>
#include <stdlib.h>

#include "support/suite.h"

static const struct {
    const char *all, *characters, *language;
    bool utf8;
} LOCALES[] = {
    {"", "UTF-8", "", true},   {"", "", "xx_XX.UTF-8", true},   {"xx_XX.utf8", "C", "", true},
    {"C", "UTF-8", "", false}, {"", "xx_XX", "C.UTF-8", false}, {"", "", "", false},
};

TEST_EACH(a_utf8_locale_that_this_machine_lacks_is_still_utf8, LOCALES)
{
    setlocale(LC_CTYPE, "C");
    setenv("LC_ALL", LOCALES[_i].all, 1);
    setenv("LC_CTYPE", LOCALES[_i].characters, 1);
    setenv("LANG", LOCALES[_i].language, 1);
    ck_assert_int_eq(use_terminal_locale(), LOCALES[_i].utf8);
}
