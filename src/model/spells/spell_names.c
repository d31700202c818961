/* Finding a spell by any of the ways in which people write its name (M6). */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/base/typing.h"
#include "luckbook/model/spell.h"

static const Spell BUILT_IN[] = {
#include "data/spells.tsv.inc"
};

static bool is_word(const char *at, size_t length, const char *word)
{
    return strlen(word) == length && strncmp(at, word, length) == 0;
}

/* How much of the " ft" of "15 ft" starts here. */
static size_t feet_at(const char *at)
{
    size_t gap = strspn(at, " -");
    size_t length = 0;
    while (is_word_byte(at[gap + length]))
        length++;
    bool feet = is_word(at + gap, length, "ft") || is_word(at + gap, length, "foot") ||
                is_word(at + gap, length, "feet");
    return feet ? gap + length : 0;
}

static const char *letters_of_plain(Arena *arena, const char *plain)
{
    Text letters = {.arena = arena};
    for (const char *at = plain; *at; at++) {
        if (*at == '&')
            text_add(&letters, "and");
        else if (is_word_byte(*at))
            text_add_bytes(&letters, at, 1);
        if (isdigit((unsigned char)*at))
            at += feet_at(at + 1);
    }
    return text_string(&letters);
}

static const char *plain_name(Arena *arena, const char *name)
{
    return text_unaccented(arena, text_fold(arena, name));
}

const char *spell_letters(Arena *arena, const char *name)
{
    return letters_of_plain(arena, plain_name(arena, name));
}

static const char *key_of(Arena *arena, SpellList list, const char *letters)
{
    return arena_printf(arena, "%s %s", SPELL_LIST_WORDS[list], letters);
}

const char *spell_key(Arena *arena, SpellList list, const char *name)
{
    return key_of(arena, list, spell_letters(arena, name));
}

/* The letters of what follows "Melf's", or NULL if no wizard is named. The books' wizards are known
 * without their apostrophes. */
static const char *letters_after_wizard(Arena *arena, const char *name)
{
    static const char *const WIZARDS[] = {
        "bigbys",   "drawmijs", "evards", "leomunds", "melfs",  "mordenkainens", "nystuls",
        "otilukes", "ottos",    "rarys",  "sertens",  "tashas", "tensers"};
    const char *plain = text_trim(arena, plain_name(arena, name));
    const char *mark = strstr(plain, "'s ");
    mark = mark ? mark : strstr(plain, "s' ");
    if (mark)
        return letters_of_plain(arena, mark + 2);
    size_t length = strcspn(plain, " -");
    for (int i = 0; plain[length] && i < COUNT_OF(WIZARDS); i++)
        if (is_word(plain, length, WIZARDS[i]))
            return letters_of_plain(arena, plain + length);
    return NULL;
}

static bool has_letters(Arena *arena, const Spell *spell, const char *letters)
{
    if (spell->key) {
        const char *gap = strchr(spell->key, ' ');
        return gap && text_equal(gap + 1, letters);
    }
    return *spell->name == *letters && text_equal(letters_of_plain(arena, spell->name), letters);
}

static bool is_also_called(Arena *arena, const Spell *spell, const char *letters)
{
    Words aliases = spell->aliases ? words_cut(arena, spell->aliases, ';') : (Words){0};
    for (int i = 0; i < aliases.count; i++)
        if (text_equal(spell_letters(arena, aliases.items[i]), letters))
            return true;
    return spell->key && strchr(spell->name, '\'') &&
           text_equal(letters_after_wizard(arena, spell->name), letters);
}

/* NULL unless it is a spell that hasn't been dropped. */
static const Spell *spell_in(const Entity *entity)
{
    const Spell *spell = entity->shape == &SPELL_SHAPE ? entity->now : NULL;
    return spell && spell->name ? spell : NULL;
}

/* For each list, the spell that answers best. */
typedef struct {
    const Spell *of[SPELL_LIST_COUNT];
} Namesakes;

typedef bool Answers(Arena *arena, const Spell *spell, const char *letters);

static void add_built_in(Arena *arena, Answers *answers, const char *letters, Namesakes *found)
{
    for (const Spell *spell = BUILT_IN; spell < BUILT_IN + COUNT_OF(BUILT_IN); spell++)
        if (!found->of[spell->list] && answers(arena, spell, letters))
            found->of[spell->list] = spell;
}

static void add_own(const State *state, Answers *answers, const char *letters, Namesakes *found)
{
    for (int i = 0; i < state->entities.count; i++) {
        const Spell *spell = spell_in(&state->entities.items[i]);
        if (spell && !found->of[spell->list] && answers(state->arena, spell, letters))
            found->of[spell->list] = spell;
    }
}

/* A name comes before another spell's alias, and the campaign's own before a built-in one. */
static void add_namesakes(const State *state, const char *letters, Namesakes *found)
{
    add_own(state, has_letters, letters, found);
    add_built_in(state->arena, has_letters, letters, found);
    add_own(state, is_also_called, letters, found);
    add_built_in(state->arena, is_also_called, letters, found);
    /* One that was changed still answers to the built-in one's aliases. */
    for (SpellList list = SPELLS_WIZARD; list < SPELL_LIST_COUNT; list++) {
        const Spell *spell = found->of[list];
        const Spell *changed =
            spell && !spell->key
                ? state_look_up(state, &SPELL_SHAPE, spell_key(state->arena, list, spell->name))
                : NULL;
        found->of[list] = changed ? changed : spell;
    }
}

const Spell *spell_find(const State *state, const char *text, SpellList preferred)
{
    Namesakes found = {0};
    add_namesakes(state, spell_letters(state->arena, text), &found);
    const char *shorter = letters_after_wizard(state->arena, text);
    if (shorter && !found.of[SPELLS_WIZARD] && !found.of[SPELLS_PRIEST])
        add_namesakes(state, shorter, &found);
    if (preferred < SPELL_LIST_COUNT && found.of[preferred])
        return found.of[preferred];
    return found.of[SPELLS_WIZARD] ? found.of[SPELLS_WIZARD] : found.of[SPELLS_PRIEST];
}

const Spell *built_in_spell(Arena *arena, SpellList list, const char *name)
{
    Namesakes found = {0};
    add_built_in(arena, has_letters, spell_letters(arena, name), &found);
    return found.of[list];
}

static void add_keys(Arena *arena, const char *letters, Words *keys)
{
    Namesakes aliased = {0};
    add_built_in(arena, is_also_called, letters, &aliased);
    for (SpellList list = SPELLS_WIZARD; list < SPELL_LIST_COUNT; list++) {
        VEC_PUSH(arena, keys, key_of(arena, list, letters));
        if (aliased.of[list])
            VEC_PUSH(arena, keys, spell_key(arena, list, aliased.of[list]->name));
    }
}

Words spell_keys_for(Arena *arena, const char *text)
{
    Words keys = {0};
    add_keys(arena, spell_letters(arena, text), &keys);
    const char *shorter = letters_after_wizard(arena, text);
    if (shorter)
        add_keys(arena, shorter, &keys);
    return keys;
}

static int by_place(const void *first, const void *second)
{
    const Spell *a = *(const Spell *const *)first;
    const Spell *b = *(const Spell *const *)second;
    if (a->list != b->list)
        return (int)a->list - (int)b->list;
    return a->level != b->level ? a->level - b->level : strcmp(a->name, b->name);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool is_copy_of(const SpellCopy *copy, const Spell *spell)
{
    return copy->list == spell->list && text_equal(copy->name, spell->name);
}

Spells spells_of(const State *state)
{
    Arena *arena = state->arena;
    Spells all = {0};
    Words own = {0};
    for (int i = 0; i < state->entities.count; i++) {
        const Spell *spell = spell_in(&state->entities.items[i]);
        if (spell) {
            VEC_PUSH(arena, &all, spell);
            VEC_PUSH(arena, &own, spell->key);
        }
    }
    if (own.count > 0)
        qsort((void *)own.items, (size_t)own.count, sizeof(const char *), by_text);
    for (const Spell *spell = BUILT_IN; spell < BUILT_IN + COUNT_OF(BUILT_IN); spell++) {
        const char *key = own.count > 0 ? spell_key(arena, spell->list, spell->name) : NULL;
        if (!key || !bsearch((const void *)&key, (const void *)own.items, (size_t)own.count,
                             sizeof key, by_text))
            VEC_PUSH(arena, &all, spell);
    }
    if (own.count > 0)
        qsort((void *)all.items, (size_t)all.count, sizeof(const Spell *), by_place);
    return all;
}

Words spell_names(const State *state)
{
    Spells all = spells_of(state);
    Words names = {0};
    for (int i = 0; i < all.count; i++)
        VEC_PUSH(state->arena, &names, all.items[i]->name);
    if (names.count > 0)
        qsort((void *)names.items, (size_t)names.count, sizeof(const char *), by_text);
    int kept = 0;
    for (int i = 0; i < names.count; i++)
        if (kept == 0 || !text_equal(names.items[i], names.items[kept - 1]))
            names.items[kept++] = names.items[i];
    names.count = kept;
    return names;
}

const char *spell_suggestion(const State *state, const char *text, SpellList preferred)
{
    Spells all = spells_of(state);
    Words names = {0};
    /* Of two that are as near, the earlier is suggested. */
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < all.count; i++)
            if ((all.items[i]->list == preferred) == (pass == 0))
                VEC_PUSH(state->arena, &names, all.items[i]->name);
    const char *nearest = words_suggest(state->arena, names, text);
    const char *shorter = letters_after_wizard(state->arena, text);
    return *nearest || !shorter ? nearest : words_suggest(state->arena, names, shorter);
}

const Spell *spell_require(const State *state, const char *text, SpellList preferred, Error *error)
{
    const Spell *spell = spell_find(state, text, preferred);
    if (!spell)
        error_set(
            error, ERROR_INPUT, NULL,
            "There is no spell \"%s\".%s `spell list` shows them, and `spell define` adds one.",
            text_excerpt(state->arena, text), spell_suggestion(state, text, preferred));
    return spell;
}
