#include "address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "luckbook/io/addresses.h"

bool address_is_loopback(Address address)
{
    return address_network(address) == NETWORK_LOOPBACK;
}

bool address_is_near(Address address)
{
    NetworkKind network = address_network(address);
    return network != NETWORK_PUBLIC && network != NETWORK_WILDCARD;
}

bool address_is_answered(Address caller, Address listening)
{
    return address_is_near(caller) || address_network(listening) == NETWORK_PUBLIC;
}

const char *address_url(Arena *arena, Address address, int port)
{
    if (address_network(address) == NETWORK_WILDCARD)
        return arena_printf(arena, "http://%s:%d", own_addresses(arena).items[0], port);
    return arena_printf(arena, address_is_ipv4(address) ? "http://%s:%d" : "http://[%s]:%d",
                        address_text(arena, address), port);
}

static void explain_failure(int port, Error *error)
{
    const char *advice = "Choose another port with --port, or another address with --listen.";
    if (errno == EADDRINUSE)
        advice = "Stop the program that has it, which may be another luckbook, or choose another "
                 "with --port.";
    else if (errno == EADDRNOTAVAIL)
        advice = "Give --listen one of this machine's own addresses.";
    error_set(error, ERROR_FILE, NULL, "Can't listen on port %d: %s. %s", port, strerror(errno),
              advice);
}

int address_listen(Address address, int *port, Error *error)
{
    bool is_v4 = address_is_ipv4(address);
    SocketAddress place = address_with_port(address, *port);
    socklen_t size = is_v4 ? sizeof place.v4 : sizeof place.v6;

    /* With SO_REUSEADDR, a restarted server is at once where the phones look for it. */
    int listener = socket(place.any.sa_family, SOCK_STREAM, 0);
    if (listener >= 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        fcntl(listener, F_SETFL, O_NONBLOCK) == 0 && bind(listener, &place.any, size) == 0 &&
        listen(listener, SOMAXCONN) == 0 && getsockname(listener, &place.any, &size) == 0) {
        *port = ntohs(is_v4 ? place.v4.sin_port : place.v6.sin6_port);
        return listener;
    }
    explain_failure(*port, error);
    if (listener >= 0)
        close(listener);
    return -1;
}
