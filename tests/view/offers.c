/* What is offered after each kind of moment, and to whom. */
#include "luckbook/view/offers.h"

#include "support/campaign.h"

static void set_ambush(void)
{
    campaign_start_with_party();
    run("add Ogre --npc --hp 30 --attacks 1d10");
}

FIXTURE(set_ambush, campaign_finish)

static const char *offers_in(const State *state, const char *only)
{
    OffersView view =
        view_offers(&test_arena, state, only ? command_character(&test_arena, state, only) : NULL);
    Text text = {.arena = &test_arena};
    for (int i = 0; i < view.rows.count; i++) {
        const OfferRow *row = &view.rows.items[i];
        text_join(&text, "; ", "%s %s: %s %d%s%s%s", row->name, row->occasion, row->answer,
                  row->cost, row->burn ? " burning" : "", row->fatal ? " fatal" : "",
                  row->needs_damage ? " typed" : "");
    }
    for (int i = 0; i < view.warnings.count; i++)
        text_join(&text, "; ", "! %s", view.warnings.items[i]);
    return text_string(&text);
}

static void play(const char *commands)
{
    Words lines = words_cut(&test_arena, commands, ';');
    for (int i = 0; i < lines.count; i++)
        run("%s", lines.items[i]);
}

static const char *offered(const char *commands, const char *only)
{
    play(commands);
    return offers_in(campaign_state(), only);
}

static const char *offered_at_broms_seat(const char *commands)
{
    play(commands);
    sit("Brom");
    run("show");
    return offers_in(book_state(campaign_console()->book, &test_arena, &(Error){0}), "Brom");
}

#define SHIELDED_HIT "shield equip Brom buckler; attack Ogre Brom --hold --roll 20"
#define WON_AFTER(deed) "fight start; " deed "; damage Ogre 99; fight end"
#define GUARDS "; Brom is hit: avoid-attack 1; Brom is hit: parry 1"
#define LABYRINTH "rules set luck.system labyrinth; set Brom luck 9; set Ogre str 12; "

static const struct {
    const char *commands, *offers, *only;
} MOMENTS[] = {
    {"save Brom spell --roll 20", "", NULL},
    {"save Brom spell --roll 1", "Brom failed a save against spell: reroll-save 1", NULL},
    {"save Brom spell --roll 1; advance 1r", "", NULL},
    {"save Brom spell --roll 1; luck spend Brom reroll-save --roll 20", "", NULL},
    {"attack Brom Ogre --roll 1; attack Mira Ogre --roll 1",
     "Mira missed: reroll-attack 1; Brom missed: reroll-attack 1", NULL},
    {"attack Brom Ogre --roll 1; attack Mira Ogre --roll 1", "Brom missed: reroll-attack 1",
     "Brom"},
    {"attack Ogre Brom --roll 1", "", NULL},
    {WON_AFTER("attack Ogre Brom --roll 19,7"), "", NULL},
    {WON_AFTER("attack Brom Ogre --roll 1"), "", NULL},
    {WON_AFTER("damage Mira 40 --from Ogre"), "Mira took 40 damage: deflect 1 fatal typed", NULL},
    {"attack Ogre Brom --roll 20,7", "Brom took 7 damage: deflect 1", NULL},
    {"set Brom luck 0; damage Brom 7",
     "Brom took 7 damage: deflect 1 burning typed; Brom took 7 damage: avoid-trap 2 burning", NULL},
    {"attack Brom Ogre --damage 1d8 --roll 19,2", "Brom dealt 2 damage: reroll-damage 1", NULL},
    {"attack Brom Ogre --damage 1d8 --roll 19,8", "", NULL},
    {"attack Brom Ogre --damage 9d8 --roll 19,50", "", NULL},
    {"damage Ogre 4 --from Brom", "Brom dealt 4 damage: reroll-damage 1 typed", NULL},
    {"damage Brom 4d6 --save spell --from Ogre --roll 12,20", "", NULL},
    {"damage Brom 4d6 --save spell --roll 12,20", "Brom took 6 damage: avoid-trap 2", NULL},
    {"damage Mira 9d6 --save spell --from Ogre --roll 50,1; attack Brom Ogre --roll 1",
     "Mira failed a save against spell: reroll-save 1 fatal; Brom missed: reroll-attack 1", NULL},
    {"damage Mira 26; advance 1r", "Mira is bleeding: stop-bleeding 1", NULL},
    {"damage Mira 27; advance 1r", "Mira is bleeding: stop-bleeding 1; ! Mira bleeds to death",
     NULL},
    {"damage Mira 27; advance 1r", "", "Brom"},
    {"set Ogre luck 1; luck spend Ogre hit",
     "Brom faces Ogre's hit: negate 1; Mira faces Ogre's hit: negate 1", NULL},
    {"set Ogre luck 1; luck spend Ogre hit", "Mira faces a foe's hit: negate 1", "Mira"},
    {"luck convert Brom 12 --yes --roll 2", "", NULL},
    {"luck convert Brom 12 --yes --roll 2; advance 2879r", "! Brom dies for want of Life", NULL},
    {SHIELDED_HIT, "Brom is hit: shield roll 0; Brom is hit: roll its damage 0" GUARDS, NULL},
    {SHIELDED_HIT, "Brom is hit: shield roll 0" GUARDS, "Brom"},
    {SHIELDED_HIT "; shield roll Brom --roll 1", "Brom is hit: roll its damage 0" GUARDS, NULL},
    {SHIELDED_HIT "; shield roll Brom --roll 4", "", NULL},
    {"attack Ogre Brom --missile --hold --roll 20", "Brom is hit: avoid-attack 1", "Brom"},
    {"damage Brom 7 --necrotic --from Ogre", "", NULL},
    {"check Mira hide --roll 99", "Mira failed a check of Hide in shadows: reroll-check 1", NULL},
    {"check Mira read-languages --roll 1", "", NULL},
    {"add Osk --race elf --class cleric:1 --hp 8 --luck 1; turn Osk Ogre --yes --as ghoul --roll 2",
     "Osk failed to turn the undead: reroll-check 1", NULL},
    {"drain Brom 1", "Brom was drained: impossible-save 2", NULL},
    {"drain Brom 1; save Brom spell --luck impossible-save --roll 3",
     "Brom failed a save against spell: reroll-save 1", NULL},
    {LABYRINTH "save Brom spell --roll 1", "Brom failed a save against spell: reroll 2", NULL},
    {LABYRINTH "check Ogre str --roll 1", "Brom faces a foe's check: force-reroll 4", "Brom"},
};

TEST_EACH(a_moment_brings_its_offers, MOMENTS)
{
    ck_assert_str_eq(offered(MOMENTS[_i].commands, MOMENTS[_i].only), MOMENTS[_i].offers);
}

#define HIT_ON_MIRA "attack Ogre Mira --hold --roll 20"

/* She dies at -10, and bleeds a point at the end of the round. */
static const struct {
    const char *commands, *warning;
} WAITING_HITS[] = {
    {"set Mira hp 2; " HIT_ON_MIRA, NULL},
    {"set Mira hp 1; " HIT_ON_MIRA, "! Mira may die of the hit that waits"},
    {"set Mira hp 9; " HIT_ON_MIRA "; " HIT_ON_MIRA, "! Mira may die of the hit that waits"},
    {HIT_ON_MIRA " --damage 1d4+40", "! Mira dies of the hit that waits"},

};

TEST_EACH(the_dm_is_warned_of_a_waiting_hit_that_could_kill, WAITING_HITS)
{
    const char *offers = offered(WAITING_HITS[_i].commands, NULL);
    ck_assert_pstr_eq(strchr(offers, '!'), WAITING_HITS[_i].warning);
    assert_contains(offers, "Mira is hit");
    ck_assert_ptr_null(strchr(offered("note nothing", "Mira"), '!'));
}

TEST(labyrinth_luck_offers_its_own_rerolls)
{
    run("rules set luck.system labyrinth");
    run("set Mira luck 6");
    ck_assert_str_eq(offered("attack Mira Ogre --roll 1; attack Ogre Mira --roll 20,3", NULL),
                     "Mira was hit: force-reroll 4; Mira missed: reroll 2");
}

static const struct {
    const char *commands, *offers;
} AT_A_SEAT[] = {
    {"damage Brom 7 --from Ogre", "Brom took 7 damage: deflect 1 typed"},
    {"damage Brom 7 --from Ogre --secret", ""},
    {WON_AFTER("attack Ogre Brom --roll 19,7"), ""},
    {"damage Brom 7 --from Ogre --secret --necrotic", ""},
    {LABYRINTH "attack Ogre Brom --roll 20,3", "Brom was hit: force-reroll 4"},
    {LABYRINTH "attack Ogre Brom --roll 1", ""},
    {LABYRINTH "check Ogre str --roll 1", "Brom faces a foe's check: force-reroll 4"},
    {LABYRINTH "check Ogre str --roll 1 --secret", ""},
    {LABYRINTH "hide Ogre; attack Ogre Brom --roll 20,3", ""},
    {"level Brom cleric; turn Brom Ogre --yes --as ghoul --roll 2",
     "Brom failed to turn the undead: reroll-check 1"},
};

TEST_EACH(a_seat_is_offered_what_answers_the_things_that_it_knows_of, AT_A_SEAT)
{
    ck_assert_str_eq(offered_at_broms_seat(AT_A_SEAT[_i].commands), AT_A_SEAT[_i].offers);
}

TEST(a_seat_that_deflects_a_secret_necromantic_blow_is_not_told_what_it_was)
{
    play("rules set luck.approval off; damage Brom 2d4 --necrotic --secret --roll 7");
    sit("Brom");
    ck_assert_ptr_null(strstr(run("luck spend Brom deflect --roll 2"), "necromantic"));
    sheet("Brom", "hp.current=33");
}

TEST(a_save_that_left_him_helpless_comes_before_a_later_blow)
{
    run("add Ghoul --npc --hp 9 --attacks 1d3,1d6 --special 'hit: save paralysis or helpless'");
    const char *offers = offered("attack Ghoul Brom --roll 19,2,2,19,4", NULL);
    ck_assert_msg(text_starts_with(offers, "Brom failed a save"), "%s", offers);
}

TEST(nothing_that_killed_him_is_answered_once_he_is_raised)
{
    ck_assert_str_eq(
        offered("damage Brom 14;damage Brom 1d100 --from Ogre --roll 99;raise Brom", NULL), "");
    run("luck spend Brom avoid-trap");
    sheet("Brom", "hp.current=1");
}
