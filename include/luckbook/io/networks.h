/* Internet addresses, and the kind of network that each belongs to. */
#ifndef LUCKBOOK_IO_NETWORKS_H
#define LUCKBOOK_IO_NETWORKS_H

#include <netinet/in.h>
#include <sys/socket.h>

#include "luckbook/base/text.h"

/* An IPv4 one is held as ::ffff:A.B.C.D. */
typedef struct in6_addr Address;

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} SocketAddress;

typedef enum {
    NETWORK_PUBLIC,
    NETWORK_HOME, /* the private one that most routers hand out */
    NETWORK_PRIVATE,
    NETWORK_LINK_LOCAL,
    NETWORK_LOOPBACK,
    NETWORK_WILDCARD,
} NetworkKind;

bool address_read(const char *text, Address *address);
Address address_of(const struct sockaddr *socket_address);
SocketAddress address_with_port(Address address, int port);
bool address_is_ipv4(Address address);
const char *address_text(Arena *arena, Address address);
NetworkKind address_network(Address address);

#endif
