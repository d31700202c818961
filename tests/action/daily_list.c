/* Editing a daily list and the spellbook behind it. */
#include "luckbook/action/daily_list.h"
#include "acting.h"

static const Actor *actor;
static ListDraft draft;

static Action edit(const char *name)
{
    actor = actor_on(name);
    return draft_start(actor, &test_arena, state_character(actor->state, actor->selected->id),
                       &draft);
}

static void start(void)
{
    campaign_start_with_party();
    run("spell learn Mira sleep,web,shield");
    edit("Mira");
}

FIXTURE(start, campaign_finish)

static const Spell *match(const char *typed)
{
    Spells found = draft_matches(&test_arena, &draft, typed);
    ck_assert_msg(found.count > 0, "nothing matches %s", typed);
    return found.items[0];
}

static Action take(const char *typed, int change)
{
    return draft_take(actor, &test_arena, &draft, match(typed), change);
}

static const char *summary(void)
{
    Phrases lines = draft_summary(actor, &test_arena, &draft);
    Text text = {.arena = &test_arena};
    for (int i = 0; i < lines.count; i++)
        text_join(&text, " | ", "%s", phrase_text(&test_arena, lines.items[i]));
    return text_string(&text);
}

static void finish(void)
{
    Action action = draft_finish(actor, &test_arena, &draft);
    ck_assert_int_eq(action.kind, ACTION_RUN_ALL);
    Action next = action_run_all(actor, &test_arena, action.lines, &(Outcome){0});
    ck_assert_msg(next.kind == ACTION_NONE, "%s", next.text);
}

TEST(free_slots_are_shown_as_the_list_fills)
{
    ck_assert_str_eq(summary(), "1st 0/3  3 free | 2nd 0/2  2 free");
    take("sl", draft_quantity(&test_arena, "sl x2"));
    take("WEB", 1);
    ck_assert_str_eq(summary(), "1st 2/3  sleep x2, 1 free | 2nd 1/2  web, 1 free");
    finish();
    sheet("Mira", "spells.memorized.length=3 spells.memorized.2=web");
}

TEST(a_copy_too_many_names_its_level_and_is_not_taken)
{
    take("sleep", 3);
    assert_contains(take("magic missile", 1).text, "level 1 has 4 spells for 3 slots");
    ck_assert_str_eq(summary(), "1st 3/3  sleep x3 | 2nd 0/2  2 free");
}

TEST(a_new_spell_goes_into_the_book_and_one_undo_takes_back_both)
{
    take("magic m", 1);
    assert_contains(summary(), "New in his spellbook: magic missile");
    finish();
    sheet("Mira", "spells.known.length=4 spells.prepared.length=1");
    run("undo");
    sheet("Mira", "spells.known.length=3 spells.prepared.length=0");
}

TEST(a_page_that_is_struck_out_takes_its_reversed_form_with_it)
{
    take("reduce", 1);
    ck_assert(draft_knows(actor, &draft, match("enlarge")));
    draft_turn_page(actor, &test_arena, &draft, match("enlarge"));
    ck_assert_str_eq(summary(), "1st 0/3  3 free | 2nd 0/2  2 free");
    draft_turn_page(actor, &test_arena, &draft, match("web"));
    finish();
    sheet("Mira", "spells.known.length=2");
}

TEST(with_no_change_nothing_is_recorded)
{
    take("sleep", -1);
    ck_assert_int_eq(draft_finish(actor, &test_arena, &draft).kind, ACTION_NONE);
}

TEST(a_drained_caster_can_still_change_his_list)
{
    run("spell prepare Mira 'sleep x3, web x2'");
    run("drain Mira 4");
    edit("Mira");
    assert_contains(summary(), "drained");
    take("sleep", -3);
    ck_assert_int_eq(take("shield", 1).kind, ACTION_NONE);
    finish();
    assert_contains(run("show Mira"), "shield");
}

TEST(someone_with_both_lists_gets_the_spell_that_he_chose)
{
    run("add Sana --race half-elf --class wizard:1/cleric:1 --hp 5");
    run("spell learn Sana 'detect magic'");
    edit("Sana");
    Spells both = draft_matches(&test_arena, &draft, "detect magic");
    draft_take(actor, &test_arena, &draft, both.items[1], 1);
    finish();
    edit("Sana");
    ck_assert_str_eq(summary(), "wizard 1st 0/1  1 free | priest 1st 1/1  detect magic");
}

TEST(a_player_chooses_only_among_the_spells_that_he_knows)
{
    sit("Mira");
    edit("Mira");
    ck_assert_int_eq(draft.open.count, 3);
    ck_assert_int_eq(draft_turn_page(actor, &test_arena, &draft, match("web")).kind,
                     ACTION_REFUSED);
    take("web", 1);
    finish();
    sheet("Mira", "spells.prepared.0=web");
    sit(NULL);
}

TEST(a_fighter_has_no_list_and_a_monster_any)
{
    assert_contains(edit("Brom").text, "Brom has no slots");
    run("add Lich --npc --hd 11 --hp 50");
    edit("Lich");
    take("fireball", 2);
    finish();
    sheet("Lich", "spells.prepared.length=2");
}

TEST(only_what_his_school_and_spheres_allow_is_offered)
{
    run("add Tansy --race gnome --class illusionist:1 --hp 4");
    edit("Tansy");
    ck_assert_int_eq(draft_matches(&test_arena, &draft, "magic missile").count, 0);
    run("add Gawain" HUMAN "--class paladin:9 --hp 60");
    edit("Gawain");
    ck_assert_int_eq(draft_matches(&test_arena, &draft, "entangle").count, 0);
    ck_assert_str_eq(match("cure")->name, "cure light wounds");
}

static int asked_after(const char *level)
{
    Outcome outcome = {0};
    ck_assert(command_preview(campaign_console(), &test_arena, words_cut(&test_arena, level, ' '),
                              &outcome, &(Error){0}));
    return casters_to_ask(&test_arena, &outcome).count;
}

TEST(a_new_level_asks_a_caster_only_at_a_table_that_keeps_spells)
{
    run("add Osk" HUMAN "--class cleric:1 --hp 8");
    ck_assert_int_eq(asked_after("level Osk"), 1);
    ck_assert_int_eq(asked_after("level Brom"), 0);
    run("retire Mira");
    ck_assert_int_eq(asked_after("level Osk"), 0);
}

TEST(the_forms_of_the_spellbook_complete_from_it)
{
    Filling forget = start_form(actor, "spell-forget");
    give(actor, &forget, "Spell", "w");
    ck_assert_str_eq(line_of_form(&forget), "spell forget -- Mira web");
    Filling learn = start_form(actor, "spell-learn");
    ck_assert_int_lt(words_index(answer_to(&learn, "Spell")->choices, "web"), 0);
    give(actor, &learn, "Spell", "fireb");
    ck_assert_str_eq(line_of_form(&learn), "spell learn -- Mira fireball");
}
