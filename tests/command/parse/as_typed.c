/* Numbers and names as books print them and phones type them. */
#include <string.h>

#include "luckbook/base/ink.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(a_monster_is_added_as_it_is_printed)
{
    run("add Ghoul --npc --hd '2*' --ac '6 [13]' --attacks 1-3/1-3/1-6");
    sheet("Ghoul", "ac=6 attacks.length=3 attacks.2=1d6");
    run("add Rat --npc --hd 1/2 --roll 4");
    sheet("Rat", "hp.max=4 thac0=20 saves.poison=16");
    assert_contains(printed("show"), "HD 1/2");
    rejected("add Bat --npc --hd 1/4 --roll 3");
    assert_contains(refused("S9", "set Rat ac 15"), "ascend");
    run("set Rat ac –1[20]");
    sheet("Rat", "ac=-1");
}

TEST(numbers_are_read_as_printed)
{
    run("roll d00 --roll 00");
    answer("total=100");
    assert_contains(printed("roll 1d6+1 x 10 --roll 3"), "(1d6+1)*10");
    run("gold Brom +2,500,000");
    run("gold Brom −1,000");
    sheet("Brom", "gold=2499000");
    run("add Zed" HUMAN "--class M13 --xp 1,125,000");
    run("add Ann --race elf --class 'F/M 4/3'");
    sheet("Ann", "classes.1.level=3");
    run("save Brom paralysis --roll 20");
}

TEST(a_name_needs_no_accent_or_title)
{
    run("add Éowald --npc --hp 9");
    run("add 'Sister Ilse' --npc --hp 9");
    run("add D’Arc --npc --hp 9");
    run("damage \"eowald,ilse,d'arc\" 1");
    run("damage “Sister Ilse” 1");
    sheet("Sister Ilse", "hp.current=7");
    rejected("add \"D'Arc\" --npc --hp 9");
    run("add Ilsebet --npc --hp 9");
    run("damage ilse 2");
    sheet("Ilsebet", "hp.current=7");
    ck_assert_int_eq(ink_width("राम"), 3);
}

TEST(several_are_set_and_recalled_at_once)
{
    run("add Ghoul --npc --hp 9 --count 3");
    run("add 'Big Goblin 2' --npc --hp 9");
    run("retire g2");
    run("set g1-3 hp 5");
    sheet("Big Goblin 2", "hp.current=9");
    sheet("Ghoul 3", "hp.current=5");
    run("retire g1");
    run("recall g1–3");
    answer("entries.length=2");
}

TEST(a_mangled_option_is_never_text)
{
    rejected("note it waits –secret");
    rejected("note it waits -secret");
    rejected("note 'it waits —secret'");
    rejected("note it waits\u00A0--secret");
    assert_contains(printed("note -- it waits –secret"), "–secret");
    assert_contains(printed("note it waits — and —then"), "— and —then");
}

TEST(a_script_keeps_apostrophes_and_hashes)
{
    const char *script =
        campaign_file("notes.txt", "note Brom's axe and Mira's 6\" wand in room #3 # aside\n"
                                   "damage\u00A0Brom 1 --by “a wight” #ouch\n");
    run("run %s", script);
    const char *log = printed("log --last 2");
    assert_contains(log, "Brom's axe and Mira's 6\" wand in room #3");
    ck_assert_ptr_null(strstr(log, "aside"));
    sheet("Brom", "hp.current=39");
}
