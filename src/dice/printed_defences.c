/* Hit Dice and Armor Class, as they are printed. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/dice/printed.h"
#include "scanner.h"

enum { BOOK_HIT_DIE = 8, SMALLEST_FRACTION = 8, LOWEST_TWINS_SUM = 19, HIGHEST_TWINS_SUM = 20 };

/* Folding writes ½ as 1/2. Asterisks count special abilities, which change no figure here. */
static const char *bare(Arena *arena, const char *text)
{
    char *copy = arena_text(arena, text_fold_figures(arena, text));
    for (char *star = strchr(copy, '*'); star; star = strchr(star, '*'))
        *star = ' ';
    return text_trim(arena, copy);
}

/* `text` without the first of `endings` that it has; or NULL if it has none. */
static const char *before_ending(Arena *arena, const char *text, const char *const *endings)
{
    for (size_t length = strlen(text); *endings; endings++)
        if (text_ends_with(text, *endings))
            return text_trim(arena, arena_slice(arena, text, length - strlen(*endings)));
    return NULL;
}

static const char *before_hp(Arena *arena, const char *text)
{
    static const char *const ENDINGS[] = {"hp", "hps", "hp.", "hit point", "hit points", NULL};
    return text_starts_with(text, "hp") ? text_trim(arena, text + strlen("hp"))
                                        : before_ending(arena, text, ENDINGS);
}

static bool is_number(const char *text, int least, int most, int *value)
{
    return text_to_int(text, "", least, most, value, &(Error){0});
}

static bool is_positive_dice(const char *text, DiceRange *range)
{
    return text && dice_check(text, range, &(Error){0}) && range->most > 0 &&
           range->most <= LIMIT_NUMBER;
}

/* Ruling: hit points alone stand for as many Hit Dice as would give them on average. */
static bool from_hit_points(const char *hp, PrintedHitDice *read)
{
    DiceRange range;
    if (!is_positive_dice(hp, &range))
        return false;
    read->hp = hp;
    if (range.most < BOOK_HIT_DIE)
        read->fraction = max_int(2, BOOK_HIT_DIE / range.most);
    else
        read->dice = clamp_int((range.least + range.most + (BOOK_HIT_DIE / 2)) / (BOOK_HIT_DIE + 1),
                               1, LIMIT_DICE);
    return true;
}

/* "3d8+1" has three Hit Dice, and a lone die smaller than a d6 is less than one. */
static bool from_dice(const char *text, PrintedHitDice *read)
{
    DiceRange range;
    if (!is_positive_dice(text, &range) || range.dice == 0)
        return false;
    if (range.dice == 1 && range.most <= BOOK_HIT_DIE / 2)
        return from_hit_points(text, read);
    *read = (PrintedHitDice){.dice = range.dice, .bonus = range.least - range.dice, .hp = text};
    return true;
}

static bool read_figure(Arena *arena, const char *text, PrintedHitDice *read)
{
    const char *hp = before_hp(arena, text);
    text = hp ? hp : text;
    if (text_starts_with(text, "1/"))
        return is_number(text + 2, 2, SMALLEST_FRACTION, &read->fraction);
    if (text_equal(text, "0.5") || text_equal(text, ".5"))
        read->fraction = 2;
    if (read->fraction)
        return true;

    size_t length = strcspn(text, hp ? "+" : "+-");
    if ((hp && !text[length]) ||
        !is_number(arena_slice(arena, text, length), 1, LIMIT_DICE, &read->dice))
        return hp ? from_hit_points(hp, read) : strchr(text, 'd') && from_dice(text, read);
    if (!text[length])
        return true;
    const char *added = text_trim(arena, text + length + 1);
    int sign = text[length] == '-' ? -1 : 1;
    if (is_digit(*added) && is_number(added, 0, LIMIT_NUMBER, &read->bonus)) {
        read->bonus *= sign;
        return true;
    }
    read->extra = dice_plain(arena, added);
    return sign > 0 && is_positive_dice(added, &(DiceRange){0});
}

bool recorded_hit_dice(Arena *arena, const char *text, PrintedHitDice *read, Error *error)
{
    Scanner scanner = {text, bare(arena, text), error};
    *read = (PrintedHitDice){0};
    if (scan_word(&scanner, "hd"))
        scanner.at += strspn(scanner.at, " :");
    if (strstr(scanner.at, " or ") || strstr(scanner.at, " to "))
        return scan_fail(&scanner, "that is a choice of Hit Dice. Give the one that it has.");

    size_t length = strcspn(scanner.at, "(");
    const char *figure = text_trim(arena, arena_slice(arena, scanner.at, length));
    const char *unlabelled = before_ending(arena, figure, (const char *const[]){"hd", NULL});
    const char *aside = scanner.at[length] ? before_ending(arena, scanner.at + length + 1,
                                                           (const char *const[]){")", NULL})
                                           : "";
    if (!aside || !read_figure(arena, unlabelled ? unlabelled : figure, read))
        return scan_fail(&scanner, "Hit Dice are a number from 1 to 1000, with any bonus, or a "
                                   "part of one: 4, 4+1, 1-1, 2*, 1/2 or 1d4 hp.");
    if (is_positive_dice(before_hp(arena, aside), &(DiceRange){0}))
        read->hp = before_hp(arena, aside);
    return true;
}

bool printed_hit_dice(Arena *arena, const char *text, PrintedHitDice *read, Error *error)
{
    if (!recorded_hit_dice(arena, text, read, error))
        return false;
    return -read->bonus <= read->dice ||
           strstr(bare(arena, text), arena_printf(arena, "%dd", read->dice)) ||
           scan_fail(&(Scanner){text, text, error},
                     "that is a range of Hit Dice. Give the one that it has, from %d to %d; or for "
                     "dice less a number, write %dd%d%d.",
                     read->dice, -read->bonus, read->dice, BOOK_HIT_DIE, read->bonus);
}

const char *printed_hit_points(Arena *arena, const PrintedHitDice *read, int sides)
{
    if (read->hp)
        return read->hp;
    if (read->fraction)
        return arena_printf(arena, "1d%d", max_int(1, sides / read->fraction));
    const char *dice = arena_printf(arena, "%dd%d", read->dice, sides);
    if (read->extra)
        return arena_printf(arena, "%s+%s", dice, read->extra);
    return read->bonus ? arena_printf(arena, "%s%+d", dice, read->bonus) : dice;
}

static bool scan_signed(Scanner *scanner, int *value)
{
    int sign = !scan_sign(scanner, "+") && scan_sign(scanner, "-") ? -1 : 1;
    if (!is_digit(*scanner->at) || !scan_number(scanner, value))
        return false;
    *value *= sign;
    return true;
}

bool printed_armor_class(Arena *arena, const char *text, PrintedArmorClass *read, Error *error)
{
    Scanner scanner = {text, bare(arena, text), error};
    *read = (PrintedArmorClass){0};
    if (scan_word(&scanner, "ac"))
        scanner.at += strspn(scanner.at, " :");
    bool has_number = scan_signed(&scanner, &read->value);
    bool square = scan_sign(&scanner, "[");
    bool bracketed = square || scan_sign(&scanner, "(");
    if (!has_number || (!bracketed && text_has_fraction_sign(text)) ||
        !(bracketed || !*scanner.at || scan_sign(&scanner, "/") || scan_sign(&scanner, "or ")))
        return !failed(error) &&
               scan_fail(&scanner, "Armor Class is a whole number, such as 6, -2 or 6 [13].");

    int twin = 0;
    if (bracketed && scan_signed(&scanner, &twin) &&
        (square || twin > WORST_DESCENDING_AC || read->value > WORST_DESCENDING_AC) &&
        read->value + twin >= LOWEST_TWINS_SUM && read->value + twin <= HIGHEST_TWINS_SUM)
        *read = (PrintedArmorClass){read->value > WORST_DESCENDING_AC ? twin : read->value, true};
    return !failed(error);
}

const char *printed_thac0(Arena *arena, const char *text)
{
    const char *plain = text_plain(arena, text);
    Scanner scanner = {plain, plain, &(Error){0}};
    int thac0 = 0;
    int bonus = 0;
    bool has_twin = scan_signed(&scanner, &thac0) &&
                    (scan_sign(&scanner, "[") || scan_sign(&scanner, "(")) &&
                    scan_signed(&scanner, &bonus) &&
                    (scan_sign(&scanner, "]") || scan_sign(&scanner, ")")) && !*scanner.at;
    return has_twin ? arena_printf(arena, "%d", thac0) : text;
}

const char *printed_saves(Arena *arena, const char *text)
{
    static const char *const LABELS[] = {"d", "w", "p", "b", "s"};
    Scanner scanner = {text, bare(arena, text), &(Error){0}};
    Text saves = {.arena = arena};
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        int save = 0;
        scan_word(&scanner, LABELS[i]);
        scanner.at += strspn(scanner.at, " :");
        if (!is_digit(*scanner.at) || !scan_number(&scanner, &save))
            return text;
        text_join(&saves, "/", "%d", save);
        scanner.at += strspn(scanner.at, " ,;/");
    }
    return *scanner.at || text_has_fraction_sign(text) ? text : text_string(&saves);
}
