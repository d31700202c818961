/* K3: players' requests. No command that changes them can be undone, so undo never meets one. */
#ifndef LUCKBOOK_REQUESTS_H
#define LUCKBOOK_REQUESTS_H

#include "luckbook/play.h"

/* "3 Luck on critical, burning 1 Life" */
const char *request_text(Arena *arena, const Request *request);
bool require_waiting(Play *play, int id, const Request **request);

/* It is given its number and its round here. */
bool make_request(Play *play, Request request);
/* Each of these only closes the request, and records that. */
void allow_request(Play *play, const Request *request, int cost);
void deny_request(Play *play, const Request *request);
void withdraw_request(Play *play, const Request *request);
/* All whose round has ended. */
void lapse_requests(Play *play);

#endif
