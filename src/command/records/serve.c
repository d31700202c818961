/* `serve`. The server is in src/web, a layer above, and is reached through the console. */
#include <string.h>

#include "command/call.h"
#include "command/parse/arguments.h"
#include "command/verbs.h"
#include "luckbook/command/links.h"

static bool read_base(Call *call, const char **base)
{
    const char *url = arg(call, "--url");
    if (!url)
        return true;
    size_t length = strlen(url);
    while (length > 0 && url[length - 1] == '/')
        length--;
    *base = arena_slice(call->arena, url, length);
    if ((text_starts_with(*base, "http://") || text_starts_with(*base, "https://")) &&
        !strpbrk(*base, " ?#") && !text_has_controls(*base))
        return true;
    return bad_input(call->error, "--url takes the address that players reach the server at, such "
                                  "as https://table.example.org, with no space, ? or #.");
}

static bool run_serve(Call *call)
{
    Console *console = call->console;
    Serving serving = {.port = LINK_DEFAULT_PORT, .address = arg(call, "--listen")};
    if (!arg_int(call, "--port", 0, UINT16_MAX, &serving.port) || !read_base(call, &serving.base))
        return false;
    if (!console->serve || console->on_screen || console->in_script)
        return refuse(call->error, NULL,
                      "serve runs until it is stopped, so it needs a shell of its own. Give it "
                      "there.");
    return console->serve(console, &serving, call->error);
}

static const Command COMMANDS[] = {
    {"serve", "[--port N] [--listen ADDRESS] [--url BASE]", OPENS, DM_ONLY, run_serve, NULL,
     "Serve the players' phones until stopped, and print the base URL. --port 0 takes a free "
     "port."},
    {"link", "[NAME] [--watch] [--revoke]", READS, DM_ONLY, run_link, NULL,
     "Show the URL and QR code that give a phone that player's seat or, with --watch, a "
     "spectator's. "
     "--revoke shuts out whoever has the link, and the next one is new."},
};

const CommandGroup SERVER_COMMANDS = {"Serving", LIST_OF(COMMANDS)};
