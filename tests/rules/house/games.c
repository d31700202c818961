/* Part G: the games, going from one to another, and the commands of parts that are off. */
#include <string.h>

#include "luckbook/model/games.h"
#include "support/campaign.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static void setting_is(const char *key, const char *value)
{
    run("rules show %s", key);
    answer("settings.0.value='\"%s\"'", value);
}

static const char *const HAS[][1 + GAME_COUNT] = {
    /* key, and then all, falgorna and labyrinth */
    {"parts.abilities", "off", "on", "off"},
    {"parts.derived", "on", "off", "on"},
    {"parts.mana", "on", "off", "on"},
    {"parts.field", "on", "off", "off"},
    {"parts.adept", "on", "off", "off"},
    {"parts.shield_rolls", "on", "off", "off"},
    {"parts.skirmish", "on", "off", "off"},
    {"parts.slots", "on", "on", "off"},
    {"parts.load", "on", "on", "on"},
    {"load.penalties", "off", "on", "on"},
    {"combat.criticals", "off", "on", "off"},
    {"combat.typed_attacks_at_once", "on", "off", "off"},
    {"combat.ability_bonuses", "off", "off", "on"},
    {"luck.system", "falgorna", "falgorna", "labyrinth"},
    {"level.hit_dice", "class", "class", "con"},
    {"combat.speed", "off", "off", "off"},
    {"supplies.rations", "off", "off", "off"},
};

TEST(G1_each_game_has_its_settings_and_none_is_a_house_rule)
{
    for (Game game = 0; game < GAME_COUNT; game++) {
        run("rules game %s", GAME_WORDS[game]);
        for (int i = 0; i < COUNT_OF(HAS); i++)
            setting_is(HAS[i][0], HAS[i][1 + game]);
        ck_assert_ptr_null(strstr(run("rules show"), "\"changed\": true"));
    }
}

static const char *in_file(const char *name, const char *command)
{
    Finished finished = run_program(
        "", FORMAT("%s -f '%s.%s' %s", luckbook_binary(), campaign_path(), name, command));
    ck_assert_msg(finished.status == 0, "%s: %s", command, finished.messages);
    return finished.output;
}

TEST(G1_init_takes_a_game_and_an_export_carries_it)
{
    in_file("first", "init --game falgorna --luck labyrinth");
    in_file("second", "init");
    in_file("second", FORMAT("import %s", campaign_file("lines", in_file("first", "export"))));
    const char *rules = in_file("second", "rules export");
    assert_contains(rules, "name = falgorna");
    assert_contains(rules, "criticals = on");
    assert_contains(rules, "\nsystem = labyrinth\n; K1");
}

TEST(G2_a_campaign_is_all_unless_it_is_told)
{
    setting_is("game.name", "all");
}

TEST(G1_a_change_of_game_is_one_entry_that_says_what_changes_on_each_sheet)
{
    run("add Ada" HUMAN "--class fighter:1 --str 18/76 --dex 10 --con 10 --int 10 --caster arcane");
    const char *before = printed("rules export");
    run("rules game falgorna");
    answer("entries.length=1");
    const char *said = printed("log");
    assert_contains(said, "The game is now falgorna, and was all.");
    assert_contains(
        said,
        "Ada: melee THAC0 20 → 18, melee damage +3 → +4, loses derived abilities, loses Mana.");
    assert_contains(said, "Mira: the same numbers.");
    run("undo");
    ck_assert(text_equal(printed("rules export"), before));
    assert_contains(run("rules game all"), "stay as they are");
    assert_contains(rejected("rules game chess"), "labyrinth");
}

TEST(G1_the_entry_follows_the_weapon_in_hand_and_the_armor_worn)
{
    run("add Ada" HUMAN "--class fighter:1 --str 18/76 --dex 18");
    run("item add Ada 'long sword +1'");
    run("item add Ada 'chain mail'");
    run("equip Ada 'long sword +1'");
    run("equip Ada 'chain mail'");
    const char *said = printed("rules game falgorna");
    assert_contains(said, "Ada: AC 5 → 1");
    assert_contains(said, "long sword +1 THAC0 19 → 17");
}

TEST(G1_seats_are_not_told_of_the_sheets)
{
    run("add Lurker --npc --hidden --hp 9 --class fighter:2 --str 18/00");
    assert_contains(run("rules game falgorna"), "Lurker");
    sit("Brom");
    assert_contains(printed("log"), "The game is now falgorna");
    ck_assert_ptr_null(strstr(heard_from("log"), "Lurker"));
    refused(NULL, "rules game all");
}

TEST(G1_house_rules_stay_even_through_a_game_that_agrees_with_them)
{
    run("rules game falgorna");
    run("rules change 'hp.bleed=2; luck.cost.critical=1; parts.mana=on; combat.criticals=off'");
    static const char *const ROUND_TRIP[] = {"all", "labyrinth", "falgorna"};
    for (int i = 0; i < COUNT_OF(ROUND_TRIP); i++) {
        assert_contains(run("rules game %s", ROUND_TRIP[i]), "house rules stay");
        setting_is("hp.bleed", "2");
        setting_is("parts.mana", "on");
        setting_is("combat.criticals", "off");
    }
    assert_contains(printed("rules show luck.cost.critical"), "house rule");
    setting_is("parts.derived", "off");
    setting_is("luck.system", "falgorna");
}

TEST(G1_a_file_of_house_rules_carries_the_game)
{
    run("rules import %s",
        campaign_file("short.ini", "[parts]\nmana = on\n[game]\nname = falgorna\n"));
    setting_is("parts.mana", "on");
    setting_is("parts.field", "off");
    run("rules game labyrinth");
    const char *file = printed("rules export");
    run("undo");
    run("undo");
    run("rules import %s", campaign_file("whole.ini", file));
    ck_assert(text_equal(printed("rules export"), file));
}

static const char *const OF_A_PART[][2] = {
    {"parts.derived", "ability damage Brom stamina 1"},
    {"parts.derived", "check Brom stamina"},
    {"parts.mana", "mana cast Mira 1"},
    {"parts.field", "field sense Brom"},
    {"parts.adept", "charm add Brom light 1"},
    {"parts.shield_rolls", "shield equip Brom buckler"},
    {"parts.shield_rolls", "attack Mira Brom --damage 1 --shield"},
    {"parts.skirmish", "skirmish start"},
    {"parts.skirmish", "skirmish show"},
};

TEST_EACH(G3_a_command_of_a_part_that_is_off_is_refused_naming_the_switch, OF_A_PART)
{
    const char *key = OF_A_PART[_i][0];
    run("rules set %s off", key);
    assert_contains(refused("G3", "%s", OF_A_PART[_i][1]), key);
    run("rules set %s on", key);
    Error error = {0};
    attempt_for(OF_A_PART[_i][1], &error);
    ck_assert_ptr_null(strstr(error.message, key));
}

TEST(G3_json_keeps_its_keys_and_a_part_comes_back_as_it_was)
{
    run("set Mira caster arcane");
    run("charm add Brom light 1");
    const char *before = printed("show Brom");
    run("rules game falgorna");
    const char *json = run("show Brom");
    assert_contains(json, "\"derived\"");
    assert_contains(json, "\"charms\"");
    assert_contains(run("rules show"), "skirmish.drift_die");
    run("rules game all");
    ck_assert(text_equal(printed("show Brom"), before));
}

static const char *const FAULTS[][2] = {
    {"strength.18.load '5, 4, 9, 9, 9'", "4 follows 5"},
    {"strength.18.load '5, 6'", "band has 5"},
    {"rate.warrior.attacks 2", "arms.rate_levels has 3"},
    {"arms.rate_levels '2, 7, 13'", "level 1"},
    {"arms.backstab_levels '5, 5'", "above the last"},
    {"turning.levels '1, 2'", "must match"},
    {"turning.affected 1d4-1", "above 0"},
    {"undead.zombie.results '13 X'", "\"X\" is not"},
    {"undead.zombie.results '13 T'", "must match"},
    {"coin.sp 0", "coin.sp"},
    {"class.thief.base_skill burglar", "no skill"},
    {"class.thief.qualifies 'DEX many'", "class.thief.qualifies"},
    {"game.kept parts.chess", "\"parts.chess\" is none"},
};

TEST_EACH(the_base_games_tables_are_checked, FAULTS)
{
    assert_contains(rejected("rules set %s", FAULTS[_i][0]), FAULTS[_i][1]);
}

TEST(the_base_games_tables_take_sound_changes)
{
    run("rules change 'strength.mighty.like=18; strength.mighty.percent=30; coin.pp=1000'");
    run("rules add undead revenant --like zombie");
    assert_contains(run("rules add ageing ancient"), "never read");
    assert_contains(run("rules set score.18.score 17"),
                    "score.18 starts at the same score as score.17");
    assert_contains(rejected("rules remove skill thief"), "class.thief.base_skill");
}
