/* The DM's corrections, and characters who come with a past. */
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

TEST(an_existing_sheet_is_taken_as_it_is)
{
    run("add Vera --race half-elf --class ranger:8 --hp 31/52 --life 12 --luck 4 --lost "
        "drain:2,revival:2");
    sheet("Vera", "hp.current=31 hp.max=52 life.current=12 life.earned=16 luck.current=4 "
                  "classes.0.effective=8");
    run("restore Vera divine");
    sheet("Vera", "life.current=14");
}

TEST(corrections_are_on_the_record)
{
    run("set Brom name 'Brom the Bold' --note typo");
    answer("entries.0.note=typo");
    run("set Brom luck 9");
    run("set Brom hp -2");
    sheet("Brom", "'name=Brom the Bold' luck.current=9 hp.current=-2 status=bleeding");
}

TEST(a_correction_of_life_is_booked_under_its_cause)
{
    run("set Brom life 9 --cause drain");
    sheet("Brom", "life.earned=12 life.lost.drain=3");
    run("set Brom life 10 --cause drain");
    sheet("Brom", "life.earned=12 life.lost.drain=2");
    run("set Brom life 0 --roll 2");
    sheet("Brom", "fading=true timer.fade=2880");
}

TEST(one_session_is_open_at_a_time)
{
    refused(NULL, "session end");
    run("session start 'The ford'");
    refused(NULL, "session start");
    run("session end 'Wolves.'");
    campaign("session=null");
    run("note between");
    answer("entries.0.session=null");
    run("session start");
    campaign("session=2");
}

TEST(the_log_filters_by_name_session_and_count)
{
    run("session start");
    run("damage Mira 1");
    run("session end");
    run("damage Brom 1 --note first");
    run("damage Brom 1 --note second");
    run("log --session 1");
    answer("length=3 1.character=Mira");
    run("log --last 2");
    answer("length=2 0.note=first 1.note=second");
    run("log Mira --last 1");
    answer("length=1 0.session=1");
}
