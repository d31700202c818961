/* Reading the state and the ledger, as the seat may see them. */
#include "veil.h"

State *session_state(Session *session, Arena *arena, Error *error)
{
    if (!store_begin(session->store, TO_READ, error))
        return NULL;
    State *state = store_load(session->store, arena, error);
    if (state && session->seat.kind != SEAT_DM)
        veil_state(state, session->seat);
    return store_end(session->store, error) ? state : NULL;
}

static void reverse(Entries *entries)
{
    for (int low = 0, high = entries->count - 1; low < high; low++, high--) {
        Entry other = entries->items[low];
        entries->items[low] = entries->items[high];
        entries->items[high] = other;
    }
}

/* What a seat can't see takes up none of the limit, and can't be found by what it really was. */
static void read_veiled(Session *session, Arena *arena, EntryFilter filter, LedgerEnd end,
                        int limit, Entries *entries, Error *error)
{
    enum { LEAST_STRETCH = 32 };
    const EntryKind *kind = filter.kind;
    if (kind && (*kind == ENTRY_UNEXPLAINED))
        filter.kind = NULL;
    Veil veil = veil_over(session, arena, error);
    for (bool more = true; more && entries->count < limit;) {
        int wanted = max_int(limit - entries->count, LEAST_STRETCH);
        Entries read;
        more = store_entries(session->store, arena, &filter, end, wanted, &read, error) &&
               read.count == wanted;
        for (int i = 0; i < read.count && entries->count < limit; i++) {
            Entry entry = read.items[end == OLDEST ? i : read.count - 1 - i];
            *(end == OLDEST ? &filter.after : &filter.before) = entry.id;
            if (veil_entry(&veil, &entry) && (!kind || entry.kind == *kind))
                VEC_PUSH(arena, entries, entry);
        }
    }
    if (end == NEWEST)
        reverse(entries);
}

bool session_entries(Session *session, Arena *arena, const EntryFilter *filter, LedgerEnd end,
                     int limit, Entries *entries, Error *error)
{
    *entries = (Entries){0};
    if (!store_begin(session->store, TO_READ, error))
        return false;
    if (session->seat.kind == SEAT_DM)
        store_entries(session->store, arena, filter, end, limit, entries, error);
    else
        read_veiled(session, arena, *filter, end, limit, entries, error);
    return store_end(session->store, error);
}

bool session_knows(const Session *session, const Character *character)
{
    return session->seat.kind == SEAT_DM || !character->hidden;
}

/* What is loaded is newer than the file while a change is under way, so it has the last word. */
Character *session_retired(Session *session, State *state, const char *key, Error *error)
{
    if (!store_begin(session->store, TO_READ, error))
        return NULL;
    EntityId id = store_find_retired(session->store, key, error);
    if (id)
        store_load_entity(session->store, state, id, error);
    if (!store_end(session->store, error))
        return NULL;
    for (int i = state->entities.count - 1; i >= 0; i--) {
        Character *character = state_character(state, state->entities.items[i].id);
        if (!character || character->presence != PRESENCE_RETIRED ||
            !text_equal(character->key, key) || !session_knows(session, character))
            continue;
        if (state->veiled)
            veil_character(state, character);
        return character;
    }
    return NULL;
}
