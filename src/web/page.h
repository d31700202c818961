/* The files of web/, which are built into the program. */
#ifndef LUCKBOOK_WEB_PAGE_H
#define LUCKBOOK_WEB_PAGE_H

#include <stddef.h>

typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} PageFile;

/* "" is the page itself. NULL if there is none of that name. */
const PageFile *page_file(const char *name);
const char *page_file_type(const PageFile *file);

#endif
