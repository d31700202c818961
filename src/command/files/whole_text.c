#include "command/call.h"
#include "command/parse/arguments.h"
#include "files.h"
#include "luckbook/base/limits.h"
#include "luckbook/io/decoding.h"

const char *whole_text(Call *call, FILE *file)
{
    const char *encoding = arg_text(call, "--encoding");
    FILE *decoded = require_not_a_campaign(file, call->error)
                        ? decoding_open(file, encoding ? encoding : "UTF-8", call->error)
                        : NULL;
    if (!decoded)
        return NULL;
    Text text = {.arena = call->arena};
    char bytes[BUFSIZ];
    while (text.length <= LIMIT_PROSE_FILE && !feof(decoded) && !ferror(decoded))
        text_add_bytes(&text, bytes, fread(bytes, 1, sizeof bytes, decoded));
    fclose(decoded);
    if (text.length > LIMIT_PROSE_FILE)
        error_set(call->error, ERROR_INPUT, NULL, "The text is over %d MiB. Split it.",
                  LIMIT_PROSE_FILE / (1024 * 1024));
    return failed(call->error) ? NULL : text_string(&text);
}
