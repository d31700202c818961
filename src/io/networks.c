#include "luckbook/io/networks.h"

#include <arpa/inet.h>
#include <string.h>

enum { IPV4_AT = 12, IPV4_SIZE = 4 };

typedef struct {
    unsigned char start[16];
    int bits;
} Network;

/* clang-format off */
#define IPV4(a, b, bits) {{[10] = 0xff, 0xff, a, b}, 96 + (bits)}
/* clang-format on */

static const Network ALL_IPV4 = IPV4(0, 0, 0);

static const struct {
    Network network;
    NetworkKind kind;
} NETWORKS[] = {
    {IPV4(192, 168, 16), NETWORK_HOME},       {IPV4(10, 0, 8), NETWORK_PRIVATE},
    {IPV4(172, 16, 12), NETWORK_PRIVATE},     {{{0xfc}, 7}, NETWORK_PRIVATE},
    {IPV4(169, 254, 16), NETWORK_LINK_LOCAL}, {{{0xfe, 0x80}, 10}, NETWORK_LINK_LOCAL},
    {IPV4(127, 0, 8), NETWORK_LOOPBACK},      {{{[15] = 1}, 128}, NETWORK_LOOPBACK},
    {IPV4(0, 0, 32), NETWORK_WILDCARD},       {{{0}, 128}, NETWORK_WILDCARD},
};

static bool is_in(Address address, const Network *network)
{
    for (int bit = 0; bit < network->bits; bit++)
        if ((address.s6_addr[bit / 8] ^ network->start[bit / 8]) & (0x80 >> bit % 8))
            return false;
    return true;
}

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

SocketAddress address_with_port(Address address, int port)
{
    SocketAddress place = {0};
    if (address_is_ipv4(address)) {
        place.v4.sin_family = AF_INET;
        place.v4.sin_port = htons((in_port_t)port);
        memcpy(&place.v4.sin_addr, address.s6_addr + IPV4_AT, IPV4_SIZE);
    } else {
        place.v6 = (struct sockaddr_in6){
            .sin6_family = AF_INET6, .sin6_port = htons((in_port_t)port), .sin6_addr = address};
    }
    return place;
}

bool address_is_ipv4(Address address)
{
    return is_in(address, &ALL_IPV4);
}

const char *address_text(Arena *arena, Address address)
{
    char *text = arena_alloc(arena, INET6_ADDRSTRLEN);
    return address_is_ipv4(address)
               ? inet_ntop(AF_INET, address.s6_addr + IPV4_AT, text, INET6_ADDRSTRLEN)
               : inet_ntop(AF_INET6, &address, text, INET6_ADDRSTRLEN);
}

NetworkKind address_network(Address address)
{
    for (int i = 0; i < COUNT_OF(NETWORKS); i++)
        if (is_in(address, &NETWORKS[i].network))
            return NETWORKS[i].kind;
    return NETWORK_PUBLIC;
}
