#include "address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "luckbook/io/addresses.h"

enum { IPV4_AT = 12, IPV4_SIZE = 4 };

typedef struct {
    unsigned char start[16];
    int bits;
} Network;

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} SocketAddress;

/* clang-format off */
#define IPV4(a, b, bits) {{[10] = 0xff, 0xff, a, b}, 96 + (bits)}
/* clang-format on */

static const Network ALL_IPV4 = IPV4(0, 0, 0);
static const Network LOOPBACK[] = {IPV4(127, 0, 8), {{[15] = 1}, 128}};
static const Network WILDCARD[] = {IPV4(0, 0, 32), {{0}, 128}};
static const Network PRIVATE[] = {IPV4(192, 168, 16), IPV4(10, 0, 8), IPV4(172, 16, 12),
                                  IPV4(169, 254, 16), {{0xfc}, 7},    {{0xfe, 0x80}, 10}};

static bool is_in(Address address, const Network *network)
{
    for (int bit = 0; bit < network->bits; bit++)
        if ((address.s6_addr[bit / 8] ^ network->start[bit / 8]) & (0x80 >> bit % 8))
            return false;
    return true;
}

static bool is_among(Address address, const Network *networks, int count)
{
    for (int i = 0; i < count; i++)
        if (is_in(address, &networks[i]))
            return true;
    return false;
}

#define IS_AMONG(address, networks) is_among(address, networks, COUNT_OF(networks))

static Address from_ipv4(struct in_addr v4)
{
    Address address;
    memcpy(address.s6_addr, ALL_IPV4.start, IPV4_AT);
    memcpy(address.s6_addr + IPV4_AT, &v4, IPV4_SIZE);
    return address;
}

bool address_read(const char *text, Address *address)
{
    struct in_addr v4;
    if (inet_pton(AF_INET, text_equal(text, "localhost") ? "127.0.0.1" : text, &v4) != 1)
        return inet_pton(AF_INET6, text, address) == 1;
    *address = from_ipv4(v4);
    return true;
}

Address address_of(const struct sockaddr *socket_address)
{
    SocketAddress copy = {0};
    bool is_v4 = socket_address->sa_family == AF_INET;
    memcpy(&copy, socket_address, is_v4 ? sizeof copy.v4 : sizeof copy.v6);
    return is_v4 ? from_ipv4(copy.v4.sin_addr) : copy.v6.sin6_addr;
}

bool address_is_loopback(Address address)
{
    return IS_AMONG(address, LOOPBACK);
}

bool address_is_near(Address address)
{
    return address_is_loopback(address) || IS_AMONG(address, PRIVATE);
}

bool address_is_answered(Address caller, Address listening)
{
    return address_is_near(caller) ||
           !(address_is_near(listening) || IS_AMONG(listening, WILDCARD));
}

const char *address_url(Arena *arena, Address address, int port)
{
    if (IS_AMONG(address, WILDCARD))
        return arena_printf(arena, "http://%s:%d", own_addresses(arena).items[0], port);
    char text[INET6_ADDRSTRLEN];
    if (is_in(address, &ALL_IPV4))
        return arena_printf(arena, "http://%s:%d",
                            inet_ntop(AF_INET, address.s6_addr + IPV4_AT, text, sizeof text), port);
    return arena_printf(arena, "http://[%s]:%d", inet_ntop(AF_INET6, &address, text, sizeof text),
                        port);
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
    bool is_v4 = is_in(address, &ALL_IPV4);
    SocketAddress place = {0};
    in_port_t *bound = is_v4 ? &place.v4.sin_port : &place.v6.sin6_port;
    socklen_t size = is_v4 ? sizeof place.v4 : sizeof place.v6;
    place.any.sa_family = is_v4 ? AF_INET : AF_INET6;
    *bound = htons((in_port_t)*port);
    if (is_v4)
        memcpy(&place.v4.sin_addr, address.s6_addr + IPV4_AT, IPV4_SIZE);
    else
        place.v6.sin6_addr = address;

    /* With SO_REUSEADDR, a restarted server is at once where the phones look for it. */
    int listener = socket(place.any.sa_family, SOCK_STREAM, 0);
    if (listener >= 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        fcntl(listener, F_SETFL, O_NONBLOCK) == 0 && bind(listener, &place.any, size) == 0 &&
        listen(listener, SOMAXCONN) == 0 && getsockname(listener, &place.any, &size) == 0) {
        *port = ntohs(*bound);
        return listener;
    }
    explain_failure(*port, error);
    if (listener >= 0)
        close(listener);
    return -1;
}
