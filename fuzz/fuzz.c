/* libFuzzer's way in. */
#include "fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); /* NOLINT(*-identifier-naming) */

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) /* NOLINT(*-identifier-naming) */
{
    Arena arena = {0};
    fuzz_one(&arena, arena_slice(&arena, (const char *)bytes, size), size);
    arena_free(&arena);
    return 0;
}

_Noreturn void promise_broken(const char *condition, const char *detail)
{
    fprintf(stderr, "Not so: %s\n%s\n", condition, detail);
    abort();
}
