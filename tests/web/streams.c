/* Server-sent events. */
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "support/server.h"

FIXTURE(server_start_with_party, server_finish)

/* The server catches up before it answers, and has sent what is due before it answers again. */
static bool has_event(int stream)
{
    http_get("/");
    http_get("/");
    if (poll(&(struct pollfd){stream, .events = POLLIN}, 1, 0) <= 0)
        return false;
    const char *sent = http_read(stream, "\n\n");
    return text_starts_with(sent, "data: ") || (*sent && has_event(stream));
}

TEST(every_stream_hears_of_a_change_unasked)
{
    int streams[] = {http_listen(link_of("Brom")), http_listen(link_of("Brom")),
                     http_listen(link_of("Mira")), http_listen(link_of(NULL))};
    ck_assert(!has_event(streams[0]));
    run("damage Brom 3");
    for (int i = 0; i < COUNT_OF(streams); i++) {
        assert_contains(http_read(streams[i], "\n\n"), "data: ");
        ck_assert(!has_event(streams[i]));
    }
}

static const char *const SEEN[] = {
    "note hello",
    "undo",
    "advance 1h",
    "item add Brom rope",
    "fight start",
    "gold Mira +5",
    "damage Brom 1 --secret",
    "add Ogre --npc --hp 9",
};

TEST_EACH(what_a_seat_sees_sends_one_event, SEEN)
{
    int stream = http_listen(link_of("Brom"));
    run("%s", SEEN[_i]);
    ck_assert(has_event(stream));
    ck_assert(!has_event(stream));
}

TEST(another_phones_change_sends_one)
{
    int stream = http_listen(link_of("Brom"));
    http_command(link_of("Mira"), NULL, "note hello");
    assert_contains(http_read(stream, "\n\n"), "data: ");
}

static const char *const SECRETS[] = {
    "note hush --secret",
    "undo",
    "add Zunk --npc --hp 9 --hidden",
    "damage Zunk 2",
    "item add Brom ring --secret",
    "monster add Grue --ac 5 --hd 4",
    "encounter add lair '2 grue'",
    "remind 1h bell",
    "verify",
};

TEST(a_secret_change_sends_none)
{
    int streams[] = {http_listen(link_of("Brom")), http_listen(link_of(NULL))};
    for (int i = 0; i < COUNT_OF(SECRETS); i++) {
        run("%s", SECRETS[i]);
        ck_assert_msg(!has_event(streams[0]) && !has_event(streams[1]), "%s", SECRETS[i]);
    }
    run("reveal Zunk");
    ck_assert(has_event(streams[0]) && has_event(streams[1]));
}

TEST(revoking_a_link_ends_its_streams_and_no_others)
{
    const char *link = link_of("Brom");
    int his = http_listen(link);
    int hers = http_listen(link_of("Mira"));
    link_withdraw("Brom");
    ck_assert_str_eq(http_read(his, NULL), "");
    ck_assert_int_eq(http_command(link, NULL, "show").status, 404);
    ck_assert_int_eq(http_get(FORMAT("%sevents", link)).status, 404);
    ck_assert_int_eq(http_command(link_of("Brom"), NULL, "show").status, 200);
    run("note hello");
    ck_assert(has_event(hers));
}

TEST(stopping_ends_the_streams)
{
    int stream = http_listen(link_of("Brom"));
    server_stop();
    ck_assert_str_eq(http_read(stream, NULL), "");
    server_start("");
}
