/* Text from a file that somebody else's program wrote. */
#ifndef LUCKBOOK_IO_DECODING_H
#define LUCKBOOK_IO_DECODING_H

#include <stdio.h>

#include "luckbook/base/error.h"

/* A stream that gives `source` as valid UTF-8, with no NUL and no byte-order mark. It ends early,
 * with the cause in `error`, at anything else. Closing it leaves `source` open. NULL on failure. */
FILE *decoding_open(FILE *source, const char *encoding, Error *error);

#endif
