/* What rides on a hit, from a clause that tells of it to the phrase that the rules apply (N3). */
#include <string.h>

#include "luckbook/dice/dice.h"
#include "parts.h"

static const char NOT_BY_A_HIT[] = "immun|resist|unaffected|not affected|no |cannot|gaze|breath|"
                                   "spit|spray|cloud|gas|spore|ray|spell|cure|neutrali|sight|"
                                   "aura|glance|song|wail|scream|blood|stare|fear|detect";
static const char UNITS[] = "round|turn|hour|day|minute";

/* The number or dice just before the first of `stems` that has one; or NULL. */
static const char *amount_before(Arena *arena, const char *text, const char *stems)
{
    Words words = cut_at(arena, text, " |(|)");
    for (int i = 1; i < words.count; i++) {
        const char *word = words.items[i - 1];
        if (find_stem(words.items[i], stems) != words.items[i])
            continue;
        if (i > 1 && is_word(word, "energy|experience|life"))
            word = words.items[i - 2];
        if (is_alpha(*word) && number_word(word))
            return arena_printf(arena, "%d", number_word(word));
        if (is_figure(*word) && dice_check(word, NULL, &(Error){0}))
            return dice_plain(arena, word);
    }
    return NULL;
}

static const char *without_brackets(Arena *arena, const char *text)
{
    char *copy = arena_text(arena, text);
    for (char *at = copy; *at; at++)
        if (bracket_step(*at))
            *at = ' ';
    return tidied(arena, copy);
}

/* " 2d4 turns", after `joint`; or "". */
static const char *duration_in(Arena *arena, const char *text, const char *joint)
{
    const char *amount = amount_before(arena, text, UNITS);
    const char *unit = find_stem(text, UNITS);
    if (!amount || !unit)
        return "";
    const char *duration = arena_printf(arena, "%s %.*s", amount, (int)strcspn(unit, " ,.;"), unit);
    return duration_parse(arena, duration, &(Duration){0}, &(Error){0})
               ? arena_printf(arena, "%s%s", joint, duration)
               : "";
}

/* The " +2" of "save at +2". */
static const char *save_bonus_in(Arena *arena, const char *text)
{
    for (const char *at = text; *at && find_stem(text, "sav"); at++)
        if (is_any(*at, "+-") && (at == text || at[-1] == ' ') && is_figure(at[1]) &&
            (!at[2] || is_any(at[2], " ,")))
            return arena_printf(arena, " %.2s", at);
    return "";
}

static const char *drain_in(Reader *reader, const char *text)
{
    static const char *const ABILITIES[][2] = {{"strength|str ", "STR"}, {"constitution", "CON"},
                                               {"dexterity", "DEX"},     {"wisdom", "WIS"},
                                               {"intelligence", "INT"},  {"charisma", "CHA"}};
    Arena *arena = reader->arena;
    for (int i = 0; i < COUNT_OF(ABILITIES); i++) {
        if (!find_stem(text, ABILITIES[i][0]))
            continue;
        const char *points = amount_before(arena, text, "point|str|con|dex|wis|int|cha");
        return arena_printf(arena, "drains %s %s%s", points ? points : "1", ABILITIES[i][1],
                            duration_in(arena, text, " for "));
    }
    if (!find_stem(text, "level|energy|life"))
        return NULL;
    const char *levels = amount_before(arena, text, "level");
    if (!levels && find_stem(text, "double"))
        levels = "2";
    if (!levels)
        levels = reader->levels_in_notes;
    reader->drain_is_untold = !levels;
    return levels && !text_equal(levels, "1") ? arena_printf(arena, "drains %s levels", levels)
                                              : "drains 1 level";
}

static const char *save_in(Arena *arena, const char *text)
{
    const char *bonus = save_bonus_in(arena, text);
    const char *helpless = arena_printf(arena, " or helpless%s", duration_in(arena, text, " "));
    bool paralyses = find_stem(text, "paraly") != NULL;
    if (find_stem(text, "poison|venom")) {
        const char *failure =
            find_stem(text, "die|death|deadly|lethal|fatal|kill") ? " or die" : "";
        return arena_printf(arena, "save poison%s%s", bonus, paralyses ? helpless : failure);
    }
    if (paralyses)
        return arena_printf(arena, "save paralysis%s%s%s", bonus, helpless,
                            find_stem(text, "elves|elf") ? ", not elves" : "");
    return find_stem(text, "petrif|to stone") ? arena_printf(arena, "save petrify%s", bonus) : NULL;
}

static const char *rider_in(Reader *reader, const char *text)
{
    if (find_stem(text, "drain"))
        return drain_in(reader, text);
    const char *years = amount_before(reader->arena, text, "year");
    if (years && find_stem(text, "age|aging"))
        return arena_printf(reader->arena, "ages %s years", years);
    return save_in(reader->arena, text);
}

const char *rider_of_clause(Reader *reader, const char *clause)
{
    if (strlen(clause) > LONGEST_CLAUSE)
        return NULL;
    const char *text = text_fold(reader->arena, without_brackets(reader->arena, clause));
    bool spares_elves = find_stem(text, "paraly") && find_stem(text, "elves");
    return find_stem(text, NOT_BY_A_HIT) && !spares_elves ? NULL : rider_in(reader, text);
}

void find_levels_drained(Reader *reader)
{
    for (int i = 0; !reader->levels_in_notes && i < reader->notes.count; i++) {
        const char *drain = find_stem(reader->notes.items[i], "drain");
        if (drain)
            reader->levels_in_notes = amount_before(reader->arena, drain, "level");
    }
}
