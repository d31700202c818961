#include "page.h"

#include <string.h>

#include "luckbook/base/text.h"

#define INDEX "index.html"

static const PageFile FILES[] = {
#include "web.inc"
    {0},
};

const PageFile *page_file(const char *name)
{
    if (text_equal(name, INDEX)) /* so that the page has one address */
        return NULL;
    for (const PageFile *file = FILES; file->name; file++)
        if (text_equal(file->name, *name ? name : INDEX))
            return file;
    return NULL;
}

const char *page_file_type(const PageFile *file)
{
    const char *ending = strrchr(file->name, '.');
    if (text_equal(ending, ".js"))
        return "text/javascript; charset=utf-8";
    if (text_equal(ending, ".css"))
        return "text/css; charset=utf-8";
    return text_equal(ending, ".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}
