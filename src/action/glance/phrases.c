/* Texts as a glance gives them. */
#include "glance.h"

const char *tone_word(Ink tone)
{
    static const char *const WORDS[INK_COUNT] = {
        [INK_PLAIN] = "plain", [INK_STRONG] = "strong", [INK_DIM] = "dim",
        [INK_GOOD] = "good",   [INK_WARN] = "warn",     [INK_BAD] = "bad",
        [INK_LIFE] = "life",   [INK_LUCK] = "luck",     [INK_TITLE] = "title",
    };
    return WORDS[tone];
}

static json_t *phrase_json(Phrase phrase)
{
    json_t *spans = json_array();
    for (int i = 0; i < phrase.count; i++)
        json_array_append_new(spans, json_pack("{ss ss}", "text", phrase.items[i].text, "tone",
                                               tone_word(phrase.items[i].tone)));
    return spans;
}

json_t *inked_json(Arena *arena, const char *inked)
{
    return phrase_json(phrase_of(arena, INK_PLAIN, inked));
}

json_t *phrases_json(Phrases phrases)
{
    json_t *array = json_array();
    for (int i = 0; i < phrases.count; i++)
        json_array_append_new(array, phrase_json(phrases.items[i]));
    return array;
}

json_t *words_json(Words words)
{
    json_t *array = json_array();
    for (int i = 0; i < words.count; i++)
        json_array_append_new(array, json_string(words.items[i]));
    return array;
}
