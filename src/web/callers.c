#include "callers.h"

#include <string.h>
#include <unistd.h>

#include "luckbook/io/real_time.h"

enum { SECONDS_TO_LEAVE = 2 };

/* Behind a proxy or a tunnel, everybody comes from loopback. */
bool callers_admit(const Callers *callers, Address address)
{
    int present = 0;
    int alike = 0;
    for (int i = 0; i < MOST_CONNECTIONS; i++) {
        const Caller *caller = &callers->all[i];
        present += caller->present;
        alike += caller->present &&
                 memcmp(caller->address.s6_addr, address.s6_addr, sizeof address) == 0;
    }
    return address_is_answered(address, callers->listening) && present < MOST_CONNECTIONS &&
           (alike < MOST_CONNECTIONS_OF_ADDRESS || address_is_loopback(address));
}

Caller *callers_add(Callers *callers, Address address, int socket)
{
    Caller *caller = callers->all;
    while (caller->present)
        caller++;
    *caller = (Caller){.present = true, .address = address, .socket = socket};
    caller_allow(caller, SECONDS_TO_ASK);
    return caller;
}

void caller_allow(Caller *caller, int seconds)
{
    caller->deadline = steady_milliseconds() + (int64_t)seconds * 1000;
}

/* Closing a socket with bytes unread resets it, and he would never see why he was refused. */
void caller_remove(Caller *caller)
{
    caller->socket = caller->refused ? dup(caller->socket) : -1;
    caller->present = caller->leaving = caller->socket >= 0;
    caller_allow(caller, SECONDS_TO_LEAVE);
}

void callers_await(const Callers *callers, Waiting *waiting)
{
    for (int i = 0; i < MOST_CONNECTIONS; i++) {
        const Caller *caller = &callers->all[i];
        if (caller->present)
            waiting_end_by(waiting, caller->deadline);
        if (caller->leaving)
            waiting_add(waiting, caller->socket);
    }
}

static bool has_finished_sending(const Caller *caller, const Waiting *woken)
{
    char unwanted[MOST_BODY_BYTES];
    return waiting_can_read(woken, caller->socket) &&
           read(caller->socket, unwanted, sizeof unwanted) <= 0;
}

void callers_tend(Callers *callers, const Waiting *woken)
{
    int64_t now = steady_milliseconds();
    for (int i = 0; i < MOST_CONNECTIONS; i++) {
        Caller *caller = &callers->all[i];
        bool overdue = caller->present && caller->deadline <= now;
        if (caller->leaving && (overdue || has_finished_sending(caller, woken))) {
            close(caller->socket);
            *caller = (Caller){0};
        } else if (overdue) {
            shutdown(caller->socket, SHUT_RDWR); /* libmicrohttpd sees that, and closes it */
            caller->deadline = NEVER;
        }
    }
}
