/* Arguments that name characters: one, a list, g1-5, party or the stash. */
#include <string.h>

#include "arguments.h"
#include "command/call.h"
#include "holders.h"
#include "luckbook/base/limits.h"
#include "luckbook/view/fight.h"
#include "name_patterns.h"
#include "name_search.h"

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
    if (!find_by_name(call, PRESENCE_PRESENT, argument->value, character))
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
    return find_by_name(call, PRESENCE_PRESENT, typed, character) &&
           require_in_play(call, *character);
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
        best_fitting_names(call->arena, known, key, &fit);
        /* With Ghoul 3 retired, g1-5 must not reach for Big Goblin 3. */
        if (fit > MATCH_START) {
            retired = retired.count > 0 ? retired : lately_retired(call);
            if (matching_names(call->arena, retired, key, (NameMatch)(fit - 1)).count > 0)
                continue;
        }
        Character *character = NULL;
        if (!find_by_name(call, PRESENCE_PRESENT, key, &character))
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
    if (read_range(call->arena, key, &range) && of_whole_name(call, key).count == 0)
        return add_range(call, range, skip, characters);
    return add_one(call, item, characters);
}

/* Orc, or orcs, is every numbered orc, unless somebody has that very name. */
static bool add_group(Call *call, const char *item, Skip skip, Characters *characters)
{
    const char *key = text_fold(call->arena, item);
    Characters known = of_whole_name(call, key).count == 0 ? known_in_play(call) : (Characters){0};
    bool found = false;
    for (int i = 0; i < known.count; i++) {
        Character *member = known.items[i];
        const char *sort = text_fold(call->arena, view_sort_name(call->arena, member));
        if (!member->npc ||
            !(text_equal(key, sort) || text_equal(key, arena_printf(call->arena, "%ss", sort))))
            continue;
        found = true;
        if (!member->dead || skip == SKIP_RETIRED)
            add_once(call, member, characters);
    }
    return found || add_item(call, item, skip, characters);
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
        argument->value = words_join(
            call->arena, names_of_first(call->arena, *characters, LIMIT_CHARACTERS), ",");
    return true;
}

/* A range passes over those who are in play. */
static bool add_retired(Call *call, const char *item, Characters *characters)
{
    const char *key = text_fold(call->arena, item);
    Character *character = NULL;
    Range range;
    if (!read_range(call->arena, key, &range) || of_whole_name(call, key).count > 0) {
        if (!find_by_name(call, PRESENCE_RETIRED, item, &character))
            return false;
        add_once(call, character, characters);
        return true;
    }
    Characters retired = lately_retired(call);
    for (long number = range.first; number <= range.last; number++) {
        key = arena_printf(call->arena, "%s%ld", range.stem, number);
        Characters found = name_candidates(call, retired, key);
        if (found.count == 0 && name_candidates(call, known_in_play(call), key).count > 0)
            continue;
        if (found.count != 1)
            return find_by_name(call, PRESENCE_RETIRED, key, &character);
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
        words_join(call->arena, names_of_first(call->arena, *characters, characters->count), ",");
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

bool arg_groups(Call *call, const char *key, Characters *characters)
{
    return arg_list(call, key, SKIP_RETIRED_AND_DEAD, add_group, characters);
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
