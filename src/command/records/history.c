/* Looking back: sessions, statements, and the party as it once stood. */
#include <limits.h>
#include <string.h>
#include <strings.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/parse/holders.h"
#include "command/verbs.h"
#include "luckbook/base/limits.h"
#include "luckbook/view/statement.h"

#define SESSION_PREFIX "session:"

static bool read_session_end(Call *call, const char *text, EntryId *entry)
{
    int number = 0;
    Session session;
    if (!text_to_int(text, "The session", 1, LIMIT_NUMBER, &number, call->error) ||
        !book_session(call->book, call->arena, number, &session, call->error))
        return false;
    *entry = session.last;
    return true;
}

static bool read_moment(Call *call, const char *text, EntryId *entry)
{
    if (strncasecmp(text, SESSION_PREFIX, strlen(SESSION_PREFIX)) == 0)
        return read_session_end(call, text + strlen(SESSION_PREFIX), entry);
    int id = 0;
    if (!text_to_int(text, "--at", 1, INT_MAX, &id, &(Error){0}))
        return bad_input(call->error,
                         "--at takes an entry's number, or session:N for the end of a session, not "
                         "\"%s\".",
                         text_excerpt(call->arena, text));
    EntryId newest = 0;
    *entry = id;
    return newest_entry(call, &newest) &&
           (id <= newest ||
            bad_input(call->error,
                      "The ledger has no entry %d. `log` shows the entries with their numbers.",
                      id));
}

/* An `add` that ran again made him anew, so his name finds him where his id doesn't. */
static Character *former_self(Call *call, State *past, const Character *present)
{
    Character *same = state_character(past, present->id);
    for (int i = 0; i < past->characters.count && !same; i++)
        if (text_equal(past->characters.items[i]->key, present->key))
            same = past->characters.items[i];
    return same ? same : book_retired(call->book, past, present->key, call->error);
}

/* By the name that he has now or, failing that, by the one that he had then. */
static bool arg_former(Call *call, const char *key, State *past, Character **character)
{
    Character *present = NULL;
    Call trial = *call;
    trial.error = &(Error){0};
    if (!arg_anyone(&trial, key, &present) || !present) {
        call->state = past;
        return arg_any_holder(call, key, character);
    }
    *character = former_self(call, past, present);
    return *character || refuse(call->error, NULL,
                                "%s was not in play at entry %lld. `show --at %lld` lists who was.",
                                present->name, (long long)past->as_of, (long long)past->as_of);
}

bool run_show_past(Call *call)
{
    EntryId entry = 0;
    Character *character = NULL;
    if (!read_moment(call, arg(call, "--at"), &entry))
        return false;
    State *past = book_state_at(call->book, call->arena, entry, call->error);
    if (!past || !arg_former(call, "NAMES", past, &character))
        return false;
    print_past(call->output, call->arena, past, character);
    return true;
}

static bool run_session_list(Call *call)
{
    return print_sessions(call->output, call->book, call->state, call->error);
}

#define MEASURES "life|luck|hp|xp|gold|pp|ep|sp|cp"

static bool run_statement(Call *call)
{
    Character *character = NULL;
    int measure = 0;
    Statement statement;
    return arg_any_holder(call, "NAME", &character) && arg_choice(call, MEASURES, &measure) &&
           statement_open(&statement, call->arena, call->book, call->state, character,
                          (Measure)measure, call->error) &&
           print_statement(call->output, &statement, call->book, call->error);
}

static const Command COMMANDS[] = {
    {"session list", "", RECOUNTS, OPEN_TO(ANY_SEAT), run_session_list, NULL,
     "List the sessions, with their dates, game days, deaths, raisings and new levels."},
    {"statement", "NAME " MEASURES, RECOUNTS, OPEN_TO(ANY_SEAT), run_statement, NULL,
     "Show each change to a balance, like a bank's statement. A loss of Life says what would cure "
     "it, or what did."},
};

const CommandGroup HISTORY_COMMANDS = {"Looking back", LIST_OF(COMMANDS)};
