/* Commands that take one name as readily as several. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(luck_is_spent_and_converted_by_each_as_one_command)
{
    run("luck spend party round-ac");
    run("luck convert Brom,Mira 1");
    sheet("Brom", "luck.current=3 life.current=11");
    sheet("Mira", "luck.current=13 life.current=26");
    run("undo");
    run("undo");
    sheet("Mira", "luck.current=13 life.current=27 effects=[]");
    sit("Brom");
    refused("K8", "luck spend party round-ac");
}

TEST(each_senses_and_each_gets_a_charm)
{
    run("field sense party --roll 1,100");
    answer("entries.0.success=true entries.1.success=false");
    run("charm add Brom,Mira light 1");
    sheet("Brom", "charms.length=1");
    sheet("Mira", "charms.length=1");
}

TEST(several_sheets_are_an_array_and_one_is_not)
{
    run("add Orc --npc --hp 5 --count 3");
    run("retire Mira");
    run("show Mira,o1-2");
    answer("length=3 0.name=Mira '2.name=Orc 2'");
    run("show party");
    answer("length=1 0.name=Brom");
    run("show Brom");
    answer("name=Brom");
    assert_contains(printed("sheet Brom,Mira"), "Brom");
    assert_contains(printed("sheet Brom,Mira"), "Mira");
    assert_contains(rejected("show Brom,Mirra"), "Mirra");
}

TEST(the_log_of_several_is_in_one_order)
{
    run("add Orc --npc --hp 5");
    run("damage Mira,Orc,Brom 1");
    run("log Brom,Mira --kind damage");
    answer("length=2 0.character=Mira 1.character=Brom");
    sit("Brom");
    run("log party --last 2");
    answer("length=2 0.character=Mira 1.character=Brom");
}
