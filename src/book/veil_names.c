/* Who is hidden, and whether the DM's own words name one of them. */
#include <ctype.h>
#include <string.h>

#include "luckbook/rules/combat.h"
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

Veil veil_over(Book *book, Arena *arena, Error *error)
{
    Veil veil = {arena, book->seat, .book = book, .traces = arena_alloc(arena, sizeof(Traces)),
                 .error = error};
    veil.traces->arena = arena;
    if (book->seat.kind != SEAT_DM)
        veil.hidden = store_hidden(book->store, arena, error);
    const State *state = veil.hidden.count > 0 ? store_load(book->store, arena, 0, error) : NULL;
    for (int i = 0; state && i < veil.hidden.count; i++)
        VEC_PUSH(arena, &veil.names, telltale_name(state, veil.hidden.items[i]));
    return veil;
}

/* "the wights" and "the wight's" name a wight, but "Wight 10" isn't Wight 1. */
static bool has_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at && *word; at = strstr(at + 1, word)) {
        const char *after = at + strlen(word);
        after += *after == 's';
        if ((at == text || !isalnum((unsigned char)at[-1])) && !isalnum((unsigned char)*after))
            return true;
    }
    return false;
}

bool names_the_hidden(const Veil *veil, const char *text)
{
    if (!text || veil->names.count == 0)
        return false;
    const char *folded = text_fold(veil->arena, text);
    for (int i = 0; i < veil->names.count; i++)
        if (has_word(folded, veil->names.items[i]))
            return true;
    return false;
}
