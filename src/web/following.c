#include "luckbook/book/book.h"
#include "luckbook/io/real_time.h"
#include "server.h"

enum { RETRY_MILLISECONDS = 1000 };

static bool load_links(Server *server, Book *book, Error *error)
{
    Arena arena = {0};
    Links links = {0};
    if (!links_load(&arena, book, &links, error)) {
        arena_free(&arena);
        return false;
    }
    arena_free(&server->links_arena);
    server->links_arena = arena;
    server->links = links;
    streams_keep_only(&server->streams, links);
    return true;
}

bool server_start_following(Server *server, Error *error)
{
    Book *book = server->dm->book;
    server->campaign_watch = server->links_watch = WATCH_NOTHING;
    server->folder = links_folder(&server->arena, book, error);
    if (!server->folder)
        return false;
    watch_follow(&server->campaign_watch, book_path(book));
    watch_follow_folder(&server->links_watch, server->folder);
    return load_links(server, book, error);
}

void server_catch_up(Server *server)
{
    bool campaign_stirred = watch_stirred(&server->campaign_watch);
    bool links_stirred = watch_stirred(&server->links_watch);
    if (!campaign_stirred && !links_stirred && !failed(&server->trouble))
        return;
    server->trouble = (Error){0};
    Book *book = book_open(server->dm->path, &server->trouble);
    if (book && load_links(server, book, &server->trouble))
        streams_tell(&server->streams, server->dm, book, &server->trouble);
    book_close(book);
}

static void await_watch(const Watch *watch, bool needed_now, Waiting *waiting)
{
    waiting_add(waiting, watch->events);
    if (needed_now && watch_patience(watch) >= 0)
        waiting_end_by(waiting, steady_milliseconds() + watch_patience(watch));
}

/* With no stream open there is nobody to tell, and the next request catches up. */
void server_await_changes(const Server *server, Waiting *waiting)
{
    bool streaming = streams_count(&server->streams, NULL) > 0;
    await_watch(&server->campaign_watch, streaming, waiting);
    await_watch(&server->links_watch, streaming, waiting);
    if (streaming && failed(&server->trouble))
        waiting_end_by(waiting, steady_milliseconds() + RETRY_MILLISECONDS);
}

void server_stop_following(Server *server)
{
    watch_end(&server->campaign_watch);
    watch_end(&server->links_watch);
    arena_free(&server->links_arena);
}
