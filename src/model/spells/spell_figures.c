/* A spell's printed figures, worked out for a caster's level (M6). */
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/dice/dice.h"
#include "luckbook/model/spell.h"
#include "scaling.h"

static const char *before(Arena *arena, const char *text, const char *end)
{
    return text_trim(arena, arena_slice(arena, text, (size_t)(end - text)));
}

static const char *folded(Arena *arena, const char *printed)
{
    return text_trim(arena, text_fold_figures(arena, printed ? printed : ""));
}

/* Takes "(max 10d6)" off the end of a text, and gives the "10d6"; or NULL. */
static const char *take_most(Arena *arena, const char **text)
{
    const char *start = strstr(*text, "(max");
    const char *end = start ? strchr(start, ')') : NULL;
    if (!end || end[1])
        return NULL;
    *text = before(arena, *text, start);
    return before(arena, start + strcspn(start, " )"), end);
}

/* "1d6/level (max 10d6)", or any plain dice. NULL if it can't be read. */
static const char *dice_at(Arena *arena, const char *text, int level)
{
    const char *most = take_most(arena, &text);
    Error error = {0};
    const char *dice = dice_check(text, &(DiceRange){0}, &(Error){0})
                           ? dice_plain(arena, text)
                           : scaled_dice(arena, text, level, 1);
    if (!dice || !amount_check(dice, "damage", &error))
        return NULL;
    if (most && dice_range(dice, &error).most > dice_range(most, &error).most)
        dice = dice_plain(arena, most);
    return failed(&error) ? NULL : dice;
}

/* "(level+1)/2 missiles (max 5)". At least 1, or else 0 if it can't be read. */
static int count_at(Arena *arena, const char *text, int level)
{
    const char *most = take_most(arena, &text);
    const char *noun = strrchr(text, ' ');
    const char *sum = noun ? before(arena, text, noun) : text;
    const char *word = strstr(sum, "level");
    if (word)
        sum =
            arena_printf(arena, "%s%d%s", before(arena, sum, word), level, word + strlen("level"));
    Error error = {0};
    DiceRange range = dice_range(sum, &error);
    int count = most ? min_int(range.most, dice_range(most, &error).most) : range.most;
    return failed(&error) || range.dice > 0 ? 0 : clamp_int(count, 1, LIMIT_DICE);
}

/* Where the " per missile" starts, if it has one. "per level" is part of the dice. */
static const char *find_each(const char *text)
{
    for (const char *at = strstr(text, " per "); at; at = strstr(at + 1, " per ")) {
        const char *noun = at + strlen(" per ");
        size_t length = strspn(noun, "abcdefghijklmnopqrstuvwxyz");
        if (length > 0 && (noun[length] == ';' || !noun[length]) &&
            !text_starts_with(noun, "level") && !text_starts_with(noun, "lvl"))
            return at;
    }
    return NULL;
}

/* With no count after it, "per meteor" gives the damage of one. */
static bool read_damage(Arena *arena, const char *text, int level, SpellFigures *figures)
{
    if (!*text)
        return true;
    const char *each = find_each(text);
    const char *one = dice_at(arena, each ? before(arena, text, each) : text, level);
    const char *counted = each ? strchr(each, ';') : NULL;
    int count = counted ? count_at(arena, counted + 1, level) : 1;
    if (!one || count == 0)
        return false;
    figures->damage = one;
    if (counted && text_starts_with(each, " per round;")) {
        figures->rounds = count;
    } else if (counted) {
        figures->missiles = count;
        figures->missile = one;
        const char *all = scaled_dice(arena, one, level, count);
        figures->damage = all ? dice_at(arena, all, level) : NULL;
    }
    return figures->damage != NULL;
}

const char *missile_dice(Arena *arena, const SpellFigures *figures, int count)
{
    return scaled_dice(arena, figures->missile, 1, count);
}

static bool read_healing(Arena *arena, const char *text, int level, SpellFigures *figures)
{
    figures->heals_all = text_equal(text, "all");
    if (!*text || figures->heals_all)
        return true;
    const char *last = strrchr(text, ' ');
    figures->temporary = last && text_equal(last, " temporary");
    figures->healing = dice_at(arena, figures->temporary ? before(arena, text, last) : text, level);
    return figures->healing != NULL;
}

static bool read_duration(Arena *arena, const char *text, int level, SpellFigures *figures)
{
    static const struct {
        const char *start;
        Lasting lasting;
    } WORDS[] = {
        {"inst", LASTS_NO_TIME},
        {"perm", LASTS_FOR_GOOD},
        {"special", LASTS_AS_THE_TABLE_SAYS},
        {"concentration", LASTS_AS_THE_TABLE_SAYS},
        {"vari", LASTS_AS_THE_TABLE_SAYS},
        {"until ", LASTS_AS_THE_TABLE_SAYS},
    };
    const char *length = *text ? scaled_duration(arena, text, level) : "";
    if (length && !*length)
        return true;
    if (duration_parse(arena, length ? length : text, &(Duration){0}, &(Error){0})) {
        figures->lasting = LASTS_A_WHILE;
        figures->duration = length ? length : text;
        return true;
    }
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (text_starts_with(text, WORDS[i].start)) {
            figures->lasting = WORDS[i].lasting;
            return true;
        }
    }
    return false;
}

/* A bare number is an initiative modifier. Of "3-4" it is the first. */
static void read_casting_time(const char *text, SpellFigures *figures)
{
    enum { SLOWEST = 100 };
    char *rest = NULL;
    long number = strtol(text, &rest, 10);
    bool bare = !rest[strspn(rest, "0123456789-./ ")] || strstr(rest, "seg");
    figures->slow = !bare && rest != text;
    figures->initiative = bare && number > 0 && number <= SLOWEST ? (int)number : 0;
}

SpellFigures spell_figures(Arena *arena, const Spell *spell, int level)
{
    SpellFigures figures = {0};
    level = clamp_int(level, 1, LIMIT_DICE);
    read_damage(arena, folded(arena, spell->damage), level, &figures);
    read_healing(arena, folded(arena, spell->healing), level, &figures);
    read_duration(arena, folded(arena, spell->duration), level, &figures);
    read_casting_time(folded(arena, spell->casting_time), &figures);
    return figures;
}

bool spell_check(Arena *arena, const Spell *spell, Error *error)
{
    static const int LEVELS[] = {1, 40};
    const struct {
        const char *what, *text;
        bool (*read)(Arena *arena, const char *text, int level, SpellFigures *figures);
        const char *examples;
    } parts[] = {
        {"damage", spell->damage, read_damage, "2d6, 1d8 + 1/level or 1d6/level (max 10d6)"},
        {"healing", spell->healing, read_healing, "2d8+1, 1d8 temporary or all"},
        {"duration", spell->duration, read_duration,
         "1 turn, 3 rounds + 1 round/level, instant, permanent or special"},
    };
    for (int i = 0; i < COUNT_OF(parts); i++)
        for (int l = 0; parts[i].text && l < COUNT_OF(LEVELS); l++)
            if (!parts[i].read(arena, folded(arena, parts[i].text), LEVELS[l], &(SpellFigures){0}))
                return bad_input(error, "The %s \"%s\" can't be worked out. Write it like %s.",
                                 parts[i].what, text_excerpt(arena, parts[i].text),
                                 parts[i].examples);
    return true;
}
