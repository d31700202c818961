/* `spell import`. */
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

static const char *saved(const char *content)
{
    return campaign_file("spells.csv", content);
}

static const char *const HABITS[] = {
    "name,class,level,damage\nZed’s Zap,wizard,2,1d6/level\nTotal,,2\n",
    "name,class,level,damage\nZap,wizard,2,1d6/level\n",
    "\xEF\xBB\xBFNAME;CLASS;LEVEL;DAMAGE\r\nZap;Wizard;2,0;1d6/level\r\n;;;\r\n",
    "Our spells\n\nLvl\tSpell\tDmg\tClass\n2nd\t Zap \t1d6/level\tMagic-User",
    "| Spell | Class | Level | Damage |\n|-|-|-|-|\n| **Zap** | mage | 2 | 1d6/level |\n",
    "name,class,level,damage,healing\nSecond level\nname,class,level\nZap,w,2,1d6/level,-\n",
    "name,class,level,damage,notes\rZap,wizard,2,1d6/level,\"One,\ntwo\"\r",
};

TEST_EACH(a_sheet_reads_as_people_save_it, HABITS)
{
    assert_contains(printed("spell import %s", saved(HABITS[_i])), "1 spell added");
    run("spell show zap --level 3");
    answer("class=wizard level=2 worked_out.damage=3d6");
}

#define SOUND "name,class,level,duration\nZap,wizard,1,special\n"

static const char *const FAULTS[][2] = {
    {SOUND "\nZop,wizard,ten\n", "row 4"},
    {SOUND "Zop,wizard,1,ages\n", "row 3: The duration \"ages\""},
    {SOUND "Zop,,1\n", "row 3: \"zop\" would be a new spell"},
    {SOUND "\033[32mZop,wizard,1\n", "control characters"},
    {SOUND ",wizard,1\n", "row 3: It has no name"},
    {SOUND "Zop,wizard,1,instant,more\n", "row 3: It has more cells"},
    {SOUND "\"Zop,wizard,1\n", "quote"},
    {SOUND "ZAP,Wizard,2\n", "row 3: Row 2 has the same spell"},
    {"name,level,lvl\nZap,1,1\n", "\"lvl\" means the same"},
    {"name,level\n", "no spell under the headings"},
    {"Zap,wizard,1\n", "No row has headings"},
    {"", "No row has headings"},
};

TEST_EACH(a_fault_is_named_and_nothing_is_imported, FAULTS)
{
    assert_contains(rejected("spell import %s", saved(FAULTS[_i][0])), FAULTS[_i][1]);
}

TEST(it_is_one_step_of_undo_and_changes_only_what_it_gives)
{
    const char *file = saved("Name,Level,Notes,Page\nBless,,Not in combat,12\nZap,2,,13\n");
    assert_contains(printed("spell import %s --class priest", file), "Ignored column: Page.");
    run("spell show bless");
    answer("notes='Not in combat' duration='6 rounds'");
    assert_contains(printed("spell import %s --class priest", file), "2 rows: 0 spells");
    run("undo");
    run("spell list own");
    answer("length=0");
}

TEST(it_runs_again_without_its_file)
{
    run("add Ann --npc --hp 4");
    int entry = number_in(NULL, "entries.0.id");
    run("spell import %s", saved(SOUND));
    saved("");
    run("undo %d --yes", entry);
    run("spell show zap");
    answer("duration=special");
}
