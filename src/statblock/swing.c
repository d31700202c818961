#include "swing.h"

#include <string.h>

#include "luckbook/dice/dice.h"

enum { LONGEST_ATTACK_NAME = 24, HIGHEST_DAMAGE = 400 };

/* Dice with any bonus, as one term. NULL for nonsense, such as a scan makes of "1-8/1-8". */
static const char *take_dice(Arena *arena, const char **at)
{
    const char *start = *at;
    int least = is_figure(**at) ? take_figure(at) : 1;
    bool is_range = *(*at)++ == '-';
    int most = take_figure(at);
    if (most > HIGHEST_DAMAGE || (!is_range && most == 1 && **at == '-') ||
        (is_range && (least > most || **at == '-')))
        return NULL;
    if (is_range && least == most)
        return arena_printf(arena, "%d", least);
    const char *dice = is_range
                           ? dice_plain(arena, arena_slice(arena, start, (size_t)(*at - start)))
                           : arena_printf(arena, "%dd%d", least, most);
    if (!dice_check(dice, NULL, &(Error){0}))
        return NULL;
    int bonus = dice_range(dice, &(Error){0}).fixed;
    const char *sign = *at + strspn(*at, " ");
    const char *added = is_any(*sign, "+-") ? sign + 1 + strspn(sign + 1, " ") : "";
    if (is_figure(*added) && !dice_span(added) && strspn(added, DIGITS) <= 3) {
        bonus += (*sign == '-' ? -1 : 1) * take_figure(&added);
        *at = added;
    }
    return arena_printf(arena, bonus ? "%.*s%+d" : "%.*s", (int)strcspn(dice, "+-"), dice, bonus);
}

/* Whether the number at `at` is damage, as in "1 hp" or "(1 + poison)", and no count. */
static bool is_points(const char *text, const char *at, bool is_damage)
{
    const char *next = at + strspn(at, DIGITS);
    next += strspn(next, " ");
    if (find_stem(next, "hp|point|pt|hit point|damage") == next)
        return true;
    if (at == text)
        return is_damage && !find_stem(next, "weapon") &&
               (!*next || is_any(*next, "+(") || !strpbrk(next, DIGITS));
    return at[-1] == '(' && is_any(*next, "+)") && !is_damage && strpbrk(text, "aeiou") < at;
}

/* The sign of "x2" or "2 x". */
static size_t times_sign(const char *at)
{
    if (text_starts_with(at, "×"))
        return strlen("×");
    return is_any(*at, "xX*") && !is_alpha(at[1]);
}

static const char *read_number(Arena *arena, const char *at, bool is_damage, Swing *swing)
{
    const char *start = at;
    if (dice_span(at)) {
        const char *dice = take_dice(arena, &at);
        swing->says_more |= swing->damage || !dice;
        swing->damage = swing->damage ? swing->damage : dice;
        return dice ? at : at + strlen(at);
    }
    int number = take_figure(&at);
    bool counts = times_sign(at + strspn(at, " ")) && start == swing->text &&
                  !is_figure(at[strspn(at, " x×")]);
    bool has_dice_next = dice_span(at + strspn(at, " x×")) > 0;
    if (!swing->damage && !counts && !has_dice_next && number > 0 && number <= HIGHEST_DAMAGE &&
        is_points(swing->text, start, is_damage))
        swing->damage = arena_printf(arena, "%d", number);
    else if (start == swing->text)
        swing->times = number;
    else
        swing->says_more = true;
    return at;
}

static const char *read_word(const char *at, Text *name, bool *is_named, Swing *swing)
{
    size_t length = 0;
    while (is_alpha(at[length]) || (length > 0 && is_any(at[length], "-'")))
        length++;
    const char *word = text_fold(name->arena, arena_slice(name->arena, at, length));
    if (at == swing->text && number_word(word))
        swing->times = number_word(word);
    if (number_word(word) || is_word(word, "a|an|its|their|attack|attacks|of|each|ea|per|hp|point|"
                                           "points|damage|by|blunt|piercing|slashing"))
        return at + length;
    *is_named |= is_word(word, "or|plus|and|special|see|if|with|for|due|to|on|requires|save");
    if (*is_named)
        swing->more_words += !text_equal(word, "for");
    else
        text_join(name, " ", "%s", word);
    return at + length;
}

Swing swing_from(Arena *arena, const char *text, bool is_damage)
{
    Swing swing = {.text = text};
    Text name = {.arena = arena};
    bool is_named = false;
    for (const char *at = text; *at;) {
        size_t sign = times_sign(at);
        const char *factor = at + sign + strspn(at + sign, " ");
        if (sign && swing.damage && is_figure(*factor) && !dice_span(factor)) {
            at = factor;
            swing.times = take_figure(&at);
            swing.has_factor = true;
        } else if (sign) {
            at += sign;
        } else if (is_figure(*at) || dice_span(at)) {
            at = read_number(arena, at, is_damage, &swing);
        } else if (is_alpha(*at)) {
            at = read_word(at, &name, &is_named, &swing);
        } else {
            is_named |= is_any(*at, "+:") || (*at == '(' && name.length > 0);
            at++;
        }
    }
    swing.name = name.length <= LONGEST_ATTACK_NAME ? text_string(&name) : "";
    swing.says_more |= name.length > LONGEST_ATTACK_NAME;
    return swing;
}
