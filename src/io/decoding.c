#include "luckbook/io/decoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/io/system.h"

typedef struct {
    Reader reader;
    FILE *source;
    const char *encoding;
    iconv_t converter;
    Error *error;
    char raw[BUFSIZ];
    size_t waiting; /* bytes of `raw` that aren't converted yet */
    char text[BUFSIZ];
    size_t given, length; /* of `text` */
    bool begun;
    long long line;
} Decoder;

static ssize_t not_text(const Decoder *decoder)
{
    error_set(decoder->error, ERROR_INPUT, NULL,
              "Line %lld is not %s text. Save the file as CSV in UTF-8, or say what it is with "
              "--encoding, such as --encoding windows-1252 or --encoding utf-16.",
              decoder->line, decoder->encoding);
    return -1;
}

static size_t without_byte_order_mark(char *text, size_t length)
{
    static const char MARK[] = {'\xEF', '\xBB', '\xBF'};
    if (length < sizeof MARK || memcmp(text, MARK, sizeof MARK) != 0)
        return length;
    memmove(text, text + sizeof MARK, length - sizeof MARK);
    return length - sizeof MARK;
}

static ssize_t decode(Decoder *decoder)
{
    char *text = decoder->text;
    size_t size = sizeof decoder->text;
    decoder->waiting += fread(decoder->raw + decoder->waiting, 1,
                              sizeof decoder->raw - decoder->waiting, decoder->source);
    if (ferror(decoder->source)) {
        error_set(decoder->error, ERROR_INPUT, NULL, "The file can't be read: %s. Check the path.",
                  strerror(errno));
        return -1;
    }
    char *from = decoder->raw;
    char *to = text;
    /* It stops before a fault, so the next call meets that first and makes no headway. */
    iconv(decoder->converter, &from, &decoder->waiting, &to, &size);
    /* Some encodings hold a letter back, in case an accent follows it. */
    if (decoder->waiting == 0 && feof(decoder->source))
        iconv(decoder->converter, NULL, NULL, &to, &size);
    memmove(decoder->raw, from, decoder->waiting);
    size_t length = (size_t)(to - text);
    if (length == 0 && decoder->waiting > 0)
        return not_text(decoder);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\0')
            return not_text(decoder);
        decoder->line += text[i] == '\n';
    }
    if (!decoder->begun)
        length = without_byte_order_mark(text, length);
    decoder->begun = true;
    return (ssize_t)length;
}

/* A C library may ask for less than a whole letter. */
static ssize_t give(void *cookie, char *bytes, size_t size)
{
    Decoder *decoder = cookie;
    if (decoder->given == decoder->length) {
        ssize_t length = decode(decoder);
        if (length <= 0)
            return length;
        decoder->given = 0;
        decoder->length = (size_t)length;
    }
    if (size > decoder->length - decoder->given)
        size = decoder->length - decoder->given;
    memcpy(bytes, decoder->text + decoder->given, size);
    decoder->given += size;
    return (ssize_t)size;
}

static int release(void *cookie)
{
    Decoder *decoder = cookie;
    iconv_close(decoder->converter);
    free(decoder);
    return 0;
}

FILE *decoding_open(FILE *source, const char *encoding, Error *error)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        error_set(error, ERROR_INPUT, NULL,
                  "There is no encoding \"%.64s\". `iconv -l` lists them, such as windows-1252.",
                  encoding);
        return NULL;
    }
    Decoder *decoder = malloc(sizeof *decoder);
    if (!decoder)
        out_of_memory();
    *decoder = (Decoder){{give, release}, source, encoding, converter, error, .line = 1};
    FILE *stream = system_stream_of(&decoder->reader);
    if (!stream)
        out_of_memory();
    return stream;
}
