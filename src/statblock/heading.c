/* A monster's name and number, from what stands before its figures. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/dice/dice.h"
#include "parts.h"

enum { MOST_WORDS_OF_A_NAME = 7 };

typedef struct {
    const char *plural, *singular;
} Ending;

/* The first that fits counts. */
static const Ending ENDINGS[] = {{"zombies", "zombie"}, {"xies", "xie"},   {"ownies", "ownie"},
                                 {"enies", "enie"},     {"eries", "erie"}, {"ies", "y"},
                                 {"lves", "lf"},        {"rves", "rf"},    {"ieves", "ief"},
                                 {"wives", "wife"},     {"sses", "ss"},    {"ches", "ch"},
                                 {"shes", "sh"},        {"xes", "x"},      {"men", "man"},
                                 {"mice", "mouse"},     {"ss", "ss"},      {"us", "us"},
                                 {"is", "is"},          {"ops", "ops"},    {"s", ""}};

/* In "priests of the moon" and "bats, giant" it is the first word that changes. */
static const char *singular(Arena *arena, const char *name)
{
    const char *of = strstr(name, " of ");
    size_t head = of ? (size_t)(of - name) : strcspn(name, ",(");
    while (head > 0 && name[head - 1] == ' ')
        head--;
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        size_t length = strlen(ENDINGS[i].plural);
        if (head < length ||
            !is_word(arena_slice(arena, name + head - length, length), ENDINGS[i].plural))
            continue;
        char *ending = arena_text(arena, ENDINGS[i].singular);
        for (size_t at = 0; ending[at]; at++)
            if (is_capital(name[head - length + at]))
                ending[at] = (char)toupper((unsigned char)ending[at]);
        return arena_printf(arena, "%.*s%s%s", (int)(head - length), name, ending, name + head);
    }
    return name;
}

/* Takes a word such as 3, three, x3 or 2d6 as how many there are. */
static bool take_number(Reader *reader, const char *word)
{
    if (text_starts_with(word, "×"))
        word += strlen("×");
    word += *word == 'x' && is_figure(word[1]);
    if (dice_span(word) && dice_check(word, NULL, &(Error){0})) {
        reader->block.number = dice_plain(reader->arena, word);
        return true;
    }
    int count = number_word(word);
    if (count < 1 || count > LIMIT_NUMBER || strchr(word, ' ') ||
        (is_figure(*word) && word[strspn(word, DIGITS)]))
        return false;
    reader->block.monster.count = count;
    return true;
}

/* Without a heading's marks, a bullet, or the number of a room: "## 12a. ". */
static const char *past_key(const char *text)
{
    text += strspn(text, "#>-_ ");
    if (text_starts_with(text, "•"))
        text += strlen("• ") - (text[strlen("•")] != ' ');
    const char *end = text + strspn(text, DIGITS);
    end += end > text && is_alpha(*end);
    return end > text && is_any(*end, ".):") && end[1] == ' ' ? end + 2 : text;
}

/* What stands in the bracket before the first label is no part of the name. */
static const char *before_open_bracket(Reader *reader, const char *heading)
{
    const char *open = strrchr(heading, '(');
    if (!open || strchr(open, ')'))
        return heading;
    leave_unread(reader, NULL, tidied(reader->arena, open + 1));
    return arena_slice(reader->arena, heading, (size_t)(open - heading));
}

/* The last words in bold, if they end the heading or follow a number or an article; or NULL. */
static const char *name_in_bold(Reader *reader, const char *heading)
{
    Arena *arena = reader->arena;
    const char *open = NULL;
    const char *close = NULL;
    for (const char *at = strstr(heading, "**"); at; at = strstr(at + 2, "**")) {
        open = close;
        close = at;
    }
    if (!open)
        return NULL;
    Words before = cut_at(arena, snippet(arena, heading, open), " ");
    const char *word = before.items[before.count - 1];
    bool is_counted = byte_before(heading, open, " ") != '.' &&
                      (is_word(word, "a|an|the") || take_number(reader, word));
    return is_counted || !close[strspn(close, "*:([, ")] ? snippet(arena, open, close) : NULL;
}

static const char *last_sentence(const char *text)
{
    const char *start = text;
    for (const char *at = text; *at; at++)
        if (is_any(*at, ".:;!?") && at[1] == ' ' && at - text > 2 &&
            !(at - text == 3 && *at == '.') && !is_any(at[2], "("))
            start = at + 2;
    return start;
}

static Words words_after(Words words, int skipped)
{
    return (Words){words.items + skipped, words.count - skipped, words.count - skipped};
}

/* In a sentence, the name is what follows the last number or article. */
static const char *name_in_sentence(Reader *reader, const char *sentence)
{
    Arena *arena = reader->arena;
    Words words = cut_at(arena, sentence, " ");
    bool is_prose =
        words.count > MOST_WORDS_OF_A_NAME ||
        find_stem(sentence,
                  "their |his |her |is |are |there |here |by |holds |contain|lair|live|has |"
                  "lurk |lurks |wait |waits |stand |stands |sit |sits ");
    int latest = is_prose ? words.count - 2 : min_int(0, words.count - 2);
    for (int i = latest; i >= 0 && i >= words.count - 1 - MOST_WORDS_OF_A_NAME; i--) {
        const char *word = words.items[i];
        bool is_article = is_word(word, "a|an|the|their|his|her") &&
                          (i == 0 || !text_equal(words.items[i - 1], "of"));
        if (is_word(words.items[i + 1], "hd|headed|heads") ||
            !(is_article || take_number(reader, word)))
            continue;
        if (is_word(word, "a|an"))
            reader->block.monster.count = 1;
        if (i > 0)
            VEC_PUSH(arena, &reader->notes, sentence);
        return words_join(arena, words_after(words, i + 1), " ");
    }
    return sentence;
}

/* "Goblins (4)", "Goblins x4", "Goblins, 4". */
static const char *before_number(Reader *reader, const char *name)
{
    const char *space = strrchr(name, ' ');
    if (!space || !(is_any(space[1], "(x") || text_starts_with(space + 1, "×") ||
                    byte_before(name, space, "") == ','))
        return name;
    const char *word = space + 1 + (space[1] == '(');
    return take_number(reader, arena_slice(reader->arena, word, strcspn(word, ")")))
               ? snippet(reader->arena, name, space)
               : name;
}

static const char *name_in_heading(Reader *reader, const char *heading)
{
    Arena *arena = reader->arena;
    heading = before_open_bracket(reader, heading);
    const char *bold = name_in_bold(reader, heading);
    const char *whole = tidied(arena, past_key(tidied(arena, heading + strspn(heading, ")]. "))));
    const char *name = last_sentence(whole);
    if (name > whole)
        VEC_PUSH(arena, &reader->notes, snippet(arena, whole, name));
    const char *close = *name == '(' ? strchr(name, ')') : NULL;
    if (close && close[1]) {
        leave_unread(reader, NULL, snippet(arena, name, close + 1));
        name = tidied(arena, close + 1);
    }
    name = name_in_sentence(reader, before_number(reader, name));
    return bold && *bold && strlen(bold) < strlen(name) ? bold : name;
}

void read_heading(Reader *reader, const char *heading, bool is_only_a_name)
{
    Arena *arena = reader->arena;
    Monster *monster = &reader->block.monster;
    const char *name = is_only_a_name ? tidied(arena, heading) : name_in_heading(reader, heading);
    size_t length = strlen(name);
    while (length > 0 && is_any(name[length - 1], "-_# "))
        length--;
    name = arena_slice(arena, name, length);
    const char *count = reader->values[LABEL_COUNT];
    if (count && !take_number(reader, count))
        leave_unread(reader, "count", count);
    if (monster->count > 1 || reader->block.number || monster->hp.count > 1)
        name = singular(arena, name);
    if (monster->count == 0 && !reader->block.number && monster->hp.count > 1)
        monster->count = monster->hp.count;
    if (text_code_points(name) > LIMIT_NAME) {
        leave_unread(reader, NULL, name);
        name = "";
    }
    monster->name = text_capitalized(arena, name);
}
