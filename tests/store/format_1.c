/* Every release opens what format 1 left, whole. The samples never change: see docs/testing.md. */
#include <stdlib.h>

#include "samples.h"

enum { SAMPLES = 1, ENTRIES = 144, KINDS = 64 };

FIXTURE(campaign_start, campaign_finish)

TEST_TIMES(the_table_is_as_it_was_left, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    campaign("name='Kurhan Popiołów' clock.minute=529934 session=2 characters.length=8 "
             "fight.round=2 fight.order.length=6");
    sheet("Brom", "life.current=13 life.lost.drain=2 life.lost.necrotic=1 classes.0.effective=4 "
                  "hp.temp=1 luck.current=11 gold=200 scores.str=17 timer.level=1438 "
                  "effects.0.name=Haste effects.0.due_in=3 shield.kind=large-metal");
    sheet("Míra", "life.current=20 life.lost.burned=1 timer.enervation=4318 charms.length=1");
    sheet("Sana", "classes.0.former=true adept.kind=arcane shield.state=shattered splinters=2");
    sheet("Ssk", "race=lizardfolk classes.0.class=barbarian status=bleeding life.lost.revival=2");
    sheet("Pip", "retired=true final=true lineage=hill-dwarf");
    run("skirmish show");
    answer("holder=Blue figures.1.status=captive figures.2.counters.disruption=2");
    run("show Brom --at session:1");
    answer("life.current=15 age.years=62");
}

TEST_TIMES(play_goes_on_from_there, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    run("redo");
    sheet("Brom", "gold=300");
    run("approve 5");
    sheet("Míra", "luck.current=8");
    run("land Ghoul1 --roll 5");
    ck_assert_int_lt(number_in("show Ghoul1", "hp.current"), 12);
    run("fight end");
    run("session end");
}

TEST_TIMES(its_secrets_are_kept, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    assert_secrets_are_kept(
        words_cut(&test_arena, "the lich,cursed ring,mine guard,Wight,Held", ','));
}

TEST_TIMES(every_entry_still_says_what_it_said, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    Census census = assert_entries_say_what_they_said(SAMPLES);
    ck_assert_int_eq(census.entries, ENTRIES);
    ck_assert_int_eq(census.kinds, KINDS);
}

TEST(every_past_state_can_be_read_and_every_command_undone)
{
    samples_open(SAMPLES, FROM_FILE);
    assert_the_past_can_be_read_and_undone();
}

TEST(the_file_and_its_export_hold_the_same)
{
    assert_file_and_export_agree(SAMPLES);
}

/* Format 1 didn't count a round's attacks, which running them again does. */
static const char *table_but_for_attacks_made(void)
{
    json_t *table = json_loads(run("show"), 0, NULL);
    json_t *characters = json_object_get(table, "characters");
    for (size_t i = 0; i < json_array_size(characters); i++) {
        json_object_del(json_array_get(characters, i), "attacks_left");
        json_object_del(json_array_get(characters, i), "target");
    }
    char *dumped = json_dumps(table, 0);
    const char *text = arena_text(&test_arena, dumped);
    free(dumped);
    json_decref(table);
    return text;
}

TEST_TIMES(every_stored_command_runs_again_to_the_same_end, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    assert_stored_commands_run_again(table_but_for_attacks_made);
}

TEST(the_house_rules_give_the_campaigns_own)
{
    assert_house_rules_are_the_campaigns(SAMPLES);
}
