#include "luckbook/base/error.h"

#include <string.h>

#include "luckbook/base/text.h"
#include "unicode.h"

static void keep_message(Error *error, const char *message)
{
    size_t length = strlen(message);
    const char *ending = "";
    if (length >= sizeof error->message) {
        ending = ELLIPSIS;
        length = sizeof error->message - sizeof ELLIPSIS;
        for (int i = 1; i < LONGEST_CODE_POINT && is_continuation_byte(message[length]); i++)
            length--;
    }
    memcpy(error->message, message, length);
    memcpy(error->message + length, ending, strlen(ending) + 1);
    text_scrub(error->message);
}

void error_set(Error *error, ErrorKind kind, const char *rule, const char *format, ...)
{
    if (failed(error))
        return;
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    keep_message(error, arena_vprintf(&scratch, format, arguments));
    va_end(arguments);
    arena_free(&scratch);
    error->kind = kind;
    error->rule = rule;
}

void error_prefix(Error *error, const char *format, ...)
{
    Arena scratch = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *prefix = arena_vprintf(&scratch, format, arguments);
    va_end(arguments);
    keep_message(error, arena_printf(&scratch, "%s%s", prefix, error->message));
    arena_free(&scratch);
}

void error_append(Error *error, const char *sentence)
{
    Arena scratch = {0};
    keep_message(error, arena_printf(&scratch, "%s %s", error->message, sentence));
    arena_free(&scratch);
}

const char *error_remote_message(const Error *error)
{
    return error->kind != ERROR_FILE
               ? error->message
               : "Something is wrong with the campaign's file. Tell the DM, and look in the ledger "
                 "before you give a change again.";
}

const char *error_kind_word(ErrorKind kind)
{
    static const char *const words[] = {[ERROR_NONE] = "none",
                                        [ERROR_REFUSED] = "refused",
                                        [ERROR_INPUT] = "input",
                                        [ERROR_FILE] = "file"};
    return words[kind];
}
