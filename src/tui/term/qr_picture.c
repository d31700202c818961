#include "qr_picture.h"

#include <curses.h>

enum { QR_PAIR = INK_COUNT, PURE_BLACK = 16, PURE_WHITE = 231 };

static QrScale scale(void)
{
    return *symbol("▀", "") ? QR_HALF_BLOCKS : QR_WIDE_SPACES;
}

Rect qr_picture_area(QrCode code)
{
    return (Rect){.width = qr_columns(code, scale()), .height = qr_rows(code, scale())};
}

bool qr_picture_fits(QrCode code, int columns_beside)
{
    Rect area = qr_picture_area(code);
    return code.size > 0 && area.width + columns_beside <= COLS && area.height < LINES;
}

/* A theme may make anything of the first sixteen colours, and seldom touches the rest. */
static attr_t black_on_white(void)
{
    int made = COLORS == 256 ? init_pair(QR_PAIR, PURE_BLACK, PURE_WHITE)
                             : init_pair(QR_PAIR, COLOR_BLACK, COLOR_WHITE);
    return made == OK ? COLOR_PAIR(QR_PAIR) : A_REVERSE;
}

void qr_picture_draw(QrCode code, bool swapped)
{
    Rect area = qr_picture_area(code);
    attr_t usual = black_on_white();
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            QrCell cell = qr_cell(code, scale(), x, y);
            attrset((int)(cell.reversed == swapped ? usual : usual ^ A_REVERSE));
            mvaddstr(y, x, cell.glyph);
        }
    }
    attrset(A_NORMAL);
}
