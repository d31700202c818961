/* Who is hidden, and whether the DM's own words name one of them. */
#include <ctype.h>
#include <string.h>

#include "luckbook/rules/combat.h"
#include "luckbook/store/withheld.h"
#include "veil.h"

bool sort_is_shown(const State *state, const char *sort)
{
    for (int i = 0; i < state->characters.count; i++)
        if (!state->characters.items[i]->hidden &&
            text_equal(sort_of(state->arena, state->characters.items[i]), sort))
            return true;
    return false;
}

const char *telltale_name(const State *state, const Character *hidden)
{
    const char *sort = sort_of(state->arena, hidden);
    return hidden->presence == PRESENCE_PRESENT && !sort_is_shown(state, sort) ? sort : hidden->key;
}

static void read_secrets(Book *book, Secrets *secrets, Error *error)
{
    Arena scratch = {0};
    secrets->any_hidden = store_any_hidden(book->store, error);
    bool in_play = secrets->any_hidden && store_any_hidden_in_play(book->store, error);
    const State *state = in_play ? store_load(book->store, &scratch, 0, error) : NULL;
    for (int i = 0; state && i < state->characters.count; i++) {
        const Character *one = state->characters.items[i];
        const char *name = one->hidden ? telltale_name(state, one) : one->key;
        if (!text_equal(name, one->key) && words_index(secrets->names, name) < 0)
            VEC_PUSH(&secrets->arena, &secrets->names, arena_text(&secrets->arena, name));
    }
    arena_free(&scratch);
}

Veil veil_over(Book *book, Arena *arena, Error *error)
{
    Veil veil = {arena, book->seat, .book = book, .error = error};
    if (book->seat.kind == SEAT_DM)
        return veil;
    Secrets *secrets = &book->secrets;
    uint64_t version = store_version(book->store, error);
    if (!version || version != secrets->version) {
        secrets_forget(secrets);
        read_secrets(book, secrets, error);
        secrets->version = failed(error) ? 0 : version;
    }
    traces_thin(secrets);
    veil.any_hidden = secrets->any_hidden;
    for (int i = 0; i < secrets->names.count; i++)
        VEC_PUSH(arena, &veil.names, arena_text(arena, secrets->names.items[i]));
    return veil;
}

/* What can't be looked up stays secret. */
bool is_hidden(const Veil *veil, EntityId character)
{
    return veil->any_hidden && character &&
           (store_is_hidden(veil->book->store, character, veil->error) || failed(veil->error));
}

/* "the wights" and "the wight's" name a wight, but "Wight 10" isn't Wight 1. */
static bool ends_name(const char *after)
{
    return !isalnum((unsigned char)after[*after == 's']);
}

static bool starts_name(const char *text, const char *at)
{
    return at == text || !isalnum((unsigned char)at[-1]);
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at && *word; at = strstr(at + 1, word))
        if (starts_name(text, at) && ends_name(at + strlen(word)))
            return true;
    return false;
}

/* It takes in one word after another, for as long as some key begins so. */
static bool begins_with_hidden_key(const Veil *veil, char *text)
{
    KeyMatch match = KEY_BEGUN;
    for (size_t length = 1; match == KEY_BEGUN && text[length - 1]; length++) {
        if (!ends_name(text + length))
            continue;
        char next = text[length];
        text[length] = '\0';
        match = store_match_key(veil->book->store, text, veil->error);
        text[length] = next;
    }
    return match == KEY_HIDDEN || failed(veil->error);
}

bool names_the_hidden(const Veil *veil, const char *text)
{
    if (!text || (veil->names.count == 0 && !veil->any_hidden))
        return false;
    char *folded = arena_text(veil->arena, text_fold(veil->arena, text));
    for (int i = 0; i < veil->names.count; i++)
        if (has_word(folded, veil->names.items[i]))
            return true;
    for (char *at = folded; veil->any_hidden && *at; at++)
        if (starts_name(folded, at) && begins_with_hidden_key(veil, at))
            return true;
    return false;
}
