/* Giving commands from a link's seat. */
#ifndef LUCKBOOK_WEB_SEAT_H
#define LUCKBOOK_WEB_SEAT_H

#include "luckbook/command/command.h"
#include "luckbook/command/links.h"
#include "reply.h"

typedef uint64_t Digest;

/* Runs the words as the shell would, on the campaign of the DM's console. */
Reply seat_answer(Arena *arena, const Console *dm, const Link *link, Words words, bool *recorded);
/* Digests are made from a seat's own answers, so a change that those keep secret can't alter them.
 * Both functions leave `book` on the seat. This one is of what every seat sees. */
Digest table_digest(const Console *dm, Book *book, Error *error);
/* Of that, and of his own ledger, which has an entry for whatever he alone sees change. */
Digest seat_digest(Digest table, Book *book, const Link *link, Error *error);

#endif
