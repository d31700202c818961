/* From a choice of spell to a filled-in form. */
#include <string.h>

#include "acting.h"
#include "luckbook/action/casting.h"

static void start(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Mira" HUMAN "--class wizard:5 --hp 16 --life 27 --luck 9 --int 16");
    run("add Osk" HUMAN "--class cleric:5 --hp 29 --life 12 --luck 4");
    run("add Orc --npc --count 2 --hd 1 --hp 60");
    run("spell learn Mira 'sleep,armor,fireball,web'");
    run("spell prepare Mira 'fireball,sleep x2,armor'");
}

FIXTURE(start, campaign_finish)

static const Character *selected(const Actor *actor)
{
    return state_character(actor->state, actor->selected->id);
}

static Filling form_for(const Actor *actor, const char *spell)
{
    return start_action(
        actor, action_to_cast(actor, &test_arena, selected(actor), &(SpellChoice){.spell = spell}));
}

static const char *offered_to(const char *name)
{
    const Actor *actor = actor_on(name);
    SpellChoices choices = view_spell_choices(&test_arena, actor->console->book, actor->state,
                                              selected(actor), &(Error){0});
    Text text = {.arena = &test_arena};
    for (int i = 0; i < choices.count; i++)
        text_add(&text, "%s:%s;", choices.items[i].name, choices.items[i].left);
    return text_string(&text);
}

TEST(he_is_offered_what_is_ready_by_level_and_then_his_items)
{
    run("item add Mira wand --spell web --charges 1");
    run("item add Mira rod --spell web --charges 0");
    run("cast Mira armor");
    ck_assert_str_eq(offered_to("Mira"), "sleep:x2;fireball:x1;wand:1 charge;");
}

TEST(with_no_daily_list_he_is_offered_all_that_he_knows)
{
    run("spell prepare Mira none");
    assert_contains(offered_to("Mira"), "web:;fireball:;");
    assert_contains(offered_to("Osk"), ";prayer:;");
    ck_assert_ptr_null(strstr(offered_to("Osk"), "raise dead"));
    ck_assert_ptr_null(strstr(offered_to("Osk"), "fireball"));
}

static const struct {
    const char *before, *caster, *spell, *on;
} AIMS[] = {
    {"damage Mira 3", "Mira", "fireball", "Orc 1"},
    {"kill 'Orc 1'", "Mira", "sleep", "Orc 2"},
    {"damage Osk 3", "Mira", "armor", "Mira"},
    {"damage Mira,Osk 5", "Osk", "cure light wounds", "Mira"},
    {"damage Mira 3", "Osk", "bless", "party"},
    {"kill Mira", "Osk", "raise dead", "Mira"},
};

TEST_EACH(the_form_starts_on_the_likeliest_target, AIMS)
{
    run("%s", AIMS[_i].before);
    Filling filling = form_for(actor_on(AIMS[_i].caster), AIMS[_i].spell);
    ck_assert_str_eq(answer_value(&test_arena, answer_to(&filling, "On")), AIMS[_i].on);
}

TEST(the_form_asks_only_what_the_spell_needs)
{
    Filling fireball = form_for(actor_on("Mira"), "fireball");
    ck_assert_int_ge(filling_place(&fireball, "Saved"), 0);
    ck_assert_int_lt(filling_place(&fireball, "Lasts"), 0);
    Filling armor = form_for(actor_on("Mira"), "armor");
    ck_assert_int_lt(filling_place(&armor, "Saved"), 0);
    ck_assert_int_lt(filling_place(&armor, "Luck"), 0);
    Filling invisibility = form_for(actor_on("Mira"), "invisibility");
    ck_assert_int_ge(filling_place(&invisibility, "Lasts"), 0);
}

TEST(the_luck_offered_bears_on_the_spell_and_changes_the_result)
{
    const Actor *actor = actor_on("Mira");
    Filling filling = form_for(actor, "fireball");
    const char *uses = words_join(&test_arena, answer_to(&filling, "Luck")->choices, ",");
    assert_contains(uses, "reroll-low");
    assert_contains(uses, "critical-spell");
    ck_assert_ptr_null(strstr(uses, "max-damage"));
    give(actor, &filling, "Luck", "max");
    give(actor, &filling, "Table rolled", "2");
    ck_assert_int_eq(carry_out(actor, filling_words(&test_arena, &filling)).kind, ACTION_NONE);
    sheet("Orc 1", "hp.current=30");
}

TEST(the_row_of_a_potion_casts_from_it_on_its_holder)
{
    run("item add Mira potion --spell 'cure light wounds'");
    run("damage Osk 9");
    const Actor *actor = actor_on("Mira");
    SheetRow row = {.field_value = "potion", .edit = EDIT_USE_ITEM};
    Filling filling = start_action(actor, action_to_edit(actor, &test_arena, &row));
    assert_contains(line_of_form(&filling), "cast --from potion --on Mira --");
}

TEST(the_form_for_using_an_item_takes_luck)
{
    run("item add Mira wand --spell fireball --charges 1");
    const Actor *actor = actor_on("Mira");
    Filling filling = start_form(actor, "item-use");
    give(actor, &filling, "Item", "wand");
    give(actor, &filling, "Luck", "max-spell");
    assert_contains(line_of_form(&filling), "--luck max-spell");
}
