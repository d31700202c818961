#include "luckbook/io/decoding.h"

#include <string.h>

#include "support/suite.h"

/* iconv holds the last letter of each back, in case an accent follows. */
static const struct {
    const char *encoding, *bytes, *text;
} ENDINGS[] = {
    {"windows-1258", "Lan", "Lan"},
    {"windows-1255", "\xE3\xEF", "דן"},
    {"windows-1255", "\xE0", "א"},
    {"TCVN", "Hoa", "Hoa"},
};

TEST_EACH(the_last_letter_is_kept_wherever_the_file_ends, ENDINGS)
{
    const int indents[] = {0, BUFSIZ - (int)strlen(ENDINGS[_i].bytes), BUFSIZ};
    for (int i = 0; i < COUNT_OF(indents); i++) {
        char *bytes = arena_printf(&test_arena, "%*s%s", indents[i], "", ENDINGS[_i].bytes);
        FILE *source = fmemopen(bytes, strlen(bytes), "r");
        Error error = {0};
        FILE *decoded = decoding_open(source, ENDINGS[_i].encoding, &error);
        ck_assert_ptr_nonnull(decoded);
        char text[2 * BUFSIZ] = "";
        ck_assert_uint_gt(fread(text, 1, sizeof text - 1, decoded), 0);
        ck_assert_str_eq(text + indents[i], ENDINGS[_i].text);
        fclose(decoded);
        fclose(source);
    }
}

TEST(letters_are_whole_however_little_is_read_at_once)
{
    char bytes[] = "\xC9owald \x80";
    FILE *source = fmemopen(bytes, strlen(bytes), "r");
    Error error = {0};
    FILE *decoded = decoding_open(source, "windows-1252", &error);
    ck_assert_int_eq(setvbuf(decoded, NULL, _IONBF, 0), 0);
    for (const char *byte = "Éowald €"; *byte; byte++)
        ck_assert_int_eq(getc(decoded), (unsigned char)*byte);
    ck_assert_int_eq(getc(decoded), EOF);
    ck_assert(!failed(&error));
    fclose(decoded);
    fclose(source);
}
