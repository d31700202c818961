/* What Luck and Mana answer under labyrinth (B4, S6). Rua saves against spells at 12. */
#include <string.h>

#include "support/campaign.h"

static void start_with_rua(void)
{
    campaign_start();
    run("rules set luck.system labyrinth");
    run("add Rua" HUMAN
        "--class wizard:3 --hp 9 --life 9 --luck 12 --con 12 --int 12 --caster arcane");
    run("add Orc --npc --hp 99 --str 12");
}

FIXTURE(start_with_rua, campaign_finish)

TEST(S6_mana_adds_to_the_next_save_alone)
{
    run("mana resist Rua 3");
    run("mana resist Rua 1");
    run("advance 1 round");
    run("save Rua spell --roll 8");
    answer("entries.0.success=true");
    run("save Rua spell --roll 11");
    answer("entries.0.success=false");
}

TEST(G3_mana_spent_to_resist_counts_for_nothing_once_mana_is_off)
{
    run("mana resist Rua 4");
    run("rules set parts.mana off");
    ck_assert_ptr_null(strstr(printed("show Rua"), "Mana"));
    run("save Rua spell --roll 8");
    answer("entries.0.success=false");
}

TEST(B4_a_reroll_takes_his_last_roll_even_a_save_that_killed_him)
{
    run("attack Rua Orc --damage 1d8 --roll 2");
    run("damage Rua 20 --save spell --roll 2");
    run("luck spend Rua reroll --roll 19,8");
    sheet("Rua", "hp.current=-1");
    sheet("Orc", "hp.current=99");
}

TEST(B4_a_forced_reroll_follows_a_foes_check_or_save)
{
    run("check Orc str --roll 3");
    run("luck spend Rua force-reroll --roll 18");
    answer("entries.0.success=false");
    run("damage Orc 10 --save spell --from Rua --roll 20");
    run("luck spend Rua force-reroll --roll 2");
    sheet("Orc", "hp.current=89");
}

TEST(B4_a_secret_check_is_not_found_by_a_forced_reroll)
{
    run("check Orc str --roll 3 --secret");
    ck_assert(strstr(printed("luck spend Rua force-reroll"), "no roll to answer"));
}

TEST(K15_a_bonus_of_nothing_says_so)
{
    ck_assert(strstr(printed("check Rua con --luck bonus"), "adds +0"));
    ck_assert(strstr(printed("luck spend Rua bonus"), "adds +0"));
}

TEST(B2_luck_buys_the_score_that_a_class_demands)
{
    const char *sana = "add Sana" HUMAN "--class adept:1 --hp 6 --luck 5 --con 13 --cha 13 --buy";
    refused("F1", "%s con:1", sana);
    run("%s con:2", sana);
    sheet("Sana", "scores.con=15 luck.current=3");
}
