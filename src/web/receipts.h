/* The answers to a seat's last changes, by Idempotency-Key. They are kept in a file, so that a
 * retry spends nothing twice even after a restart. */
#ifndef LUCKBOOK_WEB_RECEIPTS_H
#define LUCKBOOK_WEB_RECEIPTS_H

#include <jansson.h>

#include "luckbook/command/links.h"
#include "reply.h"

typedef struct {
    Arena *arena;
    const char *path;
    json_t *by_key; /* oldest first */
} Receipts;

/* `folder` is that of the campaign's links. */
Receipts receipts_open(Arena *arena, const char *folder, const Link *link);
void receipts_close(Receipts *receipts);
/* Whether the key has been used, and if so what to answer. */
bool receipts_find(const Receipts *receipts, const char *key, Words words, Reply *reply);
/* Before the command runs. If the server dies in the middle of it, this is what a retry finds. */
bool receipts_begin(Receipts *receipts, const char *key, Words words, Error *error);
/* After it. Given NULL, since nothing was recorded, it frees the key for another try. */
void receipts_finish(Receipts *receipts, const char *key, const Reply *reply);

#endif
