/* The links that give a phone a seat. They are kept in a private folder outside the campaign, so a
 * campaign that is mailed or exported holds none. Every book here must be on the DM's seat. */
#ifndef LUCKBOOK_COMMAND_LINKS_H
#define LUCKBOOK_COMMAND_LINKS_H

#include "luckbook/book/reading.h"

enum {
    LINK_TOKEN_LENGTH = 22, /* characters of six random bits each */
    LINK_DEFAULT_PORT = 7420,
    LINK_SPECTATOR = 0, /* in place of a character's id */
};

typedef struct {
    EntityId character; /* or LINK_SPECTATOR */
    int64_t born;       /* when he was added, which tells him from a later holder of his id */
    char token[LINK_TOKEN_LENGTH + 1];
} Link;

typedef VEC(Link) Links;

/* The campaign's folder, made if need be; NULL on failure. Making or revoking a link renames a
 * file into it, so it is the folder that a server watches. */
const char *links_folder(Arena *arena, const Book *book, Error *error);
/* Those that work now. Load them again when the folder changes or the campaign is replaced. */
bool links_load(Arena *arena, Book *book, Links *links, Error *error);
/* Takes as long for a token that is nearly right as for any other. NULL if none has it. */
const Link *links_find(Links links, const char *token);
/* The seat's link, which is made if it has none. */
bool link_get(Arena *arena, Book *book, EntityId character, Link *link, Error *error);
bool link_revoke(Arena *arena, Book *book, EntityId character, bool *existed, Error *error);
/* "/s/TOKEN/" */
const char *link_path(Arena *arena, const Link *link);

/* Tells `link` and the screen where the campaign is served, for as long as this process lives.
 * `base` is such as "http://192.168.1.5:7420". Of two servers, the first is the one that is told
 * of. The process must not call links_server afterwards, which would withdraw it. */
bool links_announce_server(Arena *arena, const Book *book, const char *base, Error *error);
/* The base URL of the server that is running, or NULL. */
const char *links_server(Arena *arena, const Book *book);

#endif
