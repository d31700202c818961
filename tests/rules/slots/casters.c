#include <string.h>

#include "luckbook/rules/slots.h"
#include "support/campaign.h"

static void start(void)
{
    campaign_start();
    run("rules game falgorna");
}

FIXTURE(start, campaign_finish)

#define CASTER HUMAN "--hp 30 --life 30 --luck 3 --class "

static const Character *newest(void)
{
    const State *state = campaign_state();
    return state->characters.items[state->characters.count - 1];
}

TEST(m1_slots_follow_class_level_wisdom_and_specialty)
{
    static const struct {
        const char *caster, *slots;
    } CASES[] = {
        {"wizard:1", "wizard=[1]"},
        {"wizard:12 --int 9", "wizard=[4,4,4,4,4,1]"},
        {"wizard:20", "wizard=[5,5,5,5,5,4,3,3,2]"},
        {"wizard:27", "wizard=[5,5,5,5,5,4,3,3,2]"},
        {"illusionist:5", "illusionist=[5,3,2]"},
        {"wizard:3 --kit Necromancer", "wizard=[3,2]"},
        {"bard:4 --kit necromancer", "bard=[2,1]"},
        {"cleric:1 --wis 18", "cleric=[3]"},
        {"druid:5 --wis 17", "druid=[5,5,2]"},
        {"cleric:14 --wis 16", "cleric=[8,8,6,5,3]"},
        {"cleric:14 --wis 17", "cleric=[8,8,7,5,3,2]"},
        {"cleric:14 --wis 18", "cleric=[8,8,7,6,3,2,1]"},
        {"cleric:20", "cleric=[9,9,9,8,7,5,2]"},
        {"paladin:15 --wis 18", "paladin=[3,2,1,1]"},
        {"ranger:8 --wis 18", "ranger=[1]"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run("add C%d" CASTER "%s", i, CASES[i].caster);
        sheet(FORMAT("C%d", i), "spells.slots.%s", CASES[i].slots);
    }
}

TEST(m1_someone_who_casts_none_has_null)
{
    run("add Brom" CASTER "fighter:9");
    run("add Pal" CASTER "paladin:8");
    run("add Orc --npc --hd 1");
    sheet("Brom", "spells=null");
    sheet("Pal", "spells=null");
    sheet("Orc", "spells=null");
}

TEST(m1_each_class_has_its_own_slots_at_its_effective_level)
{
    run("add Ilse" CASTER "fighter:3/cleric:5/wizard:3");
    sheet("Ilse", "spells.slots='{\"cleric\":[3,3,1],\"wizard\":[2,1]}'");
    run("drain Ilse 1");
    sheet("Ilse", "spells.slots='{\"cleric\":[3,2],\"wizard\":[2,1]}'");
}

TEST(m1_a_secret_kit_brings_no_slot)
{
    run("add Mira" CASTER "wizard:1");
    run("set Mira kit necromancer --secret");
    sheet("Mira", "spells.slots.wizard=[1]");
}

TEST(m1_paladins_and_rangers_cast_below_their_level)
{
    static const struct {
        const char *class;
        SpellList own;
        int level;
    } CASES[] = {{"paladin:11", SPELLS_PRIEST, 3}, {"paladin:20", SPELLS_PRIEST, 9},
                 {"paladin:2", SPELLS_PRIEST, 1},  {"ranger:8", SPELLS_PRIEST, 1},
                 {"bard:1", SPELLS_WIZARD, 1},     {"ranger:5/wizard:4", SPELLS_WIZARD, 4},
                 {"fighter:6", SPELLS_WIZARD, 6}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run("add C%d" CASTER "%s", i, CASES[i].class);
        const Tables *tables = &campaign_state()->tables;
        ck_assert_int_eq(own_spell_list(tables, newest()), CASES[i].own);
        ck_assert_int_eq(casting_level(tables, newest(), CASES[i].own), CASES[i].level);
    }
    run("add Lich --npc --hd 11");
    ck_assert_int_eq(casting_level(&campaign_state()->tables, newest(), SPELLS_WIZARD), 11);
}

TEST(m1_the_slots_are_house_rules)
{
    run("add Mira" CASTER "wizard:1");
    run("rules set slots.wizard.level_1 1,1,1,2");
    sheet("Mira", "spells.slots.wizard=[3]");
    ck_assert_ptr_nonnull(strstr(rejected("rules set class.thief.casts sorcerer"), "sorcerer"));
}

TEST(m2_lists_schools_spheres_and_intelligence_open_a_spell)
{
    static const struct {
        const char *caster, *spell;
        bool open;
    } CASES[] = {{"illusionist:5", "fireball", false},
                 {"illusionist:5", "sleep", true},
                 {"wizard:9 --int 9", "cloudkill", false},
                 {"wizard:9 --int 10", "cloudkill", true},
                 {"wizard:1 --kit conjurer", "identify", true},
                 {"wizard:9 --kit conjurer", "contact other plane", false},
                 {"cleric:5", "sleep", false},
                 {"wizard:5", "bless", false},
                 {"ranger:9", "entangle", true},
                 {"paladin:9", "entangle", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run("add C%d" CASTER "%s", i, CASES[i].caster);
        const State *state = campaign_state();
        const Spell *spell = spell_find(state, CASES[i].spell, SPELLS_WIZARD);
        ck_assert_msg(spell_is_open_to(&test_arena, &state->tables, newest(), spell) ==
                          CASES[i].open,
                      "%s and %s", CASES[i].caster, CASES[i].spell);
    }
}

TEST(g3_without_slots_their_commands_are_refused)
{
    run("add Mira" CASTER "wizard:1");
    run("rules set parts.slots off");
    ck_assert_ptr_nonnull(strstr(refused("G3", "spell prepare Mira sleep"), "parts.slots"));
    refused("G3", "spell learn Mira sleep");
    refused("G3", "spell memorize");
    sheet("Mira", "spells.slots={} spells.memorized=[]");
}
