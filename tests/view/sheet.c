/* What a sheet says, and what it leaves off. */
#include <string.h>

#include "luckbook/view/creation.h"
#include "luckbook/view/view.h"
#include "support/campaign.h"

FIXTURE(campaign_start_with_party, campaign_finish)

/* With one space wherever the columns put several. */
static const char *shown(const char *command)
{
    Text text = {.arena = &test_arena};
    for (const char *at = printed("%s", command); *at; at++)
        if (at[0] != ' ' || at[1] != ' ')
            text_add_bytes(&text, at, 1);
    return text_string(&text);
}

static const struct {
    const char *commands, *says;
} ROWS[] = {
    {"drain Brom 2", "THAC0 18 warrior level 3, drained from 5 (X1)"},
    {"drain Brom 2", "Fighter 3 (5) drained from 5"},
    {"set Brom thac0 15", "THAC0 15 warrior level 5, -1 as written in"},
    {"set Brom ac 4; luck spend Brom round-ac", "4 as written in, with round-ac -"},
    {"luck spend Brom round-saves", "Bonus +4 round-saves +4"},
    {"shield equip Brom buckler", "unarmored, with shield -1"},
    {"shield equip Brom small-metal; shield roll Brom --roll 8",
     "Shield small-metal stops a hit on 6+ of d8; 1 of 8 stops used"},
    {"shield equip Brom small-wood; shield roll Brom --roll 6,2", "small-wood shattered"},
    {"shield equip Brom small-wood; shield roll Brom --roll 6,2", "Splinters 2"},
    {"set Brom attacks 1d3,1d6", "Attacks 1d3,1d6"},
    {"set Brom drains 2", "Drains 2"},
    {"effect add Brom bless --hit 1 --for 6r", "bless +1 to hit 6 rounds left"},
    {"effect add Brom held --helpless", "held helpless until it is ended"},
    {"set Brom str 18/76", "STR 18/76 +3"},
    {"set Brom str 17", "Melee damage +2 STR +2"},
    {"ability drain Brom con 7", "CON 8 -1 (15) drained from 15"},
    {"ability drain Brom con 7", "· CON -7"},
    {"set Brom dex 16; set Brom int 4", "Celerity 12 from DEX 16 and INT 4 (S4)"},
    {"set Brom dex 16; set Brom int 4; ability damage Brom cel 2",
     "Celerity 10 (12) from DEX 16 and INT 4; 2 damage (S8)"},
    {"set Brom int 15; set Brom caster arcane; mana cast Brom 3", "Mana 16 (19)"},
    {"set Brom xp 20000", "To level 6 12000 fighter 6 comes at 32000 XP"},
    {"gold Brom +30", "Gold 30 gp"},
    {"item add Brom torch --count 3", "\n torch (3) 3 lb"},
    {"feat add Brom Cleave", "Feats\n Cleave"},
    {"set Brom notes 'Fears geese'", "Notes\n Fears geese"},
};

TEST_EACH(a_row_explains_itself, ROWS)
{
    Words commands = words_cut(&test_arena, ROWS[_i].commands, ';');
    for (int i = 0; i < commands.count; i++)
        run("%s", commands.items[i]);
    assert_contains(shown("show Brom"), ROWS[_i].says);
}

static const char *const UNUSED[] = {"Gear", "Feats", "Notes", "Derived",
                                     "Mana", "Cap",   "STR",   "+ an item"};

TEST_EACH(what_he_does_not_use_stays_off, UNUSED)
{
    ck_assert_ptr_null(strstr(shown("show Brom"), UNUSED[_i]));
}

static const char *explained(const State *state, const Character *character)
{
    Text text = {.arena = &test_arena};
    SheetView view = view_sheet(&test_arena, state, character);
    for (int i = 0; i < view.sections.count; i++)
        for (int j = 0; j < view.sections.items[i].rows.count; j++)
            text_join(&text, "; ", "%s",
                      view_explanation(&test_arena, &view.sections.items[i].rows.items[j]));
    return ink_strip(&test_arena, text_string(&text));
}

TEST(armor_class_ascends_if_the_campaign_says_so)
{
    State state = {.tables = DEFAULT_TABLES};
    Character ogre = {.name = "Ogre", .npc = true, .hit_dice = 4, .shift.ac = -5};
    assert_contains(explained(&state, &ogre), "Armor Class 5: 5 as written in; lower is better");
    state.tables.combat.ascending_ac = true;
    state.tables.combat.ascending_sum = 20;
    assert_contains(explained(&state, &ogre), "Armor Class 15: 15 as written in; higher is better");
    assert_contains(explained(&state, &ogre), "Base attack +3: THAC0 17");
}

TEST(labyrinth_luck_shows_its_cap)
{
    State state = {.tables = DEFAULT_TABLES};
    state.tables.luck.system = LUCK_LABYRINTH;
    Character pip = {.name = "Pip", .luck = {.current = 4, .cap = 7}};
    assert_contains(explained(&state, &pip), "Cap not yet");
    pip.luck.capped = true;
    assert_contains(explained(&state, &pip), "Cap 7");
}

TEST(a_bonus_to_armor_class_has_the_sign_of_the_way_that_the_number_moves)
{
    State state = {.tables = DEFAULT_TABLES};
    Character ogre = {.name = "Ogre", .npc = true, .shift.ac = -5, .shield.kind = "buckler"};
    assert_contains(explained(&state, &ogre), "Armor Class 4: 5 as written in, with shield -1");
    state.tables.combat.ascending_ac = true;
    state.tables.combat.ascending_sum = 20;
    assert_contains(explained(&state, &ogre), "Armor Class 16: 15 as written in, with shield +1");
}

TEST(a_bow_to_learn_shows_the_damage_of_its_arrows)
{
    CreationOptions weapons = view_weapons_to_learn(&test_arena, state_new(&test_arena));
    Text listed = {.arena = &test_arena};
    for (int i = 0; i < weapons.count; i++)
        text_add(&listed, "%s %s;", weapons.items[i].name,
                 weapons.items[i].aside ? weapons.items[i].aside : "");
    assert_contains(text_string(&listed), ";long bow 1d6/1d6;");
    assert_contains(text_string(&listed), ";heavy crossbow 1d4+1/1d6+1;");
}
