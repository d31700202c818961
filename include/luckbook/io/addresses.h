/* Where other machines can find this one. Nothing is sent to find out. */
#ifndef LUCKBOOK_IO_ADDRESSES_H
#define LUCKBOOK_IO_ADDRESSES_H

#include "luckbook/base/text.h"

struct ifaddrs;

/* The IPv4 addresses of the interfaces that are up, the likeliest for a phone in the room first.
 * Loopback is last, so there is always one. */
Words own_addresses(Arena *arena);
Words addresses_by_likelihood(Arena *arena, const struct ifaddrs *interfaces);

#endif
