/* The rarer forms, each filled in and recorded. */
#include <string.h>

#include "support/files.h"
#include "tui/table.h"

FIXTURE(table_set_mid_evening, table_clear)

static const struct {
    const char *keys, *recorded;
} FILLINGS[] = {
    {"L7" ENTER, "Brom reaches fighter level 6"},
    {"jL" TAB "th" ENTER, "reaches thief level 6"},
    {"jL" TAB RIGHT RIGHT ENTER, "reaches thief level 6"},
    {"L" UP "Mira" TAB TAB RIGHT RIGHT ENTER, "reaches thief level 6"},
    {"+3" ENTER, "Brom is awarded 3 Luck"},
    {"jmcast" ENTER "wi" ENTER, "Mira casts wish"},
    {"mkill" ENTER ENTER, "Brom is killed"},
    {"mdeath" ENTER ENTER, "Brom is slain by death magic"},
    {"mconvert" ENTER "2" ENTER, "Brom burns 2 Life"},
    {"mtravel" ENTER "1 round" ENTER, "The party travels for 1 round"},
    {"AGhoul" TAB "12" ENTER, "Ghoul enters play"},
    {"AOrc" TAB TAB TAB "2" ENTER, "Orc enters play"},
    {"AOrc" ENTER "5" ENTER, "Orc enters play"},
    {"mretire" ENTER ENTER, "Brom is retired"},
};

TEST_EACH(a_form_records_its_command, FILLINGS)
{
    table_open((TerminalSetup){0});
    press(FILLINGS[_i].keys);
    assert_contains(run("log --last 1"), FILLINGS[_i].recorded);
}

TEST(recall_offers_those_who_are_still_retired)
{
    run("retire Brom");
    run("retire Mira");
    run("retire Osk");
    run("recall Mira");
    table_open((TerminalSetup){0});
    press("mrecall" ENTER);
    await_text(dm, "Osk, Brom");
    press("br" ENTER);
    campaign("characters.0.name=Brom");
}

TEST(the_menu_finds_nat20_by_the_name_of_its_command)
{
    table_open((TerminalSetup){0});
    press("mnat20" ENTER);
    await_text(dm, "─ Natural 20");
}

#define ERASE_ALL "\025"

static const struct {
    const char *keys, *written;
} WRITINGS[] = {
    {"mprint sheets" ENTER ERASE_ALL, "Osk"},
    {"mprint a recap" ENTER TAB ERASE_ALL, "Mira"},
    {"mmake a backup" ENTER, "SQLite format"},
};

TEST_EACH(a_form_writes_its_file, WRITINGS)
{
    const char *path = FORMAT("%s.html", campaign_path());
    table_open((TerminalSetup){0});
    press(FORMAT("%s%s" ENTER, WRITINGS[_i].keys, path));
    await_text(dm, "Esc close");
    assert_contains(read_bytes(path).bytes, WRITINGS[_i].written);
}

TEST(a_form_keeps_a_file_that_is_there_until_told_otherwise)
{
    const char *notes = campaign_file("notes.md", "My notes");
    table_open((TerminalSetup){0});
    press(FORMAT("mprint sheets" ENTER ERASE_ALL "%s" ENTER, notes));
    await_text(dm, "is there already");
    ck_assert_str_eq(read_bytes(notes).bytes, "My notes");
}
