/* Why a phone may not reach the server. */
#include <string.h>

#include "luckbook/command/phones.h"

typedef struct {
    const char *host, *port; /* the port is NULL if the URL has none */
} Place;

static Place place_of(Arena *arena, const char *base)
{
    const char *start = strstr(base, "://");
    start = start ? start + strlen("://") : base;
    char *host = arena_slice(arena, start, strcspn(start, "/"));
    char *colon = strrchr(host, ':');
    if (!colon || strchr(colon, ']'))
        return (Place){host, NULL};
    *colon = '\0';
    return (Place){host, colon + 1};
}

static bool is_loopback(const char *host)
{
    return text_starts_with(host, "127.") || text_equal(host, "[::1]") ||
           text_equal(host, "localhost");
}

Words connection_advice(Arena *arena, const char *base, Words addresses)
{
    Place place = place_of(arena, base);
    Words others = {0};
    for (int i = 0; i < addresses.count; i++)
        if (!is_loopback(addresses.items[i]) && !text_equal(addresses.items[i], place.host))
            VEC_PUSH(arena, &others, addresses.items[i]);

    Words advice = {0};
    if (is_loopback(place.host)) {
        VEC_PUSH(arena, &advice, arena_printf(arena, "Only this machine reaches %s.", place.host));
        VEC_PUSH(arena, &advice,
                 others.count ? "Serve without --listen, or give the player an SSH tunnel."
                              : "Join the players' Wi-Fi, and start serving again.");
    } else if (words_index(addresses, place.host) < 0 || !place.port) {
        VEC_PUSH(arena, &advice,
                 arena_printf(arena, "Check that %s leads to this machine.", place.host));
        VEC_PUSH(arena, &advice, "If its network has changed, start serving again.");
    } else {
        VEC_PUSH(arena, &advice, "Put the phone on this machine's Wi-Fi: no guest network or VPN.");
        VEC_PUSH(arena, &advice,
                 arena_printf(arena, "Let TCP port %s through the firewall.", place.port));
        if (others.count)
            VEC_PUSH(arena, &advice,
                     arena_printf(arena, "Try %s in place of %s.",
                                  words_join(arena, others, " or "), place.host));
    }
    return advice;
}
