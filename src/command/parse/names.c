/* From what was typed to who was meant: a whole name, the start of one, g3, g1-5 or party. */
#include <string.h>

#include "arguments.h"
#include "command/call.h"
#include "luckbook/base/limits.h"
#include "name_patterns.h"

enum { CANDIDATES_LISTED = 12 };

static Characters matching(Arena *arena, Characters among, const char *typed,
                           bool (*matches)(const char *key, const char *typed))
{
    Characters found = {0};
    for (int i = 0; i < among.count; i++)
        if (matches(among.items[i]->key, typed))
            VEC_PUSH(arena, &found, among.items[i]);
    return found;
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
    Characters found = matching(call->arena, known_in_play(call), key, text_equal);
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
    if (found.count > 0 || call->rerun || !*key)
        return found;
    found = matching(call->arena, among, key, matches_numbered);
    return found.count > 0 ? found : matching(call->arena, among, key, matches_start);
}

const Character *command_character(Arena *arena, const State *state, const char *typed)
{
    const char *key = text_fold(arena, text_trim(arena, typed));
    Characters found = matching(arena, state->characters, key, text_equal);
    if (found.count == 0)
        found = matching(arena, state->characters, key, matches_numbered);
    if (found.count == 0)
        found = matching(arena, state->characters, key, matches_start);
    return found.count == 1 ? found.items[0] : NULL;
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

static bool arg_one(Call *call, const char *key, Presence presence, Character **character)
{
    Argument *argument = argument_named(call->arguments, key);
    if (!argument->value)
        return true;
    if (strchr(argument->value, ','))
        return bad_input(call->error, "%s takes one name here, not a list. Give it once for each.",
                         call->command->name);
    if (!find(call, presence, argument->value, character))
        return false;
    argument->value = (*character)->name;
    return true;
}

bool arg_anyone(Call *call, const char *key, Character **character)
{
    return arg_one(call, key, PRESENCE_PRESENT, character);
}

bool arg_retired(Call *call, const char *key, Character **character)
{
    return arg_one(call, key, PRESENCE_RETIRED, character);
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
        if (candidates(call, known, key).count == 0) {
            retired = retired.count > 0 ? retired : lately_retired(call);
            if (candidates(call, retired, key).count > 0)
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

static bool arg_list(Call *call, const char *key, Skip skip, Characters *characters)
{
    Argument *argument = argument_named(call->arguments, key);
    if (!argument->value)
        return true;
    Words items = words_cut(call->arena, argument->value, ',');
    for (int i = 0; i < items.count; i++)
        if (!add_item(call, items.items[i], skip, characters))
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

bool arg_characters(Call *call, const char *key, Characters *characters)
{
    return arg_list(call, key, SKIP_RETIRED, characters);
}

bool arg_living(Call *call, const char *key, Characters *characters)
{
    return arg_list(call, key, SKIP_RETIRED_AND_DEAD, characters);
}
