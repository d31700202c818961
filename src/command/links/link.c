/* `link`: a seat's URL and QR code. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "luckbook/command/links.h"
#include "luckbook/command/phones.h"
#include "luckbook/io/addresses.h"

/* Leaves `character` NULL for the spectator. A link can still be revoked once its owner is retired.
 */
static bool read_owner(Call *call, Character **character)
{
    if (!arg(call, "NAME") == !arg(call, "--watch"))
        return bad_input(call->error, "Give either a player character's name, or --watch for the "
                                      "spectator's link.");
    if (arg(call, "--watch"))
        return true;
    return arg(call, "--revoke") ? arg_anyone(call, "NAME", character)
                                 : arg_seat(call, "NAME", character);
}

static bool revoke_link(Call *call, EntityId id, const char *name)
{
    bool existed = false;
    if (!link_revoke(call->arena, call->book, id, &existed, call->error))
        return false;
    const char *owner = name ? name : "The spectator";
    if (call->output->style == OUTPUT_JSON)
        output_json(call->output, json_pack("{ss? sb}", "character", name, "revoked", existed));
    else if (existed)
        output_line(call->output, arena_printf(call->arena, "%s's link no longer works.", owner));
    else
        output_line(call->output, arena_printf(call->arena, "%s has no link.", owner));
    return true;
}

static void print_link(Call *call, const char *url, const char *server)
{
    Arena *arena = call->arena;
    Output unwrapped = *call->output;
    unwrapped.width = 0;
    output_line(&unwrapped, url);
    if (call->console->on_screen) {
        output_line(call->output, "Close this, and press Q for its QR code.");
        return;
    }
    print_qr_code(call->output, qr_code(arena, url));
    if (server) {
        Words advice = connection_advice(arena, server, own_addresses(arena));
        output_hanging(call->output, "No connection? ", words_join(arena, advice, " "));
    } else {
        output_hanging(call->output, "",
                       "Nothing is serving yet: run `luckbook serve`, or press Q on the screen.");
    }
}

static bool show_link(Call *call, EntityId id, const char *name)
{
    Arena *arena = call->arena;
    Link link;
    if (!link_get(arena, call->book, id, &link, call->error))
        return false;
    const char *server = links_server(arena, call->book);
    const char *path = link_path(arena, &link);
    const char *url = server ? arena_printf(arena, "%s%s", server, path)
                             : arena_printf(arena, "http://%s:%d%s", own_addresses(arena).items[0],
                                            LINK_DEFAULT_PORT, path);
    if (call->output->style == OUTPUT_JSON)
        output_json(call->output, json_pack("{ss? ss ss sb}", "character", name, "path", path,
                                            "url", url, "serving", server != NULL));
    else
        print_link(call, url, server);
    return true;
}

bool run_link(Call *call)
{
    Character *character = NULL;
    if (!read_owner(call, &character))
        return false;
    EntityId id = character ? character->id : LINK_SPECTATOR;
    const char *name = character ? character->name : NULL;
    return arg(call, "--revoke") ? revoke_link(call, id, name) : show_link(call, id, name);
}
