/* K3: a player's deeds and uses of Luck wait for the DM. */
#include "luckbook/rules/luck.h"
#include "luckbook/rules/sheet.h"

enum { MOST_WAITING_EACH = 10 };

bool deed_waits(const Tables *tables, Deed deed)
{
    switch (deed) {
    case DEED_FREE:
        return false;
    case DEED_LUCK:
        return tables->luck.approval;
    case DEED_ACTION:
        return tables->players.approval && tables->players.actions;
    case DEED_GEAR:
    case DEED_WINDFALL:
        return tables->players.approval && tables->players.gear &&
               (deed == DEED_GEAR || tables->players.windfalls);
    }
    return true;
}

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

static const char *bracketed(Arena *arena, const char *text)
{
    return text ? arena_printf(arena, " (%s)", text) : "";
}

const char *request_text(Arena *arena, const Request *request)
{
    Text text = {.arena = arena};
    if (request->deed)
        text_add(&text, "%s", request->deed);
    if (is_for_luck(request))
        text_join(&text, ", with ", "%d Luck on %s%s", request->cost, use_spoken(arena, request),
                  bracketed(arena, request->description));
    else if (!request->deed)
        text_add(&text, "%s", use_spoken(arena, request));
    text_add(&text, "%s", bracketed(arena, request->details));
    if (request->burn)
        text_add(&text, ", burning %d Life", request->burn);
    return text_string(&text);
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
                                request.deed            ? "to"
                                : is_for_luck(&request) ? "to spend"
                                                        : "for",
                                request_text(play->arena, &request), request.id));
    return true;
}

static void close_as(Play *play, const Request *request, EntryKind kind, const char *fate)
{
    Requests *requests = &play->state->requests;
    int place = (int)(request - requests->waiting.items);
    LIST_REMOVE(play->arena, &requests->waiting, place);
    record_request(play, kind, request,
                   arena_printf(play->arena, "'s request %d, %s %s, %s", request->id,
                                request->deed ? "to" : "for",
                                request->deed ? request->deed : use_spoken(play->arena, request),
                                fate));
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
