/* Each fight, as the recap and the report tell it. */
#include <stdlib.h>
#include <string.h>

#include "support/files.h"

static void set_table(void)
{
    campaign_start_with_party();
    run("session start");
}

FIXTURE(set_table, campaign_finish)

/* PATH=VALUE pairs hold in the first fight of session 1. */
static void first_fight(const char *pairs)
{
    Words each = words_cut(&test_arena, pairs, ' ');
    run("session show 1");
    for (int i = 0; i < each.count; i++)
        answer("fights.0.%s", each.items[i]);
}

#define GHOULS "add Ghoul --npc --count 4 --hp 9 --hd 2 --attacks 1d6;"
#define WIGHT "add Wight --npc --hp 20 --hd 4 --attacks 1d4 --drains 1"
#define BATTLE                                                                                     \
    GHOULS WIGHT ";fight start;attack Wight Brom --roll 19,2;luck spend Mira hit;kill g1;kill g2;" \
                 "fight leave g3;round;damage Mira 19;round;heal Mira 3;kill Wight;fight end;"     \
                 "xp Brom 100;xp Mira 100;gold Brom +30;item add Mira 'silver key'"

TEST(a_fight_is_told_with_its_foes_length_fallen_cost_and_loot)
{
    run_each(BATTLE);
    first_fight("rounds=3 unfinished=false resumed=false foes.length=2 foes.0.name=Ghoul "
                "foes.0.count=4 foes.0.slain=2 foes.0.fled=1 foes.0.standing=1 foes.1.slain=1 "
                "cost.0.name=Brom cost.0.life=1 cost.0.fell=false cost.1.luck=1 cost.1.fell=true "
                "cost.1.died=false xp=200 coins.gp=30 items.length=1");
}

static const char *const TELLINGS[] = {"session show 1", "report", "report --session 1 --dm",
                                       "report --format html"};

TEST_EACH(every_format_tells_it, TELLINGS)
{
    static const char *const PARTS[] = {"Ghoul ×4 (2 slain, 1 fled), Wight (slain)", "3 rounds",
                                        "1 Life (Brom), 1 Luck (Mira)",
                                        "200 experience, 30 gp, silver key"};
    run_each(BATTLE);
    const char *told = printed("%s", TELLINGS[_i]);
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        assert_contains(told, PARTS[i]);
}

TEST(a_session_without_a_fight_has_no_heading_for_them)
{
    ck_assert(!strstr(printed("report --session 1"), "Fights"));
}

TEST(bystanders_were_not_met_and_latecomers_were)
{
    run_each(GHOULS "add Miller --npc --hp 4;fight start Brom,g1;fight join g2;kill g2;retire g2;"
                    "fight leave g1;fight join g1;fight end");
    first_fight("foes.length=1 foes.0.count=2 foes.0.slain=1 foes.0.standing=1 cost.length=0");
}

TEST(the_turned_are_told_from_the_slain)
{
    run_each("rules game falgorna --yes;add Odo" HUMAN "--class cleric:1 --hp 8 --life 9 --luck 1;"
             "add Skeleton --npc --undead --count 3 --hp 4 --hd 1;fight start;"
             "turn Odo s1,s2,s3 --roll 20,2;fight end");
    spectate();
    first_fight("foes.0.turned=2 foes.0.standing=1");
}

TEST(the_routed_have_fled_and_the_award_is_loot)
{
    run_each("add Ghoul --like ghoul --count 4;fight start;morale g1 --roll 20;"
             "morale g2 --roll 2;fight end --award");
    int gained = number_in("session show 1", "characters.0.xp.change") +
                 number_in("session show 1", "characters.1.xp.change");
    spectate();
    first_fight("foes.0.fled=1 foes.0.standing=3");
    ck_assert_int_gt(gained, 0);
    ck_assert_int_le(abs(number_in(NULL, "fights.0.xp") - gained), 1); /* Mira's is halved */
    assert_contains(printed("log"), "Ghoul 1 loses heart and flees");
    ck_assert(!strstr(printed("log"), "needs"));
}

TEST(a_henchman_is_no_foe)
{
    run_each(GHOULS "add Wat --npc --hp 5;set Wat share 0.5;fight start;damage Wat 1;fight end");
    first_fight("foes.length=1");
    spectate();
    first_fight("foes.length=1");
}

TEST(what_was_undone_is_not_told)
{
    run_each(GHOULS
             "fight start;undo;fight start;kill g1;undo;kill Brom;undo;luck spend Mira hit;undo;"
             "fight end;undo;round;fight end;gold Brom +9;undo");
    first_fight("rounds=2 foes.0.slain=0 cost.length=0 coins.gp=0");
    answer("fights.length=1");
}

TEST(a_blow_that_luck_took_back_felled_nobody)
{
    run_each(WIGHT ";damage Mira 17;fight start;attack Wight Mira --roll 19,4;"
                   "luck spend Mira deflect --roll 1;fight end");
    sheet("Mira", "hp.current=1");
    first_fight("cost.length=1 cost.0.fell=false cost.0.life=1");
}

TEST(a_death_is_told_though_he_was_raised_before_the_end)
{
    run_each(GHOULS "fight start;kill Brom;raise Brom;kill Mira;fight end");
    first_fight("cost.0.died=true cost.1.died=true");
    assert_contains(printed("session show 1"), "Brom (died), Mira (died)");
}

TEST(luck_that_is_awarded_does_not_hide_what_was_spent)
{
    run_each(GHOULS
             "fight start;luck spend Mira hit;luck award Mira 1;luck spend Brom hit;fight end;"
             "luck spend Mira hit");
    assert_contains(printed("session show 1"), "2 Luck (Brom 1, Mira 1)");
}

TEST(what_is_taken_from_a_foe_is_loot)
{
    run_each(GHOULS "item add g1 ring;gold g1 +8;fight start;kill g1;item give g1 ring Brom;"
                    "gold g1 +3 --to Mira;fight end");
    first_fight("items.0=ring items.length=1 coins.gp=3");
}

TEST(coins_that_change_hands_or_are_spent_are_no_loot)
{
    run_each(GHOULS
             "gold Brom +50;item add Brom rope;fight start;fight end;gold party +101 --split;"
             "gold Brom 20 --to Mira;gold Brom -3sp;item give Brom rope stash;item give stash "
             "rope Mira");
    first_fight("coins.gp=101 coins.sp=0 items.length=0");
}

static const char *const PARTINGS[] = {"advance 61m", "rest 1d", "fight start"};

TEST_EACH(later_gains_are_not_its_loot, PARTINGS)
{
    run_each(GHOULS "fight start;fight end;advance 10m;gold Brom +5");
    run("%s", PARTINGS[_i]);
    run_each("gold Brom +70;item add Brom rope");
    first_fight("coins.gp=5 items.length=0");
}

TEST(a_fight_that_spans_two_sessions_is_in_both_and_once_in_the_campaign)
{
    run_each(GHOULS "fight start;luck spend Brom hit;round;session end;session start;round;"
                    "luck spend Mira hit;fight end");
    first_fight("unfinished=true rounds=2 cost.length=1 cost.0.name=Brom");
    run("session show 2");
    answer("fights.0.resumed=true fights.0.rounds=3 fights.0.foes.0.count=4 "
           "fights.0.cost.0.name=Mira");
    assert_contains(printed("report"), "2 Luck (Brom 1, Mira 1)");
}

TEST(the_recap_counts_the_fights_that_only_the_report_has_room_for)
{
    run_each(GHOULS "note ready");
    for (int i = 0; i < 6; i++)
        run_each("fight start;fight end");
    run_each("add Ogre --npc --hp 9;fight start Brom,Ogre;fight end");
    assert_contains(printed("session show 1"), "and 2 more");
    assert_contains(printed("report --session 1"), "**Met**: Ogre");
}

TEST(a_seat_is_not_told_what_stayed_hidden)
{
    run_each(GHOULS WIGHT " --hidden;hide g3;hide g4;fight start;reveal g3;"
                          "attack Wight Brom --roll 19,2;fight end;reveal Wight;"
                          "item add Brom ring --secret;gold Brom +7 --secret;gold Mira +2");
    first_fight("foes.length=2 foes.0.count=4 cost.0.life=1 coins.gp=9 items.length=1");
    sit("Mira");
    first_fight("foes.length=1 foes.0.count=3 cost.length=0 coins.gp=2 items.length=0");
}

TEST(the_fights_of_the_first_release_are_told_too)
{
    campaign_restore(read_bytes("tests/store/formats/1/campaign.luckbook"));
    run("session show 2");
    answer("fights.length=2 fights.0.foes.0.name=Ghoul fights.0.foes.0.count=1 "
           "fights.0.unfinished=false fights.1.foes.0.count=2 fights.1.rounds=2 "
           "fights.1.unfinished=true");
}

#define FORCED_TO_MISS "rules set luck.system labyrinth;luck spend Mira force-reroll --roll 2"

static const struct {
    const char *commands;
    int events;
} ANSWERED[] = {
    {"attack Wight Mira --roll 18,2", 1},
    {"attack Wight Mira --roll 18,2;" FORCED_TO_MISS, 0},
    {"attack Wight Mira --roll 18,2;" FORCED_TO_MISS ";undo", 1},
    {"attack Wight Mira --roll 18,4;luck spend Mira deflect --roll 1", 1},
    {"drain Mira 1;save Mira spell --luck impossible-save --roll 20", 0},
    {"damage Mira 1d100 --roll 99;luck spend Mira deflect --roll 1", 0},
    {"damage Mira 1d100 --roll 99;luck spend Mira deflect --roll 98", 1},
};

TEST_EACH(a_drain_or_a_death_that_luck_took_back_is_no_event, ANSWERED)
{
    run(WIGHT);
    run_each(ANSWERED[_i].commands);
    ck_assert_int_eq(number_in("session show 1", "events.length"), ANSWERED[_i].events);
    bool stays_dead = ANSWERED[_i].events > 0 && strstr(ANSWERED[_i].commands, "1d100");
    ck_assert_int_eq(number_in("session list", "0.headlines.length"), stays_dead);
}
