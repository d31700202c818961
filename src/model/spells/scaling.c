/*   sum    = term {("+" | "-") term}
 *   term   = amount [unit] [("/" | "per") [number] "level"]
 *   amount = number | fraction | dice | range | "(" sum ")"
 * A term with no unit has that of the next, as in "1d4+1 hours". */
#include "scaling.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/dice/dice.h"

/* Numbers are counted in parts of which every usual fraction is a whole number. */
enum { PARTS = 600, MOST_DIGITS = 6, MOST_GROUPS = 8, UNITS = UNIT_YEAR + 1 };

#define DIGITS "0123456789"
#define MOST_PARTS ((long long)LIMIT_NUMBER * PARTS)

typedef struct {
    struct {
        long long count;
        int sides;
    } dice[MOST_GROUPS];
    int groups;
    long long parts;
} Amount;

typedef struct {
    Arena *arena;
    const char *at;
    int level;
    bool bracketed;
} Reading;

static bool take(Reading *reading, const char *word)
{
    const char *at = reading->at + strspn(reading->at, " ");
    if (!text_starts_with(at, word))
        return false;
    reading->at = at + strlen(word);
    return true;
}

static bool take_number(Reading *reading, int *number)
{
    const char *at = reading->at + strspn(reading->at, " ");
    size_t length = strspn(at, DIGITS);
    if (length == 0 || length > MOST_DIGITS)
        return false;
    *number = (int)strtol(at, NULL, 10);
    reading->at = at + length;
    return true;
}

static bool add_times(Amount *sum, const Amount *amount, long long times)
{
    sum->parts += amount->parts * times;
    for (int i = 0; times != 0 && i < amount->groups; i++) {
        int group = 0;
        while (group < sum->groups && sum->dice[group].sides != amount->dice[i].sides)
            group++;
        if (group == MOST_GROUPS || times < 0)
            return false;
        sum->groups = max_int(sum->groups, group + 1);
        sum->dice[group].sides = amount->dice[i].sides;
        sum->dice[group].count += amount->dice[i].count * times;
        if (sum->dice[group].count > LIMIT_DICE)
            return false;
    }
    return llabs(sum->parts) <= MOST_PARTS;
}

/* Takes "/level" or "per 2 levels", and gives how often the caster has as many; otherwise 1. */
static int take_levels(Reading *reading, bool *found)
{
    Reading ahead = *reading;
    int each = 1;
    *found = take(&ahead, "/") || take(&ahead, "per ");
    take_number(&ahead, &each);
    take(&ahead, "caster ");
    *found = *found && each > 0 && (take(&ahead, "level") || take(&ahead, "lvl"));
    if (!*found)
        return 1;
    ahead.at += *ahead.at == 's';
    *reading = ahead;
    return reading->level / each;
}

/* The ".5" or "/2" after a whole number. */
static bool read_fraction(Reading *reading, Amount *amount)
{
    bool per_level = false;
    Reading ahead = *reading;
    take_levels(&ahead, &per_level);
    char mark = *reading->at;
    if (per_level || (mark != '.' && mark != '/'))
        return true;
    const char *digits = ++reading->at;
    int number = 0;
    if (!isdigit((unsigned char)*digits) || !take_number(reading, &number))
        return false;
    long long top = mark == '/' ? amount->parts : (long long)number * PARTS;
    long long bottom = mark == '/' ? number : 1;
    for (; mark == '.' && digits < reading->at; digits++)
        bottom *= 10;
    if (bottom == 0 || top % bottom != 0)
        return false;
    amount->parts = top / bottom + (mark == '.' ? amount->parts : 0);
    return true;
}

static bool read_sum(Reading *reading, Amount *plain, Amount *by_unit);

static bool read_bracketed(Reading *reading, Amount *amount)
{
    if (reading->bracketed)
        return false;
    reading->bracketed = true;
    bool read = read_sum(reading, amount, NULL) && take(reading, ")");
    reading->bracketed = false;
    return read;
}

/* "2-8", whose first number has been read. */
static bool read_range(Reading *reading, int least, Amount *amount)
{
    int most = 0;
    if (!take(reading, "-") || !take_number(reading, &most))
        return false;
    Reading dice = *reading;
    dice.at = dice_plain(reading->arena, arena_printf(reading->arena, "%d-%d", least, most));
    return strchr(dice.at, 'd') && read_sum(&dice, amount, NULL) && !*dice.at;
}

static bool read_amount(Reading *reading, Amount *amount)
{
    if (take(reading, "("))
        return read_bracketed(reading, amount);
    int number = 1;
    take(reading, "");
    bool counted = take_number(reading, &number);
    if (reading->at[0] == 'd' && isdigit((unsigned char)reading->at[1])) {
        reading->at++;
        amount->groups = 1;
        amount->dice[0].count = number;
        return take_number(reading, &amount->dice[0].sides);
    }
    if (counted && *reading->at == '-')
        return read_range(reading, number, amount);
    amount->parts = (long long)number * PARTS;
    return counted && read_fraction(reading, amount);
}

static bool take_unit(Reading *reading, TimeUnit *unit)
{
    const char *word = reading->at + strspn(reading->at, " ");
    int length = (int)strspn(word, "abcdefghijklmnopqrstuvwxyz");
    Duration one;
    if (length == 0 ||
        !duration_parse(reading->arena, arena_printf(reading->arena, "1 %.*s", length, word), &one,
                        &(Error){0}))
        return false;
    *unit = one.parts.items[0].unit;
    reading->at = word + length + (word[length] == '.');
    return true;
}

/* Given `by_unit`, it leaves in `plain` only the terms that no unit followed. */
static bool read_sum(Reading *reading, Amount *plain, Amount *by_unit)
{
    long long sign = 1;
    do {
        Amount amount = {0};
        TimeUnit unit = UNIT_ROUND;
        bool per_level = false;
        if (!read_amount(reading, &amount))
            return false;
        bool timed = by_unit && take_unit(reading, &unit);
        if (!add_times(plain, &amount, sign * take_levels(reading, &per_level)))
            return false;
        if (timed && !add_times(&by_unit[unit], plain, 1))
            return false;
        if (timed)
            *plain = (Amount){0};
        sign = take(reading, "-") ? -1 : 1;
    } while (sign < 0 || take(reading, "+"));
    return true;
}

static bool is_nothing(const Amount *amount)
{
    return amount->groups == 0 && amount->parts == 0;
}

/* Without any fraction. */
static const char *amount_text(Arena *arena, const Amount *amount)
{
    Text text = {.arena = arena};
    for (int i = 0; i < amount->groups; i++)
        text_join(&text, "+", "%lldd%d", amount->dice[i].count, amount->dice[i].sides);
    long long whole = amount->parts / PARTS;
    if (amount->groups == 0)
        text_add(&text, "%lld", whole);
    else if (whole != 0)
        text_add(&text, "%+lld", whole);
    return text_string(&text);
}

const char *scaled_dice(Arena *arena, const char *text, int level, int missiles)
{
    Reading reading = {.arena = arena, .at = text, .level = level};
    Amount one = {0};
    Amount all = {0};
    bool read = read_sum(&reading, &one, NULL) && !*reading.at && add_times(&all, &one, missiles);
    return read ? amount_text(arena, &all) : NULL;
}

static const char *fraction_text(Arena *arena, int parts)
{
    int bottom = 2;
    while (parts * bottom % PARTS != 0)
        bottom++;
    return arena_printf(arena, "%d/%d", parts * bottom / PARTS, bottom);
}

/* "7 1/2 hours". After dice, a fraction takes a unit of its own: "1d4 hours and 1/2 hour". */
static void add_time(Text *text, const Amount *amount, TimeUnit unit)
{
    static const char *const NAMES[UNITS] = {"round", "minute", "turn",  "hour",
                                             "day",   "week",   "month", "year"};
    int parts = (int)(amount->parts % PARTS);
    long long whole = amount->parts / PARTS;
    if (amount->groups == 0 && whole > 0 && parts > 0) {
        text_join(text, " and ", "%lld %s %ss", whole, fraction_text(text->arena, parts),
                  NAMES[unit]);
        return;
    }
    if (amount->groups > 0 || whole != 0)
        text_join(text, " and ", "%s %s%s", amount_text(text->arena, amount), NAMES[unit],
                  amount->groups > 0 ? "s" : plural(whole));
    if (parts != 0)
        text_join(text, " and ", "%s %s", fraction_text(text->arena, parts), NAMES[unit]);
}

const char *scaled_duration(Arena *arena, const char *text, int level)
{
    Reading reading = {.arena = arena, .at = text, .level = level};
    Amount without_unit = {0};
    Amount by_unit[UNITS] = {0};
    if (!read_sum(&reading, &without_unit, by_unit) || *reading.at || !is_nothing(&without_unit))
        return NULL;
    Text scaled = {.arena = arena};
    for (int unit = UNITS - 1; unit >= 0; unit--)
        add_time(&scaled, &by_unit[unit], (TimeUnit)unit);
    return text_string(&scaled);
}
