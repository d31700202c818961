/* The open connections: who is let in, and how long each may take. libmicrohttpd's own limits would
 * leave a caller too many waiting unanswered, and never drop one who sends a byte at a time. */
#ifndef LUCKBOOK_WEB_CALLERS_H
#define LUCKBOOK_WEB_CALLERS_H

#include "address.h"
#include "bounds.h"
#include "waiting.h"

typedef struct {
    bool present;
    Address address;
    int socket;
    int64_t deadline; /* or NEVER */
    bool refused;     /* while he was still sending */
    bool leaving;     /* the socket is our own copy, and is read only to be emptied */
} Caller;

typedef struct {
    Address listening;
    Caller all[MOST_CONNECTIONS];
} Callers;

bool callers_admit(const Callers *callers, Address address);
/* Only for one who has been admitted. */
Caller *callers_add(Callers *callers, Address address, int socket);
void caller_allow(Caller *caller, int seconds);
/* Just before libmicrohttpd closes his socket. */
void caller_remove(Caller *caller);

void callers_await(const Callers *callers, Waiting *waiting);
/* Hangs up on those who are overdue. */
void callers_tend(Callers *callers, const Waiting *woken);

#endif
