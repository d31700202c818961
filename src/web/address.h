/* Where the server listens, and whom it answers. */
#ifndef LUCKBOOK_WEB_ADDRESS_H
#define LUCKBOOK_WEB_ADDRESS_H

#include "luckbook/io/networks.h"

bool address_is_loopback(Address address);
/* Private, link-local or loopback. */
bool address_is_near(Address address);
/* Only a server that was told to listen on a public address answers public ones. */
bool address_is_answered(Address caller, Address listening);
/* Where a phone finds a server that listens there, such as "http://192.168.1.5:7420". */
const char *address_url(Arena *arena, Address address, int port);
/* A listening socket, or -1. A `port` of 0 is set to the free one that was taken. */
int address_listen(Address address, int *port, Error *error);

#endif
