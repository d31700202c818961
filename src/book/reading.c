/* Reading the state and the ledger, as the seat may see them. */
#include <string.h>

#include "luckbook/book/history.h"
#include "luckbook/model/paper.h"
#include "luckbook/store/withheld.h"
#include "veil.h"

/* Whoever is hidden now is hidden in the past too. */
static void hide_the_hidden(const Veil *veil, State *state)
{
    for (int i = 0; i < state->entities.count; i++) {
        const Entity *entity = &state->entities.items[i];
        if (entity->shape == &CHARACTER_SHAPE && is_hidden(veil, entity->id))
            ((Character *)entity->now)->hidden = true;
    }
}

static bool is_unsaid(Book *book, const Veil *veil, const State *past, EntityId entity,
                      const char *field, const char *text, Error *error)
{
    return text && (names_the_hidden(veil, text) ||
                    !store_text_stands(book->store, entity, field, text, past->as_of, error));
}

/* What the ledger keeps from a seat today, the past must keep too: the NPCs and the words that the
 * DM took back, and words that name somebody who has been hidden since. */
static void hide_the_unsaid(Book *book, const Veil *veil, State *past, Error *error)
{
    if (is_unsaid(book, veil, past, ENTITY_CAMPAIGN, "session.title", past->campaign.session_title,
                  error))
        past->campaign.session_title = NULL;
    for (int i = 0; i < past->characters.count; i++) {
        Character *one = past->characters.items[i];
        one->hidden |= one->npc && !store_text_stands(book->store, one->id, "name", one->name,
                                                      past->as_of, error);
        for (int f = 0; f < CHARACTER_SHAPE.fields.count; f++) {
            const Field *field = &CHARACTER_SHAPE.fields.items[f];
            if (field_tells_story(field))
                *field_secrecy(field, one) |= is_unsaid(book, veil, past, one->id, field->name,
                                                        field_text(field, one), error);
        }
    }
}

typedef State *Loader(Store *store, Arena *arena, EntryId as_of, Error *error);

static State *read_state(Book *book, Arena *arena, Loader *load, EntryId entry, Error *error)
{
    if (!store_begin(book->store, TO_READ, error))
        return NULL;
    State *state = load(book->store, arena, entry, error);
    if (state && book->seat.kind != SEAT_DM) {
        Veil veil = veil_over(book, arena, error);
        hide_the_hidden(&veil, state);
        if (entry)
            hide_the_unsaid(book, &veil, state, error);
        veil_causes(&veil, state);
        veil_state(state, book->seat);
    }
    return store_end(book->store, error) ? state : NULL;
}

State *book_state_at(Book *book, Arena *arena, EntryId entry, Error *error)
{
    return read_state(book, arena, store_load, entry, error);
}

State *book_characters_at(Book *book, Arena *arena, EntryId entry, Error *error)
{
    return read_state(book, arena, book->seat.kind == SEAT_DM ? store_load : store_load_unhidden,
                      entry, error);
}

State *book_state(Book *book, Arena *arena, Error *error)
{
    return book_state_at(book, arena, 0, error);
}

bool book_load_library(Book *book, State *state, const Shape *shape, const char *key, Error *error)
{
    if (state->veiled && kind_of(shape)->showing == KEPT_FROM_SEATS)
        return true;
    if (!store_begin(book->store, TO_READ, error))
        return false;
    store_load_library(book->store, state, shape, key, error);
    return store_end(book->store, error);
}

const State *book_with_library(Book *book, Arena *arena, const State *state, const Shape *shape)
{
    State moved = *state;
    moved.arena = arena;
    State *copy = state_copy(&moved);
    book_load_library(book, copy, shape, NULL, &(Error){0});
    return copy;
}

static void reverse(Entries *entries)
{
    for (int low = 0, high = entries->count - 1; low < high; low++, high--) {
        Entry other = entries->items[low];
        entries->items[low] = entries->items[high];
        entries->items[high] = other;
    }
}

static bool holds(Arena *arena, const char *text, const char *folded)
{
    return text && strstr(text_fold(arena, text), folded);
}

static bool is_wanted(Arena *arena, const Entry *entry, const EntryFilter *filter)
{
    const char *search = filter->search;
    return (!filter->kind || entry->kind == *filter->kind) &&
           (!search || holds(arena, entry->text, search) || holds(arena, entry->delta, search) ||
            holds(arena, entry->note, search) || holds(arena, entry->by, search));
}

/* It is read again into the caller's arena, so that all that was passed over can be freed. */
static void keep_entry(Book *book, const Veil *veil, Arena *arena, EntryId id, Entries *entries,
                       Error *error)
{
    Entries one;
    Veil own = *veil;
    own.arena = arena;
    if (store_entries(book->store, arena, &(EntryFilter){.after = id - 1}, OLDEST, 1, &one,
                      error) &&
        one.count > 0 && veil_entry(&own, &one.items[0]))
        VEC_PUSH(arena, entries, one.items[0]);
}

/* The veil comes first, so what a seat can't see takes up none of the limit, and can't be found by
 * what it really was. */
static void sift(Book *book, Arena *arena, EntryFilter wanted, LedgerEnd end, int limit,
                 Entries *entries, Error *error)
{
    enum { STRETCH = 64 };
    wanted.search = wanted.search ? text_fold(arena, wanted.search) : NULL;
    EntryFilter stored = wanted;
    stored.search = NULL;
    /* The veil gives these kinds to entries that are stored as others. */
    if (wanted.kind && (*wanted.kind == ENTRY_UNEXPLAINED || *wanted.kind == ENTRY_ADD))
        stored.kind = NULL;
    Veil veil = veil_over(book, arena, error);
    for (bool more = true; more && entries->count < limit;) {
        Arena scratch = {0};
        Entries read;
        veil.arena = &scratch;
        more = store_entries(book->store, &scratch, &stored, end, STRETCH, &read, error) &&
               read.count == STRETCH;
        for (int i = 0; i < read.count && entries->count < limit; i++) {
            Entry entry = read.items[end == OLDEST ? i : read.count - 1 - i];
            *(end == OLDEST ? &stored.after : &stored.before) = entry.id;
            if (veil_entry(&veil, &entry) && is_wanted(&scratch, &entry, &wanted))
                keep_entry(book, &veil, arena, entry.id, entries, error);
        }
        arena_free(&scratch);
    }
    if (end == NEWEST)
        reverse(entries);
}

bool book_entries(Book *book, Arena *arena, const EntryFilter *filter, LedgerEnd end, int limit,
                  Entries *entries, Error *error)
{
    *entries = (Entries){0};
    if (!store_begin(book->store, TO_READ, error))
        return false;
    if (book->seat.kind == SEAT_DM)
        store_entries(book->store, arena, filter, end, limit, entries, error);
    else
        sift(book, arena, *filter, end, limit, entries, error);
    return store_end(book->store, error);
}

const Entry *walk_next(EntryWalk *walk, Error *error)
{
    enum { STRETCH = 256 };
    if (walk->given == STRETCH || walk->stretch.count == 0) {
        arena_free(&walk->arena);
        walk->given = 0;
        book_entries(walk->book, &walk->arena, &walk->filter, OLDEST, STRETCH, &walk->stretch,
                     error);
    }
    if (failed(error) || walk->given == walk->stretch.count)
        return NULL;
    const Entry *entry = &walk->stretch.items[walk->given++];
    walk->filter.after = entry->id;
    return entry;
}

void walk_end(EntryWalk *walk)
{
    arena_free(&walk->arena);
}

bool book_knows(const Book *book, const Character *character)
{
    return book->seat.kind == SEAT_DM || !character->hidden;
}

/* What is loaded is newer than the file while a change is under way, so it has the last word. */
Character *book_retired(Book *book, State *state, const char *key, Error *error)
{
    if (!store_begin(book->store, TO_READ, error))
        return NULL;
    EntityId id = store_find_retired(book->store, key, error);
    bool is_new = id && !state_entity(state, id);
    const Entity *loaded = id ? store_load_entity(book->store, state, id, error) : NULL;
    if (loaded && state->veiled) {
        Veil veil = veil_over(book, state->arena, error);
        hide_the_hidden(&veil, state);
        if (is_new)
            veil_causes_of(&veil, state, loaded->now);
    }
    if (!store_end(book->store, error))
        return NULL;
    for (int i = state->entities.count - 1; i >= 0; i--) {
        Character *character = state_character(state, state->entities.items[i].id);
        if (!character || character->presence != PRESENCE_RETIRED ||
            !text_equal(character->key, key) || !book_knows(book, character))
            continue;
        if (state->veiled)
            veil_character(state, character);
        return character;
    }
    return NULL;
}
