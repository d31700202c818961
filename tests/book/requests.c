#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static void ask(const char *name, const char *command)
{
    sit(name);
    run("%s", command);
    sit(NULL);
}

TEST(K3_a_players_use_waits_until_the_dm_allows_it)
{
    ask("Brom", "luck spend Brom natural-20");
    answer("request.id=1 request.character=Brom request.cost=2 entries.0.seat=Brom");
    sheet("Brom", "luck.current=3");
    run("requests");
    answer("length=1 0.id=1 0.use=natural-20");
    run("approve 1");
    answer("entries.0.kind=luck_spend entries.1.kind=allow");
    assert_contains(printed("log --last 2"), "Brom's player, allowed by the DM");
    sheet("Brom", "luck.current=1");
    refused("K3", "approve 1");
    rejected("approve 2");
}

TEST(K3_a_request_shows_its_options_and_typed_dice)
{
    ask("Brom", "save Brom spell --luck impossible-save --bonus 2 --roll 20");
    assert_contains(printed("requests"), "(bonus 2, rolled 20)");
}

TEST(K3_a_denied_or_withdrawn_request_costs_nothing)
{
    ask("Brom", "luck spend Brom hit");
    ask("Mira", "luck spend Mira hit");
    run("deny 1");
    sit("Brom");
    refused("K3", "withdraw 2");
    ask("Mira", "withdraw 2");
    run("requests");
    answer("length=0");
    campaign("characters.0.luck.current=3 characters.1.luck.current=13");
}

TEST(K3_the_dm_may_name_another_cost_and_it_holds_when_run_again)
{
    run("damage Mira 1");
    int mistake = number_in(NULL, "entries.0.id");
    ask("Brom", "luck spend Brom critical");
    run("approve 1 --cost 1");
    run("undo %d", mistake);
    sheet("Brom", "luck.current=2");
}

TEST(K3_a_request_is_checked_when_made_and_again_when_allowed)
{
    ask("Brom", "luck spend Brom critical");
    run("luck spend Brom hit");
    refused(NULL, "approve 1");
    sit("Brom");
    refused("K5", "luck spend Brom critical");
}

TEST(K9_the_dm_cannot_burn_more_life_than_the_player_agreed_to)
{
    run("set Brom luck 2");
    ask("Brom", "luck spend Brom critical --burn");
    refused("K9", "approve 1 --cost 4");
    run("approve 1");
    sheet("Brom", "luck.current=0 life.current=11");
}

TEST(K3_a_request_lapses_with_its_round)
{
    run("fight start");
    ask("Brom", "luck spend Brom hit");
    run("round");
    answer("entries.1.kind=lapse");
    refused("K3", "approve 1");
    run("undo");
    campaign("fight.round=1");
    refused("K3", "approve 1");
}

TEST(K3_luck_on_a_save_waits_too_and_keeps_the_typed_die)
{
    ask("Brom", "save Brom spell --luck impossible-save --roll 20");
    answer("request.use=impossible-save");
    run("approve 1");
    answer("entries.0.success=true entries.0.rolls.0.by=table");
}

TEST(K3_with_approval_off_a_use_takes_effect_at_once)
{
    run("rules set luck.approval off");
    ask("Brom", "luck spend Brom hit");
    sheet("Brom", "luck.current=2");
}

TEST(requests_stay_off_the_undo_stack)
{
    run("damage Brom 5");
    ask("Brom", "luck spend Brom hit");
    run("undo");
    sheet("Brom", "hp.current=40");
    ask("Mira", "luck spend Mira hit");
    run("deny 2");
    run("redo");
    run("approve 1");
    run("undo");
    sheet("Brom", "hp.current=35 luck.current=3");
    run("requests");
    answer("length=0");
    run("undo");
    sheet("Brom", "hp.current=40");
}

TEST(undo_asks_before_it_takes_back_a_players_change)
{
    run("damage Brom 5");
    int own = number_in(NULL, "entries.0.id");
    ask("Brom", "gold Brom +10");
    assert_contains(refused(NULL, "undo"), "Brom's player");
    run("undo --yes");
    sheet("Brom", "gold=0");
    run("redo");
    run("undo %d", own);
    sheet("Brom", "gold=10 hp.current=40");
}

TEST(K3_outside_a_fight_a_request_lapses_when_time_passes)
{
    ask("Brom", "luck spend Brom hit");
    run("advance 1 round");
    refused("K3", "approve 1");
    sheet("Brom", "luck.current=3");
}

TEST(K3_a_request_lapses_with_its_fight_or_its_character)
{
    run("fight start");
    ask("Brom", "luck spend Brom hit");
    run("fight end");
    refused("K3", "approve 1");
    ask("Mira", "luck spend Mira hit");
    run("retire Mira");
    refused("K3", "approve 2");
}

TEST(K3_a_request_that_cannot_be_allowed_waits_on)
{
    ask("Brom", "luck spend Brom hit");
    refused(NULL, "approve 1 --cost 4");
    rejected("approve 1 --cost -1");
    run("approve 1 --cost 0");
    sheet("Brom", "luck.current=3 life.current=12");
}

TEST(K3_the_dm_may_reprice_a_use_of_the_players_own_devising)
{
    ask("Brom", "luck spend Brom other 'swing across' --cost 1");
    run("approve 1 --cost 2");
    sheet("Brom", "luck.current=1");
}

TEST(K9_a_lower_cost_burns_less_life)
{
    run("set Brom luck 1");
    ask("Brom", "luck spend Brom critical --burn");
    run("approve 1 --cost 1");
    sheet("Brom", "luck.current=0 life.current=12");
}
