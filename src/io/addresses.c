#include "luckbook/io/addresses.h"

#include <ifaddrs.h>
#include <net/if.h>

#include "luckbook/io/networks.h"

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

static Likelihood likelihood_of(const struct ifaddrs *interface)
{
    unsigned flags = interface->ifa_flags;
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET || !(flags & IFF_UP) ||
        !(flags & IFF_RUNNING) || flags & IFF_LOOPBACK)
        return UNUSABLE;
    if (is_virtual(interface))
        return INNER_NETWORK;
    NetworkKind network = address_network(address_of(interface->ifa_addr));
    if (network == NETWORK_HOME)
        return HOME_NETWORK;
    return network == NETWORK_PRIVATE ? PRIVATE_NETWORK : OTHER_NETWORK;
}

Words addresses_by_likelihood(Arena *arena, const struct ifaddrs *interfaces)
{
    Words addresses = {0};
    for (Likelihood wanted = HOME_NETWORK; wanted < UNUSABLE; wanted++)
        for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next)
            if (likelihood_of(each) == wanted)
                VEC_PUSH(arena, &addresses, address_text(arena, address_of(each->ifa_addr)));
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
