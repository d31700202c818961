#include <string.h>

#include "luckbook/rules/slots.h"
#include "support/campaign.h"

#define CASTER HUMAN "--hp 30 --life 30 --luck 3 --class "
#define assert_says(text, part) ck_assert_msg(strstr(text, part), "no \"%s\"", part)

static void start(void)
{
    campaign_start();
    run("rules game falgorna");
    run("add Mira" CASTER "wizard:5 --int 16");
    run("add Osk" CASTER "cleric:5 --wis 17");
    run("spell learn Mira 'Sleep,magic missile, invisibility,fireball,'");
}

FIXTURE(start, campaign_finish)

static void mira_holds(const char *memorized)
{
    ck_assert_str_eq(copies_text(&test_arena, campaign_state()->characters.items[0], COPY_READY),
                     memorized);
}

TEST(m2_a_spellbook_holds_each_spell_once)
{
    assert_says(printed("spell learn Mira sleep"), "already has");
    sheet("Mira", "spells.known.length=4 spells.known.0=sleep");
    assert_says(rejected("spell learn Mira 'web,firebal'"), "Did you mean");
    rejected("spell learn Mira ,");
    refused("M2", "spell learn Mira bless");
    refused("M2", "spell learn Osk sleep");
    run("add Brom" CASTER "fighter:1");
    refused("M2", "spell learn Brom sleep");
}

TEST(m2_a_check_learns_at_or_under_the_chance)
{
    run("spell learn Mira web,knock --check --roll 71,70");
    answer("entries.0.success=false entries.1.success=true");
    sheet("Mira", "spells.known.length=5 spells.known.4=knock");
    run("add Ann" CASTER "wizard:1");
    refused("M2", "spell learn Ann web --check");
}

TEST(m2_a_specialist_learns_his_own_school_more_easily)
{
    run("add Gil" CASTER "illusionist:5 --int 16");
    run("spell learn Gil blur,sleep --check --roll 85,56");
    sheet("Gil", "spells.known='[\"blur\"]'");
}

TEST(m2_what_the_base_game_forbids_gets_a_remark_and_is_recorded)
{
    run("add Gil" CASTER "illusionist:1 --int 9");
    assert_says(printed("spell learn Gil 'magic missile'"), "barred");
    assert_says(printed("spell learn Gil teleport"), "too low");
    assert_says(printed("spell learn Gil sleep,jump,light,erase,mending,spook"), "allows 6");
    assert_says(printed("spell prepare Gil 'sleep x2'"), "his school");
    ck_assert_ptr_null(strstr(printed("spell prepare Gil sleep,spook"), "his school"));
    run("add Pal" CASTER "paladin:10");
    assert_says(printed("spell prepare Pal entangle,bless"), "spheres (M2): entangle.");
    sheet("Pal", "spells.memorized.length=2");
}

TEST(m2_one_page_serves_both_forms_and_forgetting_it_clears_the_list)
{
    run("spell learn Mira enlarge, burning hands");
    run("spell prepare Mira reduce,sleep,enlarge");
    run("spell forget Mira reduce");
    sheet("Mira", "spells.known.length=5 spells.prepared='[\"sleep\"]'");
    run("spell forget Mira Fireball");
    refused("M2", "spell forget Mira fireball");
}

TEST(m2_the_first_list_is_memorized_and_a_later_one_keeps_what_it_can)
{
    run("spell prepare Mira 'sleep x2,fireball'");
    mira_holds("sleep x2, fireball");
    assert_says(printed("spell prepare Mira 'invisibility,sleep × 3'"),
                "lacks invisibility, sleep");
    sheet("Mira", "spells.prepared.length=4 spells.memorized='[\"sleep\",\"sleep\"]'");
    run("spell prepare Mira none");
    run("spell prepare Mira sleep");
    mira_holds("");
}

TEST(m2_a_list_that_does_not_fit_names_the_level)
{
    assert_says(refused("M2", "spell prepare Mira 'sleep x4,fireball x2'"),
                "level 3 has 2 spells for 1 slot");
    assert_says(refused("M2", "spell prepare Mira web"), "spellbook");
    refused("M2", "spell prepare Mira bless");
    refused("M2", "spell prepare Osk 'cure serious wounds'");
    rejected("spell prepare Mira 'sleep x0'");
    rejected("spell prepare Mira 'sleep x200,sleep'");
    rejected("spell prepare Mira 'sleep x99999999999'");
}

TEST(m2_a_comma_may_be_part_of_a_name)
{
    run("spell learn Mira \"invisibility, 10' radius, web\"");
    run("spell prepare Mira \"invisibility, invisibility, 10' radius x1, sleep\"");
    sheet("Mira", "spells.known.length=6 spells.prepared.length=3");
}

TEST(m2_of_two_lists_his_spellbook_comes_first_unless_he_says)
{
    run("add Ilse" CASTER "cleric:1/wizard:1");
    run("spell learn Ilse light,sleep");
    run("spell prepare Ilse 'light x2'");
    run("spell prepare Ilse 'light (priest),sleep'");
    sheet("Ilse", "spells.memorized='[\"light\"]'");
    refused("M2", "spell prepare Ilse 'light (wizard) x2'");
}

TEST(m2_an_npc_needs_no_spellbook_and_a_monster_no_slots)
{
    run("add Lich --npc --hd 11");
    run("add Zed --npc --class wizard:1 --hp 4");
    run("spell prepare Lich 'fireball x9,bless'");
    run("spell prepare Zed sleep");
    refused("M2", "spell prepare Zed 'sleep x2'");
    sheet("Lich", "spells.memorized.length=10 spells.slots={}");
}

TEST(m2_a_seat_keeps_his_own_list_and_sees_none_of_an_npc)
{
    run("add Lich --npc --hd 11");
    run("spell learn Lich cloudkill");
    run("spell prepare Lich cloudkill");
    run("spell prepare Lich 'cloudkill x2'");
    run("rest 1 day");
    sit("Mira");
    run("spell prepare Mira sleep");
    refused(NULL, "spell prepare Osk bless");
    static const char *const ASKED[] = {"show", "show Lich", "log", "recap", "timers"};
    for (int i = 0; i < COUNT_OF(ASKED); i++)
        ck_assert_ptr_null(strstr(heard_from(ASKED[i]), "cloudkill"));
    sit(NULL);
}

/* Leaves her lacking 1 + 3 levels, which take 40 minutes. */
static void lack_two_spells(void)
{
    run("spell prepare Mira sleep");
    run("spell prepare Mira 'sleep x2,fireball'");
}

TEST(m4_memorizing_needs_a_night_of_complete_rest_and_moves_the_clock)
{
    lack_two_spells();
    refused("M4", "spell memorize Mira");
    run("rest 8 hours --light");
    assert_says(printed("rest 7 hours"), "needs 1 hour more of complete rest");
    refused("M4", "spell memorize");
    assert_says(printed("rest 1 hour"), "`spell memorize` takes 40 minutes");
    run("advance 1 hour");
    run("spell memorize Mira");
    campaign("clock.minute=%d", 17 * 60 + 40);
    mira_holds("sleep x2, fireball");
    assert_says(printed("spell memorize Mira"), "nothing to memorize");
    assert_says(printed("spell memorize"), "Nobody");
}

TEST(m4_casting_starts_the_night_again)
{
    run("spell prepare Mira 'sleep x2'");
    run("rest 1 day");
    run("cast Mira sleep");
    run("rest 479 minutes");
    refused("M4", "spell memorize Mira");
    run("rest 1 minute");
    run("spell memorize Mira");
}

TEST(m4_several_study_side_by_side_and_nobodys_rest_is_broken)
{
    lack_two_spells();
    run("spell prepare Osk bless");
    run("spell prepare Osk command");
    run("damage Osk 5");
    run("rest 8 hours");
    run("spell memorize");
    campaign("clock.minute=520");
    sheet("Osk", "spells.memorized.0=command");
    run("rest 920 minutes");
    sheet("Osk", "hp.current=28");
}

TEST(m4_the_party_studies_without_one_who_cannot)
{
    lack_two_spells();
    run("spell prepare Osk bless");
    run("spell prepare Osk command");
    run("rest 8 hours");
    run("effect add Osk held 1 day --helpless");
    refused("M4", "spell memorize Mira,Osk");
    assert_says(printed("spell memorize"), "no state to study");
    sheet("Osk", "spells.memorized=[]");
    mira_holds("sleep x2, fireball");
}

TEST(m4_a_rest_long_enough_for_both_does_it_by_itself)
{
    lack_two_spells();
    run("rest 519 minutes");
    mira_holds("sleep");
    assert_says(printed("rest 1 minute"), "Mira memorizes sleep, fireball");
    run("cast Mira sleep");
    run("rest 2 days");
    assert_says(printed("log"), "00:50  M4   Mira memorizes sleep");
}

TEST(m5_a_drain_takes_the_last_listed_and_the_slot_comes_back_empty)
{
    run("spell prepare Mira 'fireball,sleep x3,magic missile,invisibility'");
    assert_says(printed("drain Mira 1"), "forgets fireball, magic missile");
    mira_holds("sleep x3, invisibility");
    sheet("Mira", "spells.prepared.length=6");
    assert_says(refused("M3", "cast Mira fireball"), "lost its slot");
    run("advance 1 day");
    sheet("Mira", "spells.slots.wizard=[4,2,1] spells.memorized.length=4");
    run("rest 9 hours");
    sheet("Mira", "spells.memorized.length=6");
}

TEST(m5_an_empty_slot_goes_before_a_full_one)
{
    run("spell prepare Mira 'sleep x3,magic missile'");
    run("cast Mira sleep");
    run("drain Mira 1");
    assert_says(printed("rest 12 hours"), "no slot for sleep");
    mira_holds("sleep x2, magic missile");
}

TEST(m5_whatever_takes_a_slot_takes_its_spell)
{
    run("spell prepare Osk 'bless x5'");
    run("set Osk wis 13");
    sheet("Osk", "spells.memorized.length=4");
    run("undo");
    sheet("Osk", "spells.memorized.length=5");
}

TEST(m5_a_list_may_wait_for_drained_slots_if_he_insists)
{
    run("drain Mira 1");
    refused("M5", "spell prepare Mira sleep,fireball");
    run("spell prepare Mira sleep,fireball --yes");
    mira_holds("sleep");
}

TEST(m5_a_drain_that_luck_undoes_takes_no_spell)
{
    run("add Wight --npc --hd 4 --hp 20 --luck 3 --undead --attacks 1d4 --drains 1");
    run("spell prepare Mira sleep,fireball");
    run("attack Wight Mira --luck hit --roll 2");
    mira_holds("sleep");
    run("luck spend Mira negate");
    sheet("Mira", "classes.0.effective=5");
    mira_holds("sleep, fireball");
}

static Minute fireball_returns(void)
{
    const State *state = campaign_state();
    return slot_returns_at(&test_arena, state, state->characters.items[0], 0);
}

TEST(m5_it_is_known_when_a_slot_returns)
{
    run("spell prepare Mira fireball");
    run("drain Mira 2");
    ck_assert_int_eq(fireball_returns(), (Minute)2 * MINUTES_PER_DAY);
    run("drain Mira 1 --for 3 days");
    ck_assert_int_eq(fireball_returns(), (Minute)3 * MINUTES_PER_DAY);
    run("drain Mira 1 --permanent");
    ck_assert_int_eq(fireball_returns(), 0);
}

static void check_within_slots(const State *state, const Character *character)
{
    for (SpellList list = 0; list < SPELL_LIST_COUNT; list++) {
        Slots left = list_slots(&state->tables, character, list);
        for (int i = 0; i < character->spells.daily.count; i++) {
            const SpellCopy *copy = &character->spells.daily.items[i];
            if (copy->list == list && copy->state != COPY_SLOTLESS)
                ck_assert_int_ge(--left.at[copy->level], 0);
        }
    }
}

TEST(m5_nobody_ever_holds_more_than_his_slots)
{
    static const char *const COMMANDS[] = {
        "cast Mira sleep",
        "cast Mira fireball",
        "cast Osk bless",
        "drain Mira 1",
        "drain Osk 1",
        "drain Osk 2 --for 3 hours",
        "restore Mira restoration",
        "set Osk wis 12",
        "set Osk wis 17",
        "rest 8 hours",
        "rest 1 day",
        "advance 20 hours",
        "spell memorize",
        "spell prepare Mira 'sleep x4,invisibility x2,fireball' --yes",
        "spell prepare Mira 'magic missile,sleep x2'",
        "spell prepare Osk 'bless x5,aid x5,prayer x2' --yes",
        "undo",
        "undo",
        "redo",
    };
    enum { STEPS = 400 };
    Random random = {.seed = 13};
    int done[COUNT_OF(COMMANDS)] = {0};
    for (int step = 0; step < STEPS; step++) {
        int chosen = random_die(&random, COUNT_OF(COMMANDS)) - 1;
        done[chosen] += attempt(COMMANDS[chosen]) == ERROR_NONE;
        run("show");
        const State *state = campaign_state();
        for (int i = 0; i < state->characters.count; i++)
            check_within_slots(state, state->characters.items[i]);
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        ck_assert_msg(done[i] > 0, "%s never went through", COMMANDS[i]);
}
