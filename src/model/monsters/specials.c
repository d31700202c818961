/* The phrases of special attacks and defences that the rules apply (N3). */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/dice/dice.h"
#include "luckbook/model/traits.h"

static const struct {
    const char *word;
    Save save;
} PERILS[] = {
    {"poison", SAVE_POISON},       {"paralysis", SAVE_POISON},
    {"death", SAVE_POISON},        {"disease", SAVE_POISON},
    {"wand", SAVE_WAND},           {"petrify", SAVE_PETRIFY},
    {"polymorph", SAVE_PETRIFY},   {"petrification", SAVE_PETRIFY},
    {"paralyzation", SAVE_POISON}, {"breath", SAVE_BREATH},
    {"spell", SAVE_SPELL},         {"spells", SAVE_SPELL},
};

/* The words of a phrase that are still to be read. */
typedef struct {
    Arena *arena;
    Words words;
    int at;
} Phrase;

static Phrase phrase_of(Arena *arena, const char *text)
{
    Phrase phrase = {.arena = arena};
    Words parts = words_cut(arena, text, ' ');
    for (int i = 0; i < parts.count; i++)
        if (*parts.items[i])
            VEC_PUSH(arena, &phrase.words, parts.items[i]);
    return phrase;
}

static bool is_over(const Phrase *phrase)
{
    return phrase->at >= phrase->words.count;
}

static const char *peek(const Phrase *phrase)
{
    return !phrase->words.items || is_over(phrase) ? "" : phrase->words.items[phrase->at];
}

static bool take(Phrase *phrase, const char *word)
{
    bool there = text_equal(peek(phrase), word);
    phrase->at += there;
    return there;
}

static bool take_number(Phrase *phrase, int least, int most, int *number)
{
    bool there = text_to_int(peek(phrase), "", least, most, number, &(Error){0});
    phrase->at += there;
    return there;
}

static bool take_amount(Phrase *phrase, Rider *rider)
{
    rider->amount = peek(phrase);
    phrase->at++;
    return *rider->amount != '-' && dice_check(rider->amount, NULL, &(Error){0});
}

/* It is all that is left, or there is none. */
static bool take_duration(Phrase *phrase, Rider *rider)
{
    Text rest = {.arena = phrase->arena};
    for (take(phrase, "for"); !is_over(phrase); phrase->at++)
        text_join(&rest, " ", "%s", peek(phrase));
    rider->duration = rest.length > 0 ? text_string(&rest) : NULL;
    return !rider->duration ||
           duration_parse(phrase->arena, rider->duration, &(Duration){0}, &(Error){0});
}

static bool read_drain(Phrase *phrase, Rider *rider)
{
    if (!take_amount(phrase, rider))
        return false;
    rider->kind = RIDER_DRAIN;
    if (take(phrase, "level") || take(phrase, "levels"))
        return true;
    rider->kind = RIDER_ABILITY;
    for (rider->ability = 0; rider->ability < SCORE_COUNT; rider->ability++)
        if (take(phrase, SCORE_WORDS[rider->ability]))
            return take_duration(phrase, rider);
    return false;
}

static bool read_save(Phrase *phrase, Rider *rider)
{
    rider->kind = RIDER_SAVE;
    for (int i = 0; i < COUNT_OF(PERILS) && !rider->against; i++) {
        if (take(phrase, PERILS[i].word)) {
            rider->against = PERILS[i].word;
            rider->save = PERILS[i].save;
        }
    }
    take_number(phrase, -HIGHEST_SCORE, HIGHEST_SCORE, &rider->save_bonus);
    if (!rider->against || !take(phrase, "or"))
        return rider->against != NULL;
    rider->failure = take(phrase, "die") ? FAILURE_DEATH : FAILURE_HELPLESS;
    return rider->failure == FAILURE_DEATH ||
           (take(phrase, "helpless") && take_duration(phrase, rider));
}

/* "hit", "last hit", "bite hit". */
static bool read_occasion(Arena *arena, const char *text, Rider *rider)
{
    Words words = phrase_of(arena, text).words;
    if (words.count == 0 || !text_equal(words.items[--words.count], "hit"))
        return false;
    const char *which = words_join(arena, words, " ");
    rider->last_only = text_equal(which, "last");
    rider->attack = *which && !rider->last_only ? which : NULL;
    return true;
}

static bool read_rider(Arena *arena, const char *text, Rider *rider)
{
    Words halves = words_cut(arena, text, ':');
    if (halves.count != 2 || !read_occasion(arena, halves.items[0], rider))
        return false;
    Words clauses = words_cut(arena, halves.items[1], ',');
    if (clauses.count == 2 && text_starts_with(clauses.items[1], "not "))
        rider->spares = clauses.items[1] + strlen("not ");
    else if (clauses.count != 1)
        return false;
    Phrase phrase = phrase_of(arena, clauses.items[0]);
    bool read = false;
    if (take(&phrase, "drains")) {
        read = read_drain(&phrase, rider);
    } else if (take(&phrase, "save")) {
        read = read_save(&phrase, rider);
    } else if (take(&phrase, "ages")) {
        rider->kind = RIDER_AGEING;
        read = take_amount(&phrase, rider) && (take(&phrase, "years") || take(&phrase, "year"));
    }
    return read && is_over(&phrase);
}

static bool read_weapon_needed(Phrase phrase, Specials *specials)
{
    int plus = 0;
    bool silver = take(&phrase, "silver");
    if ((!silver || take(&phrase, "or")) &&
        (*peek(&phrase) != '+' || !take_number(&phrase, 1, LIMIT_NUMBER, &plus)))
        return false;
    if (!(take(&phrase, "weapon") || take(&phrase, "weapons")) || !is_over(&phrase))
        return false;
    specials->plus_to_hit = plus;
    specials->silver_hits = silver;
    return true;
}

static bool read_figure(const char *text, const char *label, int most, int *figure)
{
    return text_starts_with(text, label) &&
           text_to_int(text + strlen(label), "", 1, most, figure, &(Error){0});
}

static bool read_special(Arena *arena, const char *text, Specials *specials)
{
    Rider rider = {0};
    if (read_rider(arena, text, &rider)) {
        VEC_PUSH(arena, &specials->riders, rider);
        return true;
    }
    if (text_equal(text, "half damage from edge and point")) {
        specials->halves_edged = true;
        return true;
    }
    return read_weapon_needed(phrase_of(arena, text), specials) ||
           read_figure(text, "regenerates ", LIMIT_NUMBER, &specials->regenerates) ||
           read_figure(text, "magic resistance ", 100, &specials->magic_resistance);
}

static void read_specials(Arena *arena, const char *text, Specials *specials)
{
    Words phrases = text ? words_cut(arena, text, ';') : (Words){0};
    for (int i = 0; i < phrases.count; i++)
        if (*phrases.items[i] && !read_special(arena, text_fold(arena, phrases.items[i]), specials))
            VEC_PUSH(arena, &specials->others, phrases.items[i]);
}

Specials specials_of(Arena *arena, const Traits *traits)
{
    Specials specials = {0};
    read_specials(arena, traits->special, &specials);
    read_specials(arena, traits->defence, &specials);
    return specials;
}

const char *specials_without_drains(Arena *arena, const char *special)
{
    Words phrases = special ? words_cut(arena, special, ';') : (Words){0};
    Text kept = {.arena = arena};
    for (int i = 0; i < phrases.count; i++) {
        Rider rider = {0};
        if (!read_rider(arena, text_fold(arena, phrases.items[i]), &rider) ||
            rider.kind != RIDER_DRAIN)
            text_join(&kept, "; ", "%s", phrases.items[i]);
    }
    return kept.length > 0 ? text_string(&kept) : NULL;
}

static void add_save(Text *text, const Rider *rider)
{
    text_add(text, "save %s", rider->against);
    if (rider->save_bonus != 0)
        text_add(text, " %+d", rider->save_bonus);
    if (rider->failure != FAILURE_UNTOLD)
        text_add(text, " or %s", rider->failure == FAILURE_DEATH ? "die" : "helpless");
    if (rider->failure == FAILURE_HELPLESS && rider->duration)
        text_add(text, " %s", rider->duration);
}

const char *rider_phrase(Arena *arena, const Rider *rider)
{
    Text text = {.arena = arena};
    const char *several = text_equal(rider->amount, "1") ? "" : "s";
    if (rider->last_only || rider->attack)
        text_add(&text, "%s ", rider->last_only ? "last" : rider->attack);
    text_add(&text, "hit: ");
    switch (rider->kind) {
    case RIDER_DRAIN:
        text_add(&text, "drains %s level%s", rider->amount, several);
        break;
    case RIDER_AGEING:
        text_add(&text, "ages %s year%s", rider->amount, several);
        break;
    case RIDER_ABILITY:
        text_add(&text, "drains %s %s", rider->amount, SCORE_LABELS[rider->ability]);
        if (rider->duration)
            text_add(&text, " for %s", rider->duration);
        break;
    case RIDER_SAVE:
        add_save(&text, rider);
        break;
    }
    if (rider->spares)
        text_add(&text, ", not %s", rider->spares);
    return text_string(&text);
}

const char *attack_name(Arena *arena, const Traits *traits, int index)
{
    Words names = traits->attack_names ? words_cut(arena, traits->attack_names, ',') : (Words){0};
    return index < names.count && *names.items[index] ? names.items[index] : NULL;
}

const char *named_attacks(Arena *arena, const char *attacks, const Traits *traits)
{
    Text text = {.arena = arena};
    Words dice = attacks ? words_cut(arena, attacks, ',') : (Words){0};
    for (int i = 0; i < dice.count; i++) {
        const char *name = attack_name(arena, traits, i);
        text_join(&text, ", ", "%s%s%s", name ? name : "", name ? " " : "", dice.items[i]);
    }
    return text_string(&text);
}
