/* Filling in a form, and seeing what it would do. */
#include "acting.h"

FIXTURE(campaign_start_with_party, campaign_finish)

#define value_of(filling, label) answer_value(&test_arena, answer_to(filling, label))

TEST(answers_become_a_command_that_runs)
{
    const Actor *actor = actor_on("Mira");
    Filling filling = start_form(actor, "damage");
    ck_assert_int_eq(filling_missing(&filling), filling.focus);
    give(actor, &filling, "Damage", " 7 ");
    give(actor, &filling, "Necrotic", "yes");
    give(actor, &filling, "Note", "wight");
    ck_assert_str_eq(line_of_form(&filling), "damage --necrotic --note wight -- Mira 7");
    ck_assert_int_eq(carry_out(actor, filling_words(&test_arena, &filling)).kind, ACTION_NONE);
    sheet("Mira", "hp.current=12");
}

TEST(the_marked_come_before_the_selected)
{
    Actor *actor = actor_on("Mira");
    const EntityId marks[] = {actor->party->rows.items[1].id, actor->party->rows.items[0].id};
    actor->marked.items = marks;
    actor->marked.count = COUNT_OF(marks);
    Filling filling = start_form(actor, "heal");
    ck_assert_str_eq(value_of(&filling, "Who"), "Brom,Mira");
}

TEST(a_players_form_is_about_his_own_character)
{
    sit("Brom");
    Filling filling = start_form(actor_on("Mira"), "save");
    ck_assert_str_eq(value_of(&filling, "Who"), "Brom");
    sit(NULL);
}

TEST(a_choice_is_completed_and_follows_whom_the_form_is_about)
{
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "level");
    ck_assert_str_eq(answer_next_choice(&test_arena, answer_to(&filling, "Class"), 1), "fighter");
    give(actor, &filling, "Who", "Mira");
    ck_assert_str_eq(answer_next_choice(&test_arena, answer_to(&filling, "Class"), 1), "wizard");
    give(actor, &filling, "Class", "th");
    ck_assert_str_eq(value_of(&filling, "Class"), "thief");
}

TEST(a_target_follows_the_attacker_until_it_is_chosen)
{
    run("add Ghoul --npc --hp 9");
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "attack");
    ck_assert_str_eq(value_of(&filling, "Target"), "Ghoul");
    give(actor, &filling, "Who", "Ghoul");
    ck_assert_str_eq(value_of(&filling, "Target"), "Brom");
    give(actor, &filling, "Target", "Mira");
    give(actor, &filling, "Who", "Brom");
    ck_assert_str_eq(value_of(&filling, "Target"), "Mira");
}

TEST(a_preview_names_unrolled_dice_and_asks_for_the_tables)
{
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "damage");
    ck_assert_int_eq(filling_preview(actor, &test_arena, &filling).outcome.count, 0);
    give(actor, &filling, "Damage", "1d6+1d6+1d4");
    Preview preview = filling_preview(actor, &test_arena, &filling);
    ck_assert_int_eq(preview.unrolled.count, 2);
    ck_assert_str_eq(preview.unrolled.items[0].dice, "1d6");
    ck_assert_int_eq(preview.unrolled.items[0].times, 2);
    give(actor, &filling, "Table rolled", "6,6,4");
    preview = filling_preview(actor, &test_arena, &filling);
    ck_assert_int_eq(preview.unrolled.count, 0);
    assert_contains(phrase_text(&test_arena, preview.outcome.items[0]), "40 → 24");
    sheet("Brom", "hp.current=40");
}

TEST(a_preview_says_why_it_would_fail)
{
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "damage");
    give(actor, &filling, "Damage", "2x");
    assert_contains(filling_preview(actor, &test_arena, &filling).failure, "2x");
}

TEST(emphasis_is_in_the_tones_and_not_in_the_text)
{
    Phrase phrase = phrase_of(&test_arena, INK_DIM, "Life " LIFE PLAIN BAD "1→0" PLAIN);
    ck_assert_int_eq(phrase.count, 2);
    ck_assert(phrase.items[0].tone == INK_DIM && phrase.items[1].tone == INK_BAD);
    ck_assert_str_eq(phrase.items[1].text, "1→0");

    Preview preview = preview_command(actor_on("Brom"), &test_arena,
                                      words_cut(&test_arena, "kill Brom --yes", ' '));
    Phrase death = preview.outcome.items[0];
    ck_assert(text_is_utf8(phrase_text(&test_arena, death))); /* which no mark of ink is */
    bool emphasised = false;
    for (int i = 0; i < death.count; i++)
        emphasised |= death.items[i].tone != INK_PLAIN;
    ck_assert(emphasised);
}

static void mark(Actor *actor, const char *names)
{
    Words marked = words_cut(&test_arena, names, ',');
    for (int i = 0; i < marked.count; i++)
        LIST_APPEND(&test_arena, &actor->marked,
                    &command_character(&test_arena, actor->state, marked.items[i])->id);
}

TEST(a_marked_group_is_not_its_own_target)
{
    run("add Ghoul --npc --hp 9 --count 3");
    Actor *actor = actor_on("Ghoul 1");
    mark(actor, "g1,g2");
    Filling attack = start_form(actor, "attack");
    Filling blow = start_form(actor, "blow");
    Filling swap = start_form(actor, "fight-swap");
    ck_assert_str_eq(value_of(&attack, "Target"), "Brom");
    ck_assert_str_eq(value_of(&blow, "On"), "Brom");
    ck_assert_str_eq(value_of(&swap, "With"), "Ghoul 2");
    give(actor, &attack, "Who", "Mira");
    ck_assert_str_eq(value_of(&attack, "Target"), "Ghoul 2");
}

static const struct {
    const char *form, *label, *adds, *after;
} HOLDINGS[] = {
    {"charm-use", "Charm", "charm add", "1"},  {"charm-give", "Charm", "charm add", "1"},
    {"charm-drop", "Charm", "charm add", "1"}, {"item-drop", "Item", "item add", ""},
    {"feat-drop", "Feat", "feat add", ""},     {"end-effect", "Effect", "effect add", ""},
};

TEST_EACH(a_form_offers_only_what_he_has, HOLDINGS)
{
    run("%s Brom light %s", HOLDINGS[_i].adds, HOLDINGS[_i].after);
    run("%s Mira luck %s", HOLDINGS[_i].adds, HOLDINGS[_i].after);
    const Actor *actor = actor_on("Mira");
    Filling filling = start_form(actor, HOLDINGS[_i].form);
    ck_assert_str_eq(line_of(answer_to(&filling, HOLDINGS[_i].label)->choices), "luck");
    give(actor, &filling, "Who", "br");
    ck_assert_str_eq(line_of(answer_to(&filling, HOLDINGS[_i].label)->choices), "light");
}

static const struct {
    const char *form, *answers, *failure, *at_fault;
} FAILURES[] = {
    {"monster", "Name=Orc", "Give Hit points, or Hit Dice to", "Hit points"},
    {"monster", "Name=Orc;Hit points=4;How many=lots", "How many must be", "How many"},
    {"monster", "Name=Orc;Hit points=4;How many=2 --hp", "\"2 --hp\"", "How many"},
    {"drain", "Spell lasts=1h;Permanent=yes", "or is Permanent", "Spell lasts"},
    {"spend", "Use=other", "Give one with Cost.", "Cost"},
    {"charm-add", "Spell=light;Effect level=high", "Effect level must be", "Effect level"},
    {"add", "Name=Al;Race=elf;Class=thief 1;Life lost=2", "Life lost takes CAUSE:N, as in drain:2",
     "Life lost"},
};

TEST_EACH(a_failure_names_the_field_and_not_its_option, FAILURES)
{
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, FAILURES[_i].form);
    Words answers = words_cut(&test_arena, FAILURES[_i].answers, ';');
    for (int i = 0; i < answers.count; i++) {
        Words pair = words_cut(&test_arena, answers.items[i], '=');
        give(actor, &filling, pair.items[0], pair.items[1]);
    }
    assert_contains(filling_preview(actor, &test_arena, &filling).failure, FAILURES[_i].failure);
    ck_assert_int_eq(filling.at_fault, filling_place(&filling, FAILURES[_i].at_fault));
}

TEST(a_form_gains_the_switch_that_its_failure_points_to)
{
    run("fight start");
    run("set Brom luck 0");
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "initiative");
    give(actor, &filling, "Rolled", "5");
    give(actor, &filling, "Luck", answer_next_choice(&test_arena, answer_to(&filling, "Luck"), 1));
    assert_contains(filling_preview(actor, &test_arena, &filling).failure,
                    "Turn on Burn Life to pay");
    give(actor, &filling, "Burn Life", "yes");
    ck_assert_pstr_eq(filling_preview(actor, &test_arena, &filling).failure, NULL);
}

TEST(the_monster_form_rolls_hit_dice_and_writes_its_note_on_each_sheet)
{
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "monster");
    give(actor, &filling, "Name", "Ogre");
    give(actor, &filling, "How many", "2");
    give(actor, &filling, "Hit Dice", "1+20");
    give(actor, &filling, "Note", "fears fire");
    ck_assert_int_eq(filling_missing(&filling), -1);
    ck_assert_int_eq(carry_out(actor, filling_words(&test_arena, &filling)).kind, ACTION_NONE);
    sheet("Ogre 2", "notes='fears fire'");
    ck_assert_int_gt(number_in("show o1", "hp.current"), 20);
}

TEST(names_and_choices_are_found_without_accents_or_by_a_later_word)
{
    run("add 'Sister Éowyn'" HUMAN "--class cleric:1");
    run("item add eowyn 'silver épée'");
    const Actor *actor = actor_on("Brom");
    Filling filling = start_form(actor, "item-drop");
    give(actor, &filling, "Who", "eowyn");
    give(actor, &filling, "Item", "epee");
    ck_assert_str_eq(value_of(&filling, "Item"), "silver épée");
}
