/* K3: a player's use of Luck waits for the DM. */
#include "luckbook/rules/luck.h"
#include "luckbook/rules/sheet.h"

enum { MOST_WAITING_EACH = 10 };

/* Any other is known by its command, such as "shield roll". */
static bool is_for_luck(const Request *request)
{
    return request->cost > 0 || !text_starts_with(request->words, request->use);
}

static const char *use_spoken(Arena *arena, const Request *request)
{
    return is_for_luck(request) ? luck_use_spoken(arena, request->use)
                                : arena_printf(arena, "a %s", request->use);
}

const char *request_text(Arena *arena, const Request *request)
{
    if (!is_for_luck(request))
        return use_spoken(arena, request);
    return arena_printf(
        arena, "%d Luck on %s%s%s", request->cost, luck_use_spoken(arena, request->use),
        request->description ? arena_printf(arena, " (%s)", request->description) : "",
        request->burn ? arena_printf(arena, ", burning %d Life", request->burn) : "");
}

bool require_waiting(Play *play, int id, const Request **request)
{
    *request = request_numbered(play->state, id);
    if (*request)
        return true;
    if (id > play->state->requests.made)
        return bad_input(play->error, "There is no request %d. `requests` lists those that wait.",
                         id);
    return refuse(play->error, "K3",
                  "Request %d was answered, was withdrawn, or lapsed with its round (K3). The "
                  "player can ask again.",
                  id);
}

static void record_request(Play *play, EntryKind kind, const Request *request, const char *text)
{
    const Character *character = state_character(play->state, request->character);
    if (character && character->presence == PRESENCE_ABSENT)
        character = NULL;
    Entry *entry = record(play, kind, character, "K3", "%s%s", character ? "" : "A player", text);
    entry->topic = request->use;
    entry->concealed |= request->secret;
}

bool make_request(Play *play, Request request)
{
    Requests *requests = &play->state->requests;
    int waiting = 0;
    for (int i = 0; i < requests->waiting.count; i++)
        waiting += requests->waiting.items[i].character == request.character;
    if (waiting == MOST_WAITING_EACH)
        return bad_input(play->error,
                         "A player can have at most %d requests waiting. Withdraw one first.",
                         MOST_WAITING_EACH);
    request.id = ++requests->made;
    request.minute = now(play);
    request.round = play->state->campaign.fight.round;
    LIST_APPEND(play->arena, &requests->waiting, &request);
    record_request(play, ENTRY_REQUEST, &request,
                   arena_printf(play->arena, "asks %s %s (request %d)",
                                is_for_luck(&request) ? "to spend" : "for",
                                request_text(play->arena, &request), request.id));
    return true;
}

static void close_as(Play *play, const Request *request, EntryKind kind, const char *fate)
{
    Requests *requests = &play->state->requests;
    int place = (int)(request - requests->waiting.items);
    LIST_REMOVE(play->arena, &requests->waiting, place);
    record_request(play, kind, request,
                   arena_printf(play->arena, "'s request %d, for %s, %s", request->id,
                                use_spoken(play->arena, request), fate));
}

void allow_request(Play *play, const Request *request, int cost)
{
    close_as(play, request, ENTRY_ALLOW,
             cost == request->cost
                 ? "is allowed by the DM"
                 : arena_printf(play->arena, "is allowed by the DM, at %d Luck instead of %d", cost,
                                request->cost));
}

void deny_request(Play *play, const Request *request)
{
    close_as(play, request, ENTRY_DENY, "is denied by the DM");
}

void withdraw_request(Play *play, const Request *request)
{
    close_as(play, request, ENTRY_WITHDRAW, "is withdrawn");
}

static bool has_lapsed(const State *state, const Request *request)
{
    return request->minute != state->campaign.minute ||
           (request->round && request->round != state->campaign.fight.round) ||
           !character_in_play(state, request->character);
}

void lapse_requests(Play *play)
{
    const Requests *requests = &play->state->requests;
    for (int i = 0; i < requests->waiting.count;) {
        if (has_lapsed(play->state, &requests->waiting.items[i]))
            close_as(play, &requests->waiting.items[i], ENTRY_LAPSE, "lapses unanswered");
        else
            i++;
    }
}
