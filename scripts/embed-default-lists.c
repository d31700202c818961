/* Prints the lists of the default tables as a campaign stores them, for src/store/decode.c. */
#include <stdio.h>
#include <stdlib.h>

#include "store/database.h"

int main(void)
{
    Arena arena = {0};
    for (int i = 0; i < TABLES_SHAPE.fields.count; i++) {
        const Field *field = &TABLES_SHAPE.fields.items[i];
        if (field->type != FIELD_LIST)
            continue;
        printf("{%d, (const unsigned char[]){", i);
        for (const char *at = field_encode(&arena, field, &DEFAULT_TABLES, true).text; *at; at++)
            printf("%d,", (unsigned char)*at);
        puts("0}},");
    }
    arena_free(&arena);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
