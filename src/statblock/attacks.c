/* A routine of attacks. Editions spread it over two labels ("2 claws/1 bite" and "1-3/1-6"), or
 * put it all under one ("2 × claw (1d3), 1 × bite (1d6 + poison)"). */
#include <string.h>

#include "luckbook/dice/dice.h"
#include "parts.h"

enum { MOST_ATTACKS = 40, LONGEST_ROUTINE = 400, LONGEST_ATTACK_NAME = 24, HIGHEST_DAMAGE = 400 };

typedef struct {
    int times;          /* 0 if it doesn't say */
    const char *name;   /* "" if it has none */
    const char *damage; /* in plain notation, or NULL */
    const char *text;
    bool says_more; /* than these */
} Swing;

typedef VEC(Swing) Swings;

/* Dice with any bonus, as one term. NULL for nonsense, such as a scan makes of "1-8/1-8". */
static const char *take_dice(Arena *arena, const char **at)
{
    const char *start = *at;
    int least = is_figure(**at) ? take_figure(at) : 1;
    bool is_range = *(*at)++ == '-';
    int most = take_figure(at);
    if (most > HIGHEST_DAMAGE || (is_range && (least > most || **at == '-')))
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
        return is_damage && (!*next || is_any(*next, "+(") || !strpbrk(next, DIGITS));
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
    if (is_word(word, "each|per|hp|point|points|damage|by|blunt|piercing|slashing"))
        return at + length;
    *is_named |= is_word(word, "or|plus|and|special|see|if|with|for|due|to|on|requires|save");
    if (*is_named)
        swing->says_more = true;
    else
        text_join(name, " ", "%s", word);
    return at + length;
}

static Swing swing_from(Arena *arena, const char *text, bool is_damage)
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

/* With a comma where a PDF has only a space: "2 claws (1d3) 1 beak (2d4)". */
static const char *with_commas(Arena *arena, const char *routine)
{
    char *copy = arena_text(arena, routine);
    for (char *at = strstr(copy, ") "); at; at = strstr(at + 1, ") "))
        if (is_figure(at[2]) && at[3] == ' ')
            at[1] = ',';
    return copy;
}

/* Of alternatives, the first that does damage, or else the first. */
static Swings swings_from(Arena *arena, const char *value, bool is_damage, bool *has_choice)
{
    Swings first = {0};
    if (!value || strlen(value) > LONGEST_ROUTINE)
        return first;
    Words routines = cut_at(arena, value, " or ");
    *has_choice |= routines.count > 1;
    for (int r = 0; r < routines.count; r++) {
        Words items = cut_at(arena, with_commas(arena, routines.items[r]), "/|,|;| and | & ");
        Swings swings = {0};
        bool hurts = false;
        for (int i = 0; i < items.count; i++) {
            VEC_PUSH(arena, &swings, swing_from(arena, items.items[i], is_damage));
            hurts |= swings.items[i].damage != NULL;
        }
        if (hurts)
            return swings;
        first = r == 0 ? swings : first;
    }
    return first;
}

static int swing_count(Swings swings)
{
    int count = 0;
    for (int i = 0; i < swings.count; i++)
        count += max_int(1, swings.items[i].times);
    return count;
}

static bool any_damage(Swings swings)
{
    for (int i = 0; i < swings.count; i++)
        if (swings.items[i].damage)
            return true;
    return false;
}

/* "3 (2 claws, bite)" lists them in its bracket; "3/2" is a rate, and lists nothing. */
static Swings listed_swings(Arena *arena, const char *value, bool *has_choice)
{
    const char *after = value ? value + strspn(value, DIGITS " ") : "";
    if (*after == '/' || (value && dice_span(value) && *after == '-'))
        return (Swings){0};
    Swings swings = swings_from(arena, value, false, has_choice);
    if (*after != '(' || any_damage(swings))
        return swings;
    Swings inner = swings_from(arena, arena_slice(arena, after + 1, strcspn(after + 1, ")")), false,
                               has_choice);
    return swing_count(inner) == swing_count(swings) ? inner : swings;
}

/* Gives the damage its names and numbers from the list of attacks, where the two agree. */
static void match_up(Swings *damage, Swings listed)
{
    bool pairs_off = damage->count == listed.count;
    if (!pairs_off && damage->count != swing_count(listed))
        return;
    for (int i = 0, to = 0; i < listed.count; i++) {
        int end = to + (pairs_off ? 1 : max_int(1, listed.items[i].times));
        for (; to < end; to++) {
            Swing *swing = &damage->items[to];
            if (pairs_off && !swing->times)
                swing->times = listed.items[i].times;
            if (*listed.items[i].name) {
                swing->says_more |= *swing->name && !find_stem(listed.items[i].name, swing->name);
                swing->name = listed.items[i].name;
            }
        }
    }
}

static const char *attack_name_in(Arena *arena, const char *name)
{
    size_t length = strlen(name);
    if (find_stem(name, "poison|paraly|drain"))
        return "";
    if (is_word(name, "hooves|hoofs"))
        return "hoof";
    if (length < 3 || name[length - 1] != 's' || is_any(name[length - 2], "sui"))
        return name;
    return arena_slice(arena, name, length - (strstr(name, "ches") ? 2 : 1));
}

/* False if some of them couldn't be kept whole. */
static bool keep_swings(Reader *reader, Swings swings)
{
    Arena *arena = reader->arena;
    Words dice = {0};
    Words names = {0};
    bool is_whole = true;
    bool is_named = false;
    for (int i = 0; i < swings.count; i++) {
        const Swing *swing = &swings.items[i];
        const char *name = attack_name_in(arena, swing->name);
        for (int n = 0; swing->damage && n < max_int(1, swing->times); n++) {
            VEC_PUSH(arena, &dice, swing->damage);
            VEC_PUSH(arena, &names, name);
        }
        is_named |= *name && swing->damage;
        is_whole &= swing->damage && !swing->says_more;
        const char *hit = "hit";
        if (swings.count > 1 && *name && swing->damage)
            hit = arena_printf(arena, "%s hit", name);
        else if (swings.count > 1 && i == swings.count - 1 && find_stem(swing->text, "poison"))
            hit = "last hit";
        /* A touch that only drains is still an attack. */
        if (read_rider(reader, swing->text, hit) && swings.count == 1 && !swing->damage) {
            VEC_PUSH(arena, &dice, "0");
            VEC_PUSH(arena, &names, name);
            is_named = *name != '\0';
        }
    }
    reader->block.monster.attacks = dice.count ? words_join(arena, dice, ",") : NULL;
    reader->block.monster.traits.attack_names = is_named ? words_join(arena, names, ",") : NULL;
    return is_whole && dice.count > 0;
}

void read_attacks(Reader *reader)
{
    const char *attacks = reader->values[LABEL_ATTACKS];
    const char *damage = reader->values[LABEL_DAMAGE];
    bool has_choice = false;
    Swings listed = listed_swings(reader->arena, attacks, &has_choice);
    Swings swings = swings_from(reader->arena, damage, true, &has_choice);
    if (!damage || (!any_damage(swings) && any_damage(listed))) {
        swings = listed;
    } else {
        /* With one attack, "1d6 bite, 3d6 breath" is a choice. */
        if (swing_count(listed) == 1 && swings.count > 1 && !strchr(damage, '/')) {
            swings.count = 1;
            has_choice = true;
        }
        match_up(&swings, listed);
    }
    bool agrees = !attacks || swing_count(listed) == swing_count(swings);
    if (swing_count(swings) > MOST_ATTACKS || !keep_swings(reader, swings) || has_choice ||
        !agrees) {
        leave_unread(reader, "attacks", attacks);
        leave_unread(reader, "damage", damage);
    }
}
