/* From dice as books print them to the plain notation that expression.c reads. */
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/dice/printed.h"
#include "scanner.h"

enum { MOST_TIMES_SIGNS = 32, SMALLEST_COMMON_DIE = 4 };

static const char *with_bonus(Arena *arena, int count, int sides, int bonus)
{
    return arena_printf(arena, bonus ? "%dd%d%+d" : "%dd%d", count, sides, bonus);
}

static bool is_real_die(int sides)
{
    static const int SIDES[] = {3, 4, 6, 8, 10, 12, 20, 100};
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        if (SIDES[i] == sides)
            return true;
    return false;
}

/* Real dice alone if they fit, else the fewest with a bonus, else one die of any size. */
static const char *range_as_dice(Arena *arena, int least, int most)
{
    for (int scale = 1000; scale >= 100; scale /= 10)
        if (least >= scale && least % scale == 0 && most % least == 0 &&
            is_real_die(most / least) && least / scale <= LIMIT_DICE)
            return arena_printf(arena, "%dd%d*%d", least / scale, most / least, scale);
    if (least > 0 && least <= LIMIT_DICE && most % least == 0 && is_real_die(most / least))
        return with_bonus(arena, least, most / least, 0);
    int span = most - least;
    for (int count = 1; count <= min_int(least, LIMIT_DICE); count++) {
        int sides = (span / count) + 1;
        if (span % count == 0 && sides >= SMALLEST_COMMON_DIE && is_real_die(sides))
            return with_bonus(arena, count, sides, least - count);
    }
    return with_bonus(arena, 1, span + 1, least - 1);
}

/* The dice of a text that is a range and nothing else; or NULL. */
static const char *range_in(Arena *arena, const char *text)
{
    Scanner scanner = {text, text, &(Error){0}};
    int least = -1;
    int most = -1;
    scan_spaces(&scanner);
    bool bracketed = scan_word(&scanner, "(");
    bool fine = scan_number(&scanner, &least) && least >= 0 && scan_sign(&scanner, "-");
    scan_spaces(&scanner);
    fine = fine && scan_number(&scanner, &most) && (!bracketed || scan_sign(&scanner, ")"));
    scan_spaces(&scanner);
    return fine && !*scanner.at && least < most ? range_as_dice(arena, least, most) : NULL;
}

/* The length of the printed times sign at `at`, or 0. */
static size_t times_sign(const char *text, const char *at)
{
    if (text_starts_with(at, "×"))
        return strlen("×");
    return (*at == 'x' || *at == 'X') && at > text && at[-1] == ' ' && at[1] == ' ';
}

/* `before` as one factor: all of it, or all since its last open bracket. */
static const char *as_factor(Arena *arena, const char *before)
{
    const char *range = range_in(arena, before);
    before = range ? range : text_trim(arena, before);
    size_t start = strlen(before);
    bool is_sum = false;
    for (int depth = 0; start > 0 && (depth > 0 || before[start - 1] != '('); start--) {
        depth += (before[start - 1] == ')') - (before[start - 1] == '(');
        is_sum |= depth == 0 && start > 1 && strchr("+-", before[start - 1]);
    }
    return is_sum ? arena_printf(arena, "%.*s(%s)", (int)start, before, before + start) : before;
}

const char *dice_plain(Arena *arena, const char *expression)
{
    /* Every command checks the dice of the rule tables, and nearly all are as plain as this. */
    if (!expression[strspn(expression, "0123456789d+")])
        return expression;
    const char *text = text_ungrouped(arena, text_plain(arena, expression));
    const char *range = strchr(text, '-') ? range_in(arena, text) : NULL;
    if (range)
        return range;
    const char *done = "";
    const char *rest = text;
    int signs = 0;
    for (const char *at = text; *at && signs < MOST_TIMES_SIGNS; at++) {
        size_t length = times_sign(text, at);
        if (!length)
            continue;
        const char *before =
            arena_printf(arena, "%s%.*s", done, max_int(0, (int)(at - rest)), rest);
        done = arena_printf(arena, "%s*", as_factor(arena, before));
        rest = at + length + strspn(at + length, " ");
        signs++;
    }
    return signs ? arena_printf(arena, "%s%s", done, rest) : text;
}

bool dice_are_several(Arena *arena, const char *plain)
{
    Words parts = strchr(plain, '/') ? words_cut(arena, plain, '/') : (Words){0};
    for (int i = 0; i < parts.count; i++)
        if (range_in(arena, parts.items[i]))
            return true;
    return false;
}

/* The length of the two numbers and the dash at `at`, unless more belongs to them; or 0. */
static size_t span_length(const char *at)
{
    static const char DIGITS[] = "0123456789";
    const char *end = at + strspn(at, DIGITS);
    if (end == at || *end != '-')
        return 0;
    end += 1 + strspn(end + 1, DIGITS);
    return *end == 'd' || *end == 'D' ? 0 : (size_t)(end - at);
}

const char *dice_doubt(Arena *arena, const char *expression)
{
    const char *text = dice_plain(arena, expression);
    for (const char *at = text; *at; at++) {
        size_t length = at == text || strchr("+( ", at[-1]) ? span_length(at) : 0;
        const char *dice = length ? range_in(arena, arena_slice(arena, at, length)) : NULL;
        if (!dice)
            continue;
        const char *rest = at + length;
        if (strpbrk(dice, "+-") && strpbrk(rest, "*/"))
            dice = arena_printf(arena, "(%s)", dice);
        return arena_printf(arena,
                            "In %s the dash subtracts: a range is dice only when it stands alone. "
                            "For the dice, type %.*s%s%s.",
                            text_excerpt(arena, text), (int)(at - text), text, dice, rest);
    }
    return NULL;
}
