/* Sessions of play, balances, and what single entries changed. */
#include "luckbook/book/history.h"
#include "luckbook/rules/sheet.h"
#include "veil.h"

const char *const MEASURE_WORDS[] = {"life", "luck", "hp", "xp", "gold",
                                     "pp",   "ep",   "sp", "cp", NULL};

FieldChanges book_changes(Book *book, Arena *arena, EntryId entry, Error *error)
{
    if (book->seat.kind != SEAT_DM || !store_begin(book->store, TO_READ, error))
        return (FieldChanges){0};
    FieldChanges changes = store_changes(book->store, arena, entry, error);
    return store_end(book->store, error) ? changes : (FieldChanges){0};
}

static void take_landmark(const Veil *veil, Sessions *sessions, const Entry *whole)
{
    Entry entry = *whole;
    bool seen = veil_entry(veil, &entry);
    const char *topic = seen ? entry.topic : NULL;
    if (whole->kind == ENTRY_SESSION_START)
        VEC_PUSH(veil->arena, sessions,
                 (Session){whole->session, topic, .open = true, .first = whole->id,
                           .started_at = whole->at, .start = whole->minute});
    Session *session = sessions->count > 0 ? &sessions->items[sessions->count - 1] : NULL;
    if (!session || session->number != whole->session || whole->kind == ENTRY_SESSION_START)
        return;
    if (whole->kind == ENTRY_SESSION_END) {
        session->summary = topic;
        session->open = false;
        session->last = whole->id;
        session->end = whole->minute;
    } else if (seen && !entry.about_npc && entry.kind == whole->kind &&
               !book_was_taken_back(veil->book, &entry, veil->error)) {
        VEC_PUSH(veil->arena, &session->headlines, (Headline){entry.kind, entry.text});
    }
}

static Sessions read_sessions(Book *book, Arena *arena, int from, int to, Error *error)
{
    Sessions sessions = {0};
    if (!store_begin(book->store, TO_READ, error))
        return sessions;
    Veil veil = veil_over(book, arena, error);
    Entries landmarks = store_landmarks(book->store, arena, from, to, error);
    for (int i = 0; i < landmarks.count; i++)
        take_landmark(&veil, &sessions, &landmarks.items[i]);
    Session *last = sessions.count > 0 ? &sessions.items[sessions.count - 1] : NULL;
    Entries newest = {0};
    if (last && last->open &&
        store_entries(book->store, arena, &(EntryFilter){0}, NEWEST, 1, &newest, error) &&
        newest.count > 0) {
        last->last = newest.items[0].id;
        last->end = newest.items[0].minute;
    }
    return store_end(book->store, error) ? sessions : (Sessions){0};
}

Sessions book_next_sessions(Book *book, Arena *arena, SessionCursor *cursor, Error *error)
{
    enum { STRETCH = 64 };
    cursor->finished = true;
    if (!store_begin(book->store, TO_READ, error))
        return (Sessions){0};
    Sessions sessions =
        read_sessions(book, arena, cursor->after + 1, cursor->after + STRETCH, error);
    cursor->after += STRETCH;
    bool more = cursor->after < store_last_session(book->store, error);
    cursor->finished = !store_end(book->store, error) || !more;
    return sessions;
}

/* Without the entries that it was made of, which are many times its size. */
static Session session_copy(Arena *arena, Session session)
{
    session.title = arena_text(arena, session.title);
    session.summary = arena_text(arena, session.summary);
    int count = session.headlines.capacity = session.headlines.count;
    Headline *headlines =
        arena_copy(arena, session.headlines.items, (size_t)count * sizeof(Headline));
    for (int i = 0; i < count; i++)
        headlines[i].text = arena_text(arena, headlines[i].text);
    session.headlines.items = headlines;
    return session;
}

Sessions book_sessions(Book *book, Arena *arena, Error *error)
{
    Sessions all = {0};
    for (SessionCursor cursor = {0}; !cursor.finished;) {
        Arena scratch = {0};
        Sessions some = book_next_sessions(book, &scratch, &cursor, error);
        for (int i = 0; i < some.count; i++)
            VEC_PUSH(arena, &all, session_copy(arena, some.items[i]));
        arena_free(&scratch);
    }
    return failed(error) ? (Sessions){0} : all;
}

bool book_session(Book *book, Arena *arena, int number, Session *session, Error *error)
{
    Sessions found = number > 0 ? read_sessions(book, arena, number, number, error) : (Sessions){0};
    if (found.count == 0)
        return bad_input(error,
                         "There is no session %d. `session list` shows those that there are.",
                         number) &&
               fails();
    *session = found.items[found.count - 1];
    return true;
}

int measure_of(const Character *character, Measure measure)
{
    const int values[MEASURE_COUNT] = {
        life_current(character),   character->luck.current,   character->hp.current,
        xp_total(character),       character->coins[COIN_GP], character->coins[COIN_PP],
        character->coins[COIN_EP], character->coins[COIN_SP], character->coins[COIN_CP]};
    return values[measure];
}

static Words fields_behind(Arena *arena, Measure measure)
{
    static const char *const FIELDS[] = {"life.earned", "luck", "hp", "classes", "gold",
                                         "pp",          "ep",   "sp", "cp"};
    Words fields = {0};
    VEC_PUSH(arena, &fields, FIELDS[measure]);
    for (Cause cause = 0; measure == MEASURE_LIFE && cause < CAUSE_COUNT; cause++)
        VEC_PUSH(arena, &fields, arena_printf(arena, "lost.%s", CAUSE_WORDS[cause]));
    return fields;
}

/* What the entry added to the Life that he has lost for each cause, as far as the seat may know. */
static bool measure_losses(const Veil *veil, Movement *movement, EntryId entry,
                           const Character *before, const Character *after)
{
    Harms was = untold_after(veil, after->id, entry - 1).harms;
    Harms is = untold_after(veil, after->id, entry).harms;
    bool moved = false;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        movement->lost[cause] = after->life.lost[cause] - before->life.lost[cause] -
                                (is.of[HARM_LIFE + cause] - was.of[HARM_LIFE + cause]);
        moved |= movement->lost[cause] != 0;
    }
    return moved;
}

/* Whoever struck the blow did it, though nobody typed --by. */
static void name_the_doer(Book *book, Arena *arena, Entry *entry, Error *error)
{
    bool suffered =
        entry->kind == ENTRY_DAMAGE || entry->kind == ENTRY_DRAIN || entry->kind == ENTRY_DEATH;
    if (suffered && !entry->by && !entry->undone && entry->object)
        entry->by = store_character_name(book->store, arena, entry->object, error);
}

static void read_movements(Book *book, State *state, const Entity *entity, MovementCursor *cursor,
                           Movements *movements, Error *error)
{
    enum { STRETCH = 256 };
    Arena *arena = state->arena;
    Veil veil = veil_over(book, arena, error);
    Words fields = fields_behind(arena, cursor->measure);
    for (int step = 0; step < STRETCH; step++) {
        const Character before = *(const Character *)entity->now;
        EntryId id = store_next_change(book->store, state, entity, fields, cursor->after, error);
        if (!id || (cursor->before && id >= cursor->before))
            return;
        cursor->after = id;
        Movement movement = {.balance = measure_of(entity->now, cursor->measure)};
        movement.change = movement.balance - measure_of(&before, cursor->measure);
        bool has_losses = cursor->measure == MEASURE_LIFE &&
                          measure_losses(&veil, &movement, id, &before, entity->now);
        Entries one;
        if ((movement.change == 0 && !has_losses) ||
            !store_entries(book->store, arena, &(EntryFilter){.after = id - 1}, OLDEST, 1, &one,
                           error) ||
            one.count == 0)
            continue;
        movement.entry = one.items[0];
        movement.stands = !movement.entry.undone && movement.entry.kind != ENTRY_UNDO &&
                          movement.entry.kind != ENTRY_REDO;
        if (!veil_entry(&veil, &movement.entry))
            movement.entry = unexplained(arena, &one.items[0], NULL);
        name_the_doer(book, arena, &movement.entry, error);
        VEC_PUSH(arena, movements, movement);
    }
    cursor->finished = false;
}

Movements book_movements(Book *book, Arena *arena, MovementCursor *cursor, Error *error)
{
    Movements movements = {0};
    cursor->finished = true;
    if (!store_begin(book->store, TO_READ, error))
        return movements;
    if (!store_any_change(book->store, cursor->character, fields_behind(arena, cursor->measure),
                          cursor->after, cursor->before, error)) {
        store_end(book->store, error);
        return movements;
    }
    State *present = state_new(arena);
    State *past = state_new(arena);
    past->as_of = cursor->after ? cursor->after : 1;
    const Entity *now = store_load_entity(book->store, present, cursor->character, error);
    const Entity *then = store_load_entity(book->store, past, cursor->character, error);
    if (now && then && entity_holder(now) &&
        (book->seat.kind == SEAT_DM || !((const Character *)now->now)->npc))
        read_movements(book, past, then, cursor, &movements, error);
    cursor->finished |= !store_end(book->store, error);
    return movements;
}
