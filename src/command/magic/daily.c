/* Spellbooks, daily lists and memorizing. */
#include <ctype.h>
#include <string.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/book/spells.h"
#include "luckbook/rules/slots.h"
#include "luckbook/rules/time.h"

/* One item of a list: "sleep x2", or "light (priest)". */
typedef struct {
    const char *name;
    const char *count; /* as typed, or NULL */
    SpellList list;    /* SPELL_LIST_COUNT if it wasn't said */
} Listing;

static Listing cut_count(Arena *arena, const char *text)
{
    static const char *const SIGNS[] = {" x", " X", " x ", " X ", "×", "× ", "*", "* "};
    size_t length = strlen(text);
    size_t digits = length;
    while (digits > 0 && isdigit((unsigned char)text[digits - 1]))
        digits--;
    for (int i = 0; digits < length && i < COUNT_OF(SIGNS); i++) {
        size_t sign = strlen(SIGNS[i]);
        if (digits > sign && text_starts_with(text + digits - sign, SIGNS[i]))
            return (Listing){.name = text_trim(arena, arena_slice(arena, text, digits - sign)),
                             .count = text + digits};
    }
    return (Listing){.name = text};
}

/* Takes the "(priest)" off "light (priest)", and gives that list; or else SPELL_LIST_COUNT. */
static SpellList cut_list(Arena *arena, const char **name)
{
    const char *bracket = strrchr(*name, '(');
    for (SpellList list = 0; bracket && list < SPELL_LIST_COUNT; list++) {
        if (text_equal(spell_letters(arena, bracket), SPELL_LIST_WORDS[list])) {
            *name = text_trim(arena, arena_slice(arena, *name, (size_t)(bracket - *name)));
            return list;
        }
    }
    return SPELL_LIST_COUNT;
}

static Listing read_listing(Arena *arena, const char *text)
{
    Listing listing = cut_count(arena, text);
    listing.list = cut_list(arena, &listing.name);
    return listing;
}

static const Spell *known_as(Call *call, const char *name, SpellList preferred)
{
    return book_load_spell(call->book, call->state, name, call->error)
               ? spell_find(call->state, name, preferred)
               : NULL;
}

/* A comma is part of some names: "invisibility, 10' radius". */
static Listing next_listing(Call *call, Words parts, int *at)
{
    const char *part = parts.items[(*at)++];
    if (*at < parts.count && parts.items[*at][0] &&
        !known_as(call, read_listing(call->arena, parts.items[*at]).name, SPELLS_WIZARD)) {
        Listing joined =
            read_listing(call->arena, arena_printf(call->arena, "%s, %s", part, parts.items[*at]));
        if (known_as(call, joined.name, SPELLS_WIZARD)) {
            ++*at;
            return joined;
        }
    }
    return read_listing(call->arena, part);
}

static bool has_room_for(const Call *call, const Character *character, Spells listed,
                         const Spell *spell)
{
    if (spell->level > HIGHEST_SPELL_LEVEL)
        return false;
    int room = list_slots(call->play->tables, character, spell->list).at[spell->level];
    for (int i = 0; i < listed.count; i++)
        room -= listed.items[i]->list == spell->list && listed.items[i]->level == spell->level;
    return room > 0;
}

/* Of two with one name, someone who has both lists takes that of his spellbook while it fits. */
static SpellList list_to_prepare(Call *call, const Character *character, Spells listed,
                                 const char *name)
{
    const Tables *tables = call->play->tables;
    if (!has_spell_list(tables, character, SPELLS_WIZARD) ||
        !has_spell_list(tables, character, SPELLS_PRIEST))
        return own_spell_list(tables, character);
    const Spell *spell = known_as(call, name, SPELLS_WIZARD);
    return spell && has_in_spellbook(character, spell) &&
                   has_room_for(call, character, listed, spell)
               ? SPELLS_WIZARD
               : SPELLS_PRIEST;
}

typedef enum { FOR_SPELLBOOK, FOR_DAILY_LIST } Purpose;

static bool add_copies(Call *call, const Character *character, Purpose purpose, Listing item,
                       Spells *spells)
{
    int count = 1;
    if (item.count &&
        !text_to_int(item.count, "The number of copies", 1, LIMIT_LIST, &count, call->error))
        return false;
    for (int i = 0; i < (purpose == FOR_DAILY_LIST ? count : 1); i++) {
        if (spells->count == LIMIT_SPELLBOOK)
            return bad_input(call->error, "One command takes at most %d spells. Give fewer.",
                             LIMIT_SPELLBOOK);
        SpellList list = item.list;
        if (list == SPELL_LIST_COUNT)
            list = purpose == FOR_DAILY_LIST ? list_to_prepare(call, character, *spells, item.name)
                                             : SPELLS_WIZARD;
        const Spell *spell = book_spell(call->book, call->state, item.name, list, call->error);
        if (!spell)
            return false;
        VEC_PUSH(call->arena, spells, spell);
    }
    return true;
}

static bool arg_spells(Call *call, const Character *character, Purpose purpose, Spells *spells)
{
    Words parts = words_cut(call->arena, arg(call, "SPELLS"), ',');
    for (int at = 0; at < parts.count;) {
        if (!parts.items[at][0])
            at++;
        else if (!add_copies(call, character, purpose, next_listing(call, parts, &at), spells))
            return false;
    }
    return spells->count > 0 ||
           bad_input(call->error, "Name at least one spell, with commas between them%s.",
                     purpose == FOR_DAILY_LIST ? ", or say none" : "");
}

static bool run_learn(Call *call)
{
    Character *character = NULL;
    Spells spells = {0};
    return arg_character(call, "NAME", &character) &&
           arg_spells(call, character, FOR_SPELLBOOK, &spells) &&
           learn_spells(call->play, character, spells, arg(call, "--check") != NULL);
}

static bool run_forget(Call *call)
{
    Character *character = NULL;
    if (!arg_character(call, "NAME", &character))
        return false;
    /* His book may hold a spell that the campaign has since dropped. */
    const char *typed = arg(call, "SPELL");
    const char *letters = spell_letters(call->arena, typed);
    for (int i = 0; i < character->spells.book.count; i++) {
        const char *name = character->spells.book.items[i].name;
        if (text_equal(spell_letters(call->arena, name), letters))
            return forget_spell(call->play, character, name);
    }
    const Spell *spell = book_spell(call->book, call->state, typed, SPELLS_WIZARD, call->error);
    return spell &&
           forget_spell(call->play, character, spell->reverses ? spell->reverses : spell->name);
}

static bool run_prepare(Call *call)
{
    Character *character = NULL;
    Spells spells = {0};
    bool none = text_equal(spell_letters(call->arena, arg(call, "SPELLS")), "none");
    return arg_character(call, "NAME", &character) &&
           (none || arg_spells(call, character, FOR_DAILY_LIST, &spells)) &&
           prepare_spells(call->play, character, spells);
}

static bool run_memorize(Call *call)
{
    Characters named = {0};
    return arg_living(call, "NAMES", &named) && memorize_spells(call->play, named);
}

static const Command COMMANDS[] = {
    {"spell learn", "NAME SPELLS [--check]", CHANGES, DM_ONLY, run_learn, "M2",
     "Write spells, with commas between them, into a spellbook. With --check he rolls d100 for "
     "each, against the chance that his INT gives."},
    {"spell forget", "NAME SPELL", CHANGES, DM_ONLY, run_forget, "M2",
     "Strike a spell from a spellbook, and from the daily list."},
    {"spell prepare", "NAME SPELLS", CHANGES, OPEN_TO(OWN_CHARACTER), run_prepare, "M1",
     "Give the whole daily list, as in \"sleep x2, web\", or none. His first list counts as "
     "memorized."},
    {"spell memorize", "[NAMES]", CHANGES, DM_ONLY, run_memorize, "M4",
     "Have casters who have rested study what they lack, side by side. It moves the clock."},
};

const CommandGroup DAILY_SPELL_COMMANDS = {"Spellbooks and daily lists", LIST_OF(COMMANDS)};
