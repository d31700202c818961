#include "luckbook/action/actor.h"

const Character *actor_own(const Actor *actor)
{
    if (!actor->state || !actor->console->book)
        return NULL;
    Seat seat = book_seat(actor->console->book);
    return seat.kind == SEAT_PLAYER ? state_character(actor->state, seat.character) : NULL;
}

bool actor_has_marked(const Actor *actor, EntityId id)
{
    for (int i = 0; i < actor->marked.count; i++)
        if (actor->marked.items[i] == id)
            return true;
    return false;
}

const char *actor_error_text(const Actor *actor, const Error *error)
{
    return actor->console->remote ? error_remote_message(error) : error->message;
}
