/* Statements, the ledger's filters and show --at, as users meet them. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(a_loss_of_life_says_what_would_cure_it_and_then_what_did)
{
    run("drain Brom 2 --by 'a wight'");
    run("luck convert Brom 1 --yes");
    const char *text = printed("statement Brom life");
    assert_contains(text, "by a wight");
    assert_contains(text, "2 can come back by restoration (L3)");
    assert_contains(text, "1 gone for good (K9)");
    assert_contains(text, "Life now: 9, of 12 earned");
    run("restore Brom restoration");
    int cure = number_in(NULL, "entries.0.id");
    assert_contains(printed("statement Brom life"), "came back on day 1");
    run("statement Brom life");
    answer("1.change=-2 1.balance=10 1.losses.0.cause=drain 1.losses.0.cured_by=%d", cure);
    run("undo");
    run("statement Brom life");
    answer("1.losses.0.returned=0 1.losses.0.cured_by=null");
}

TEST(a_cure_returns_the_oldest_loss_first)
{
    run("drain Brom 1 --for 2h");
    run("advance 1h");
    run("drain Brom 1 --for 2h");
    run("advance 1h");
    run("statement Brom life");
    answer("1.losses.0.returned=1 2.losses.0.returned=0");
}

TEST(a_statement_needs_a_balance_that_the_seat_may_see)
{
    run("add Ogre --npc --hp 20");
    refused("L1", "statement Ogre life");
    rejected("statement Ogre mana");
    run("statement Ogre gold");
    answer("length=0");
    sit("Brom");
    refused(NULL, "statement Ogre hp");
}

TEST(the_log_filters_by_kind_and_text)
{
    run("damage Brom 1 --by 'Éowald'");
    run("damage Mira 1");
    run("note 'éowald sleeps'");
    run("luck spend Mira critical");
    run("log --search ÉOWALD");
    answer("length=2");
    run("log --search ÉOWALD --kind damage");
    answer("length=1 0.character=Brom");
    run("log --kind damage --last 1");
    answer("length=1 0.character=Mira");
    run("log --kind luck_spend");
    answer("length=1");
    run("log --search 'HP 40 → '");
    answer("length=1 0.character=Brom");
    run("log --search %%");
    answer("length=0");
    assert_contains(rejected("log --kind damge"), "damage");
}

TEST(a_seat_finds_a_revealed_npc_among_those_who_were_added)
{
    run("add Ogre --npc --hp 20 --hidden");
    run("reveal Ogre");
    spectate();
    run("log --kind add");
    answer("length=3 2.character=Ogre");
}

TEST(show_at_is_marked_as_the_past_and_finds_him_by_either_name)
{
    run("damage Brom 5");
    int entry = number_in(NULL, "entries.0.id");
    run("set Brom name Grim");
    run("damage Grim 5");
    run("retire Grim");
    run("add Ogre --npc --hp 20");
    assert_contains(printed("show --at %d", entry), "THE PAST");
    run("show Grim --at %d", entry);
    answer("name=Brom hp.current=35 retired=false as_of=%d", entry);
    run("show Brom --at %d", entry);
    answer("hp.current=35");
    assert_contains(refused(NULL, "show Ogre --at %d", entry), "was not in play");
    rejected("show --at 0");
    rejected("show --at 999");
    rejected("show --at yesterday");
    rejected("show --at session:1");
}
