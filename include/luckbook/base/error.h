/* A failure travels up as `false` and an Error; only the top prints it. */
#ifndef LUCKBOOK_BASE_ERROR_H
#define LUCKBOOK_BASE_ERROR_H

#include <stdbool.h>

#include "luckbook/base/arena.h"

/* The values are the program's exit codes. */
typedef enum { ERROR_NONE = 0, ERROR_REFUSED = 1, ERROR_INPUT = 2, ERROR_FILE = 3 } ErrorKind;

enum { ERROR_MESSAGE_SIZE = 2048 };

/* A zeroed Error means that all is well. The first failure stays and later ones are dropped, so
 * code may carry on after one and check once. */
typedef struct {
    ErrorKind kind;
    const char *rule;                 /* a static rule id such as "K5", or NULL */
    bool needs_yes;                   /* --yes would let the same command through */
    char message[ERROR_MESSAGE_SIZE]; /* always valid UTF-8 */
} Error;

void error_set(Error *error, ErrorKind kind, const char *rule, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Says where an earlier failure happened, in front of its message. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
void error_append(Error *error, const char *sentence);
/* What may be said of it to someone on another machine, who has no business with this one's files.
 */
const char *error_remote_message(const Error *error);
const char *error_kind_word(ErrorKind kind);

static inline bool failed(const Error *error)
{
    return error->kind != ERROR_NONE;
}

/* Each of these is an expression that is false, for `return refuse(...)`. */
#define refuse(error, rule, ...) (error_set(error, ERROR_REFUSED, rule, __VA_ARGS__), fails())
#define bad_input(error, ...) (error_set(error, ERROR_INPUT, NULL, __VA_ARGS__), fails())
#define bad_file(error, ...) (error_set(error, ERROR_FILE, NULL, __VA_ARGS__), fails())

static inline bool fails(void)
{
    return false;
}

#endif
