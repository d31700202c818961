#include "luckbook/action/requests.h"

#include "making.h"

static const char *number_of(Arena *arena, const Request *request)
{
    return arena_printf(arena, "%d", request->id);
}

OwnRequests own_requests(const Actor *actor, Arena *arena)
{
    const Character *own = actor_own(actor);
    OwnRequests requests = {0};
    for (int i = 0; own && i < actor->state->requests.waiting.count; i++) {
        const Request *request = &actor->state->requests.waiting.items[i];
        if (request->character != own->id)
            continue;
        VEC_PUSH(arena, &requests, request);
    }
    return requests;
}

Action action_to_withdraw(const Actor *actor, Arena *arena)
{
    OwnRequests requests = own_requests(actor, arena);
    if (requests.count == 0)
        return to_refuse("You have no request waiting.");
    return to_run(WORDS(arena, "withdraw", number_of(arena, requests.items[requests.count - 1])));
}

const char *request_plea(const Actor *actor, Arena *arena, const Request *request)
{
    RequestRow row = view_request(arena, actor->state, request);
    return arena_printf(arena, "%s asks: %s", row.asker, row.what);
}

Preview request_outcome(const Actor *actor, Arena *arena, const Request *request)
{
    return preview_command(actor, arena, action_to_allow(arena, request).words);
}

Action action_to_allow(Arena *arena, const Request *request)
{
    return to_run(WORDS(arena, "approve", number_of(arena, request)));
}

Action action_to_allow_at_cost(const Actor *actor, Arena *arena, const Request *request)
{
    Action action = to_fill("approve", "Cost");
    preset(arena, &action, (Preset){"Request", .value = number_of(arena, request)});
    preset(arena, &action, (Preset){"Cost", .hint = request_plea(actor, arena, request)});
    return action;
}

Action action_to_deny(Arena *arena, const Request *request)
{
    return to_run(WORDS(arena, "deny", number_of(arena, request)));
}
