/* That what is printed is the code, module for module. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/command/phones.h"
#include "support/campaign.h"

#define LONGEST_URL "http://192.168.100.100:65535/s/abcdefghijklmnopqrstuv/"

static char *as_printed(QrCode code, Output output)
{
    char *text = NULL;
    size_t size = 0;
    output.stream = open_memstream(&text, &size);
    print_qr_code(&output, code);
    ck_assert_int_eq(fclose(output.stream), 0);
    char *kept = arena_text(&test_arena, text);
    free(text);
    return kept;
}

TEST(any_address_fits_24_rows_with_its_margin)
{
    QrCode code = qr_code(&test_arena, LONGEST_URL);
    ck_assert_int_le(qr_rows(code, QR_HALF_BLOCKS), 21);
    for (int i = 0; i < 4 * code.size + 4; i++)
        ck_assert(!code.dark[i]);
    ck_assert(code.dark[4 * code.size + 4]);
}

static bool take(const char **text, const char *start)
{
    bool found = text_starts_with(*text, start);
    *text += found ? strlen(start) : 0;
    return found;
}

static const OutputStyle STYLES[] = {OUTPUT_PLAIN, OUTPUT_COLOUR};

TEST_EACH(half_blocks_read_back_as_the_modules, STYLES)
{
    QrCode code = qr_code(&test_arena, LONGEST_URL);
    const char *text = as_printed(code, (Output){.style = STYLES[_i]});
    bool dark_ink = false;
    for (int y = 0; y < code.size; y += 2) {
        for (int x = 0; x < code.size; x++) {
            if (take(&text, "\033[38;5;16;48;5;231m"))
                dark_ink = true;
            if (take(&text, "\033[38;5;231;48;5;16m"))
                dark_ink = false;
            bool full = take(&text, "█");
            bool upper = !full && take(&text, "▀");
            bool lower = !full && !upper && take(&text, "▄");
            ck_assert(full || upper || lower || take(&text, " "));
            ck_assert(((full || upper) == dark_ink) == code.dark[y * code.size + x]);
            if (y + 1 < code.size)
                ck_assert(((full || lower) == dark_ink) == code.dark[(y + 1) * code.size + x]);
        }
        take(&text, "\033[0m");
        ck_assert(take(&text, "\n"));
    }
}

TEST(ascii_takes_two_cells_to_a_module_and_is_never_wrapped)
{
    QrCode code = qr_code(&test_arena, LONGEST_URL);
    assert_contains(as_printed(code, (Output){.ascii = true}), "\n########              ##");
    assert_contains(as_printed(code, (Output){.ascii = true, .width = 60}), "wider window");
}
