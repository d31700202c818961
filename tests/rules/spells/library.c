/* Looking spells up, and a campaign's own. */
#include <string.h>

#include "luckbook/book/spells.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const char *const NAMES[][2] = {
    {"FIRE BALL", "fireball"},
    {"power word stun", "power word, stun"},
    {"Melf’s Acid Arrow", "acid arrow"},
    {"tensers floating disk", "floating disc"},
    {"Fools' Gold", "fools' gold"},
    {"silence 15 ft. radius", "silence, 15' radius"},
    {"silence", "silence, 15' radius"},
    {"purify food and drink", "purify food & drink"},
    {"resist cold", "resist fire/resist cold"},
};

TEST_EACH(M6_a_name_matches_as_people_write_it, NAMES)
{
    run("spell show \"%s\"", NAMES[_i][0]);
    answer("name=\"%s\"", NAMES[_i][1]);
}

TEST(M6_of_two_with_one_name_the_list_decides)
{
    run("spell show hold person");
    answer("class=wizard level=3");
    run("spell show hold person --class cleric");
    answer("class=priest level=2");
    assert_contains(printed("spell show hold person"), "priest 2");
    assert_contains(rejected("spell show fireball --class priest"), "Only a wizard");
}

TEST(M6_a_misspelt_name_gets_a_suggestion)
{
    assert_contains(rejected("spell show firebal"), "Did you mean fireball?");
    assert_contains(rejected("spell show \"Melf's acid arow\""), "Did you mean acid arrow?");
    assert_contains(rejected("spell define firebal --notes hot"), "Did you mean fireball?");
    run("spell define 'Grave Chill' --class wizard --level 3");
    assert_contains(rejected("spell show grave chil"), "Did you mean grave chill?");
}

TEST(M6_reversed_forms_have_rows)
{
    run("spell show cause light wounds");
    answer("damage=1d8 healing=null reverses='cure light wounds'");
    assert_contains(printed("spell show bless"), "curse");
    assert_contains(printed("spell show fireball --level 7"), "7d6, from 1d6/level");
}

TEST(M6_the_list_is_narrowed_by_every_word)
{
    run("spell list priest level 1 wounds");
    answer("length=2 0.name='cause light wounds'");
    assert_contains(printed("spell list firebll"), "Did you mean fireball?");
}

TEST(M6_a_campaign_defines_changes_and_drops_its_own)
{
    run("spell define \"Zed's Zap\" --class mage --level 2 --damage 1d4/level --save 1/2 "
        "--aliases 'spark; jolt'");
    run("spell define zap --duration '1 round/level' --save Neg.");
    run("spell show jolt --level 3");
    answer("own=true save=negates worked_out.damage=3d4 worked_out.duration='3 rounds'");
    run("spell define zap --damage ''");
    run("spell show zap");
    answer("damage=null");
    run("spell drop zap");
    rejected("spell show zap");
    run("undo");
    run("spell list own");
    answer("length=1");
}

TEST(M6_a_changed_spell_stands_in_for_the_built_in_one)
{
    int all = number_in("spell list", "length");
    run("spell define silence --level 3 --like silence --class wizard");
    run("spell drop silence");
    run("spell define silence --casting-time 1");
    run("spell show silence");
    answer("level=2 own=true");
    ck_assert_int_eq(number_in("spell list", "length"), all);
    assert_contains(printed("spell define silence --casting-time 1"), "like that already");
    assert_contains(printed("spell define silence --casting-time 5"), "as built in again");
    refused("M6", "spell drop silence");
}

TEST(M6_a_changed_spell_keeps_the_built_in_names)
{
    run("spell define armor --aliases 'mage armor' --level 2");
    run("spell show armour");
    answer("level=2");
}

TEST(M6_a_new_spell_can_be_like_another)
{
    run("spell define \"Zed's Fireball\" --like fireball --level 4");
    run("spell show \"zed's fireball\"");
    answer("class=wizard level=4 save=half");
    run("spell show fireball");
    answer("level=3 own=false");
}

TEST(M6_only_notes_go_to_both_of_two_with_one_name)
{
    assert_contains(rejected("spell define light --duration '1 day'"), "Give its class");
    run("spell define light --notes 'Blinds, if cast on the eyes.'");
    assert_contains(rejected("spell drop light"), "--class");
    run("spell drop light --class wizard");
    run("spell drop light");
    run("spell list own");
    answer("length=0");
}

static const char *const FAULTS[][2] = {
    {"zap --level 1", "give its class"},
    {"zap --class fighter --level 1", "Choose from: wizard, priest"},
    {"zap --class wizard --level 10", "9"},
    {"zap --class priest --level 8", "up to level 7"},
    {"'' --class wizard --level 1", "name"},
    {"'!?' --class wizard --level 1", "needs a letter"},
    {"'zap x2' --class wizard --level 1", "count"},
    {"fireball --healing 1d8", "not both"},
    {"fireball --save hlaf", "Did you mean half?"},
    {"fireball --duration ages", "\"ages\" can't be worked out"},
    {"zap --like firebal", "Did you mean fireball?"},
};

TEST_EACH(M6_a_faulty_definition_changes_nothing, FAULTS)
{
    assert_contains(rejected("spell define %s", FAULTS[_i][0]), FAULTS[_i][1]);
}

TEST(M6_a_seat_looks_spells_up_but_is_not_told_of_new_ones)
{
    run("spell define doomsong --class wizard --level 1");
    sit("Mira");
    refused(NULL, "spell define fireball --damage 99");
    ck_assert_ptr_null(strstr(heard_from("log"), "doomsong"));
    run("spell show doomsong");
    answer("level=1");
}

TEST(a_look_up_loads_only_the_spell_that_is_named)
{
    run("spell define zap --class wizard --level 1");
    run("spell define zop --class wizard --level 1");
    Error error = {0};
    Book *book = campaign_console()->book;
    State *state = book_state(book, &test_arena, &error);
    ck_assert_ptr_nonnull(book_spell(book, state, "zap", SPELLS_WIZARD, &error));
    ck_assert_ptr_nonnull(book_spell(book, state, "fireball", SPELLS_WIZARD, &error));
    ck_assert_ptr_null(spell_find(state, "zop", SPELLS_WIZARD));
}

TEST(completion_offers_each_name_once_and_without_its_commas)
{
    run("spell define 'power word, nap' --class wizard --level 1");
    run("spell define 'power word, nap' --class priest --level 1");
    const State *state = book_with_spells(campaign_console()->book, &test_arena, campaign_state());
    Completion completion = command_complete(&test_arena, state, (Seat){0}, "spell show pow");
    ck_assert_ptr_eq(completion.library, &SPELL_SHAPE);
    ck_assert_str_eq(words_join(&test_arena, completion.candidates, "|"),
                     "power word blind|power word kill|power word nap|power word stun");
}
