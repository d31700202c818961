/* A number and its explanation are one computation: the roll uses what the sheet shows. */
#include <stdlib.h>

#include "luckbook/rules/combat.h"
#include "luckbook/rules/sheet.h"
#include "luckbook/view/view.h"
#include "support/campaign.h"

/* Ash and Elm both have something in every sum. */
static void start(void)
{
    campaign_start();
    run("rules set combat.ability_bonuses on");
    for (int i = 0; i < 2; i++) {
        const char *name = i ? "Elm" : "Ash";
        run("add %s" HUMAN
            "--class fighter:5 --hp 90 --life 12 --str 18 --dex 17 --con 16 --int 16 "
            "--wis 16 --cha 12 --thac0 15 --ac 6",
            name);
        run("effect add %s bless --hit 1 --damage 2 --ac 1 --saves 1", name);
        run("effect add %s curse --hit -3 --damage -1 --ac -2 --saves -3", name);
    }
}

FIXTURE(start, campaign_finish)

static const Character *ash(void)
{
    return campaign_state()->characters.items[0];
}

static SheetRow row(int who, const char *label)
{
    const State *state = campaign_state();
    SheetView view = view_sheet(&test_arena, state, state->characters.items[who]);
    for (int s = 0; s < view.sections.count; s++)
        for (int r = 0; r < view.sections.items[s].rows.count; r++)
            if (text_equal(view.sections.items[s].rows.items[r].label, label))
                return view.sections.items[s].rows.items[r];
    ck_abort_msg("The sheet has no %s.", label);
    return (SheetRow){0};
}

static int shown(int who, const char *label)
{
    return (int)strtol(ink_strip(&test_arena, row(who, label).value), NULL, 10);
}

static int needed(TrialKind kind)
{
    return last_trial(campaign_state(), ash(), kind)->needs;
}

static const char *const CHANGES_TO_HIM[] = {
    "note nothing",
    "drain Ash 2",
    "ability drain Ash dex 9",
    "ability drain Ash str 11",
    "effect end Ash curse",
    "luck spend Elm round-ac",
    "rules set combat.ability_bonuses off",
};

TEST_EACH(a_roll_needs_what_the_sheet_says, CHANGES_TO_HIM)
{
    run("%s", CHANGES_TO_HIM[_i]);
    int bare = shown(0, "THAC0") - shown(1, "Armor Class");
    run("attack Ash Elm --missile --damage 1 --roll 1");
    ck_assert_int_eq(needed(TRIAL_ATTACK), bare - shown(0, "Missile hit"));
    run("attack Ash Elm --damage 10 --roll 19");
    ck_assert_int_eq(needed(TRIAL_ATTACK), bare - shown(0, "Melee hit"));
    sheet("Elm", "hp.current=%d", 90 - 10 - shown(0, "Melee damage"));
    run("save Ash breath --roll 5");
    ck_assert_int_eq(needed(TRIAL_SAVE), shown(0, "Breath") - shown(0, "Bonus"));
    run("check Ash cel --roll 5");
    ck_assert_int_eq(needed(TRIAL_CHECK), shown(0, "Celerity"));
}

TEST(the_sheet_words_each_part)
{
    run("drain Ash 2");
    run("ability damage Ash cel 3");
    ck_assert_str_eq(row(0, "THAC0").why, "warrior level 3, drained from 5, -1 as written in");
    ck_assert_str_eq(row(0, "Melee damage").why, "bless +2, curse -1, STR +3");
    ck_assert_str_eq(row(0, "Armor Class").why,
                     "6 as written in, with bless -1, curse +2, Celerity -1; lower is better");
    ck_assert_str_eq(row(0, "Celerity").why, "from DEX 17 and INT 16; 3 damage");
}

TEST(a_bonus_comes_off_thac0_part_by_part)
{
    run("rules set combat.ability_bonuses off");
    const Tables *tables = &campaign_state()->tables;
    Sum worded = attack_thac0_sum(&test_arena, tables, ash(), MISSILE);
    ck_assert_str_eq(sum_text(worded),
                     "fighter 5 is 16, -1 as written in, bless -1, curse +3, DEX -2");
    ck_assert_int_eq(worded.total, 15);

    Sum bare = attack_thac0_sum(TOTAL_ONLY, tables, ash(), MISSILE);
    ck_assert_int_eq(bare.total, 15);
    ck_assert(!bare.start && !bare.parts.items);
}
