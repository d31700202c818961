/* A party from a spreadsheet. */
#include <unistd.h>

#include "luckbook/base/limits.h"
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

#define HEADINGS "name,race,class,level,hp\n"
#define OSK "Osk,human,cleric,4,22\n"

static const char *saved(const char *content)
{
    return campaign_file("party.csv", content);
}

static const char *const SAVINGS[] = {
    "name,race,class,hp,gold\nZoë,elf,fighter:3/thief:4,31/52,1200",
    "\xEF\xBB\xBF"
    "Character;RACE;Class;Level;Hit Points;GP\r\nZoë;Elf;Fighter/Thief;3/4;31/52;1.200\r\n",
    "Our party\t\t\r\rName\tRace\tClass\tCurrent HP\tMax HP\tGold\r\t\t\rZoë\telf\tFighter 3 / "
    "Thief 4\t31\t52.0\t1 200\r",
    "sep=,\n,Name , Race,Class,Lvl,HP,Gold,Luck,\n, Zoë\u00A0,elf,fighter/thief,'3/4,31 / "
    "52,\"1,200.00\",-,\n,,,\n",
};

TEST_EACH(a_sheet_reads_the_same_however_it_was_saved, SAVINGS)
{
    run("import %s", saved(SAVINGS[_i]));
    campaign("characters.length=1");
    sheet("Zoë", "race=elf classes.0.level=3 classes.1.level=4 hp.current=31 hp.max=52 gold=1200");
}

TEST(the_example_sheet_imports)
{
    run("import examples/party.csv");
    campaign("characters.length=4");
    sheet("Brom", "hp.current=31 life.current=14 strength_percent=76");
}

TEST(ignored_columns_are_named)
{
    assert_contains(printed("import %s", saved("Name,Eyes,HP,NPC,,Hair\033[2J\nOrc,red,5,yes,x\n")),
                    "Ignored columns: Eyes, Hair");
    sheet("Orc", "npc=true");
}

static const struct {
    const char *content, *message;
} FAULTS[] = {
    {"", "empty"},
    {"a,b\n1,2\n", "no row has headings"},
    {HEADINGS, "nobody"},
    {"name,hp,hit points\n", "mean the same"},
    {"Title\r\n\r\n" HEADINGS OSK "Ann,humn,thief,1,4\n", "row 5: "},
    {HEADINGS OSK ",human,thief,1,4\n", "row 3: It has no name"},
    {HEADINGS "Ann,elf,fighter/thief,04-Mar,4\n", "made a date"},
    {HEADINGS "Ann,elf,fighter/thief,3,4\n", "one for each class"},
    {HEADINGS "Ann,elf,thief:2,3,4\n", "level once"},
    {HEADINGS "Ann,elf,thief,3,1,200\n", "more cells"},
    {HEADINGS OSK "\"Ann,elf,thief,3,4\n" OSK, "row 3: A quote"},
    {HEADINGS "A\033[2Jnn,elf,thief,3,4\n", "control character"},
    {HEADINGS OSK "Zo\xEB,elf,thief,3,4\n", "Line 3 is not UTF-8"},
    {HEADINGS "Ann,elf,thief,3,1.4E+01\n", "may have rounded"},
    {"name,hp,npc\nOrc,4,maybe\n", "yes or no"},
};

TEST_EACH(a_fault_is_named_and_nothing_is_imported, FAULTS)
{
    assert_contains(rejected("import %s", saved(FAULTS[_i].content)), FAULTS[_i].message);
    campaign("characters.length=0");
}

TEST(another_encoding_is_read_when_it_is_named)
{
    const char *path = saved(HEADINGS "Zo\xEB,elf,thief,3,4\n");
    assert_contains(rejected("import %s --encoding runes", path), "no encoding");
    run("import %s --encoding windows-1252", path);
    sheet("Zoë", "race=elf");
}

TEST(limits_are_refused)
{
    assert_contains(rejected("import %s", saved(FORMAT(HEADINGS "%0*d\n", LIMIT_LINE, 1))),
                    "64 KiB");
    Text crowd = {.arena = &test_arena};
    text_add(&crowd, "name,hp,npc\n");
    for (int i = 0; i < 4 * LIMIT_CHARACTERS; i++)
        text_add(&crowd, "Orc %d,4,yes\n", i);
    const char *path = saved(text_string(&crowd));
    assert_contains(rejected("import %s", path), "row 502: ");
    ck_assert_int_eq(truncate(path, LIMIT_FILE + 1), 0);
    assert_contains(rejected("import %s", path), "256 MiB");
}

TEST(it_is_one_undo_and_runs_again_without_the_file)
{
    run("note first");
    int note = number_in(NULL, "entries.0.id");
    const char *path = saved(HEADINGS OSK "--Ann,elf,thief,3,4\n");
    run("import %s", path);
    int life = number_in("show Osk", "life.current");
    unlink(path);
    assert_contains(printed("undo"), "and 1 more");
    campaign("characters.length=0");
    run("redo");
    run("undo %d", note);
    campaign("characters.length=2");
    sheet("Osk", "life.current=%d", life);
}

/* More than is read in the search for headings. */
static const char *after_many_blank_rows(const char *before, const char *after)
{
    Text csv = {.arena = &test_arena};
    text_add(&csv, "%s", before);
    for (int i = 0; i < 8; i++)
        text_add(&csv, "%*s\n", LIMIT_LINE - 100, "");
    text_add(&csv, "%s", after);
    return saved(text_string(&csv));
}

TEST(a_long_sheet_is_read_to_its_end)
{
    assert_contains(rejected("import %s", after_many_blank_rows(HEADINGS OSK, "Zo\xEB")), "UTF-8");
    run("import %s", after_many_blank_rows(HEADINGS, OSK));
    sheet("Osk", "hp.max=22");
}

TEST(one_character_too_many_is_refused_before_the_rest_is_read)
{
    Text crowd = {.arena = &test_arena};
    text_add(&crowd, HEADINGS);
    for (int i = 0; i <= LIMIT_CHARACTERS; i++)
        text_add(&crowd, "Osk %d,human,cleric,4,22\n", i);
    assert_contains(rejected("import %s", after_many_blank_rows(text_string(&crowd), "\xEB")),
                    "at most 500");
}

TEST(an_import_takes_the_options_of_any_change)
{
    run("import %s --note Founders --by Ann --secret --yes", saved(HEADINGS OSK));
    answer("entries.0.note=Founders entries.0.by=Ann entries.0.secret=true");
    assert_contains(rejected("import %s --note Founders", saved("{}")), "keeps its entries");
}
