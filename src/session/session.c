/* Opening a campaign, making one, and taking a seat at it. */
#include "turn.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "luckbook/rules.h"

static Session *session_on(Store *store)
{
    if (!store)
        return NULL;
    Session *session = calloc(1, sizeof *session);
    if (!session)
        out_of_memory();
    session->store = store;
    return session;
}

Session *session_open(const char *path, Error *error)
{
    return session_on(store_open(path, error));
}

void session_close(Session *session)
{
    if (!session)
        return;
    store_close(session->store);
    arena_free(&session->arena);
    arena_free(&session->seat_arena);
    free(session);
}

static bool write_first_entry(Session *session, const NewCampaign *campaign, Error *error)
{
    session->state = state_new(&session->arena);
    Turn turn = {session, FOR_REAL, error, .first = 1};
    Play play = turn_play(&turn);
    return begin_campaign(&play, campaign->name, campaign->luck) &&
           turn_append(&turn, (CommandRow){.words = "init", .role = ROLE_ASIDE}, &play);
}

bool session_create(const char *path, const NewCampaign *campaign, Furnish furnish, Error *error)
{
    uint64_t seed = campaign->seed;
    if (!campaign->seeded && getentropy(&seed, sizeof seed) != 0)
        return bad_file(error, "The system gave no random seed: %s. Give one with --seed.",
                        strerror(errno));
    Session *session = session_on(store_create(path, seed, error));
    if (!session)
        return false;
    session->backdated = campaign->at;
    if (write_first_entry(session, campaign, error) && furnish)
        furnish(session, error);
    store_end(session->store, error);
    session_close(session);
    return !failed(error);
}

const char *session_path(const Session *session)
{
    return store_path(session->store);
}

bool session_changed_elsewhere(Session *session)
{
    return store_changed_elsewhere(session->store);
}

void session_take_seat(Session *session, Seat seat)
{
    seat.name = seat.name ? arena_text(&session->seat_arena, seat.name) : NULL;
    session->seat = seat;
}

Seat session_seat(const Session *session)
{
    return session->seat;
}

void session_backdate(Session *session, int64_t at)
{
    session->backdated = at;
}

int session_highest_number(Session *session, const char *key, Error *error)
{
    if (!store_begin(session->store, TO_READ, error))
        return 0;
    int highest = store_highest_number(session->store, key, error);
    return store_end(session->store, error) ? highest : 0;
}

bool session_verify(Session *session, LedgerCounts *counts, Error *error)
{
    if (!store_begin(session->store, TO_READ, error))
        return false;
    store_verify(session->store, counts, error);
    return store_end(session->store, error);
}
