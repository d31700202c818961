/* A QR code on the screen: black on white, whatever the terminal's own colours. */
#ifndef LUCKBOOK_TUI_TERM_QR_PICTURE_H
#define LUCKBOOK_TUI_TERM_QR_PICTURE_H

#include "draw.h"
#include "luckbook/command/phones.h"

/* The cells that it takes on this terminal, from the screen's corner. */
Rect qr_picture_area(QrCode code);
/* Whether that leaves the footer's row, and so many columns beside it. */
bool qr_picture_fits(QrCode code, int columns_beside);
/* A terminal without colour is taken to be dark, so a light one needs `swapped`. */
void qr_picture_draw(QrCode code, bool swapped);

#endif
