/* sum = product {(+|-) product};  product = factor {* factor | / number};
 * factor = [+|-] (number | dice | "(" sum ")") */
#include <stdlib.h>

#include "luckbook/base/limits.h"
#include "scanner.h"

enum { DEEPEST_BRACKETS = 32 };

typedef struct {
    int64_t least, most, rolled;
    int64_t fixed; /* with every die at 0 */
} Value;

/* A sum that is being read: `finished + product * (the next factor)`. */
typedef struct {
    Value finished, product;
    bool subtracts; /* the product, which is kept apart from this sign so that it rounds down */
} Sum;

typedef struct {
    Scanner scanner;
    Roller *roller; /* NULL only measures */
    const char *purpose;
    int dice;
    Sum open[DEEPEST_BRACKETS + 1]; /* the whole expression, then each open bracket */
    int depth;
} Reader;

static Value constant(int64_t number)
{
    return (Value){number, number, number, number};
}

static Value added(Value a, Value b)
{
    return (Value){a.least + b.least, a.most + b.most, a.rolled + b.rolled, a.fixed + b.fixed};
}

static Value multiplied(Value a, Value b)
{
    const int64_t corners[] = {a.least * b.least, a.least * b.most, a.most * b.least,
                               a.most * b.most};
    Value product = {corners[0], corners[0], a.rolled * b.rolled, a.fixed * b.fixed};
    for (int i = 1; i < COUNT_OF(corners); i++) {
        product.least = corners[i] < product.least ? corners[i] : product.least;
        product.most = corners[i] > product.most ? corners[i] : product.most;
    }
    return product;
}

static bool check_size(Reader *reader, Value value)
{
    if (value.least < -LARGEST_RESULT || value.most > LARGEST_RESULT ||
        llabs(value.rolled) > LARGEST_RESULT || llabs(value.fixed) > LARGEST_RESULT)
        return scan_fail(&reader->scanner, "it could pass 1,000,000,000. Use smaller numbers.");
    return true;
}

static bool take_sign(Reader *reader, const char *sign)
{
    return scan_sign(&reader->scanner, sign);
}

static bool multiply_by(Reader *reader, Value factor)
{
    Sum *sum = &reader->open[reader->depth];
    if (!check_size(reader, factor))
        return false;
    sum->product = multiplied(sum->product, factor);
    return check_size(reader, sum->product);
}

static int64_t rounded_down(int64_t number, int divisor)
{
    return (number / divisor) - (number % divisor < 0);
}

static bool fail_as_attacks(Scanner *scanner)
{
    return scan_fail(
        scanner,
        "/ divides by a whole number of 1 or more. If these are several attacks, roll each alone.");
}

static bool divide(Reader *reader)
{
    Group divisor = {0};
    scan_spaces(&reader->scanner);
    if (!is_digit(*reader->scanner.at))
        return fail_as_attacks(&reader->scanner);
    if (!scan_group(&reader->scanner, &divisor))
        return false;
    if (divisor.sides || divisor.count == 0)
        return fail_as_attacks(&reader->scanner);
    Sum *sum = &reader->open[reader->depth];
    sum->product = (Value){rounded_down(sum->product.least, divisor.count),
                           rounded_down(sum->product.most, divisor.count),
                           rounded_down(sum->product.rolled, divisor.count),
                           rounded_down(sum->product.fixed, divisor.count)};
    return true;
}

static bool finish_product(Reader *reader, int next_sign)
{
    Sum *sum = &reader->open[reader->depth];
    Value term = multiplied(sum->product, constant(sum->subtracts ? -1 : 1));
    *sum = (Sum){added(sum->finished, term), constant(1), next_sign < 0};
    return check_size(reader, sum->finished);
}

static bool open_brackets(Reader *reader)
{
    for (;;) {
        if (!take_sign(reader, "+") && take_sign(reader, "-"))
            multiply_by(reader, constant(-1));
        if (!take_sign(reader, "("))
            return true;
        if (reader->depth == DEEPEST_BRACKETS)
            return scan_fail(&reader->scanner, "brackets go %d deep at most.", DEEPEST_BRACKETS);
        reader->open[++reader->depth] = (Sum){.product = constant(1)};
    }
}

static bool close_brackets(Reader *reader)
{
    while (take_sign(reader, ")")) {
        if (reader->depth == 0)
            return scan_fail(&reader->scanner, "a ) closes no bracket.");
        if (!finish_product(reader, 1))
            return false;
        Value inside = reader->open[reader->depth--].finished;
        if (!multiply_by(reader, inside))
            return false;
    }
    return true;
}

static bool read_operand(Reader *reader)
{
    Group group;
    if (!scan_group(&reader->scanner, &group))
        return false;
    if (!group.sides)
        return multiply_by(reader, constant(group.count));

    reader->dice += group.count;
    if (reader->dice > LIMIT_DICE)
        return scan_fail(&reader->scanner, "a roll has 1,000 dice at most.");
    Value value = {.least = group.kept, .most = (int64_t)group.kept * group.sides};
    if (reader->roller) {
        group.reroll = max_int(group.reroll, min_int(reader->roller->reroll_low, group.sides - 1));
        value.rolled = group_roll(reader->roller, &group, reader->purpose);
    }
    return !(reader->roller && failed(reader->scanner.error)) && multiply_by(reader, value);
}

static bool read_expression(Reader *reader, Value *value)
{
    reader->open[0] = (Sum){.product = constant(1)};
    for (bool more = true; more;) {
        if (!open_brackets(reader) || !read_operand(reader) || !close_brackets(reader))
            return false;
        while (take_sign(reader, "/"))
            if (!divide(reader) || !close_brackets(reader))
                return false;
        if (take_sign(reader, "*"))
            continue;
        bool minus = take_sign(reader, "-");
        more = minus || take_sign(reader, "+");
        if (!finish_product(reader, minus ? -1 : 1))
            return false;
    }
    if (*reader->scanner.at)
        return scan_unexpected(&reader->scanner);
    if (reader->depth)
        return scan_fail(&reader->scanner, "a ( is never closed.");
    *value = reader->open[0].finished;
    return true;
}

static bool read_printed(Reader *reader, const char *expression, Error *error, Value *value)
{
    Arena scratch = {0};
    const char *plain = dice_plain(&scratch, expression);
    reader->scanner = (Scanner){plain, plain, error};
    bool read = dice_are_several(&scratch, plain) ? fail_as_attacks(&reader->scanner)
                                                  : read_expression(reader, value);
    arena_free(&scratch);
    return read;
}

bool dice_check(const char *expression, DiceRange *range, Error *error)
{
    Reader reader = {0};
    Value value = {0};
    if (!read_printed(&reader, expression, error, &value))
        return false;
    if (range)
        *range = (DiceRange){(int)value.least, (int)value.most, reader.dice, (int)value.fixed};
    return true;
}

DiceRange dice_range(const char *expression, Error *error)
{
    DiceRange range = {0};
    dice_check(expression, &range, error);
    return range;
}

bool amount_check(const char *expression, const char *purpose, Error *error)
{
    DiceRange range;
    if (!dice_check(expression, &range, error))
        return false;
    Arena scratch = {0};
    bool negated = *dice_plain(&scratch, expression) == '-';
    arena_free(&scratch);
    return range.most >= 0 || (range.dice > 0 && !negated) ||
           bad_input(error,
                     "The %s can't be below 0, and %.40s is. To correct a sheet, use set or undo.",
                     purpose, expression);
}

int dice_roll(Roller *roller, const char *expression, const char *purpose)
{
    /* Checked whole first, so that a faulty expression uses up no roll. */
    if (!dice_check(expression, NULL, roller->error))
        return 0;
    Reader reader = {.roller = roller, .purpose = purpose};
    Value value = {0};
    return read_printed(&reader, expression, roller->error, &value) ? (int)value.rolled : 0;
}
