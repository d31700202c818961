#include "luckbook/io/line.h"

LineRead line_read(FILE *file, char line[LIMIT_LINE + 1])
{
    size_t length = 0;
    int byte = getc_unlocked(file);
    if (byte == EOF)
        return LINE_NONE_LEFT;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getc_unlocked(file)) {
        if (byte == '\0')
            return LINE_NOT_TEXT;
        if (length == LIMIT_LINE)
            return LINE_TOO_LONG;
        line[length++] = (char)byte;
    }
    line[length] = '\0';
    if (byte == '\r' && (byte = getc_unlocked(file)) != '\n')
        ungetc(byte, file);
    return LINE_WHOLE;
}

int line_add_json(const char *bytes, size_t length, void *file)
{
    for (size_t i = 0; i < length; i++)
        if (bytes[i] == '\x7F')
            fputs("\\u007F", file);
        else
            putc_unlocked(bytes[i], file);
    return 0;
}
