/* The pieces of an expression: signs, numbers and groups of dice. */
#ifndef LUCKBOOK_DICE_SCANNER_H
#define LUCKBOOK_DICE_SCANNER_H

#include "group.h"

typedef struct {
    const char *text, *at;
    Error *error;
} Scanner;

/* Bad input that quotes the whole text before saying what is wrong with it. Always false. */
bool scan_fail(Scanner *scanner, const char *format, ...) PRINTF_LIKE(2, 3);
/* Steps over `word`, in any letter case, if it comes next. */
bool scan_word(Scanner *scanner, const char *word);
void scan_spaces(Scanner *scanner);
/* The same as scan_word, after any spaces. */
bool scan_sign(Scanner *scanner, const char *sign);
/* Leaves `*number` alone if no digit comes next. */
bool scan_number(Scanner *scanner, int *number);
/* A plain number is left in `group->count`, with no sides. */
bool scan_group(Scanner *scanner, Group *group);
/* Fails, saying why what comes next doesn't belong there. */
bool scan_unexpected(Scanner *scanner);

/* Whether it is a row of attacks, such as 1-3/1-6, which would pass for a division. */
bool dice_are_several(Arena *arena, const char *plain);

static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

#endif
