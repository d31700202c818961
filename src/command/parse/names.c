/* From what was typed to who was meant: a whole name, the start of one, g3, g1-5 or party. */
#include <string.h>

#include "arguments.h"
#include "command/call.h"
#include "holders.h"
#include "luckbook/base/limits.h"
#include "luckbook/base/names.h"
#include "name_patterns.h"

enum { CANDIDATES_LISTED = 12 };

/* Those who fit best. `fit` says how badly they may, and is set to how well they do. */
static Characters best_fitting(Arena *arena, Characters among, const char *typed, NameMatch *fit)
{
    Characters found = {0};
    for (int i = 0; i < among.count && *typed; i++) {
        NameMatch match = name_match(arena, among.items[i]->key, typed);
        if (match > *fit || match == MATCH_NONE)
            continue;
        found.count = match < *fit ? 0 : found.count;
        *fit = match;
        VEC_PUSH(arena, &found, among.items[i]);
    }
    return found;
}

static Characters matching(Arena *arena, Characters among, const char *typed, NameMatch worst)
{
    return best_fitting(arena, among, typed, &worst);
}

static Words names_of(Arena *arena, Characters characters, int most)
{
    Words names = {0};
    for (int i = 0; i < characters.count && i < most; i++)
        VEC_PUSH(arena, &names, characters.items[i]->name);
    return names;
}

/* A change works on the whole state, but a seat's names are looked up only among those it knows. */
static Characters known_in_play(Call *call)
{
    Characters known = {0};
    for (int i = 0; i < call->state->characters.count; i++)
        if (book_knows(call->book, call->state->characters.items[i]))
            VEC_PUSH(call->arena, &known, call->state->characters.items[i]);
    return known;
}

/* A whole name wins, even a retired one: "Ghoul 1" must never come to mean Ghoul 10. */
static Characters whole_name(Call *call, const char *key)
{
    Characters found = matching(call->arena, known_in_play(call), key, MATCH_WHOLE);
    Character *retired =
        found.count == 0 ? book_retired(call->book, call->state, key, call->error) : NULL;
    if (retired)
        VEC_PUSH(call->arena, &found, retired);
    return found;
}

static Characters candidates(Call *call, Characters among, const char *key)
{
    Characters found = whole_name(call, key);
    /* The ledger has names in full, so a command that runs again can't drift to somebody else. */
    return found.count > 0 || call->rerun ? found : matching(call->arena, among, key, MATCH_NONE);
}

const Character *command_character(Arena *arena, const State *state, const char *typed)
{
    const char *key = text_fold(arena, text_trim(arena, typed));
    Characters found = matching(arena, state->characters, key, MATCH_NONE);
    return found.count == 1 ? found.items[0] : NULL;
}

bool require_distinct_name(Call *call, const Character *bearer, const char *name)
{
    const char *key = text_fold(call->arena, text_trim(call->arena, name));
    for (int i = 0; i < call->state->characters.count && !call->rerun; i++) {
        const Character *other = call->state->characters.items[i];
        if (other != bearer && name_match(call->arena, other->key, key) == MATCH_RETYPED)
            return bad_input(
                call->error,
                "The name %s is taken. Choose another, or rename or retire that one first.",
                other->name);
    }
    return true;
}

/* Those whom the last retirements took out of play, and who are still out of it. */
static Characters lately_retired(Call *call)
{
    Entries entries = {0};
    Characters retired = {0};
    book_entries(call->book, call->arena, &(EntryFilter){.kind = &(EntryKind){ENTRY_RETIRE}},
                 NEWEST, LIMIT_CHARACTERS, &entries, call->error);
    for (int i = 0; i < entries.count && !failed(call->error); i++) {
        Character *character =
            book_retired(call->book, call->state,
                         text_fold(call->arena, entries.items[i].character), call->error);
        if (character && !characters_include(retired, character))
            VEC_PUSH(call->arena, &retired, character);
    }
    return retired;
}

/* A character who has the name keeps it (G2). */
static bool names_stash(Call *call, const char *typed)
{
    const char *key = text_fold(call->arena, text_trim(call->arena, typed));
    return (text_equal(key, "stash") || text_equal(key, "the stash")) &&
           whole_name(call, key).count == 0;
}

/* A whole name is anybody's; a shortened one is looked for only where `presence` says. */
static bool find(Call *call, Presence presence, const char *typed, Character **character)
{
    Arena *arena = call->arena;
    bool retired = presence == PRESENCE_RETIRED;
    Characters among = retired ? lately_retired(call) : known_in_play(call);
    Characters found = candidates(call, among, text_fold(arena, text_trim(arena, typed)));
    if (found.count > 1)
        return bad_input(call->error, "\"%s\" could be %s%s. Type more of the name.", typed,
                         words_join(arena, names_of(arena, found, CANDIDATES_LISTED), " or "),
                         found.count > CANDIDATES_LISTED ? " or others" : "");
    if (found.count == 0 && names_stash(call, typed))
        return bad_input(call->error,
                         "The stash holds only coins and things. Name a character here.");
    if (found.count == 0) {
        const char *suggestion =
            words_suggest(arena, names_of(arena, among, LIMIT_CHARACTERS), typed);
        const char *list = retired ? " `log` shows who did." : " `show` lists who is.";
        return bad_input(call->error, "Nobody %s is called \"%s\".%s",
                         retired ? "who retired" : "in play", text_excerpt(arena, typed),
                         *suggestion ? suggestion : list);
    }
    *character = found.items[0];
    return !failed(call->error);
}

static bool require_in_play(Call *call, const Character *character)
{
    return character->presence == PRESENCE_PRESENT ||
           refuse(call->error, NULL,
                  "%s is retired. To bring that character back into play: recall %s.",
                  character->name, word_quote(call->arena, character->name));
}

bool arg_anyone(Call *call, const char *key, Character **character)
{
    Argument *argument = argument_named(call->arguments, key);
    if (!argument->value)
        return true;
    if (strchr(argument->value, ','))
        return bad_input(call->error, "%s takes one name here, not a list. Give it once for each.",
                         call->command->name);
    if (!find(call, PRESENCE_PRESENT, argument->value, character))
        return false;
    argument->value = (*character)->name;
    return true;
}

bool arg_character(Call *call, const char *key, Character **character)
{
    return !arg(call, key) ||
           (arg_anyone(call, key, character) && require_in_play(call, *character));
}

bool read_character(Call *call, const char *typed, Character **character)
{
    return find(call, PRESENCE_PRESENT, typed, character) && require_in_play(call, *character);
}

static void add_once(Call *call, Character *character, Characters *characters)
{
    if (!characters_include(*characters, character))
        VEC_PUSH(call->arena, characters, character);
}

static bool add_one(Call *call, const char *typed, Characters *characters)
{
    Character *character = NULL;
    if (!read_character(call, typed, &character))
        return false;
    add_once(call, character, characters);
    return true;
}

/* Ruling: the party is the living player characters. */
static bool add_party(Call *call, Characters *characters)
{
    for (int i = 0; i < call->state->characters.count; i++) {
        Character *character = call->state->characters.items[i];
        if (!character->npc && !character->dead)
            add_once(call, character, characters);
    }
    return characters->count > 0 ||
           refuse(
               call->error, NULL,
               "The party has nobody alive in it. Add a player character, or name who is meant.");
}

/* Whom a range passes over. Somebody who is named alone is left for the rule to refuse. */
typedef enum { SKIP_RETIRED, SKIP_RETIRED_AND_DEAD } Skip;

static bool add_range(Call *call, Range range, Skip skip, Characters *characters)
{
    if (!require_rising(range, call->error))
        return false;
    Characters known = known_in_play(call);
    Characters retired = {0};
    for (long number = range.first; number <= range.last; number++) {
        const char *key = arena_printf(call->arena, "%s%ld", range.stem, number);
        NameMatch fit = MATCH_NONE;
        best_fitting(call->arena, known, key, &fit);
        /* With Ghoul 3 retired, g1-5 must not reach for Big Goblin 3. */
        if (fit > MATCH_START) {
            retired = retired.count > 0 ? retired : lately_retired(call);
            if (matching(call->arena, retired, key, (NameMatch)(fit - 1)).count > 0)
                continue;
        }
        Character *character = NULL;
        if (!find(call, PRESENCE_PRESENT, key, &character))
            return false;
        if (character->presence == PRESENCE_PRESENT && !(character->dead && skip != SKIP_RETIRED))
            add_once(call, character, characters);
    }
    return !failed(call->error);
}

static bool add_item(Call *call, const char *item, Skip skip, Characters *characters)
{
    const char *key = text_fold(call->arena, item);
    Range range;
    if (text_equal(key, "party"))
        return add_party(call, characters);
    if (read_range(call->arena, key, &range) && whole_name(call, key).count == 0)
        return add_range(call, range, skip, characters);
    return add_one(call, item, characters);
}

static bool add_holder(Call *call, const char *item, Skip skip, Characters *holders)
{
    if (!names_stash(call, item))
        return add_item(call, item, skip, holders);
    add_once(call, &call->state->stash, holders);
    return true;
}

static bool arg_list(Call *call, const char *key, Skip skip,
                     bool (*add)(Call *call, const char *item, Skip skip, Characters *characters),
                     Characters *characters)
{
    Argument *argument = argument_named(call->arguments, key);
    if (!argument->value)
        return true;
    Words items = words_cut(call->arena, argument->value, ',');
    for (int i = 0; i < items.count; i++)
        if (!add(call, items.items[i], skip, characters))
            return false;
    if (characters->count == 0)
        return refuse(call->error, NULL, "Everyone in %s is %s. `show` lists who is left.",
                      text_excerpt(call->arena, argument->value),
                      skip == SKIP_RETIRED ? "retired" : "dead or retired");
    if (!text_equal(argument->value, "party"))
        argument->value =
            words_join(call->arena, names_of(call->arena, *characters, LIMIT_CHARACTERS), ",");
    return true;
}

/* A range passes over those who are in play. */
static bool add_retired(Call *call, const char *item, Characters *characters)
{
    const char *key = text_fold(call->arena, item);
    Character *character = NULL;
    Range range;
    if (!read_range(call->arena, key, &range) || whole_name(call, key).count > 0) {
        if (!find(call, PRESENCE_RETIRED, item, &character))
            return false;
        add_once(call, character, characters);
        return true;
    }
    Characters retired = lately_retired(call);
    for (long number = range.first; number <= range.last; number++) {
        key = arena_printf(call->arena, "%s%ld", range.stem, number);
        Characters found = candidates(call, retired, key);
        if (found.count == 0 && candidates(call, known_in_play(call), key).count > 0)
            continue;
        if (found.count != 1)
            return find(call, PRESENCE_RETIRED, key, &character);
        if (found.items[0]->presence == PRESENCE_RETIRED)
            add_once(call, found.items[0], characters);
    }
    return require_rising(range, call->error);
}

bool arg_retired(Call *call, const char *key, Characters *characters)
{
    Argument *argument = argument_named(call->arguments, key);
    Words items = words_cut(call->arena, argument->value, ',');
    for (int i = 0; i < items.count; i++)
        if (!add_retired(call, items.items[i], characters))
            return false;
    if (characters->count == 0)
        return refuse(call->error, NULL,
                      "Everyone in %s is in play. Only the retired can be recalled.",
                      text_excerpt(call->arena, argument->value));
    argument->value =
        words_join(call->arena, names_of(call->arena, *characters, characters->count), ",");
    return true;
}

bool arg_characters(Call *call, const char *key, Characters *characters)
{
    return arg_list(call, key, SKIP_RETIRED, add_item, characters);
}

bool arg_living(Call *call, const char *key, Characters *characters)
{
    return arg_list(call, key, SKIP_RETIRED_AND_DEAD, add_item, characters);
}

bool arg_holders(Call *call, const char *key, Characters *holders)
{
    return arg_list(call, key, SKIP_RETIRED, add_holder, holders);
}

bool arg_any_holder(Call *call, const char *key, Character **holder)
{
    if (!arg(call, key) || !names_stash(call, arg(call, key)))
        return arg_anyone(call, key, holder);
    *holder = &call->state->stash;
    argument_named(call->arguments, key)->value = (*holder)->name;
    return true;
}

bool arg_holder(Call *call, const char *key, Character **holder)
{
    return !arg(call, key) || (arg_any_holder(call, key, holder) &&
                               ((*holder)->id == ENTITY_STASH || require_in_play(call, *holder)));
}
