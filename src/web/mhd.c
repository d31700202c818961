#include "mhd.h"

#include <dlfcn.h>
#include <string.h>

#include "luckbook/io/system.h"

#define SYMBOL(name) {"MHD_" #name, (void *)&mhd.name},

Mhd mhd;

static const struct {
    const char *name;
    void *member;
} SYMBOLS[] = {EVERY_MHD_FUNCTION(SYMBOL)};

bool mhd_load(Error *error)
{
    void *library = dlopen(SHARED_LIBRARY("microhttpd", "12"), RTLD_LAZY);
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++) {
        void *function = library ? dlsym(library, SYMBOLS[i].name) : NULL;
        if (!function)
            return bad_file(error,
                            "Serving needs libmicrohttpd: %s. Install it, as `make deps` does.",
                            dlerror());
        memcpy(SYMBOLS[i].member, (const void *)&function, sizeof function);
    }
    return true;
}
