/* What the DM shows a player's phone: a QR code, and what to try if it leads nowhere. */
#ifndef LUCKBOOK_COMMAND_PHONES_H
#define LUCKBOOK_COMMAND_PHONES_H

#include "luckbook/view/output.h"

/* A square of modules, with the light margin that a scanner needs. */
typedef struct {
    int size; /* 0 if the text is too long for any code */
    const bool *dark;
} QrCode;

QrCode qr_code(Arena *arena, const char *text);

/* How a terminal's cells stand for modules, which must come out square. */
typedef enum {
    QR_HALF_BLOCKS, /* two modules to a cell, one above the other */
    QR_WIDE_SPACES, /* two cells to a module, for a terminal without Unicode */
} QrScale;

/* A space, or a half block that is dark where it is inked; all of it the other way if `reversed`.
 */
typedef struct {
    const char *glyph;
    bool reversed;
} QrCell;

int qr_columns(QrCode code, QrScale scale);
int qr_rows(QrCode code, QrScale scale);
QrCell qr_cell(QrCode code, QrScale scale, int column, int row);
/* Black on white if the output has colour, and otherwise as a dark terminal needs it. */
void print_qr_code(const Output *output, QrCode code);

/* Why a phone may not reach the server at `base`, likeliest first. `addresses` are this machine's.
 */
Words connection_advice(Arena *arena, const char *base, Words addresses);

#endif
