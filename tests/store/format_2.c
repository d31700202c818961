/* Every release opens what format 2 left, whole. The samples never change: see docs/testing.md. */
#include "samples.h"

enum { SAMPLES = 2, ENTRIES = 231, KINDS = 84 };

FIXTURE(campaign_start, campaign_finish)

TEST_TIMES(the_table_is_as_it_was_left, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    campaign("name='Kurhan Popiołów' clock.minute=533004 session=3 characters.length=9 "
             "fight.round=2 fight.order.length=6 stash.coins.gp=50 stash.gear.0.value_cp=35000 "
             "lights.0.source=lantern lights.0.due_in=348 exploration.turns=7 "
             "wandering.table=Stair wandering.check_in=3");
    sheet("Brom", "life.lost.necrotic=1 hp.temp=1 luck.current=11 gold=200 effects.0.name=Haste");
    sheet("Osk", "ac=5 weapons.0.damage=1d6+3 weapons.0.in_hand=true gear.1.charges=4 coins.pp=3 "
                 "coins.sp=12 coins.cp=16 skills.healing=15 spells.memorized.length=3");
    sheet("Míra", "skills.hide=50 skill_points=145 spells.known.0='ash veil' charms.length=1");
    sheet("Pip", "retired=true final=true lineage=hill-dwarf");
    run("requests");
    answer("length=2 0.description='a loose stone' 1.character=Osk 1.use=undo");
    run("skirmish show");
    answer("holder=Blue figures.1.status=captive");
}

TEST_TIMES(what_was_prepared_is_there, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    run("encounter show Crypt");
    answer("monsters.0.name='Cinder Shade' monsters.0.number=1d3 runs=0");
    run("table show Stair");
    answer("dice=1d6 rows.1.from=5 rows.1.text='a cold draught'");
    assert_contains(run("monster show 'Soot Hound'"), "Fears bells.");
    assert_contains(run("spell show 'ash veil'"), "Soot hangs in the air.");
    assert_contains(run("item list cinder"), "ash blade");
    assert_contains(run("timers"), "The lich wakes");
}

TEST_TIMES(play_goes_on_from_there, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    run("redo");
    sheet("Brom", "gold=300");
    run("approve 5");
    sheet("Míra", "luck.current=8");
    run("approve 6");
    run("land Ghoul1 --roll 5");
    ck_assert_int_lt(number_in("show Ghoul1", "hp.current"), 12);
    run("fight end");
    run("cast Osk bless --on Brom");
    sheet("Osk", "spells.memorized.length=2");
    run("encounter run Crypt");
    assert_contains(run("show"), "Cinder Shade");
    run("session end");
}

TEST(it_has_every_kind_of_entity)
{
    samples_open(SAMPLES, FROM_FILE);
    ck_assert_str_eq(sql("SELECT count(DISTINCT kind) FROM entity"), "12");
}

TEST_TIMES(its_secrets_are_kept, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    assert_secrets_are_kept(words_cut(&test_arena,
                                      "the lich,cursed ring,mine guard,Wight,Held,ash "
                                      "blade,Crypt,Cinder Shade,a cold draught,The gong",
                                      ','));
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

static const char *table(void)
{
    return run("show");
}

TEST_TIMES(every_stored_command_runs_again_to_the_same_end, OPENING_COUNT)
{
    samples_open(SAMPLES, (Opening)_i);
    assert_stored_commands_run_again(table);
}

TEST(the_house_rules_give_the_campaigns_own)
{
    assert_house_rules_are_the_campaigns(SAMPLES);
}
