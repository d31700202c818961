/* A text file's lines, one at a time and in bounded memory. */
#ifndef LUCKBOOK_IO_LINE_H
#define LUCKBOOK_IO_LINE_H

#include <stdio.h>

#include "luckbook/base/limits.h"

typedef enum { LINE_WHOLE, LINE_NONE_LEFT, LINE_TOO_LONG, LINE_NOT_TEXT } LineRead;

/* A line ends at LF, CR LF or CR, which is left off. */
LineRead line_read(FILE *file, char line[LIMIT_LINE + 1]);
/* For jansson's json_dump_callback, with a FILE. JSON_ENSURE_ASCII escapes every control character
 * but DEL, and this escapes that. */
int line_add_json(const char *bytes, size_t length, void *file);

#endif
