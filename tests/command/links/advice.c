/* Which address a phone is given, and what the DM is told if it fails. No packet is sent. */
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "luckbook/command/phones.h"
#include "luckbook/io/addresses.h"
#include "support/campaign.h"

static void add_interface(struct ifaddrs **list, const char *name, const char *address,
                          unsigned flags)
{
    struct sockaddr_in internet = {.sin_family = AF_INET};
    ck_assert_int_eq(inet_pton(AF_INET, address, &internet.sin_addr), 1);
    struct ifaddrs interface = {.ifa_next = *list,
                                .ifa_name = arena_text(&test_arena, name),
                                .ifa_flags = flags,
                                .ifa_addr = arena_copy(&test_arena, &internet, sizeof internet)};
    *list = arena_copy(&test_arena, &interface, sizeof interface);
}

TEST(the_wifi_comes_before_containers_and_tunnels)
{
    enum { LIVE = IFF_UP | IFF_RUNNING };
    struct ifaddrs *list = NULL;
    add_interface(&list, "wlan0", "192.168.1.5", LIVE);
    add_interface(&list, "eth1", "10.0.0.7", LIVE);
    add_interface(&list, "eth0", "192.168.9.9", IFF_UP);
    add_interface(&list, "ppp0", "10.8.0.2", LIVE | IFF_POINTOPOINT);
    add_interface(&list, "virbr0", "192.168.122.1", LIVE);
    add_interface(&list, "lo", "127.0.0.1", LIVE | IFF_LOOPBACK);
    ck_assert_str_eq(words_join(&test_arena, addresses_by_likelihood(&test_arena, list), " "),
                     "192.168.1.5 10.0.0.7 192.168.122.1 10.8.0.2 127.0.0.1");
}

static const struct {
    const char *base, *addresses, *advice;
} CASES[] = {
    {"http://192.168.1.5:7420", "192.168.1.5 127.0.0.1", "TCP port 7420"},
    {"http://192.168.1.5:7420", "192.168.1.5 10.0.0.7 127.0.0.1", "Try 10.0.0.7 in place of"},
    {"http://192.168.1.5:7420", "10.0.0.7 127.0.0.1", "network has changed"},
    {"http://127.0.0.1:7420", "127.0.0.1", "Join the players' Wi-Fi"},
    {"http://[::1]:7420", "10.0.0.7 127.0.0.1", "without --listen"},
    {"https://table.example/dnd", "10.0.0.7 127.0.0.1", "that table.example leads"},
};

TEST_EACH(the_advice_suits_the_address, CASES)
{
    Words addresses = words_cut(&test_arena, CASES[_i].addresses, ' ');
    Words advice = connection_advice(&test_arena, CASES[_i].base, addresses);
    assert_contains(words_join(&test_arena, advice, " "), CASES[_i].advice);
}
