/* A QR code in a terminal's cells. */
#include <qrencode.h>

#include "luckbook/command/phones.h"

enum { MARGIN = 4, SMALLEST_THAT_FITS = 0 };

#define BLACK_ON_WHITE "\033[38;5;16;48;5;231m"
#define WHITE_ON_BLACK "\033[38;5;231;48;5;16m"

/* A screen has no smudges to correct for, and the lowest level keeps the code within 24 rows. */
QrCode qr_code(Arena *arena, const char *text)
{
    QRcode *made = QRcode_encodeString(text, SMALLEST_THAT_FITS, QR_ECLEVEL_L, QR_MODE_8, true);
    if (!made)
        return (QrCode){0};
    int size = made->width + 2 * MARGIN;
    bool *dark = arena_alloc(arena, (size_t)size * (size_t)size * sizeof *dark);
    for (int y = 0; y < made->width; y++)
        for (int x = 0; x < made->width; x++)
            dark[(y + MARGIN) * size + x + MARGIN] = made->data[y * made->width + x] & 1;
    QRcode_free(made);
    return (QrCode){size, dark};
}

int qr_columns(QrCode code, QrScale scale)
{
    return scale == QR_WIDE_SPACES ? 2 * code.size : code.size;
}

int qr_rows(QrCode code, QrScale scale)
{
    return scale == QR_WIDE_SPACES ? code.size : (code.size + 1) / 2;
}

static bool is_dark(QrCode code, int x, int y)
{
    return y < code.size && code.dark[y * code.size + x];
}

/* A reversed space fills its cell, where a full block leaves a stripe between lines in many fonts.
 */
QrCell qr_cell(QrCode code, QrScale scale, int column, int row)
{
    if (scale == QR_WIDE_SPACES)
        return (QrCell){" ", is_dark(code, column / 2, row)};
    bool upper = is_dark(code, column, 2 * row);
    bool lower = is_dark(code, column, 2 * row + 1);
    return upper == lower ? (QrCell){" ", upper} : (QrCell){upper ? "▀" : "▄", false};
}

/* With no colours to set, the ink is taken to be the light one. */
static const char *in_light_ink(QrCell cell, QrScale scale)
{
    if (cell.reversed)
        return " ";
    if (text_equal(cell.glyph, " "))
        return scale == QR_WIDE_SPACES ? "#" : "█";
    return text_equal(cell.glyph, "▀") ? "▄" : "▀";
}

static void print_row(const Output *output, QrCode code, QrScale scale, int row)
{
    bool colour = output->style == OUTPUT_COLOUR;
    const char *in_force = "";
    for (int column = 0; column < qr_columns(code, scale); column++) {
        QrCell cell = qr_cell(code, scale, column, row);
        const char *wanted = cell.reversed ? WHITE_ON_BLACK : BLACK_ON_WHITE;
        if (colour && !text_equal(wanted, in_force))
            fputs(wanted, output->stream);
        in_force = wanted;
        fputs(colour ? cell.glyph : in_light_ink(cell, scale), output->stream);
    }
    fputs(colour ? "\033[0m\n" : "\n", output->stream);
}

void print_qr_code(const Output *output, QrCode code)
{
    QrScale scale = output->ascii ? QR_WIDE_SPACES : QR_HALF_BLOCKS;
    if (output->width && qr_columns(code, scale) > output->width) {
        output_line(output, "The QR code needs a wider window.");
        return;
    }
    for (int row = 0; output->stream && row < qr_rows(code, scale); row++)
        print_row(output, code, scale, row);
}
