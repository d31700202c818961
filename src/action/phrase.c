#include "luckbook/action/phrase.h"

/* Steps over a mark, if there is one. */
static bool take_mark(const char **at, Ink *tone)
{
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        if (**at == *ink_mark(ink)) {
            *tone = ink;
            ++*at;
            return true;
        }
    }
    return false;
}

Phrase phrase_of(Arena *arena, Ink tone, const char *inked)
{
    Phrase phrase = {0};
    for (const char *at = inked; at && *at;) {
        const char *start = at;
        Ink next = tone;
        size_t length = 0;
        while (*at && !take_mark(&at, &next)) {
            at++;
            length++;
        }
        if (length > 0)
            VEC_PUSH(arena, &phrase, (Span){arena_slice(arena, start, length), tone});
        tone = next;
    }
    return phrase;
}

Phrases phrases_of(Arena *arena, Words inked)
{
    Phrases phrases = {0};
    for (int i = 0; i < inked.count; i++)
        VEC_PUSH(arena, &phrases, phrase_of(arena, INK_PLAIN, inked.items[i]));
    return phrases;
}

const char *phrase_text(Arena *arena, Phrase phrase)
{
    Text text = {.arena = arena};
    for (int i = 0; i < phrase.count; i++)
        text_add(&text, "%s", phrase.items[i].text);
    return text_string(&text);
}
