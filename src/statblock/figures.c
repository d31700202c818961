/* A block's single figures. Each is read from the start of its value, and if more follows that
 * could change it, the whole value is named as unread. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/base/typing.h"
#include "luckbook/dice/printed.h"
#include "parts.h"

enum { ASCENDING_SUM = 20, LABELLED_ASCENDING_SUM = 19, FARTHEST_FIGURE = 30, HIGHEST_2D6 = 12 };

/* A spreadsheet turns 1-1 into 1-Jan, and 1/2 into 1/2/2024. */
static bool is_date(const char *value)
{
    const char *at = value + strspn(value, DIGITS);
    if (at == value || !is_any(*at, "-/"))
        return false;
    const char *second = at + 1 + strspn(at + 1, DIGITS);
    return (second == at + 1 && is_alpha(*second)) ||
           (*second == *at && (at - value == 4 || strspn(second + 1, DIGITS) == 4));
}

static bool take_signed(const char **at, int *figure)
{
    const char *digits = *at + is_any(**at, "-+");
    digits += digits > *at && *digits == ' ';
    if (!is_figure(*digits) || is_date(*at))
        return false;
    *figure = (**at == '-' ? -1 : 1) * take_figure(&digits);
    *at = digits;
    return *figure >= -LIMIT_NUMBER && *figure <= LIMIT_NUMBER;
}

/* Past the "[13]" that gives the same figure the other way up. */
static const char *past_twin(Reader *reader, const char *rest)
{
    const char *at = rest + strspn(rest, " ");
    if (*at != '[' || at[1 + strspn(at + 1, DIGITS "+- ")] != ']')
        return rest;
    reader->is_basic = true;
    return at + 2 + strspn(at + 1, DIGITS "+- ");
}

/* The shortest stat lines give damage and saves no label: "AC 7 1d6 F1". */
static bool take_unlabelled_damage(Reader *reader, const char *rest)
{
    rest += strspn(rest, " ,");
    if (!dice_span(rest) || reader->values[LABEL_DAMAGE] || reader->values[LABEL_ATTACKS])
        return false;
    const char *last = strrchr(rest, ' ');
    if (last && is_capital(last[1]) && is_figure(last[2])) {
        VEC_PUSH(reader->arena, &reader->notes, arena_printf(reader->arena, "Save:%s", last));
        reader->is_basic = true;
        rest = snippet(reader->arena, rest, last);
    }
    reader->values[LABEL_DAMAGE] = rest;
    return true;
}

static void read_armor_class(Reader *reader, bool ascending)
{
    bool labelled_ascending = !reader->values[LABEL_AC];
    const char *value = reader->values[labelled_ascending ? LABEL_ASCENDING_AC : LABEL_AC];
    const char *rest = value;
    int ac = 0;
    reader->block.armor_class = value;
    if (!value || !take_signed(&rest, &ac) || ac > FARTHEST_FIGURE + WORST_DESCENDING_AC ||
        ac < -ASCENDING_SUM) {
        leave_unread(reader, "AC", value);
        return;
    }
    PrintedArmorClass printed = {0};
    if (!printed_armor_class(reader->arena, value, &printed, &(Error){0}))
        printed.descends = false;
    if (printed.descends)
        ac = printed.value;
    else if (labelled_ascending)
        ac = LABELLED_ASCENDING_SUM - ac;
    else if (ascending && !reader->values[LABEL_ASCENDING_AC])
        ac = ASCENDING_SUM - ac;
    reader->block.may_ascend = ac > WORST_DESCENDING_AC && !ascending;
    reader->block.monster.has_ac = !reader->block.may_ascend;
    reader->block.monster.ac = reader->block.may_ascend ? 0 : ac;
    rest = past_twin(reader, rest);
    if (*rest && !take_unlabelled_damage(reader, rest))
        leave_unread(reader, "AC", value);
}

static const char *plain_hit_dice(Arena *arena, const PrintedHitDice *read, const char *printed)
{
    bool has_own_dice =
        read->extra || (read->hp && !text_starts_with(printed + strspn(printed, DIGITS), "d8"));
    if (has_own_dice)
        return printed;
    if (read->fraction)
        return arena_printf(arena, "1/%d", read->fraction);
    return arena_printf(arena, read->bonus ? "%d%+d" : "%d", read->dice, read->bonus);
}

static void keep_hit_points(Reader *reader, const char *aside)
{
    const char *at = aside + strcspn(aside, DIGITS);
    size_t digits = strspn(at, DIGITS);
    if (digits && !reader->values[LABEL_HP])
        reader->values[LABEL_HP] = arena_slice(reader->arena, at, digits);
}

/* "(19hp)" or "(hp 19)". */
static bool is_hit_points(const char *aside)
{
    if (*aside++ != '(')
        return false;
    if (find_stem(aside, "hp") == aside)
        return text_equal(aside + strspn(aside, "hpHP: " DIGITS), ")");
    return is_word(aside + strspn(aside, DIGITS " "), "hp)|hit points)");
}

static const char *hit_dice_with_bonus(Reader *reader)
{
    const char *dice = reader->values[LABEL_HIT_DICE];
    const char *bonus = reader->values[LABEL_HIT_DICE_BONUS];
    if (!dice || !bonus || is_word(bonus, "0|+0"))
        return dice;
    return arena_printf(reader->arena, "%s%s%s", dice, is_any(*bonus, "+-") ? "" : "+", bonus);
}

/* The longest beginning that is Hit Dice: "3" of "3 to 8", "4+1" of "4+1 (19hp)". */
static void read_hit_dice(Reader *reader)
{
    Arena *arena = reader->arena;
    const char *value = hit_dice_with_bonus(reader);
    const char *text = value && !is_date(value) ? text_fold_figures(arena, value) : "";
    if (text_equal(text, "0,5"))
        text = "1/2";
    size_t longest = strcspn(text, "(,;");
    for (size_t end = longest < FARTHEST_FIGURE ? longest : FARTHEST_FIGURE; end > 0; end--) {
        PrintedHitDice read;
        if (isalnum((unsigned char)text[end]) || text[end] == '/' || (text[end] & 0x80))
            continue;
        const char *start = text_trim(arena, arena_slice(arena, text, end));
        if (!printed_hit_dice(arena, start, &read, &(Error){0}))
            continue;
        reader->block.monster.hit_dice = plain_hit_dice(arena, &read, start);
        const char *rest = text + end + strspn(text + end, " ");
        if (is_hit_points(rest))
            keep_hit_points(reader, rest);
        else if (*rest && !is_word(rest, "(d8)|hit dice") && !take_unlabelled_damage(reader, rest))
            break;
        return;
    }
    leave_unread(reader, "HD", value);
}

/* The 2 of "6 (x2)"; or 1. */
static int take_repeats(const char **at)
{
    if (!text_starts_with(*at, " (x") || !is_figure((*at)[strlen(" (x")]))
        return 1;
    *at += strlen(" (x");
    int times = take_figure(at);
    *at += **at == ')';
    return times;
}

/* "10, 6, 4" and "5 each". A range only repeats the Hit Dice. */
static void read_hit_points(Reader *reader)
{
    const char *value = reader->values[LABEL_HP];
    if (!value)
        return;
    VEC(int) points = {0};
    const char *at = value;
    while (is_figure(*at) && !dice_span(at) && points.count < LIMIT_CHARACTERS) {
        const char *next = at;
        int figure = take_figure(&next);
        if (figure < 1 || figure > LIMIT_NUMBER || *next == 'x')
            break;
        for (int times = take_repeats(&next); times > 0 && points.count < LIMIT_CHARACTERS; times--)
            VEC_PUSH(reader->arena, &points, figure);
        at = next + strspn(next, ", ");
        at += text_starts_with(at, "and ") ? strlen("and ") : 0;
    }
    reader->block.monster.hp = (Numbers){points.items, points.count};
    if (*at && !is_word(at, "each|ea|apiece|(each)|hp|hit points") &&
        !take_unlabelled_damage(reader, at))
        leave_unread(reader, "hp", value);
}

/* Of figures for several sizes, "3-4 HD: 17, 5 HD: 15", the first goes with the first Hit Dice. */
static const char *past_hit_dice(Reader *reader, const char *label, const char *value)
{
    const char *at = value ? value + strspn(value, DIGITS "+- ") : "";
    if (find_stem(at, "hd|hit dice") != at)
        return value;
    leave_unread(reader, label, value);
    at += strcspn(at, DIGITS);
    return arena_slice(reader->arena, at, strspn(at, DIGITS ","));
}

static void read_thac0(Reader *reader)
{
    Monster *monster = &reader->block.monster;
    const char *value = past_hit_dice(reader, "THAC0", reader->values[LABEL_THAC0]);
    const char *rest = value;
    int thac0 = 0;
    monster->has_thac0 = value && *value != '+' && take_signed(&rest, &thac0) &&
                         thac0 <= FARTHEST_FIGURE && thac0 >= -ASCENDING_SUM;
    monster->thac0 = monster->has_thac0 ? thac0 : 0;
    if (!monster->has_thac0 || *past_twin(reader, rest))
        leave_unread(reader, "THAC0", value);
}

/* Ruling: of a range, as in "Steady (11-12)", the lower counts. */
static void read_morale(Reader *reader)
{
    Traits *traits = &reader->block.monster.traits;
    const char *value = reader->values[LABEL_MORALE];
    if (!value)
        return;
    const char *open = is_alpha(*value) ? strchr(value, '(') : NULL;
    if (!open &&
        find_stem(value, "unreliable|unsteady|average|steady|elite|champion|fanatic|fearless") ==
            value)
        open = strchr(value, ' ');
    const char *rest = open ? open + 1 : value;
    int morale = 0;
    if (is_figure(*rest) && take_signed(&rest, &morale) && morale <= HIGHEST_MORALE && *rest != '%')
        traits->morale = morale;
    traits->morale_2d6 = traits->morale > 0 && traits->morale <= HIGHEST_2D6 && !open &&
                         (reader->is_basic || reader->values[LABEL_SAVES]);
    if (!traits->morale || rest[*rest == ')'])
        leave_unread(reader, "morale", value);
}

/* Much of the world writes 1,200 as 1.200 or 1 200. */
static const char *with_commas_for_groups(Arena *arena, const char *value)
{
    char *copy = arena_text(arena, value);
    size_t digits = strspn(copy, DIGITS);
    if (digits > 0 && is_any(copy[digits], ". ") && strspn(copy + digits + 1, DIGITS) == 3)
        copy[digits] = ',';
    return copy;
}

/* "120", "4/120" after a level, and "130 + 6/hp", which is worked out if the hp are given. */
static void read_experience(Reader *reader)
{
    Monster *monster = &reader->block.monster;
    const char *value = reader->values[reader->values[LABEL_XP] ? LABEL_XP : LABEL_LEVEL_AND_XP];
    if (!value)
        return;
    value = past_hit_dice(reader, "XP", value);
    const char *rest = text_ungrouped(reader->arena, with_commas_for_groups(reader->arena, value));
    const char *slash = strchr(rest, '/');
    if (!reader->values[LABEL_XP])
        rest = slash ? slash + 1 + strspn(slash + 1, " ") : "";
    int xp = 0;
    monster->traits.has_xp = is_figure(*rest) && take_signed(&rest, &xp) &&
                             (!is_alpha(*rest) || is_word(rest, "xp")) &&
                             !(*rest == '.' && is_figure(rest[1]));
    monster->traits.xp = monster->traits.has_xp ? xp : 0;
    rest += strspn(rest, " ");
    if (monster->traits.has_xp && *rest == '+' && monster->hp.count == 1) {
        const char *unit = rest + strspn(rest, "+ ");
        long long total = xp + ((long long)take_figure(&unit) * monster->hp.items[0]);
        if (is_word(unit + strspn(unit, " /"), "hp|per hp") && total <= LIMIT_NUMBER) {
            monster->traits.xp = (int)total;
            return;
        }
    }
    if (!monster->traits.has_xp || (*rest && !is_word(rest, "each|ea|xp|(each)")))
        leave_unread(reader, "XP", value);
}

static void read_size(Reader *reader)
{
    static const char *const WORDS[] = {
        [SIZE_T] = "t|tiny",  [SIZE_S] = "s|small", [SIZE_M] = "m|medium|man",
        [SIZE_L] = "l|large", [SIZE_H] = "h|huge",  [SIZE_G] = "g|gargantuan|gigantic"};
    const char *value = reader->values[LABEL_SIZE];
    if (!value)
        return;
    size_t length = strcspn(value, " (-,");
    for (Size size = SIZE_T; size <= SIZE_G; size++)
        if (is_word(arena_slice(reader->arena, value, length), WORDS[size]))
            reader->block.monster.size = size;
    if (reader->block.monster.size == SIZE_UNKNOWN)
        leave_unread(reader, "size", value);
    else if (value[length])
        VEC_PUSH(reader->arena, &reader->notes, arena_printf(reader->arena, "Size: %s", value));
}

void read_figures(Reader *reader, bool ascending)
{
    read_armor_class(reader, ascending);
    read_hit_dice(reader);
    read_hit_points(reader);
    read_thac0(reader);
    read_morale(reader);
    read_experience(reader);
    read_size(reader);
    const char *luck = reader->values[LABEL_LUCK];
    if (luck && !text_to_int(luck, "", 0, LIMIT_DICE, &reader->block.monster.luck, &(Error){0}))
        leave_unread(reader, "Luck", luck);
}
