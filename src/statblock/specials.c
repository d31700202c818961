/* Special attacks and defences. What is said plainly is put into the phrases that the rules apply
 * (N3); the rest stays in its own words, to be shown on the monster's turn. */
#include <string.h>

#include "parts.h"

enum { BARE_CLAUSE = 16, MOST_PHRASES = 40 };

static void add_phrase(Reader *reader, Words *phrases, const char *phrase)
{
    if (phrases->count > MOST_PHRASES || words_index(*phrases, phrase) < 0)
        VEC_PUSH(reader->arena, phrases, phrase);
}

/* Whether a rider that begins as this one does, "save poison" or "drains", is already there. */
static bool has_its_like(const Reader *reader, const char *rider, int *index)
{
    size_t length = text_starts_with(rider, "save") ? strlen("save poi") : strlen("ages");
    for (*index = 0; *index < min_int(reader->special.count, MOST_PHRASES); ++*index) {
        const char *colon = strstr(reader->special.items[*index], "hit: ");
        if (colon && strncmp(colon + strlen("hit: "), rider, length) == 0)
            return true;
    }
    return false;
}

bool read_rider(Reader *reader, const char *text, const char *hit)
{
    const char *rider = rider_of_clause(reader, text);
    if (rider)
        add_phrase(reader, &reader->special, arena_printf(reader->arena, "%s: %s", hit, rider));
    return rider != NULL;
}

/* Ruling: poison goes with the sting or the bite, or else with the last attack. */
static const char *hit_for(const Reader *reader, const char *clause, const char *rider)
{
    static const char *const CARRIERS[] = {"sting", "bite", "tail", "claw", "tentacle"};
    const Monster *monster = &reader->block.monster;
    if (!monster->attacks || !strchr(monster->attacks, ','))
        return "hit";
    bool poisons = text_starts_with(rider, "save poison");
    const char *names = monster->traits.attack_names ? monster->traits.attack_names : "";
    Words each = words_cut(reader->arena, names, ',');
    for (int i = 0; i < COUNT_OF(CARRIERS); i++)
        if (words_index(each, CARRIERS[i]) >= 0 && find_stem(clause, CARRIERS[i]))
            return arena_printf(reader->arena, "%s hit", CARRIERS[i]);
    for (int i = 0; poisons && i < 2; i++)
        if (words_index(each, CARRIERS[i]) >= 0)
            return arena_printf(reader->arena, "%s hit", CARRIERS[i]);
    return poisons ? "last hit" : "hit";
}

/* The attack says where it rides, and a special may say more of what it does. */
static void add_rider(Reader *reader, const char *clause, const char *rider)
{
    int index = 0;
    if (!has_its_like(reader, rider, &index)) {
        add_phrase(reader, &reader->special,
                   arena_printf(reader->arena, "%s: %s", hit_for(reader, clause, rider), rider));
        return;
    }
    const char *known = reader->special.items[index];
    if (strlen(clause) > BARE_CLAUSE)
        reader->special.items[index] =
            arena_printf(reader->arena, "%.*s: %s", (int)strcspn(known, ":"), known, rider);
}

static const char *weapons_needed(Arena *arena, const char *text)
{
    bool needs = find_stem(text, "only|to hit|to-hit|need|requir|or better|non-magic|nonmagic|"
                                 "normal weapon|mundane") != NULL;
    if (!needs || !find_stem(text, "weap|wpn|silver|magic|mundane") ||
        find_stem(text, "half|iron|fire|with sword|with bow"))
        return NULL;
    const char *plus = strchr(text, '+');
    bool has_plus = plus && is_any(plus[1], "12345");
    if (!find_stem(text, "silver"))
        return has_plus || find_stem(text, "magic|nonmagic")
                   ? arena_printf(arena, "+%c weapon", has_plus ? plus[1] : '1')
                   : NULL;
    return arena_printf(arena, "silver or +%c weapon", has_plus ? plus[1] : '1');
}

static const char *defence_in(Arena *arena, const char *text)
{
    const char *figure = strpbrk(text, DIGITS);
    if (find_stem(text, "regenerat"))
        return figure && !dice_span(figure) && !find_stem(text, "turn|hour|day")
                   ? arena_printf(arena, "regenerates %d", number_word(figure))
                   : NULL;
    if (find_stem(text, "magic resist"))
        return figure ? arena_printf(arena, "magic resistance %d", number_word(figure)) : NULL;
    if (find_stem(text, "half|1/2|½") && find_stem(text, "edge|sharp|slash|pierc"))
        return "half damage from edge and point";
    return weapons_needed(arena, text);
}

static bool is_applied(Arena *arena, const char *special, const char *defence)
{
    return specials_of(arena, &(Traits){.special = special, .defence = defence}).others.count == 0;
}

static void read_clause(Reader *reader, const char *clause, Label label)
{
    Arena *arena = reader->arena;
    const char *defence = label == LABEL_SPECIAL_ATTACKS ? NULL : defence_in(arena, clause);
    const char *rider = label == LABEL_DEFENCES || defence ? NULL : rider_of_clause(reader, clause);
    bool defends =
        label == LABEL_DEFENCES || defence || find_stem(clause, "immun|resist") == clause;
    if (defence)
        add_phrase(reader, &reader->defence, defence);
    if (rider)
        add_rider(reader, clause, rider);
    if (!defence && !rider)
        add_phrase(reader, defends ? &reader->defence : &reader->special, clause);
    else if (strlen(clause) > BARE_CLAUSE)
        VEC_PUSH(arena, &reader->notes, clause);
}

/* As in "paralysis, except elves". */
static bool is_exception_to(const char *clause, const char *next)
{
    return find_stem(clause, "paraly") && find_stem(next, "elves|elf");
}

static void read_each_clause(Reader *reader, Words clauses, Label label)
{
    for (int i = 0; i < clauses.count; i++) {
        const char *clause = clauses.items[i];
        if (i + 1 < clauses.count && is_exception_to(clause, clauses.items[i + 1]))
            clause = arena_printf(reader->arena, "%s, %s", clause, clauses.items[++i]);
        if (!says_nothing(clause))
            read_clause(reader, clause, label);
    }
}

static void read_clauses(Reader *reader, Label label)
{
    Arena *arena = reader->arena;
    Words phrases = cut_at(arena, reader->values[label] ? reader->values[label] : "", ";");
    for (int p = 0; p < phrases.count; p++) {
        const char *phrase = phrases.items[p];
        bool defends = label == LABEL_DEFENCES;
        if (*phrase && (defends || strstr(phrase, "hit:")) &&
            is_applied(arena, defends ? NULL : phrase, defends ? phrase : NULL)) {
            add_phrase(reader, defends ? &reader->defence : &reader->special, phrase);
            continue;
        }
        /* All that follows "immune to" is one list: "immune to sleep, poison, paralysis". */
        const char *list = find_stem(phrase, "immune to|immunity to|unaffected by|resistant to");
        Words clauses = cut_at(arena, list ? snippet(arena, phrase, list) : phrase, ", ");
        if (list)
            VEC_PUSH(arena, &clauses, list);
        read_each_clause(reader, clauses, label);
    }
}

/* A description gives no new rider, since it may speak of anything. It may say more of one. */
static void read_sentence(Reader *reader, const char *sentence)
{
    const char *bare = sentence + strspn(sentence, "-•▶ ");
    if (strlen(bare) > LONGEST_CLAUSE)
        return;
    reader->block.monster.undead |= find_stem(bare, "undead:") == bare;
    const char *defence = find_stem(bare, "only|requir|regenerat") &&
                                  find_stem(bare, "hit|harm|hurt|damag|struck|regenerat")
                              ? defence_in(reader->arena, bare)
                              : NULL;
    if (defence)
        add_phrase(reader, &reader->defence, defence);
    int index = 0;
    const char *rider = find_stem(bare, "poison|paraly") ? rider_of_clause(reader, bare) : NULL;
    if (rider && text_starts_with(rider, "save") && has_its_like(reader, rider, &index) &&
        strlen(rider) >
            strlen(reader->special.items[index]) - strcspn(reader->special.items[index], ":"))
        add_rider(reader, bare, rider);
}

void read_description(Reader *reader, const char *text)
{
    Words sentences = cut_at(reader->arena, text, ". |; ");
    for (int i = 0; i < sentences.count; i++)
        read_sentence(reader, sentences.items[i]);
}

void read_specials(Reader *reader)
{
    read_clauses(reader, LABEL_SPECIAL_ATTACKS);
    read_clauses(reader, LABEL_SPECIAL);
    read_clauses(reader, LABEL_DEFENCES);
    const char *resistance = reader->values[LABEL_RESISTANCE];
    const char *rest = resistance ? resistance + strspn(resistance, DIGITS) : "";
    if (resistance && rest > resistance && !rest[*rest == '%'])
        add_phrase(reader, &reader->defence,
                   arena_printf(reader->arena, "magic resistance %d", number_word(resistance)));
    else
        leave_unread(reader, "magic resistance", resistance);
}
