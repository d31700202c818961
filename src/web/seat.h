/* Giving commands from a link's seat. */
#ifndef LUCKBOOK_WEB_SEAT_H
#define LUCKBOOK_WEB_SEAT_H

#include "luckbook/command/command.h"
#include "luckbook/command/links.h"
#include "reply.h"

typedef uint64_t Digest;

/* Runs the words as the shell would, on the campaign of the DM's console. */
Reply seat_answer(Arena *arena, const Console *dm, const Link *link, Words words, bool *recorded);
/* Of all that the seat sees now, and of nothing else. `book` is left on that seat. */
bool seat_digest(const Console *dm, Book *book, const Link *link, Digest *digest, Error *error);

#endif
