/* Special attacks and defences. What is said plainly is put into the phrases that the rules apply
 * (N3); the rest stays in its own words, to be shown on the monster's turn. */
#include <string.h>

#include "luckbook/dice/dice.h"
#include "parts.h"

enum { LONGEST_CLAUSE = 400, BARE_CLAUSE = 16, MOST_PHRASES = 40 };

static const char NOT_BY_A_HIT[] = "immun|resist|unaffected|not affected|no |cannot|gaze|breath|"
                                   "spit|spray|cloud|gas|spore|ray|spell|cure|neutrali|sight|"
                                   "aura|glance|song|wail|scream|blood|stare|fear|detect";
static const char UNITS[] = "round|turn|hour|day|minute";

static void add_phrase(Reader *reader, Words *phrases, const char *phrase)
{
    if (phrases->count > MOST_PHRASES || words_index(*phrases, phrase) < 0)
        VEC_PUSH(reader->arena, phrases, phrase);
}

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
    for (int i = 0; !levels && i < reader->notes.count; i++)
        if (find_stem(reader->notes.items[i], "drain"))
            levels = amount_before(arena, reader->notes.items[i], "level");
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

static const char *rider_of_clause(Reader *reader, const char *clause)
{
    if (strlen(clause) > LONGEST_CLAUSE)
        return NULL;
    const char *text = text_fold(reader->arena, without_brackets(reader->arena, clause));
    bool spares_elves = find_stem(text, "paraly") && find_stem(text, "elves");
    return find_stem(text, NOT_BY_A_HIT) && !spares_elves ? NULL : rider_in(reader, text);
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
        for (int i = 0; i < clauses.count; i++)
            if (!says_nothing(clauses.items[i]))
                read_clause(reader, clauses.items[i], label);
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
