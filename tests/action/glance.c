/* What `glance` and `deed` give the phone's page. */
#include <string.h>

#include "luckbook/action/glance.h"
#include "support/campaign.h"

static void start(void)
{
    campaign_start();
    campaign_console()->guide = &SEAT_GUIDE;
    run("rules game falgorna");
    run("add Brom" HUMAN "--class fighter:5 --hp 40 --life 12 --luck 5");
    run("add Mira" HUMAN "--class wizard:5 --hp 16 --life 27 --luck 0 --int 16");
    run("add Orc --npc --count 2 --hd 1 --hp 60");
    run("item add Brom 'long sword'");
    run("spell learn Mira 'magic missile,fireball'");
    run("spell prepare Mira 'magic missile,fireball'");
}

FIXTURE(start, campaign_finish)

/* The answer's words, as a command line. It releases the answer. */
static const char *line_in(json_t *answer, const json_t *holder)
{
    Words words = {0};
    const json_t *array = json_object_get(holder, "words");
    for (size_t i = 0; i < json_array_size(array); i++)
        VEC_PUSH(&test_arena, &words, FORMAT("%s", json_string_value(json_array_get(array, i))));
    json_decref(answer);
    ck_assert_int_gt(words.count, 0);
    return words_quote(&test_arena, words);
}

static const char *line_of_deed(const char *id, const char *answers)
{
    json_t *form = json_loads(run("deed '%s' '%s'", id, answers), 0, NULL);
    return line_in(form, form);
}

static const char *line_of_first(const char *list)
{
    json_t *glance = json_loads(run("glance"), 0, NULL);
    return line_in(glance, json_array_get(json_object_get(glance, list), 0));
}

/* Of the deeds in the groups and on the sheet. */
static Words deed_ids(void)
{
    json_t *glance = json_loads(run("glance"), 0, NULL);
    static const char *const PLACES[][3] = {{"deeds", "deeds", "id"}, {"sheet", "rows", "deed"}};
    Words ids = {0};
    for (int place = 0; place < COUNT_OF(PLACES); place++) {
        const json_t *groups = json_object_get(glance, PLACES[place][0]);
        for (size_t i = 0; i < json_array_size(groups); i++) {
            const json_t *rows = json_object_get(json_array_get(groups, i), PLACES[place][1]);
            for (size_t j = 0; j < json_array_size(rows); j++) {
                const json_t *id = json_object_get(json_array_get(rows, j), PLACES[place][2]);
                if (json_is_string(id))
                    VEC_PUSH(&test_arena, &ids, FORMAT("%s", json_string_value(id)));
            }
        }
    }
    json_decref(glance);
    return ids;
}

TEST(a_glance_has_his_figures_his_turn_and_what_befell_him)
{
    run("fight start Brom,Mira --roll 1,9");
    run("drain Brom 1");
    run("damage Mira 3");
    sit("Brom");
    const char *glance = run("glance");
    answer("me.name=Brom me.hp_max=32 me.hp_drained=8 me.life=11 me.life_max=12 me.luck=5");
    answer("party.length=2 fight.my_turn=true fight.order.0.turn=now fight.order.1.name=Mira");
    ck_assert_int_lt(number_in(NULL, "last.id"), number_in(NULL, "events.0.id"));
    assert_contains(glance, "long sword");
}

TEST(a_spectator_has_the_table_and_nothing_to_do)
{
    run("add Lurker --npc --hd 1 --hp 5 --hidden");
    run("fight start");
    spectate();
    const char *glance = run("glance");
    answer("me=null last=null deeds.length=0 sheet.length=0 party.length=2 fight.order.length=4");
    ck_assert_ptr_null(strstr(glance, "Lurker"));
    ck_assert_ptr_null(strstr(glance, "\"hp\": 60"));
    refused(NULL, "deed form:spend");
}

TEST(an_offer_carries_the_words_that_take_it_and_its_request_is_followed)
{
    run("save Brom spell --roll 2");
    sit("Brom");
    run("%s", line_of_first("offers"));
    run("glance");
    answer("requests.0.id=1 requests.0.state=waiting requests.0.withdraw.0=withdraw");
    sit(NULL);
    run("deny 1");
    sit("Brom");
    run("glance");
    answer("requests.length=1 requests.0.id=null requests.0.state=denied me.luck=5");
}

TEST(burning_life_is_never_one_tap_away)
{
    run("save Mira spell --roll 2");
    sit("Mira");
    run("glance");
    answer("offers.0.words=null");
    assert_contains(run("deed luck:critical"), "Life, for good?");
    answer("waits=true");
    run("%s", line_of_deed("luck:critical", "{}"));
    ck_assert_int_gt(number_in("requests", "0.burn"), 0);
}

TEST(a_deed_takes_real_dice_and_says_what_is_wrong_with_them)
{
    run("rules set players.approval off");
    sit("Brom");
    const char *answers = "{\"Against\": \"spell\", \"Table rolled\": \"19\", \"Gone\": \"x\"}";
    assert_contains(run("%s", line_of_deed("form:save", answers)), "19");
    assert_contains(run("deed form:save '{\"Against\": \"spell\", \"Table rolled\": \"21\"}'"),
                    "1d20");
    answer("words=null fields.2.kind=dice");
    run("deed form:save");
    answer("words=null failure=null");
}

TEST(every_deed_opens_and_none_changes_the_campaign)
{
    run("fight start");
    int newest = number_in("log --last 1", "0.id");
    static const char *const PLAYERS[] = {"Brom", "Mira"};
    for (int player = 0; player < COUNT_OF(PLAYERS); player++) {
        sit(PLAYERS[player]);
        Words ids = deed_ids();
        ck_assert_int_gt(ids.count, 10);
        for (int i = 0; i < ids.count; i++)
            assert_contains(run("deed %s", word_quote(&test_arena, ids.items[i])), "\"fields\"");
    }
    sit(NULL);
    ck_assert_int_eq(number_in("log --last 1", "0.id"), newest);
}

TEST(statements_and_recaps_are_titled_lists)
{
    run("session start 'The barrow'");
    run("luck award Brom 2");
    sit("Brom");
    assert_contains(run("%s", line_of_first("readings")), "Luck");
    assert_contains(run("glance 1"), "The barrow");
    rejected("glance 2");
}

TEST(a_long_statement_keeps_its_latest_rows_newest_first)
{
    for (int i = 1; i <= 410; i++)
        run("xp Brom %d", i);
    sit("Brom");
    const char *statement = run("glance xp");
    ck_assert_int_eq(number_in("glance xp", "sections.0.rows.length"), 201);
    assert_contains(statement, "gains 211 ");
    ck_assert_ptr_null(strstr(statement, "gains 210 "));
    ck_assert(strstr(statement, "gains 410 ") < strstr(statement, "gains 211 "));
    assert_contains(statement, " earlier");
}

TEST(what_is_not_his_or_not_understood_is_turned_away)
{
    sit("Brom");
    refused(NULL, "deed form:award");
    refused(NULL, "deed spell:fireball");
    rejected("deed form:save '[1]'");
    rejected("deed form:save '{\"Against\": 1}'");
    rejected("deed form:save '{'");
}

TEST(what_waits_shows_its_outcome_first)
{
    sit("Brom");
    assert_contains(run("deed luck:critical"), "Luck 5 \\u2192 2");
    answer("waits=true");
}

TEST(typed_dice_tell_nothing_of_a_foe)
{
    static const char ATTACK[] =
        "deed form:attack '{\"Target\": \"Orc 1\", \"Table rolled\": \"12\"}'";
    run("rules set players.approval off");
    run("set 'Orc 1' ac 10");
    sit("Brom");
    const char *would_hit = run("%s", ATTACK);
    assert_contains(would_hit, "decide the rest");
    assert_contains(would_hit, "[\"Orc 1\", \"Orc 2\", \"Mira\"]");
    sit(NULL);
    run("set 'Orc 1' ac -5");
    sit("Brom");
    ck_assert_str_eq(run("%s", ATTACK), would_hit);
}

TEST(a_deed_that_uses_up_gear_is_tried_on_what_the_seat_sees)
{
    run("item add Brom 'long bow'");
    run("item add Brom arrow --count 5");
    sit("Brom");
    run("%s", line_of_deed("form:attack", "{\"Weapon\": \"long bow\", \"Target\": \"Orc 1\"}"));
    answer("request.id=1");
}

TEST(neither_a_glance_nor_any_deed_tells_a_secret)
{
    run("add 'PLANTED lurker' --npc --hd 1 --hp 5 --hidden");
    run("item add Brom 'PLANTED blade' --like dagger --unidentified 'plain knife'");
    run("effect add Brom 'PLANTED curse' --hit -2 --secret");
    run("note 'PLANTED note' --secret");
    run("fight start");
    sit("Brom");
    assert_contains(run("glance"), "plain knife");
    ck_assert_ptr_null(strstr(run("glance"), "PLANTED"));
    Words ids = deed_ids();
    for (int i = 0; i < ids.count; i++)
        ck_assert_msg(!strstr(run("deed %s", word_quote(&test_arena, ids.items[i])), "PLANTED"),
                      "%s tells a secret", ids.items[i]);
}

TEST(spells_left_are_named_even_after_another_tag)
{
    run("effect add Mira bless");
    sit("Mira");
    const char *glance = run("glance");
    assert_contains(glance, "spells ");
    assert_contains(glance, "1/0/1");
    ck_assert_ptr_null(strstr(glance, ", 1/0/1"));
}

TEST(a_dead_player_is_sent_to_the_dm_and_not_to_his_commands)
{
    run("damage Brom 60");
    assert_contains(refused("H6", "attack Brom Mira"), "Use raise first");
    sit("Brom");
    assert_contains(refused("H6", "attack Brom Mira"), "tell the DM");
}

TEST(a_blow_that_luck_cannot_roll_again_is_left_to_the_dm)
{
    run("damage Brom 6");
    sit("Brom");
    const char *form = run("deed luck:deflect '{}'");
    assert_contains(form, "unless the DM changes it");
}

TEST(an_offer_does_not_read_as_if_he_had_asked_already)
{
    run("add Ogre --npc --hp 30 --attacks 1d10");
    run("attack Ogre Brom --roll 19,9");
    sit("Brom");
    ck_assert_ptr_null(strstr(run("glance"), "asks to"));
    answer("offers.0.title=deflect");
}

TEST(a_death_that_his_new_roll_may_spare_is_left_to_the_dm)
{
    run("save Brom spell --roll 2");
    run("damage Brom 60");
    sit("Brom");
    assert_contains(run("deed luck:reroll-save '{}'"), "ask the DM to take the blow back");
}

TEST(a_foe_who_still_fights_is_offered_first_and_a_slain_one_not_at_all)
{
    run("add Rat --npc --hp 1");
    run("fight start");
    run("attack Brom o1 --roll 2");
    run("effect add o1 asleep --helpless");
    run("damage Rat 20");
    sit("Brom");
    run("deed form:attack");
    answer("fields.4.value='Orc 2' fields.4.choices.0='Orc 2' fields.4.choices.1='Orc 1'");
    sit("Mira");
    ck_assert_ptr_null(strstr(run("deed spell:fireball"), "Rat"));
}

TEST(a_priest_in_a_fight_has_turning_among_his_attacks)
{
    run("add Osk" HUMAN "--class cleric:5 --hp 30 --life 12 --luck 5");
    run("fight start");
    sit("Osk");
    run("glance");
    answer("deeds.0.id=attack deeds.0.deeds.1.id=form:turn");
}
