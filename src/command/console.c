/* Which campaign a console is on. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "call.h"
#include "seats.h"

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

void console_use_default_path(Console *console, Arena *arena)
{
    console->path = setting("LUCKBOOK_FILE");
    console->path_is_default = !console->path;
    if (console->path)
        return;
    const char *data = setting("XDG_DATA_HOME");
    if (!data || *data != '/') /* the XDG specification has a relative one ignored */
        data = arena_printf(arena, "%s/.local/share", setting("HOME") ? setting("HOME") : ".");
    console->path = arena_printf(arena, "%s/luckbook/campaign.luckbook", data);
}

bool console_open(Console *console, Error *error)
{
    if (console->book)
        return true;
    console->book = book_open(console->path, error);
    if (console->book && !take_seat(console, error)) {
        book_close(console->book);
        console->book = NULL;
    }
    return console->book != NULL;
}

bool console_reopen(Console *console, Error *error)
{
    Seat seat = book_seat(console->book);
    console->book = book_open(console->path, error);
    if (console->book)
        book_take_seat(console->book, seat);
    return console->book != NULL;
}

/* If one can't be made, creating the file will say why. */
static void make_folders_for(const char *path)
{
    Arena arena = {0};
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(arena_slice(&arena, path, (size_t)(slash - path)), S_IRWXU);
    arena_free(&arena);
}

bool console_create(Console *console, const NewCampaign *campaign, CampaignFiller fill,
                    Error *error)
{
    if (console->in_script)
        return refuse(error, NULL,
                      "A script runs in a campaign that exists already. Take this line out, and "
                      "give it before run.");
    if (console->path_is_default)
        make_folders_for(console->path);
    console->created = book_create(console->path, campaign, fill, error);
    return console->created && console_open(console, error);
}
