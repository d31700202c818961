#include "luckbook/io/addresses.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdint.h>
#include <string.h>
#include <sys/socket.h>

typedef enum { HOME_NETWORK, PRIVATE_NETWORK, OTHER_NETWORK, INNER_NETWORK, UNUSABLE } Likelihood;

/* Containers, virtual machines and VPNs have private addresses too, which no phone reaches. */
static bool is_virtual(const struct ifaddrs *interface)
{
    static const char *const PREFIXES[] = {"docker", "br-",       "veth", "virbr",  "vmnet", "vbox",
                                           "lxc",    "lxd",       "cni",  "podman", "tap",   "tun",
                                           "utun",   "tailscale", "wg",   "zt"};
    for (int i = 0; i < COUNT_OF(PREFIXES); i++)
        if (text_starts_with(interface->ifa_name, PREFIXES[i]))
            return true;
    return interface->ifa_flags & IFF_POINTOPOINT;
}

static Likelihood likelihood_of(const struct ifaddrs *interface, struct in_addr *address)
{
    unsigned flags = interface->ifa_flags;
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET || !(flags & IFF_UP) ||
        !(flags & IFF_RUNNING) || flags & IFF_LOOPBACK)
        return UNUSABLE;
    struct sockaddr_in internet;
    memcpy(&internet, interface->ifa_addr, sizeof internet);
    *address = internet.sin_addr;
    uint32_t number = ntohl(address->s_addr);
    uint32_t first = number >> 24;
    uint32_t second = (number >> 16) & UINT8_MAX;
    if (is_virtual(interface))
        return INNER_NETWORK;
    if (first == 192 && second == 168)
        return HOME_NETWORK;
    if (first == 10 || (first == 172 && second >= 16 && second < 32))
        return PRIVATE_NETWORK;
    return OTHER_NETWORK;
}

Words addresses_by_likelihood(Arena *arena, const struct ifaddrs *interfaces)
{
    Words addresses = {0};
    for (Likelihood wanted = HOME_NETWORK; wanted < UNUSABLE; wanted++) {
        for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
            struct in_addr address;
            char text[INET_ADDRSTRLEN];
            if (likelihood_of(each, &address) == wanted &&
                inet_ntop(AF_INET, &address, text, sizeof text))
                VEC_PUSH(arena, &addresses, arena_text(arena, text));
        }
    }
    VEC_PUSH(arena, &addresses, "127.0.0.1");
    return addresses;
}

Words own_addresses(Arena *arena)
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return addresses_by_likelihood(arena, NULL);
    Words addresses = addresses_by_likelihood(arena, interfaces);
    freeifaddrs(interfaces);
    return addresses;
}
