/* The kinds of item, and the ways in which people write their names. */
#include "luckbook/model/catalogue.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/typing.h"

static const ItemKind ITEMS[] = {
#include "data/armor.tsv.inc"
#include "data/gear.tsv.inc"
#include "data/weapons.tsv.inc"
};

const ItemKinds BUILT_IN_ITEMS = LIST_OF(ITEMS);

enum { MOST_WORDS = 8, LONGEST_PLUS = 2 };

/* The length of the "+1" or "-2" that starts here, or 0. A dash that joins words is no minus. */
static size_t plus_at(const char *text, const char *at, int *plus)
{
    if (*at != '+' && (*at != '-' || (at > text && isdigit((unsigned char)at[-1]))))
        return 0;
    const char *digits = at + 1 + (*at == '+' && at[1] == ' ');
    size_t length = strspn(digits, "0123456789");
    if (length == 0 || length > LONGEST_PLUS || (*at == '-' && is_word_byte(digits[length])))
        return 0;
    *plus = (int)strtol(digits, NULL, 10) * (*at == '-' ? -1 : 1);
    return (size_t)(digits - at) + length;
}

ItemText item_text(Arena *arena, const char *text)
{
    const char *plain = text_unaccented(arena, text_fold(arena, text));
    ItemText read = {.bare = plain};
    for (const char *at = plain; *at; at++) {
        size_t length = plus_at(plain, at, &read.plus);
        if (length > 0) {
            const char *before = text_trim(arena, arena_slice(arena, plain, (size_t)(at - plain)));
            read.bare = text_trim(arena, arena_printf(arena, "%s%s", before, at + length));
            break;
        }
    }
    return read;
}

/* Words as a catalogue has them. Those that give "" say nothing of what kind a thing is. */
static const char *usual_word(const char *word)
{
    static const char *const USUAL[][2] = {
        {"a", ""},
        {"an", ""},
        {"the", ""},
        {"magic", ""},
        {"magical", ""},
        {"suit", ""},
        {"pair", ""},
        {"of", ""},
        {"cursed", ""},
        {"armour", "armor"},
        {"knives", "knife"},
        {"staves", "staff"},
        {"quarterstaves", "quarterstaff"},
        {"ax", "axe"},
        {"battleax", "battleaxe"},
        {"handax", "handaxe"},
        {"2", "two"},
        {"1", "one"},
    };
    for (int i = 0; i < COUNT_OF(USUAL); i++)
        if (*word == *USUAL[i][0] && text_equal(word, USUAL[i][0]))
            return USUAL[i][1];
    return word;
}

/* How much of "50 ft", "50'" or "10-foot" starts here. */
static size_t length_at(const char *at)
{
    static const char *const FEET[] = {"'", "ft", "feet", "foot"};
    size_t digits = strspn(at, "0123456789");
    size_t unit = digits + strspn(at + digits, " -");
    for (int i = 0; digits > 0 && i < COUNT_OF(FEET); i++)
        if (text_starts_with(at + unit, FEET[i]) && !is_word_byte(at[unit + strlen(FEET[i])]))
            return unit + strlen(FEET[i]);
    return 0;
}

static Words words_of(Arena *arena, const char *text)
{
    Words words = {0};
    for (const char *at = item_text(arena, text).bare; *at;) {
        at += length_at(at);
        size_t length = 0;
        while (is_word_byte(at[length]))
            length++;
        const char *word = usual_word(arena_slice(arena, at, length));
        if (*word)
            VEC_PUSH(arena, &words, word);
        at += length > 0 ? length : *at != '\0';
    }
    return words;
}

/* Its letters run together, starting from each word in turn, so "sword, long" gives "longsword".
 * Last comes "chain mail armor" without its last word. */
static Words spellings_of(Arena *arena, const char *text)
{
    Words words = words_of(arena, text);
    Words spellings = {0};
    const char *whole = words_join(arena, words, "");
    size_t length = strlen(whole);
    size_t start = 0;
    for (int i = 0; i < min_int(words.count, MOST_WORDS); i++) {
        char *turned = arena_alloc(arena, length + 1);
        memcpy(turned, whole + start, length - start);
        memcpy(turned + length - start, whole, start);
        VEC_PUSH(arena, &spellings, turned);
        start += strlen(words.items[i]);
    }
    if (words.count > 1 && text_equal(words.items[words.count - 1], "armor"))
        VEC_PUSH(arena, &spellings, arena_slice(arena, whole, length - strlen("armor")));
    return spellings;
}

/* A comma followed by a space is part of a name, and any other parts a list of them. */
static bool ends_name(const char *at)
{
    return !*at || (*at == ',' && at[1] != ' ');
}

/* Each word of the name may be singular or plural. */
static bool spells(const char *letters, const char *name)
{
    while (!ends_name(name) && !is_word_byte(*name))
        name++;
    if (ends_name(name))
        return !*letters;
    for (; is_word_byte(*name); name++) {
        if (*name == 's' && !is_word_byte(name[1]))
            continue;
        if (*name != *letters++)
            return false;
    }
    return spells(letters, name) || (*letters == 's' && spells(letters + 1, name)) ||
           (text_starts_with(letters, "es") && spells(letters + 2, name));
}

static bool spells_one_of(const char *letters, const char *names)
{
    for (const char *name = names; name; name = strchr(name, ',')) {
        bool starts = name == names || ends_name(name);
        name += *name == ',';
        if (starts && *name == *letters && spells(letters, name))
            return true;
    }
    return false;
}

bool text_spells(Arena *arena, const char *text, const char *name)
{
    Words spellings = spellings_of(arena, text);
    const char *plain = words_join(arena, words_of(arena, name), " ");
    for (int i = 0; *plain && i < spellings.count; i++)
        if (spells(spellings.items[i], plain))
            return true;
    return false;
}

const ItemKind *built_in_kind(Arena *arena, const char *text)
{
    Words spellings = spellings_of(arena, text);
    for (int i = 0; i < spellings.count; i++)
        for (const ItemKind *kind = ITEMS; kind < ITEMS + COUNT_OF(ITEMS); kind++)
            if (spells_one_of(spellings.items[i], kind->name) ||
                spells_one_of(spellings.items[i], kind->aliases))
                return kind;
    return NULL;
}

const ItemKind *kind_suggested(Arena *arena, const char *text)
{
    enum { LONGEST_NAME = 3 };
    Words words = words_of(arena, text);
    for (int length = min_int(words.count, LONGEST_NAME); length > 0; length--) {
        for (int first = words.count - length; first >= 0; first--) {
            Words part = {words.items + first, length, length};
            const ItemKind *kind = built_in_kind(arena, words_join(arena, part, " "));
            if (kind)
                return kind;
        }
    }
    return NULL;
}

static const ItemKind *kind_in(const Entity *entity)
{
    const ItemKind *kind = entity->shape == &ITEM_KIND_SHAPE ? entity->now : NULL;
    return kind && kind->name ? kind : NULL;
}

static const ItemKind *own_kind(const State *state, const char *text)
{
    Arena *arena = state->arena;
    const char *key = text_fold(arena, text);
    const ItemKind *found = NULL;
    for (int i = 0; i < state->entities.count; i++) {
        const ItemKind *kind = kind_in(&state->entities.items[i]);
        if (!kind)
            continue;
        if (text_equal(kind->key, key) || text_spells(arena, text, kind->name))
            return kind;
        Words aliases = kind->aliases ? words_cut(arena, kind->aliases, ',') : (Words){0};
        for (int a = 0; !found && a < aliases.count; a++)
            found = text_spells(arena, text, aliases.items[a]) ? kind : NULL;
    }
    return found;
}

/* One of its own that has a built-in kind's name answers to that kind's other names too. */
const ItemKind *catalogue_kind(const State *state, const char *text)
{
    const ItemKind *own = own_kind(state, text);
    const ItemKind *built_in = own ? NULL : built_in_kind(state->arena, text);
    if (built_in)
        own = state_look_up(state, &ITEM_KIND_SHAPE, built_in->name);
    return own ? own : built_in;
}

Catalogue catalogue_of(const State *state)
{
    Catalogue all = {0};
    Words own = {0};
    for (int i = 0; i < state->entities.count; i++) {
        const ItemKind *kind = kind_in(&state->entities.items[i]);
        if (kind) {
            VEC_PUSH(state->arena, &all, kind);
            VEC_PUSH(state->arena, &own, kind->key);
        }
    }
    for (const ItemKind *kind = ITEMS; kind < ITEMS + COUNT_OF(ITEMS); kind++)
        if (words_index(own, kind->name) < 0)
            VEC_PUSH(state->arena, &all, kind);
    return all;
}

Figures figures_from(Arena *arena, const ItemKind *kind, const char *text)
{
    if (!kind)
        return (Figures){0};
    Figures figures = kind->figures;
    int plus = item_text(arena, text).plus;
    figures.kind = figures.kind ? figures.kind : kind->key ? kind->key : kind->name;
    figures.plus = plus ? plus : figures.plus;
    return figures;
}
