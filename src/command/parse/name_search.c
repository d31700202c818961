/* Whom one typed name means: a whole name, the start of one, or g3. */
#include "name_search.h"
#include "arguments.h"
#include "command/call.h"
#include "luckbook/base/limits.h"

enum { CANDIDATES_LISTED = 12 };

Characters best_fitting_names(Arena *arena, Characters among, const char *typed, NameMatch *fit)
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

Characters matching_names(Arena *arena, Characters among, const char *typed, NameMatch worst)
{
    return best_fitting_names(arena, among, typed, &worst);
}

Words names_of_first(Arena *arena, Characters characters, int most)
{
    Words names = {0};
    for (int i = 0; i < characters.count && i < most; i++)
        VEC_PUSH(arena, &names, characters.items[i]->name);
    return names;
}

Characters known_in_play(Call *call)
{
    Characters known = {0};
    for (int i = 0; i < call->state->characters.count; i++)
        if (book_knows(call->book, call->state->characters.items[i]))
            VEC_PUSH(call->arena, &known, call->state->characters.items[i]);
    return known;
}

Characters of_whole_name(Call *call, const char *key)
{
    Characters found = matching_names(call->arena, known_in_play(call), key, MATCH_WHOLE);
    Character *retired =
        found.count == 0 ? book_retired(call->book, call->state, key, call->error) : NULL;
    if (retired)
        VEC_PUSH(call->arena, &found, retired);
    return found;
}

Characters name_candidates(Call *call, Characters among, const char *key)
{
    Characters found = of_whole_name(call, key);
    /* The ledger has names in full, so a command that runs again can't drift to somebody else. */
    return found.count > 0 || call->rerun ? found
                                          : matching_names(call->arena, among, key, MATCH_NONE);
}

const Character *command_character(Arena *arena, const State *state, const char *typed)
{
    const char *key = text_fold(arena, text_trim(arena, typed));
    Characters found = matching_names(arena, state->characters, key, MATCH_NONE);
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

Characters lately_retired(Call *call)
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

bool names_stash(Call *call, const char *typed)
{
    const char *key = text_fold(call->arena, text_trim(call->arena, typed));
    return (text_equal(key, "stash") || text_equal(key, "the stash")) &&
           of_whole_name(call, key).count == 0;
}

bool find_by_name(Call *call, Presence presence, const char *typed, Character **character)
{
    Arena *arena = call->arena;
    bool retired = presence == PRESENCE_RETIRED;
    Characters among = retired ? lately_retired(call) : known_in_play(call);
    Characters found = name_candidates(call, among, text_fold(arena, text_trim(arena, typed)));
    if (found.count > 1)
        return bad_input(call->error, "\"%s\" could be %s%s. Type more of the name.", typed,
                         words_join(arena, names_of_first(arena, found, CANDIDATES_LISTED), " or "),
                         found.count > CANDIDATES_LISTED ? " or others" : "");
    if (found.count == 0 && names_stash(call, typed))
        return bad_input(call->error,
                         "The stash holds only coins and things. Name a character here.");
    if (found.count == 0) {
        const char *suggestion =
            words_suggest(arena, names_of_first(arena, among, LIMIT_CHARACTERS), typed);
        const char *list = retired ? " `log` shows who did." : " `show` lists who is.";
        return bad_input(call->error, "Nobody %s is called \"%s\".%s",
                         retired ? "who retired" : "in play", text_excerpt(arena, typed),
                         *suggestion ? suggestion : list);
    }
    *character = found.items[0];
    return !failed(call->error);
}
