#include <string.h>

#include "luckbook/base/typing.h"
#include "luckbook/dice/printed.h"
#include "scanner.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"

enum { MOST_PARTS = 8 };

static const char *const SPELLINGS[] = {
    [UNIT_ROUND] = " r rd rds rnd rnds round rounds ",
    [UNIT_MINUTE] = " m min mins minute minutes ",
    [UNIT_TURN] = " t turn turns ",
    [UNIT_HOUR] = " h hr hrs hour hours ",
    [UNIT_DAY] = " d day days ",
    [UNIT_WEEK] = " w wk wks week weeks ",
    [UNIT_MONTH] = " mo mos mon month months ",
    [UNIT_YEAR] = " y yr yrs year years ",
};

static bool is_among(Arena *arena, const char *word, size_t length, const char *spellings)
{
    return strstr(spellings, arena_printf(arena, " %.*s ", (int)length, word)) != NULL;
}

/* The first word that is no part of any dice, or the end of the text. */
static const char *find_unit(Arena *arena, const char *at)
{
    for (;;) {
        at += strcspn(at, LETTERS);
        size_t length = strspn(at, LETTERS);
        bool is_die = length == 1 && *at == 'd' && (is_digit(at[1]) || at[1] == '%');
        if (!is_die && !is_among(arena, at, length, " kh kl dh dl ro x "))
            return at;
        at += length;
    }
}

/* `amount` has no unit after it, or is dice that run straight into theirs. */
static bool fail_unclear(Scanner *scanner, const char *amount, const char *unit)
{
    int days = (int)strspn(amount, DIGITS);
    const char *rest = amount + days + 1;
    if (days && amount[days] == 'd' && !rest[strspn(rest, DIGITS)])
        return scan_fail(
            scanner,
            "it is unclear. Write \"%.*sd %s%s\" for days and more, or \"%s %s\" to roll dice.",
            days, amount, rest, *unit ? unit : "h", amount, *unit ? unit : "hours");
    return scan_fail(scanner,
                     "it is unclear. Give a unit after a space, as in \"%s rounds\", \"%s hours\" "
                     "or \"%s days\".",
                     amount, amount, amount);
}

static bool read_unit(Arena *arena, Scanner *scanner, const char *word, TimeUnit *unit)
{
    static const char *const names[] = {"rounds", "minutes", "turns", "hours", "days",
                                        "weeks",  "months",  "years", NULL};
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        if (is_among(arena, word, strlen(word), SPELLINGS[i])) {
            *unit = (TimeUnit)i;
            return true;
        }
    }
    Words units = words_from(arena, names);
    return scan_fail(scanner, "\"%s\" is no unit of time.%s Use %s, or \"until dawn\".",
                     text_excerpt(arena, word), words_suggest(arena, units, word),
                     words_join(arena, units, ", "));
}

/* Dice divide by rounding down, which would drop the half of 1d4+1/2. */
static bool check_amount(Scanner *scanner, const char *amount, DiceRange *range)
{
    if (strchr(amount, '.'))
        return scan_fail(
            scanner, "write a whole number or a fraction, as in \"1h 30m\" or \"1 1/2 hours\".");
    const char *slash = strchr(amount, '/');
    const char *number = slash;
    while (number && number > amount && is_digit(number[-1]))
        number--;
    if (number != slash && (number == amount || number[-1] != 'd'))
        return scan_fail(scanner,
                         "a fraction takes a unit of its own, as in \"1d4 hours and 1/2 hour\".");
    return dice_check(amount, range, scanner->error);
}

static bool read_part(Arena *arena, Scanner *scanner, DurationPart *part)
{
    const char *unit_at = find_unit(arena, scanner->at);
    const char *unit = arena_slice(arena, unit_at, strspn(unit_at, LETTERS));
    part->amount =
        text_trim(arena, arena_slice(arena, scanner->at, (size_t)(unit_at - scanner->at)));
    scanner->at = unit_at + strlen(unit);
    if (!*part->amount)
        return scan_fail(scanner,
                         "write a length of time, such as 3 days, 8h, 1d4 hours or until dawn.");

    DiceRange range = {0};
    if (!fraction_read(part->amount, &(Fraction){0}) &&
        !check_amount(scanner, part->amount, &range))
        return false;
    if (range.least < 0)
        return scan_fail(scanner, "a length of time can't be negative. To go back, use undo.");
    if (*unit && !read_unit(arena, scanner, unit, &part->unit))
        return false;
    if (!*unit || (range.dice > 0 && unit_at[-1] != ' '))
        return fail_unclear(scanner, text_excerpt(arena, part->amount), unit);
    return true;
}

bool duration_parse(Arena *arena, const char *text, Duration *duration, Error *error)
{
    *duration = (Duration){0};
    Scanner scanner = {text, text_trim(arena, text_fold_figures(arena, text)), error};
    if (scan_word(&scanner, "until") || scan_word(&scanner, "till")) {
        scan_spaces(&scanner);
        duration->until_dawn = text_equal(scanner.at, "dawn");
        duration->until_rest = text_equal(scanner.at, "rest") || text_equal(scanner.at, "rested");
        return duration->until_dawn || duration->until_rest ||
               scan_fail(&scanner, "time runs \"until dawn\", or for a length such as 8h. An "
                                   "effect may also last \"until rest\".");
    }
    do {
        DurationPart part = {0};
        if (duration->parts.count == MOST_PARTS)
            return scan_fail(&scanner, "a length of time has %d parts at most.", MOST_PARTS);
        if (!read_part(arena, &scanner, &part))
            return false;
        VEC_PUSH(arena, &duration->parts, part);
        scanner.at += strspn(scanner.at, " \t,");
        scan_word(&scanner, "and ");
    } while (*scanner.at);
    return true;
}
