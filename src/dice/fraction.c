/* Numbers that are not whole. */
#include <string.h>

#include "luckbook/dice/printed.h"
#include "scanner.h"

static bool scan_digits(Scanner *scanner, int *number)
{
    return is_digit(*scanner->at) && scan_number(scanner, number);
}

static bool scan_ratio(Scanner *scanner, Fraction *fraction)
{
    if (scan_sign(scanner, "/")) {
        fraction->over = fraction->whole;
        fraction->whole = 0;
    } else {
        scanner->at += strspn(scanner->at, " -+");
        if (!scan_digits(scanner, &fraction->over) || !scan_sign(scanner, "/"))
            return false;
    }
    scan_spaces(scanner);
    return scan_digits(scanner, &fraction->under) && fraction->under > 0;
}

bool fraction_read(const char *text, Fraction *fraction)
{
    Scanner scanner = {text, text, &(Error){0}};
    *fraction = (Fraction){0};
    return scan_digits(&scanner, &fraction->whole) && scan_ratio(&scanner, fraction) &&
           !*scanner.at;
}
