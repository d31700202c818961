/* What is too big or too many is refused, and everybody else is still served. */
#include <string.h>
#include <unistd.h>

#include "support/server.h"
#include "web/bounds.h"

FIXTURE(server_start_with_party, server_finish)

static const char *body_of(int size)
{
    return FORMAT("%-*s", size, "{\"words\": [\"show\"]}");
}

TEST(a_body_may_fill_the_limit_and_no_more)
{
    const char *path = FORMAT("%scommand", link_of("Brom"));
    ck_assert_int_eq(http_post(path, "", body_of(MOST_BODY_BYTES)).status, 200);
    ck_assert_int_eq(http_post(path, "", body_of(MOST_BODY_BYTES + 1)).status, 413);
    ck_assert_int_eq(http_post(path, "", body_of(100 * MOST_BODY_BYTES)).status, 413);
}

TEST(a_declared_length_is_refused_before_the_body_comes)
{
    const char *request = FORMAT(
        "POST %scommand HTTP/1.1\r\nHost: x\r\nContent-Length: 70000\r\n\r\n", link_of("Brom"));
    assert_contains(http_exchange(request).body, "64 KiB");
}

TEST(chunks_count_towards_the_limit)
{
    const char *chunk = FORMAT("%x\r\n%s\r\n", MOST_BODY_BYTES, body_of(MOST_BODY_BYTES));
    const char *head = FORMAT("POST %scommand HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
                              "Transfer-Encoding: chunked\r\n\r\n",
                              link_of("Brom"));
    ck_assert_int_eq(http_exchange(FORMAT("%s%s0\r\n\r\n", head, chunk)).status, 200);
    ck_assert_int_eq(http_exchange(FORMAT("%s%s%s0\r\n\r\n", head, chunk, chunk)).status, 413);
}

TEST(too_many_words_are_refused)
{
    Text line = {.arena = &test_arena};
    for (int i = 0; i <= MOST_WORDS; i++)
        text_add(&line, "note ");
    assert_contains(http_command(link_of("Brom"), NULL, text_string(&line)).body, "at most 256");
}

TEST(an_answer_past_the_limit_is_refused_whole)
{
    enum { NOTE_BYTES = 60000 };
    for (int i = 0; i <= MOST_ANSWER_BYTES / NOTE_BYTES; i++)
        run("note %0*d", NOTE_BYTES, i);
    Response response = http_command(link_of("Brom"), NULL, "log --last 1000");
    ck_assert_int_eq(response.status, 400);
    assert_contains(response.body, "Ask for less");
}

TEST(a_connection_too_many_is_closed_at_once)
{
    const char *link = link_of("Brom");
    int stream = http_listen(link);
    int last = -1;
    for (int i = 1; i < MOST_CONNECTIONS; i++)
        last = http_connect();
    ck_assert_str_eq(http_read(http_connect(), NULL), "");
    run("note hello");
    assert_contains(http_read(stream, "\n\n"), "data: ");
    http_write(last, "GET / HTTP/1.0\r\n\r\n");
    assert_contains(http_read(last, NULL), "404");
}

TEST(a_link_has_only_so_many_streams_and_a_closed_one_makes_room)
{
    const char *link = link_of("Brom");
    int last = -1;
    for (int i = 0; i < MOST_STREAMS_OF_LINK; i++)
        last = http_listen(link);
    ck_assert_int_eq(http_get(FORMAT("%sevents", link)).status, 429);
    http_listen(link_of("Mira"));
    close(last);
    http_get("/");
    http_listen(link);
}

TEST(a_flood_from_one_link_leaves_the_others_served)
{
    const char *link = link_of("Brom");
    Response response = {0};
    for (int sent = 0; sent < 2000 && response.status != 429; sent++)
        response = http_command(link, NULL, "note again");
    ck_assert_int_eq(response.status, 429);
    assert_contains(response.head, "Retry-After: 1");
    ck_assert_int_eq(http_command(link_of("Mira"), NULL, "note hello").status, 200);
}
