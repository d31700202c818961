/* Each item is an entity. */
#include "support/files.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *cost_of(const char *command)
{
    run("%s", command);
    return sql("SELECT count(*) || ' ' || sum(length(field) + coalesce(length(before), 0) + "
               "coalesce(length(after), 0)) FROM change WHERE entry = (SELECT max(id) FROM entry)");
}

TEST(a_change_to_one_of_200_items_costs_what_it_does_with_2)
{
    static const char *const CHANGES[] = {"item add Brom lamp", "item add Brom lamp --count 2",
                                          "item drop Brom lamp --count 3"};
    const char *costs[COUNT_OF(CHANGES)];
    run("item add Brom rope");
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        costs[i] = cost_of(CHANGES[i]);
    Text script = {.arena = &test_arena};
    for (int i = 2; i < 200; i++)
        text_add(&script, "item add Brom 'gem %d'\n", i);
    run("run %s", campaign_file("hoard.txt", text_string(&script)));
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        ck_assert_str_eq(cost_of(CHANGES[i]), costs[i]);
    sheet("Brom", "gear.length=199 gear.0.name=rope gear.198.name='gem 199'");
}

TEST(the_past_and_undo_have_the_gear_of_their_time)
{
    run("item add Brom rope");
    run("item add Brom torch --count 5");
    int entry = number_in(NULL, "entries.0.id");
    run("item drop Brom rope");
    run("item drop Brom torch --count 2");
    run("retire Brom");
    sheet("Brom", "gear.length=1 gear.0.count=3");
    run("show Brom --at %d", entry);
    answer("gear.length=2 gear.0.name=rope gear.1.count=5");
    run("undo");
    run("undo");
    run("undo");
    sheet("Brom", "gear.length=2 gear.0.name=rope gear.1.count=5");
    ck_assert_str_eq(sql("SELECT group_concat(character || item || count) FROM gear"),
                     "Bromrope1,Bromtorch5");
}

TEST(an_item_that_was_his_twice_is_on_his_past_sheet_once)
{
    run("item add Brom rope");
    run("item drop Brom rope");
    run("undo");
    run("item add Brom torch");
    int entry = number_in(NULL, "entries.0.id");
    run("item drop Brom torch");
    run("show Brom --at %d", entry);
    answer("gear.length=2 gear.0.name=rope gear.1.name=torch");
}

TEST(gear_of_format_1_becomes_entities_when_it_first_changes)
{
    campaign_restore(read_bytes("tests/store/formats/1/campaign.luckbook"));
    const char *before = run("show Brom");
    int count = number_in(NULL, "gear.length");
    ck_assert_int_gt(count, 0);
    run("item add Brom lamp");
    sheet("Brom", "gear.length=%d gear.%d.name=lamp", count + 1, count);
    ck_assert_str_eq(sql("SELECT count(*) FROM sheet WHERE character = 'Brom' AND field = 'gear'"),
                     "0");
    run("undo");
    ck_assert_str_eq(run("show Brom"), before);
}

TEST(a_seats_state_holds_no_item_but_through_veiled_gear)
{
    run("item add Brom 'cursed ring' --secret");
    sit("Brom");
    sheet("Brom", "gear.length=0");
    const State *state = campaign_state();

    for (int i = 0; i < state->entities.count; i++)
        ck_assert_ptr_ne(state->entities.items[i].shape, &ITEM_SHAPE);
    sit(NULL);
}

TEST(only_a_command_that_needs_his_gear_reads_it)
{
    run_each("item add Brom dagger; note 'what the last command wrote is always checked'");
    sql("UPDATE state SET value = 'many' WHERE field = 'count'");
    run_each("luck award Brom 1; damage Brom 2; heal Brom 1; item add Mira rope");
    assert_contains(file_fails("item add Brom rope"), "the count of item");
    assert_contains(file_fails("equip Brom dagger"), "the count of item");
    sql("UPDATE state SET value = 1 WHERE value = 'many'");
}

TEST(an_outcome_that_is_kept_has_the_gear_of_its_moment)
{
    run("item add Brom rope");
    Console *console = campaign_console();
    console->output.stream = NULL;
    Outcome outcome;
    Words words = {0};
    ck_assert(words_split(&test_arena, "luck award Brom 1", &words, &(Error){0}));
    ck_assert(command_run(console, &test_arena, words, &outcome, &(Error){0}));
    sql("UPDATE state SET value = 'cord' WHERE field = 'name' AND value = 'rope'");
    ck_assert_str_eq(gear_of(outcome.state->characters.items[0]).items[0].name, "rope");
    sql("UPDATE state SET value = 'rope' WHERE value = 'cord'");
}
