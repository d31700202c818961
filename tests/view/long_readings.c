/* What is read a stretch at a time comes out as if it were read whole, with its secrets kept. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/book/book.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

/* Each @ is the count so far. */
static void play_times(int times, const char *lines)
{
    Text script = {.arena = &test_arena};
    for (int i = 1; i <= times; i++)
        for (const char *at = lines; *at; at++)
            if (*at == '@')
                text_add(&script, "%d", i);
            else
                text_add_bytes(&script, at, 1);
    Finished played =
        run_program(text_string(&script), arena_printf(&test_arena, "%s run -", luckbook_binary()));
    ck_assert_msg(played.status == 0, "%s", played.messages);
}

static const char *output_of(const char *arguments)
{
    Finished done =
        run_program("", arena_printf(&test_arena, "%s %s", luckbook_binary(), arguments));
    ck_assert_msg(done.status == 0, "%s", done.messages);
    return done.output;
}

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)); at++)
        count++;
    return count;
}

static const char *const DOCUMENTS[] = {"export", "export --format csv", "report",
                                        "report --format html", "sheet Brom"};

TEST_EACH(json_holds_the_very_text_of_a_document, DOCUMENTS)
{
    run("note 'Ünal’s \"die\" 🎲 \\ / <b>'");
    json_t *whole = json_pack("{ss}", "text", output_of(DOCUMENTS[_i]));
    char *expected = json_dumps(whole, JSON_ENSURE_ASCII);
    const char *line = arena_printf(&test_arena, "%s\n", expected);
    free(expected);
    json_decref(whole);
    ck_assert(text_equal(output_of(arena_printf(&test_arena, "--json %s", DOCUMENTS[_i])), line));
}

TEST(a_json_export_that_cannot_be_held_prints_only_its_error)
{
    Finished done = run_with_file_limit(2048, "--json export");
    ck_assert_int_ne(done.status, 0);
    assert_contains(done.messages, "temporary file");
    ck_assert(!strstr(done.output, "\"text\""));
}

TEST(a_long_list_of_sessions_is_whole_and_aligned)
{
    play_times(130, "session start Evening@\nadvance 1d\nsession end\n");
    Words lines = words_cut(&test_arena, output_of("session list"), '\n');
    ptrdiff_t column = strstr(lines.items[0], "TITLE") - strstr(lines.items[0], "DATE");
    for (int i = 1; i <= 130; i++) {
        const char *title = strstr(lines.items[i], "Evening");
        ck_assert_str_eq(title, arena_printf(&test_arena, "Evening%d", i));
        ck_assert_int_eq(title - (strstr(lines.items[i], "  ") + 2), column);
    }
    run("session list");
    answer("length=130 63.number=64 64.number=65 129.title=Evening130");
}

TEST(a_long_report_tells_each_fight_once_with_its_loot)
{
    play_times(130, "fight start\nfight end\ngold Brom +@\n");
    const char *report = output_of("report");
    const char *fights = strstr(report, "# Fights");
    fights = arena_slice(&test_arena, fights, (size_t)(strstr(fights, "# Ledger") - fights));
    ck_assert_int_eq(count_of(report, "# Fights"), 1);
    ck_assert_int_eq(count_of(fights, "Loot"), 130);
    for (int gold = 127; gold <= 130; gold++)
        ck_assert_int_eq(count_of(fights, arena_printf(&test_arena, " %d gp", gold)), 1);
}

static const struct {
    const char *note;
    bool kept;
} NOTES[] = {
    {"Beware the Grey Man", true}, {"the grey mans", true},    {"(GREY MAN’s) hat", true},
    {"grey grey man", true},       {"Spy 1 waits", true},      {"a wight stirs", true},
    {"the grey manor", false},     {"Grey is the sky", false}, {"Spy 10 waits", false},
    {"a bluegrey man", false},     {"a Grey Mare", false},
};

TEST_EACH(a_note_is_kept_from_a_seat_just_when_it_names_the_hidden, NOTES)
{
    play_times(1, "add 'Grey Man' --npc --hp 4\nretire 'Grey Man'\n"
                  "add 'Grey Man' --npc --hp 4 --hidden\nretire 'Grey Man'\n"
                  "add 'Grey Mare' --npc --hp 4\nadd 'Spy 1' --npc --hp 4 --hidden\n"
                  "retire 'Spy 1'\nadd 'Wight 2' --npc --hp 4 --hidden\n");
    run("note '%s'", NOTES[_i].note);
    ck_assert_int_eq(!strstr(output_of("--spectator log"), NOTES[_i].note), NOTES[_i].kept);
    ck_assert_int_eq(!strstr(output_of("report"), NOTES[_i].note), NOTES[_i].kept);
}

static int notes_seen(Book *book)
{
    Error error = {0};
    Entries notes;
    EntryFilter filter = {.kind = &(EntryKind){ENTRY_NOTE}};
    ck_assert(book_entries(book, &test_arena, &filter, OLDEST, 9, &notes, &error));
    return notes.count;
}

TEST(an_open_seat_follows_what_is_hidden_and_revealed_meanwhile)
{
    run("note 'a wight stirs'");
    Book *book = book_open(campaign_path(), &(Error){0});
    book_take_seat(book, (Seat){.kind = SEAT_SPECTATOR});
    ck_assert_int_eq(notes_seen(book), 1);
    run("add 'Wight 2' --npc --hp 4 --hidden");
    ck_assert_int_eq(notes_seen(book), 0);
    run("reveal 'Wight 2'");
    ck_assert_int_eq(notes_seen(book), 1);
    book_close(book);
}
