/* Text with emphasis, for any front end: plain UTF-8 in spans, each with the role of its colour. */
#ifndef LUCKBOOK_ACTION_PHRASE_H
#define LUCKBOOK_ACTION_PHRASE_H

#include "luckbook/base/ink.h"

typedef struct {
    const char *text;
    Ink tone;
} Span;

typedef VEC(Span) Phrase;
typedef VEC(Phrase) Phrases;

/* From a view's inked text, which starts in that tone. NULL gives a phrase with no spans. */
Phrase phrase_of(Arena *arena, Ink tone, const char *inked);
Phrases phrases_of(Arena *arena, Words inked);
/* Without its emphasis. */
const char *phrase_text(Arena *arena, Phrase phrase);

#endif
