#include "support/campaign.h"

static void start(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Osk" HUMAN "--class cleric:5 --hp 29 --life 20 --luck 9");
}

FIXTURE(start, campaign_finish)

static void add_undead(const char *name, const char *hit_dice, int count)
{
    run("add '%s' --npc --undead --hd %s --hp 9 --count %d", name, hit_dice, count);
}

#define TURNED "effects.length=1 effects.0.name=turned"

TEST(p5_one_d20_then_2d6_the_fewest_hit_dice_first_and_then_as_added)
{
    add_undead("Wight", "4+3", 2);
    add_undead("Ghoul", "2", 2);
    run("fight start");
    run("turn Osk --roll 10,3");
    answer("entries.0.success=true");
    sheet("Ghoul 2", TURNED);
    sheet("Wight 1", TURNED);
    sheet("Wight 2", "effects=[]");
}

TEST(p5_those_whom_the_d20_does_not_reach_are_not_counted)
{
    add_undead("Wight", "1", 2);
    add_undead("Ghoul", "2", 2);
    run("turn Osk 'Wight 1,Wight 2,Ghoul 1,Ghoul 2' --roll 9,2");
    sheet("Ghoul 2", TURNED " effects.0.due_in=10");
    sheet("Wight 1", "effects=[]");
}

TEST(p5_the_turned_are_passed_over_until_the_fight_ends)
{
    add_undead("Ghoul", "2", 2);
    run("fight start --roll 1,2,3");
    run("turn Osk 'Ghoul 1' --roll 4,7");
    run("next");
    campaign("fight.turn='Ghoul 2'");
    run("turn Osk --roll 4,7");
    refused("P5", "turn Osk");
    run("fight end");
    sheet("Ghoul 1", "effects=[]");
}

TEST(p5_a_t_or_a_d_needs_no_d20_but_a_table_may_type_one)
{
    add_undead("Skeleton", "1", 9);
    run("fight start");
    run("turn Osk --roll 2");
    answer("entries.0.success=true");
    sheet("Skeleton 3", "effects=[]");
    run("turn Osk --roll 17,2");
    sheet("Skeleton 4", TURNED);
    sheet("Skeleton 5", "effects=[]");
    refused("K15", "turn Osk --luck check");
    run("level Osk");
    run("turn Osk --roll 2");
    sheet("Skeleton 6", "status=dead");
    sheet("Skeleton 7", "status=up");
}

TEST(p5_a_needless_d20_that_is_typed_alone_is_known_if_2d6_cannot_show_it)
{
    add_undead("Skeleton", "1", 2);
    run("fight start");
    run("turn Osk --roll 13");
    sheet("Skeleton 2", TURNED);
}

TEST(p5_the_turned_and_the_helpless_are_retired_with_the_dead_if_the_dm_says_so)
{
    add_undead("Ghoul", "2", 3);
    run("fight start");
    run("turn Osk 'Ghoul 1' --roll 4,7");
    run("effect add 'Ghoul 2' asleep --helpless");
    run("fight end --retire-beaten");
    campaign("characters.length=2 characters.1.name='Ghoul 3'");
}

TEST(p5_a_starred_d_destroys_2d4_more)
{
    run("add Ilse" HUMAN "--class cleric:8 --hp 40");
    add_undead("Skeleton", "1", 6);
    run("fight start");
    run("turn Ilse --roll 2,3");
    sheet("Skeleton 5", "status=dead");
    sheet("Skeleton 6", "status=up");
}

static const struct {
    const char *name, *hit_dice, *reading;
} ROWS[] = {
    {"Zombie", "2", "zombie T"},         {"Ghast", "4", "ghast 13"},
    {"Barrow wight", "4+3", "wight 10"}, {"Specter", "7+3", "spectre 20"},
    {"Mummies", "6+3", "mummy 19"},      {"Skeleton lord", "9", "vampire -"},
    {"Bone hound", "4", "shadow 7"},     {"Crawling claw", "1/2", "skeleton T"},
    {"Ghostly monk", "2", "ghoul 4"},    {"Old king", "15", "lich -"},
};

TEST_EACH(p5_the_row_goes_by_name_or_else_by_hit_dice, ROWS)
{
    add_undead(ROWS[_i].name, ROWS[_i].hit_dice, 1);
    run("fight start");
    assert_contains(run("turn Osk"), FORMAT("(%s)", ROWS[_i].reading));
}

TEST(p5_the_dm_may_name_the_row_and_give_a_bonus)
{
    add_undead("Ghoul", "2", 1);
    run("turn Osk Ghoul --as special");
    answer("entries.0.success=false");
    run("turn Osk Ghoul --as wight --bonus -2 --roll 11");
    answer("entries.0.success=false");
    run("turn Osk Ghoul --as wight --bonus 2 --roll 8,2");
    sheet("Ghoul", TURNED);
    rejected("turn Osk Ghoul --as goblin");
}

TEST(p5_it_goes_by_effective_level_and_a_paladins_is_two_lower)
{
    run("add Gal" HUMAN "--class paladin:3 --hp 25 --life 20");
    run("add Hob" HUMAN "--class fighter:9 --hp 60");
    add_undead("Ghoul", "2", 1);
    run("drain Osk 2");
    assert_contains(run("turn Osk Ghoul --roll 9"), "ghoul 10");
    assert_contains(run("turn Gal Ghoul --roll 15"), "ghoul 16");
    run("drain Gal 1");
    refused("P5", "turn Gal Ghoul");
    refused("P5", "turn Hob Ghoul");
    refused("P5", "turn Osk");
    assert_contains(printed("show Osk"), "skeleton 4, zombie 7");
}

TEST(p5_one_who_is_not_marked_as_undead_is_turned_only_on_the_dms_word)
{
    run("add Orc --npc --hd 1 --hp 5");
    run("fight start");
    refused("P5", "turn Osk");
    refused("P5", "turn Osk Orc");
    run("add Ghoul --npc --hd 2 --hp 9");
    run("fight join Ghoul");
    assert_contains(refused("P5", "turn Osk"), "Ghoul isn't marked");
    run("turn Osk --yes --roll 4,5");
    sheet("Ghoul", TURNED);
    sheet("Orc", "effects=[]");
    run("set Orc undead yes");
    run("turn Osk");
    sheet("Orc", TURNED);
}

TEST(p5_luck_passes_or_rerolls_the_d20_and_negating_it_takes_the_turning_back)
{
    add_undead("Wight", "4+3", 1);
    run("luck award Wight 2");
    run("fight start");
    run("turn Osk --roll 9");
    answer("entries.0.success=false");
    run("luck spend Osk reroll-check --roll 10,2");
    sheet("Wight", TURNED);
    run("luck spend Wight negate");
    sheet("Wight", "effects=[]");
    run("turn Osk --luck check --roll 2");
    sheet("Wight", TURNED);
}

TEST(p5_a_turning_that_reached_only_some_may_be_rerolled)
{
    add_undead("Skeleton", "1", 1);
    add_undead("Wight", "4+3", 1);
    run("fight start");
    run("turn Osk --roll 3,5");
    run("luck spend Osk reroll-check --roll 12");
    sheet("Skeleton", TURNED);
    sheet("Wight", TURNED);
    refused("K7", "luck spend Osk reroll-check");
}

TEST(p5_seats_see_who_is_turned_and_nothing_of_the_chart)
{
    add_undead("Stranger", "5", 1);
    run("add Lurker --npc --undead --hd 2 --hp 9 --hidden");
    run("fight start");
    run("turn Osk --roll 15,4");
    sheet("Lurker", TURNED);
    sit("Osk");
    const char *log = heard_from("log");
    assert_contains(log, "Stranger 1 is turned");
    ck_assert_ptr_null(strstr(log, "wight"));
    ck_assert_ptr_null(strstr(log, "Lurker"));
}

TEST(f7_an_adept_reads_the_same_chart_unless_the_game_is_all)
{
    run("rules set parts.adept on");
    run("add Sana" HUMAN "--class adept:9 --hp 60 --con 15 --cha 13");
    add_undead("Wight", "4+3", 1);
    run("add Lich --npc --undead --hd 11 --hp 60");
    run("adept heal Sana Lich --roll 18");
    answer("entries.0.success=false");
    run("adept heal Sana Lich --roll 19,10");
    sheet("Lich", "hp.current=41");
    run("damage Osk 25");
    run("adept heal Sana Osk --roll 3");
    sheet("Osk", "hp.current=16");
    run("rules game all");
    run("adept heal Sana Lich --roll 9");
    sheet("Lich", "hp.current=5");
    add_undead("Ghoul", "2", 1);
    run("adept heal Sana Ghoul --turn chart");
    sheet("Ghoul", "status=dead");
}

TEST(p5_a_turning_is_played_again_when_an_earlier_entry_is_undone)
{
    add_undead("Skeleton", "1", 3);
    run("fight start");
    run("damage Osk 3");
    int blow = number_in(NULL, "entries.0.id");
    run("turn Osk --roll 17,2");
    run("undo %d --yes", blow);
    sheet("Osk", "hp.current=29");
    sheet("Skeleton 2", TURNED);
    sheet("Skeleton 3", "effects=[]");
}
