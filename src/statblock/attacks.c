/* A routine of attacks. Editions spread it over two labels ("2 claws/1 bite" and "1-3/1-6"), or
 * put it all under one ("2 × claw (1d3), 1 × bite (1d6 + poison)"). */
#include <string.h>

#include "luckbook/dice/dice.h"
#include "swing.h"

enum { WORDS_OF_A_RIDER = 3, MOST_ATTACKS = 40, LONGEST_ROUTINE = 400, TENFOLD = 10 };

typedef VEC(Swing) Swings;

/* Without brackets round the whole, and with a comma where there is only a space or a plus:
 * "2 claws (1d3) 1 beak (2d4)", "2 claws + 1 beak". */
static const char *with_commas(Arena *arena, const char *routine)
{
    char *copy = arena_text(arena, routine);
    char *close = *copy == '[' ? strchr(copy, ']') : NULL;
    if (close)
        *copy = *close = ' ';
    for (char *at = strstr(copy, " + "); at; at = strstr(at + 1, " + ")) {
        const char *next = at + strlen(" + ");
        if (at > copy && !is_figure(at[-1]) && is_figure(*next) && next[1] == ' ' &&
            find_stem(next, "bite|beak|claw|tail|sting|horn|gore|butt|hoo|tentacle|talon"))
            at[1] = ',';
    }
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
    if (*after != '(' || swings.count != 1)
        return swings;
    Swings inner = swings_from(arena, arena_slice(arena, after + 1, strcspn(after + 1, ")")), false,
                               has_choice);
    return (inner.count > 1 || !any_damage(swings)) && swing_count(inner) == swing_count(swings)
               ? inner
               : swings;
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

/* Which hits carry what is printed beside one attack. */
static const char *hit_of(Arena *arena, Swings swings, int index)
{
    const Swing *swing = &swings.items[index];
    const char *name = attack_name_in(arena, swing->name);
    if (swings.count == 1)
        return "hit";
    if (*name && swing->damage)
        return arena_printf(arena, "%s hit", name);
    return index == swings.count - 1 && find_stem(swing->text, "poison") ? "last hit" : "hit";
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

        const char *hit = hit_of(arena, swings, i);
        bool has_rider = read_rider(reader, swing->text, hit);
        is_whole &= swing->damage && !swing->says_more &&
                    swing->more_words <= (has_rider ? WORDS_OF_A_RIDER : 0);
        /* A touch that only drains is still an attack. */
        if (has_rider && swings.count == 1 && !swing->damage) {
            VEC_PUSH(arena, &dice, "0");
            VEC_PUSH(arena, &names, name);
            is_named = *name != '\0';
        }
    }
    reader->block.monster.attacks = dice.count ? words_join(arena, dice, ",") : NULL;
    reader->block.monster.traits.attack_names = is_named ? words_join(arena, names, ",") : NULL;
    return is_whole && dice.count > 0;
}

/* Some editions tell it in a sentence: "They attack with two claws for 1d4 damage". */
static const char *attacks_in_notes(const Reader *reader)
{
    for (int i = 0; i < reader->notes.count; i++) {
        const char *told =
            find_stem(reader->notes.items[i],
                      "it attacks with |they attack with |he attacks with |she attacks with ");
        const char *with = told ? find_stem(told, "with ") : NULL;
        if (with)
            return snippet(reader->arena, with + strlen("with "), with + strcspn(with, "."));
    }
    return NULL;
}

/* "1-3 each" is the damage of all that are listed. */
static Swings for_each_listed(Arena *arena, Swing damage, Swings listed)
{
    Swings swings = {0};
    for (int i = 0; i < listed.count; i++)
        VEC_PUSH(arena, &swings, damage);
    return swings;
}

/* "1d6 × 10" is one great blow, unless the block lists that many attacks. */
static void multiply_tenfold(Arena *arena, Swings swings)
{
    for (int i = 0; i < swings.count; i++) {
        Swing *swing = &swings.items[i];
        if (!swing->damage || !swing->has_factor || swing->times % TENFOLD != 0)
            continue;
        const char *dice = arena_printf(arena, "%s*%d", swing->damage, swing->times);
        bool is_plain = !strpbrk(swing->damage, "+-") && dice_check(dice, NULL, &(Error){0});
        swing->damage = is_plain ? dice : NULL;
        swing->times = 0;
        swing->has_factor = false;
    }
}

void read_attacks(Reader *reader)
{
    const char *attacks = reader->values[LABEL_ATTACKS];
    const char *damage = reader->values[LABEL_DAMAGE];
    if (!attacks && !damage)
        attacks = attacks_in_notes(reader);
    bool has_choice = false;
    Swings listed = listed_swings(reader->arena, attacks, &has_choice);
    Swings swings = swings_from(reader->arena, damage, true, &has_choice);
    multiply_tenfold(reader->arena, listed);
    if (swing_count(listed) != swing_count(swings))
        multiply_tenfold(reader->arena, swings);
    if (!damage || (!any_damage(swings) && any_damage(listed))) {
        swings = listed;
    } else {
        /* With one attack, "1d6 bite, 3d6 breath" is a choice. */
        if (swing_count(listed) == 1 && swings.count > 1 && !strchr(damage, '/')) {
            swings.count = 1;
            has_choice = true;
        }
        if (swings.count == 1 && listed.count > 1 && find_stem(damage, "each"))
            swings = for_each_listed(reader->arena, swings.items[0], listed);
        match_up(&swings, listed);
    }
    bool agrees = !attacks || swing_count(listed) == swing_count(swings);
    if (swing_count(swings) > MOST_ATTACKS || !keep_swings(reader, swings) || has_choice ||
        !agrees) {
        leave_unread(reader, "attacks", attacks);
        leave_unread(reader, "damage", damage);
    }
}
