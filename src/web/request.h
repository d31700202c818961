/* All that luckbook itself parses of a request: its path, its key and its body. */
#ifndef LUCKBOOK_WEB_REQUEST_H
#define LUCKBOOK_WEB_REQUEST_H

#include "luckbook/command/links.h"
#include "page.h"

typedef enum { ROUTE_NONE, ROUTE_FILE, ROUTE_COMMAND, ROUTE_EVENTS } RouteKind;

typedef struct {
    RouteKind kind;
    char token[LINK_TOKEN_LENGTH + 1];
    const PageFile *file;
} Route;

Route request_route(const char *path);
/* An Idempotency-Key, which may be NULL. */
bool request_check_key(const char *key, Error *error);
/* The command in {"words": [...]}. */
bool request_words(Arena *arena, const char *body, size_t size, Words *words, Error *error);

#endif
