/* Text as books print it, and as phones and word processors leave it. */
#ifndef LUCKBOOK_BASE_TYPING_H
#define LUCKBOOK_BASE_TYPING_H

#include "luckbook/base/text.h"

/* With the keyboard's dash, apostrophe, quote and space for each of their lookalikes. */
const char *text_plain(Arena *arena, const char *text);
/* Folded and plain, for a text with numbers in it. Folding alone would make 11/2 of 1½. */
const char *text_fold_figures(Arena *arena, const char *text);
/* Such as ½. */
bool text_has_fraction_sign(const char *text);
/* Without the commas that group a number's digits in threes: 18,500. */
const char *text_ungrouped(Arena *arena, const char *text);
/* A folded text, plain and without accents. Marks that are letters, as vowel signs are, stay. */
const char *text_unaccented(Arena *arena, const char *folded);

typedef enum { JOINED_HASH_IS_COMMENT, JOINED_HASH_IS_TEXT } JoinedHash;

typedef struct {
    Words words;
    Words sources;       /* each word with its quoting */
    const char *comment; /* from its #; empty if there is none */
} SplitLine;

/* As words_split, for a line that a person wrote. An apostrophe or an inch mark is text, a no-break
 * space is a space, and `hash` says what a word such as #3 is. */
bool words_split_written(Arena *arena, const char *line, JoinedHash hash, SplitLine *parts,
                         Error *error);
/* The same, for a prompt, where a comment starts only at a # that stands alone. */
bool words_split_typed(Arena *arena, const char *line, Words *words, Error *error);

#endif
