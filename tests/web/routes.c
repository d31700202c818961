/* The three routes, and all that is none of them. */
#include <string.h>
#include <unistd.h>

#include "support/program.h"
#include "support/server.h"

FIXTURE(server_start_with_party, server_finish)

static const struct {
    const char *line;
    int status;
} COMMANDS[] = {
    {"show Brom", 200},           {"log --last 2", 200},
    {"show --json", 200},         {"damage Brom 1", 409},
    {"luck spend Mira hit", 409}, {"serve", 409},
    {"show Nobody", 400},         {"dance", 400},
};

TEST_EACH(a_command_is_answered_as_the_shell_would_on_that_seat, COMMANDS)
{
    Response response = http_command(link_of("Brom"), NULL, COMMANDS[_i].line);
    ck_assert_int_eq(response.status, COMMANDS[_i].status);
    Finished shell =
        run_program("", FORMAT("%s --json --seat Brom %s", luckbook_binary(), COMMANDS[_i].line));
    ck_assert_str_eq(response.body, shell.output);
}

TEST(a_change_is_recorded_from_his_seat)
{
    ck_assert_int_eq(http_command(link_of("Brom"), NULL, "note '<b>hello</b>'").status, 200);
    run("log --last 1");
    answer("0.seat=Brom");
    assert_contains(printed("log"), "<b>hello</b>");
}

TEST(a_spectator_only_looks)
{
    ck_assert_int_eq(http_command(link_of(NULL), NULL, "show").status, 200);
    ck_assert_int_eq(http_command(link_of(NULL), NULL, "note hello").status, 409);
}

TEST(a_link_follows_a_rename_and_not_the_name)
{
    const char *link = link_of("Brom");
    run("set Brom name Bram");
    run("set Mira name Brom");
    ck_assert_int_eq(http_command(link, NULL, "note hello").status, 200);
    run("log --last 1");
    answer("0.seat=Bram");
}

TEST(a_retired_characters_link_gives_no_seat)
{
    const char *link = link_of("Brom");
    run("retire Brom");
    ck_assert_int_ne(http_command(link, NULL, "note hello").status, 200);
    ck_assert_ptr_null(strstr(printed("log"), "hello"));
}

static const char *const REACHES[] = {
    "--seat Mira note x",
    "note x --seat=Mira",
    "--spectator show",
    "--remote show",
    "show -f @",
    "show --file=@",
    "report -o @",
    "sheet -o @",
    "export -o @",
    "backup @",
    "run @",
    "report --dm",
    "init",
    "demo",
    "link Mira",
};

TEST_EACH(no_request_changes_seat_names_a_file_or_reaches_the_dms_commands, REACHES)
{
    const char *file = FORMAT("%s/wanted", scratch_folder());
    const char *line = words_join(&test_arena, words_cut(&test_arena, REACHES[_i], '@'),
                                  FORMAT("%s%s", strstr(REACHES[_i], "=@") ? "" : " ", file));
    int status = http_command(link_of("Brom"), NULL, line).status;
    ck_assert(status == 409 || status == 400);
    ck_assert_int_ne(access(file, F_OK), 0);
    ck_assert_int_eq(number_in("log", "length"), 3);
}

static const char *const BAD_BODIES[] = {
    "",
    "show",
    "[\"show\"]",
    "{\"words\": \"show\"}",
    "{\"words\": []}",
    "{\"words\": [\"note\", 1]}",
    "{\"words\": [\"--json\"]}",
    "{\"words\": [\"note\", \"a\\u0000b\"]}",
    "{\"words\": [\"note\", \"\xff\"]}",
    "{\"words\": [\"show\"], \"words\": [\"note\", \"x\"]}",
};

TEST_EACH(a_bad_body_is_told_what_a_good_one_is, BAD_BODIES)
{
    Response response = http_post(FORMAT("%scommand", link_of("Brom")), "", BAD_BODIES[_i]);
    ck_assert_int_eq(response.status, 400);
    assert_contains(response.body, "lists a command's words");
}

TEST(any_other_path_or_token_is_not_found)
{
    const char *link = link_of("Brom");
    int length = (int)strlen(link);
    const char *paths[] = {
        "/",
        "/s/",
        "/s//",
        "/favicon.ico",
        "/s/AAAAAAAAAAAAAAAAAAAAAA/",
        "/s/AAAAAAAAAAAAAAAAAAAAAA/events",
        FORMAT("%.*s", length - 1, link),
        FORMAT("%.*s/events", length - 2, link),
        FORMAT("%sevents/", link),
        FORMAT("%sindex.html", link),
        FORMAT("%s../../campaign.luck", link),
        FORMAT("%s%%00", link),
    };
    for (int i = 0; i < COUNT_OF(paths); i++)
        ck_assert_msg(http_get(paths[i]).status == 404, "%s was found", paths[i]);
}

TEST(a_command_is_never_run_by_get)
{
    Response response = http_get(FORMAT("%scommand", link_of("Brom")));
    ck_assert_int_eq(response.status, 405);
    assert_contains(response.head, "Allow: POST");
}

TEST(every_reply_forbids_caching_referrers_and_foreign_code)
{
    const char *link = link_of("Brom");
    Response replies[] = {http_get(link), http_get("/"), http_command(link, NULL, "show")};
    for (int i = 0; i < COUNT_OF(replies); i++) {
        assert_contains(replies[i].head, "Content-Security-Policy: default-src 'none'");
        assert_contains(replies[i].head, "Referrer-Policy: no-referrer");
        assert_contains(replies[i].head, "Cache-Control: no-store");
        assert_contains(replies[i].head, "X-Content-Type-Options: nosniff");
        ck_assert_ptr_null(strstr(replies[i].head, "unsafe"));
    }
}

TEST(a_campaign_that_cant_be_read_is_500_and_its_path_is_not_told)
{
    const char *link = link_of("Brom");
    const char *aside = FORMAT("%s.aside", campaign_path());
    ck_assert_int_eq(http_command(link, NULL, "show").status, 200);
    campaign_close();
    ck_assert_int_eq(rename(campaign_path(), aside), 0);
    Response response = http_command(link, NULL, "show");
    ck_assert_int_eq(response.status, 500);
    ck_assert_ptr_null(strstr(response.body, "campaign.luck"));
    ck_assert_int_eq(rename(aside, campaign_path()), 0);
    ck_assert_int_eq(http_command(link, NULL, "show").status, 200);
}

TEST(the_first_line_is_the_base_url)
{
    server_stop();
    ck_assert_str_eq(server_start(""), FORMAT("http://127.0.0.1:%d", server_port()));
    server_stop();
    ck_assert_str_eq(server_start("--url https://table.example/barrow/"),
                     "https://table.example/barrow");
}

TEST(what_stops_it_from_starting_is_named)
{
    const char *serve =
        FORMAT("/usr/bin/env XDG_STATE_HOME=%s %s serve", scratch_folder(), luckbook_binary());
    Finished taken =
        run_program("", FORMAT("%s --listen 127.0.0.1 --port %d", serve, server_port()));
    ck_assert_int_eq(taken.status, ERROR_FILE);
    assert_contains(taken.messages, "--port");
    assert_contains(run_program("", FORMAT("%s --listen table", serve)).messages, "in figures");
    assert_contains(rejected("serve --url table.example"), "--url takes");
    rejected("serve --port 65536");
    assert_contains(refused(NULL, "run %s", campaign_file("script", "serve\n")),
                    "a shell of its own");
}

TEST(the_page_and_its_files_are_served_as_they_are_written)
{
    const char *link = link_of(NULL);
    Response page = http_get(link);
    assert_contains(page.head, "text/html");
    ck_assert_str_eq(page.body, read_whole("web/index.html"));
    Response script = http_get(FORMAT("%smain.js", link));
    assert_contains(script.head, "text/javascript");
    ck_assert_str_eq(script.body, read_whole("web/main.js"));
    assert_contains(http_get(FORMAT("%spage.css", link)).head, "text/css");
    ck_assert_int_eq(http_get("/s/AAAAAAAAAAAAAAAAAAAAAA/main.js").status, 404);
}

TEST(a_phone_cannot_keep_the_others_waiting_with_verify)
{
    ck_assert_int_eq(http_command(link_of("Brom"), NULL, "verify").status, 409);
    ck_assert_int_eq(http_command(link_of(NULL), NULL, "verify").status, 409);
}
