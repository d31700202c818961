/* The test of a search, which runs once for each entry of the ledger. */
#include <string.h>
#include <strings.h>

#include "database.h"

enum { NOT_ASCII = 0x80, CASE_BIT = 'a' - 'A' };

static bool holds_once_folded(const char *text, const char *wanted)
{
    Arena scratch = {0};
    bool found = strstr(text_fold(&scratch, text), wanted) != NULL;
    arena_free(&scratch);
    return found;
}

/* Nearly every text is ASCII but for its arrows, and so needs no table of Unicode. */
static bool holds(const char *text, const char *wanted)
{
    static const char ARROW[] = "→";
    unsigned first = (unsigned char)*wanted | CASE_BIT;
    for (const char *at = text; *at; at++) {
        unsigned byte = (unsigned char)*at;
        if (byte < NOT_ASCII && (byte | CASE_BIT) != first)
            continue;
        if (byte >= NOT_ASCII && strncmp(at, ARROW, strlen(ARROW)) != 0)
            return holds_once_folded(text, wanted);
        if ((byte | CASE_BIT) == first && strncasecmp(at, wanted, strlen(wanted)) == 0)
            return true;
        if (byte >= NOT_ASCII)
            at += strlen(ARROW) - 1;
    }
    return !*wanted;
}

void sql_holds(sqlite3_context *context, int count, sqlite3_value **values)
{
    const char *wanted = (const char *)sqlite3_value_text(values[0]);
    bool found = false;
    for (int i = 1; wanted && i < count && !found; i++) {
        const char *text = (const char *)sqlite3_value_text(values[i]);
        found = text && holds(text, wanted);
    }
    sqlite3_result_int(context, found);
}
