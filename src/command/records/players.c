/* Players' requests, and the DM's answers to them. */
#include "command/asking/asking.h"
#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/seats.h"
#include "command/verbs.h"
#include "luckbook/base/limits.h"

static bool arg_request(Call *call, const Request **request)
{
    int id = 0;
    return arg_int(call, "ID", 1, LIMIT_TOTAL, &id) && require_waiting(call->play, id, request);
}

static bool refuse_to_burn(Call *call, const Request *request, const char *name)
{
    return refuse(
        call->error, "K9",
        "%s hasn't the Luck for it now, and has agreed to burn %s Life (K9). Allow it at a "
        "lower --cost, or deny it so that the player can ask again.",
        name, request->burn ? arena_printf(call->arena, "only %d", request->burn) : "no");
}

static bool run_approve(Call *call)
{
    const Request *request = NULL;
    Words words = {0};
    Instruction *instruction = call->instruction;
    if (!arg_request(call, &request))
        return false;
    int cost = request->cost;
    const Character *character = state_character(call->state, request->character);
    if (!character)
        return bad_file(call->error,
                        "Request %d is from nobody, so the campaign is damaged. Run verify.",
                        request->id);
    if (!arg_int(call, "--cost", 0, LIMIT_NUMBER, &cost) ||
        !words_split(call->arena, request->words, &words, call->error))
        return false;
    if (luck_life_to_burn(&call->state->tables, character, cost) > request->burn)
        return refuse_to_burn(call, request, character->name);
    instruction->allows = request->id;
    if (text_equal(request->use, RETRACTION_USE))
        return allow_retraction(call, words);
    call->play->asked_for = true;
    if (arg(call, "--yes") && words_index(words, "--yes") < 0)
        words = words_with_option(call->arena, words, "--yes");
    instruction->secret = call->play->secret |= request->secret;
    if (!instruction->by)
        instruction->by = allowed_for(call->arena, character->name);
    return call_apply(instruction, call->play, words,
                      cost == request->cost ? NULL : arena_printf(call->arena, "%d", cost));
}

static bool run_deny(Call *call)
{
    const Request *request = NULL;
    call->instruction->aside = true;
    if (!arg_request(call, &request))
        return false;
    deny_request(call->play, request);
    return true;
}

static bool run_withdraw(Call *call)
{
    const Request *request = NULL;
    Seat seat = book_seat(call->book);
    call->instruction->aside = true;
    if (!arg_request(call, &request))
        return false;
    if (seat.kind != SEAT_DM && request->character != seat.character)
        return refuse(call->error, "K3",
                      "Request %d isn't yours to withdraw (K3). `requests` shows whose each is.",
                      request->id);
    withdraw_request(call->play, request);
    return true;
}

static bool run_requests(Call *call)
{
    print_requests(call->output, call->arena, call->state);
    return true;
}

static const Command COMMANDS[] = {
    {"requests", "", READS, OPEN_TO(ANY_SEAT), run_requests, "K3",
     "List the players' requests that wait for the DM."},
    {"approve", "ID [--cost N]", CHANGES, DM_ONLY, run_approve, "K3",
     "Allow a request, at another cost if one is given. It is checked again first."},
    {"deny", "ID", CHANGES, DM_ONLY, run_deny, "K3", "Turn a request down. It costs nothing."},
    {"withdraw", "ID", CHANGES, OPEN_TO(ANY_PLAYER), run_withdraw, "K3",
     "Take back a request of your own."},
    {"retract", "", CHANGES, OPEN_TO(ANY_PLAYER), run_retract, "K3",
     "Ask the DM to take back your own last action."},
    {"invite", "NAME --key KEY [--append FILE]", READS, DM_ONLY, run_invite, NULL,
     "Print the line of authorized_keys that gives an SSH public key that seat. KEY is the key "
     "itself, its file, or - for standard input. --append adds the line to that file instead, on a "
     "line of its own."},
};

const CommandGroup PLAYER_COMMANDS = {"Players", LIST_OF(COMMANDS)};
