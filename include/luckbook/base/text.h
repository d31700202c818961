/* UTF-8 text: building it, comparing it and reading numbers from it. */
#ifndef LUCKBOOK_BASE_TEXT_H
#define LUCKBOOK_BASE_TEXT_H

#include <stdbool.h>

#include "luckbook/base/error.h"
#include "luckbook/base/list.h"

typedef VEC(const char *) Words;

/* A growing string: `Text text = {.arena = arena};` */
typedef struct {
    Arena *arena;
    char *bytes;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_bytes(Text *text, const char *bytes, size_t length);
/* As text_add, after `separator` unless the text is still empty. */
void text_join(Text *text, const char *separator, const char *format, ...) PRINTF_LIKE(3, 4);
/* Never NULL. */
const char *text_string(const Text *text);

/* "" for NULL. */
const char *text_or_empty(const char *text);
/* NULL equals only NULL. */
bool text_equal(const char *a, const char *b);
bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *ending);
/* A letter, a digit, or any byte of a character beyond ASCII. */
bool is_word_byte(char byte);
bool text_is_utf8(const char *text);
bool text_has_controls(const char *text);
int text_code_points(const char *text);
/* Replaces each byte that is not part of valid UTF-8 with '?'. */
void text_scrub(char *text);
/* Replaces no-break spaces, which come with whatever is pasted from a web page. */
void text_plain_spaces(char *text);
/* With one kind of line end, and a space for any other control character but the tab. */
const char *text_plain_lines(Arena *arena, const char *text);
const char *text_trim(Arena *arena, const char *text);
/* The start of a long text, ending in "…", for quoting in a message. */
const char *text_excerpt(Arena *arena, const char *text);
/* The form in which names compare: one letter case, one Unicode form. */
const char *text_fold(Arena *arena, const char *text);
/* The form of races, classes and uses: folded, with hyphens for spaces and underscores. */
const char *text_slug(Arena *arena, const char *text);
/* With its first letter in upper case, if that is an ASCII one. */
const char *text_capitalized(Arena *arena, const char *text);
/* "" for one, else "s". */
const char *plural(long long count);

/* A whole number from `least` to `most`; `what` names it in the message. */
bool text_to_int(const char *text, const char *what, int least, int most, int *value, Error *error);

/* The trimmed parts between separators, empty ones included. */
Words words_cut(Arena *arena, const char *text, char separator);
/* Splits a line as a shell would, with quotes, backslashes and # comments, but expands nothing. */
bool words_split(Arena *arena, const char *line, Words *words, Error *error);
/* Quoted if need be, so that words_split and a POSIX shell both read it back as one word. */
const char *word_quote(Arena *arena, const char *word);
const char *words_quote(Arena *arena, Words words);
const char *words_join(Arena *arena, Words words, const char *separator);
/* Its place, or -1. */
int words_index(Words words, const char *word);
/* Appends a copy of `word`, unless it is there already. */
void words_add_once(Arena *arena, Words *words, const char *word);
/* From a NULL-terminated array. */
Words words_from(Arena *arena, const char *const *array);
/* Their texts are copied too. */
Words words_copy(Arena *arena, Words words);
/* A copy, with `option` before any "--" or else at the end. */
Words words_with_option(Arena *arena, Words words, const char *option);
/* " Did you mean X?" for the candidate nearest to `typed`, or "" if none is near. */
const char *words_suggest(Arena *arena, Words candidates, const char *typed);
/* Finds `typed` among `choices` by its slug, or fails naming `what` and the choices. */
bool words_choose(Arena *arena, Words choices, const char *what, const char *typed, int *index,
                  Error *error);

#endif
