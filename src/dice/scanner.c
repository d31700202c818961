#include "scanner.h"

#include <string.h>
#include <strings.h>

#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"

enum { PERCENTILE_SIDES = 100, LONGEST_HINT = 40 };

bool scan_fail(Scanner *scanner, const char *format, ...)
{
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    error_set(scanner->error, ERROR_INPUT, NULL, "Can't read \"%s\": %s",
              text_excerpt(&scratch, scanner->text), arena_vprintf(&scratch, format, arguments));
    va_end(arguments);
    arena_free(&scratch);
    return false;
}

bool scan_word(Scanner *scanner, const char *word)
{
    size_t length = strlen(word);
    if (strncasecmp(scanner->at, word, length) != 0)
        return false;
    scanner->at += length;
    return true;
}

void scan_spaces(Scanner *scanner)
{
    scanner->at += strspn(scanner->at, " \t");
}

bool scan_sign(Scanner *scanner, const char *sign)
{
    scan_spaces(scanner);
    return scan_word(scanner, sign);
}

bool scan_unexpected(Scanner *scanner)
{
    bool after_digit = scanner->at > scanner->text && is_digit(scanner->at[-1]);
    if (after_digit && scan_word(scanner, "r"))
        return scan_fail(
            scanner,
            "r means different things in other tools. To reroll once at 2 or less, write ro2.");
    if (after_digit && scan_word(scanner, "s"))
        return scan_fail(scanner, "s means different things in other tools. Dice are always "
                                  "summed; kh3 keeps the highest three.");
    if (after_digit && (*scanner->at == 'x' || *scanner->at == 'X') && is_digit(scanner->at[1]))
        return scan_fail(scanner,
                         "x means different things in other tools. To multiply, put spaces around "
                         "it: \"%.*s x %.20s\". To explode, write !.",
                         min_int((int)(scanner->at - scanner->text), LONGEST_HINT), scanner->text,
                         scanner->at + 1);
    if (after_digit && scan_word(scanner, "x"))
        return scan_fail(scanner, "x means different things in other tools. To multiply, put "
                                  "spaces around it or write *; to explode, write !.");
    if (after_digit && (scan_word(scanner, "k") || scan_word(scanner, "d")))
        return scan_fail(
            scanner,
            "say which dice stay: kh or kl keeps the highest or lowest, and dh or dl drops them.");
    if (text_has_fraction_sign(scanner->at) ||
        (after_digit && (scan_word(scanner, ".") || scan_word(scanner, ","))))
        return scan_fail(scanner, "write a whole number, in digits alone.");
    return scan_fail(scanner, "write a number or dice, such as 7, d20, 2d6+1 or (1d4+1)*3.");
}

bool scan_number(Scanner *scanner, int *number)
{
    if (is_digit(*scanner->at))
        *number = 0;
    for (; is_digit(*scanner->at); scanner->at++) {
        *number = (*number * 10) + (*scanner->at - '0');
        if (*number > LIMIT_NUMBER)
            return scan_fail(scanner, "numbers go up to 1,000,000.");
    }
    return true;
}

static bool scan_reroll(Scanner *scanner, Group *group)
{
    if (!scan_number(scanner, &group->reroll))
        return false;
    if (group->reroll < 1 || group->reroll > group->sides)
        return scan_fail(scanner, "ro takes a face from 1 to %d: ro2 rerolls once at 2 or less.",
                         group->sides);
    return true;
}

static bool scan_selection(Scanner *scanner, Group *group, bool drops, bool lowest)
{
    int named = 1;
    if (!scan_number(scanner, &named))
        return false;
    group->kept = drops ? group->count - named : named;
    group->keeps_lowest = drops != lowest;
    if (group->kept < 1 || group->kept > group->count)
        return scan_fail(scanner, "it must keep from 1 to %d of its dice.", group->count);
    return true;
}

/* In any order, each at most once. */
static bool scan_modifiers(Scanner *scanner, Group *group)
{
    for (bool fine = true; fine;) {
        if (!group->explodes && scan_word(scanner, "!"))
            group->explodes = true;
        else if (!group->reroll && scan_word(scanner, "ro"))
            fine = scan_reroll(scanner, group);
        else if (!group->kept && scan_word(scanner, "kh"))
            fine = scan_selection(scanner, group, false, false);
        else if (!group->kept && scan_word(scanner, "kl"))
            fine = scan_selection(scanner, group, false, true);
        else if (!group->kept && scan_word(scanner, "dh"))
            fine = scan_selection(scanner, group, true, false);
        else if (!group->kept && scan_word(scanner, "dl"))
            fine = scan_selection(scanner, group, true, true);
        else
            return true;
    }
    return false;
}

bool scan_group(Scanner *scanner, Group *group)
{
    bool has_count = is_digit(*scanner->at);
    *group = (Group){.count = 1};
    if (!scan_number(scanner, &group->count))
        return false;
    if (!scan_word(scanner, "d"))
        return has_count || scan_unexpected(scanner);

    if (scan_word(scanner, "%") ||
        (!is_digit(scanner->at[strspn(scanner->at, "0")]) && scan_word(scanner, "00")))
        group->sides = PERCENTILE_SIDES;
    else if (!scan_number(scanner, &group->sides))
        return false;
    if (group->count < 1 || group->sides < 1)
        return scan_fail(scanner, "dice need a count and sides of 1 or more, as in 2d6.");
    if (!scan_modifiers(scanner, group))
        return false;
    if (group->explodes && group->sides == 1)
        return scan_fail(scanner, "a one-sided die that explodes is endless. Leave out the !.");
    if (!group->kept)
        group->kept = group->count;
    return true;
}
