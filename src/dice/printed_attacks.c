/* A monster's attacks, as they are printed. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/dice/printed.h"
#include "scanner.h"

#define DIGITS "0123456789"

enum { MOST_REPEATS = 100, LONGEST_ROUTINE = 1024 };

/* The parts between any of `separators`, where those stand outside brackets. */
static Words cut_outside_brackets(Arena *arena, const char *text, const char *const *separators)
{
    Words parts = {0};
    const char *start = text;
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        for (int i = 0; depth <= 0 && at >= start && separators[i]; i++) {
            if (text_starts_with(at, separators[i])) {
                VEC_PUSH(arena, &parts,
                         text_trim(arena, arena_slice(arena, start, (size_t)(at - start))));
                start = at + strlen(separators[i]);
                break;
            }
        }
    }
    VEC_PUSH(arena, &parts, text_trim(arena, start));
    return parts;
}

static bool is_letter(char byte)
{
    return isalpha((unsigned char)byte);
}

/* The length of the dice or the range at `at`, or 0. */
static size_t dice_length(const char *at)
{
    size_t count = strspn(at, DIGITS);
    bool goes_on = (at[count] == 'd' || (count > 0 && at[count] == '-')) && is_digit(at[count + 1]);
    return goes_on ? count + 1 + strspn(at + count + 1, DIGITS) : 0;
}

static char *find_dice(char *item)
{
    for (char *at = item; *at; at++)
        if (dice_length(at) && (at == item || !isalnum((unsigned char)at[-1]) || at[-1] == 'x'))
            return at;
    return NULL;
}

/* Each piece is blanked once it is read, so that what stays is what wasn't understood. */
static int take_number(char *at)
{
    long number = strtol(at, NULL, 10);
    memset(at, ' ', strspn(at, DIGITS));
    return number > LIMIT_NUMBER ? LIMIT_NUMBER + 1 : (int)number;
}

/* The 2 of "1-6(x2)", "2 x claw (1d4)" and "2 claws (1d4)". */
static int take_repeats(char *item, const char *dice)
{
    int repeats = 1;
    char *after_count = item + strspn(item, DIGITS);
    char *word = after_count + strspn(after_count, " ");
    if (after_count > item && dice > word && is_letter(*word)) {
        repeats = take_number(item);
        if (*word == 'x' && !is_letter(word[1]))
            *word = ' ';
        return repeats;
    }
    for (char *sign = strchr(item, 'x'); sign; sign = strchr(sign + 1, 'x')) {
        char *number = sign + 1 + strspn(sign + 1, " ");
        if (sign > item && !is_letter(sign[-1]) && is_digit(*number) && !dice_length(number)) {
            *sign = ' ';
            return take_number(number);
        }
    }
    return repeats;
}

/* Books print a damage of 1 as 1-1. */
static const char *plain_damage(Arena *arena, const char *text)
{
    Words ends = words_cut(arena, text, '-');
    bool is_fixed = ends.count == 2 && text_equal(ends.items[0], ends.items[1]) &&
                    !text[strspn(text, DIGITS " -")];
    return is_fixed ? ends.items[0] : dice_plain(arena, text);
}

static const char *take_dice(Arena *arena, char *dice)
{
    size_t length = dice_length(dice);
    const char *damage = plain_damage(arena, arena_slice(arena, dice, length));
    memset(dice, ' ', length);
    char *sign = dice + strspn(dice, " ");
    if (*sign != '+' && *sign != '-')
        return damage;
    char *bonus = sign + 1 + strspn(sign + 1, " ");
    if (!is_digit(*bonus) || dice_length(bonus))
        return damage;
    damage = arena_printf(arena, "%s%c%d", damage, *sign, take_number(bonus));
    *sign = ' ';
    return damage;
}

/* The 1 of "1 + poison" is damage, but that of "1 bite" is a count. */
static const char *take_points(Arena *arena, char *item)
{
    const char *next = item + strspn(item, DIGITS " ");
    return is_digit(*item) && strchr("+(", *next) ? arena_printf(arena, "%d", take_number(item))
                                                  : NULL;
}

static void keep_unread(Arena *arena, const char *text, PrintedAttacks *read)
{
    static const char FILLING[] = " ()+*.:";
    text += strspn(text, FILLING);
    size_t length = strlen(text);
    while (length > 0 && strchr(FILLING, text[length - 1]))
        length--;
    if (length > 0)
        VEC_PUSH(arena, &read->unread, arena_slice(arena, text, length));
}

static bool read_attack(Arena *arena, Scanner *scanner, const char *text, PrintedAttacks *read)
{
    if (!strchr(text, 'x') && dice_check(text, NULL, &(Error){0})) {
        VEC_PUSH(arena, &read->damage, plain_damage(arena, text));
        return true;
    }
    char *item = arena_text(arena, text);
    char *dice = find_dice(item);
    if (!*item || (dice == item && !strchr(" (x+", dice[dice_length(dice)])))
        return dice_check(text, NULL, scanner->error);
    int repeats = take_repeats(item, dice ? dice : item);
    const char *damage = dice ? take_dice(arena, dice) : take_points(arena, item);
    if (damage && (repeats < 1 || repeats > MOST_REPEATS))
        return scan_fail(scanner, "an attack is repeated from 1 to %d times.", MOST_REPEATS);
    for (int i = 0; damage && i < repeats; i++)
        VEC_PUSH(arena, &read->damage, damage);
    keep_unread(arena, damage ? item : text, read);
    return !damage || dice_check(damage, NULL, scanner->error);
}

static const char *with_plain_times(Arena *arena, const char *text)
{
    Words parts = {0};
    for (const char *sign = strstr(text, "×"); sign; sign = strstr(text, "×")) {
        VEC_PUSH(arena, &parts, arena_slice(arena, text, (size_t)(sign - text)));
        text = sign + strlen("×");
    }
    VEC_PUSH(arena, &parts, text);
    return words_join(arena, parts, "x");
}

bool printed_attacks(Arena *arena, const char *text, PrintedAttacks *read, Error *error)
{
    static const char *const ALTERNATIVES[] = {" or ", NULL};
    static const char *const ATTACKS[] = {"/", ",", ";", " and ", NULL};
    static const char *const NOTHING[] = {"", "-", "none", "nil", NULL};
    Scanner scanner = {text, text, error};
    *read = (PrintedAttacks){0};
    if (strlen(text) > LONGEST_ROUTINE)
        return scan_fail(&scanner, "it is too long. Give only the damage of each of its attacks.");
    if (text_has_fraction_sign(text))
        return scan_fail(&scanner, "damage is a whole number or dice, with no fraction.");
    text = text_trim(arena, with_plain_times(arena, text_fold_figures(arena, text)));
    if (words_index(words_from(arena, NOTHING), text) >= 0)
        return true;

    Words routines = cut_outside_brackets(arena, text, ALTERNATIVES);
    for (int i = 0; i < routines.count; i++) {
        if (read->damage.count > 0) {
            VEC_PUSH(arena, &read->unread, arena_printf(arena, "or %s", routines.items[i]));
            continue;
        }
        Words attacks = cut_outside_brackets(arena, routines.items[i], ATTACKS);
        for (int a = 0; a < attacks.count; a++)
            if (!read_attack(arena, &scanner, attacks.items[a], read))
                return false;
    }
    return read->damage.count > 0 ||
           scan_fail(&scanner, "give the damage of each attack as a number or dice, such as 1d8 "
                               "or 1-3/1-3/1-6.");
}
