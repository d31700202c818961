/* I1: names however written, figures that are given, and a campaign's own kinds. */
#include <string.h>

#include "luckbook/model/catalogue.h"
#include "support/campaign.h"
#include "support/files.h"
#include "support/program.h"

FIXTURE(campaign_start_with_party, campaign_finish)

static const struct {
    const char *text, *kind;
    int plus;
} WRITTEN[] = {
    {"longsword+1", "long sword", 1},
    {"+1 Long Sword", "long sword", 1},
    {"Sword, long, +2", "long sword", 2},
    {"long-sword (+ 3)", "long sword", 3},
    {"cursed short sword –1", "short sword", -1},
    {"2-handed sword", "two-handed sword", 0},
    {"torches", "torch", 0},
    {"mace", "footman's mace", 0},
    {"Horseman’s Mace", "horseman's mace", 0},
    {"knives", "knife", 0},
    {"battleaxes", "battle axe", 0},
    {"ration", "rations", 0},
    {"arrows", "flight arrow", 0},
    {"bow, composite long", "composite long bow", 0},
    {"bastard sword, two hands", "bastard sword, two hands", 0},
    {"chainmail armour", "chain mail", 0},
    {"a suit of plate", "plate mail", 0},
    {"rope, silk (50 ft)", "silk rope", 0},
    {"50 feet of rope", "hemp rope", 0},
    {"ring", NULL, 0},
    {"two hands", NULL, 0},
    {"staff of power", NULL, 0},
    {"swordfish", NULL, 0},
    {"+1", NULL, 0},
};

TEST_EACH(I1_a_name_is_known_however_it_is_written, WRITTEN)
{
    const char *text = WRITTEN[_i].text;
    Figures figures = figures_from(&test_arena, built_in_kind(&test_arena, text), text);
    ck_assert_pstr_eq(figures.kind, WRITTEN[_i].kind);
    ck_assert_int_eq(figures.plus, WRITTEN[_i].plus);
}

TEST(I1_every_name_in_the_catalogue_finds_its_own_kind)
{
    for (int i = 0; i < BUILT_IN_ITEMS.count; i++) {
        const ItemKind *kind = &BUILT_IN_ITEMS.items[i];
        Words names = kind->aliases ? words_cut(&test_arena, kind->aliases, ',') : (Words){0};
        VEC_PUSH(&test_arena, &names, kind->name);
        for (int n = 0; n < names.count; n++)
            ck_assert_msg(built_in_kind(&test_arena, names.items[n]) == kind, "%s", names.items[n]);
    }
}

TEST(I1_an_unknown_weapon_is_plain_gear_with_a_hint)
{
    assert_contains(printed("item add Brom 'silver dagger'"), "--like dagger");
    assert_contains(printed("item add Brom katana"), "--damage");
    assert_contains(printed("item add Brom '20 arrows'"), "--count 20");
    sheet("Brom", "gear.length=3 weapons.length=0 load.pounds=0");
    ck_assert_ptr_null(strstr(printed("item add Brom ruby --value 100"), "plain gear"));
}

TEST(I1_any_figure_can_be_given)
{
    run("item add Brom 'Frostbrand +3' --like longsword --weight 2.25 --value '5000gp 5sp'");
    sheet("Brom", "gear.0.plus=3 gear.0.damage=1d8 gear.0.weight=2.25 gear.0.value_cp=500050");
    run("item add Brom 'katana +1' --damage 1d10/2-12");
    sheet("Brom", "gear.1.category=weapon gear.1.plus=1 gear.1.damage=1d10");
    run("item add Brom 'dragon scale' --like 'scale mail' --ac 3");
    run("item add Brom amulet --ac 2 --saves -1 --charges 4 --spell Sleep --weight 1/2");
    sheet("Brom", "gear.2.ac=3 gear.3.ac_bonus=2 gear.3.saves=-1 gear.3.charges=4 "
                  "gear.3.spell=Sleep gear.3.weight=0.5");
}

static const char *const BAD_FIGURES[] = {
    "--like lnogsword", "--plus 101",   "--weight heavy", "--weight=-1",    "--weight 1/0",
    "--weight 1.2.3",   "--weight .",   "--weight 3kg",   "--damage sharp", "--damage 1/2/3",
    "--value lots",     "--charges=-1", "--ac x",         "--spell ''",     "--unidentified ' '",
};

TEST_EACH(I1_a_bad_figure_changes_nothing, BAD_FIGURES)
{
    rejected("item add Brom thing %s", BAD_FIGURES[_i]);
}

TEST(I1_two_swords_can_differ_and_like_ones_are_counted)
{
    run("item add Brom 'long sword'");
    run("item add Brom 'long sword' --plus 2");
    run("item add Brom 'Long Sword'");
    sheet("Brom", "gear.length=2 gear.0.count=2 gear.1.plus=2");
    run("equip Brom 'long sword #2'");
    sheet("Brom", "gear.1.equipped=true");
    refused(NULL, "item drop Brom 'long sword #3'");
    run("item drop Brom longswords --count 2");
    sheet("Brom", "gear.length=1 gear.0.plus=2");
}

TEST(I1_part_of_a_name_serves_to_equip_but_not_to_drop)
{
    run("item add Brom 'short sword +1'");
    run("item add Brom 'broad sword'");
    assert_contains(rejected("equip Brom sword"), "Say which");
    run("equip Brom shortsword");
    run("unequip Brom sword");
    refused(NULL, "item drop Brom short");
    run("item drop Brom '+1 shortsword'");
    sheet("Brom", "gear.length=1");
}

TEST(I1_item_set_corrects_one_figure)
{
    run("item add Brom 'Old Biter +1'");
    run("item set Brom biter like battleaxe");
    run("item set Brom biter name 'Biter +2'");
    run("item set Brom biter speed 3");
    run("item set Brom biter count 2");
    sheet("Brom", "gear.0.damage=1d8 gear.0.plus=2 gear.0.count=2");
    assert_contains(rejected("item set Brom biter colour red"), "weight");
    rejected("item set Brom biter count 0");
    rejected("item set Brom biter charges 3");
}

TEST(I1_a_campaign_adds_changes_and_forgets_kinds)
{
    run("item define Naginata --like glaive --value 30 --aliases 'pole sword'");
    run("item add Brom 'naginatas +1'");
    run("item define naginata --weight 9");
    run("item add Brom polesword");
    sheet("Brom", "gear.0.kind=naginata gear.0.plus=1 gear.0.weight=8 gear.1.weight=9 "
                  "gear.1.value_cp=3000");
    assert_contains(printed("item list nag"), "Naginata *");
    run("item forget naginata");
    run("item add Mira naginata");
    sheet("Mira", "weapons.length=0");
    sheet("Brom", "weapons.length=2");
    refused("I1", "item forget naginata");
    refused("I1", "item forget dagger");
    rejected("item define 'axe +1'");
}

TEST(I1_a_changed_built_in_kind_answers_to_all_its_names)
{
    run("item define longsword --weight 3");
    run("item add Brom sword");
    sheet("Brom", "load.pounds=3");
    run("item forget 'long sword'");
    run("item add Mira sword");
    sheet("Mira", "load.pounds=4");
}

TEST(I1_own_kinds_are_undone_and_are_absent_from_the_past)
{
    run("item define katana --damage 1d10");
    int defined = number_in(NULL, "entries.0.id");
    run("item add Brom katana");
    run("item forget katana");
    run("undo");
    assert_contains(printed("item list katana"), "1d10");
    assert_contains(printed("show Brom --at %d", defined + 1), "1d10");
    run("undo %d --yes", defined);
    assert_contains(printed("item list katana"), "nothing like that");
    sheet("Brom", "gear.0.name=katana weapons.length=0");
}

TEST(I1_own_kinds_survive_export_and_import)
{
    run("item define katana --damage 1d10 --value 100");
    const char *lines = campaign_file("all.jsonl", printed("export"));
    const char *copy = FORMAT("%s -f %s/copy.luckbook", luckbook_binary(), scratch_folder());
    run_program("", FORMAT("%s init", copy));
    ck_assert_int_eq(run_program("", FORMAT("%s import %s", copy, lines)).status, 0);
    assert_contains(run_program("", FORMAT("%s item list katana", copy)).output, "100 gp");
    ck_assert_int_eq(run_program("", FORMAT("%s verify", copy)).status, 0);
}

TEST(I1_own_kinds_are_the_DMs)
{
    run("item define Soulreaver --damage 3d6");
    sit("Brom");
    refused(NULL, "item define stick --damage 9d9");
    refused(NULL, "item forget soulreaver");
    const char *heard = FORMAT("%s%s%s", heard_from("log"), heard_from("item list"),
                               rejected("item add Brom x --like soulreave"));
    assert_contains(heard, "long sword");
    ck_assert_ptr_null(strstr(heard, "Soulreaver"));
}

TEST(I1_gear_of_format_1_is_recognized_and_idle_until_it_is_equipped)
{
    campaign_restore(read_bytes("tests/store/formats/1/campaign.luckbook"));
    run("show");
    const Items gear = gear_of(campaign_state()->characters.items[0]);
    ck_assert_int_gt(gear.count, 0);
    int known = 0;
    for (int i = 0; i < gear.count; i++) {
        known += gear.items[i].figures.kind != NULL;
        ck_assert(!gear.items[i].equipped);
    }
    ck_assert_int_gt(known, 0);
}

TEST(I2_a_thing_of_protection_gives_its_plus_unless_figures_are_given)
{
    run("add Ann" HUMAN "--class fighter:1 --hp 9");
    run("item add Ann '+2 Ring of Protection'");
    sheet("Ann", "ac=10");
    run("equip Ann ring");
    sheet("Ann", "ac=8 saves.spell=15");
    run("item add Ann 'cloak of protection +1' --ac 1");
    run("equip Ann cloak");
    sheet("Ann", "ac=7 saves.spell=15");
}
