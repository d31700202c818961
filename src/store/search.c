/* The test of a search, which runs once for each entry of the ledger. */
#include <string.h>

#include "database.h"

enum { SHORT_TEXT = 512, NOT_ASCII = 0x80 };

/* As text_fold, for the texts that need no table of Unicode: all ASCII, but for arrows. */
static bool fold_quickly(const char *text, char folded[SHORT_TEXT])
{
    static const char ARROW[] = "→";
    for (int i = 0; i < SHORT_TEXT - (int)sizeof ARROW; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte >= NOT_ASCII) {
            if (strncmp(&text[i], ARROW, strlen(ARROW)) != 0)
                return false;
            memcpy(&folded[i], ARROW, sizeof ARROW);
            i += (int)strlen(ARROW) - 1;
            continue;
        }
        folded[i] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
        if (!byte)
            return true;
    }
    return false;
}

static bool holds(const char *text, const char *wanted)
{
    char folded[SHORT_TEXT];
    if (fold_quickly(text, folded))
        return strstr(folded, wanted) != NULL;
    Arena scratch = {0};
    bool found = strstr(text_fold(&scratch, text), wanted) != NULL;
    arena_free(&scratch);
    return found;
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
