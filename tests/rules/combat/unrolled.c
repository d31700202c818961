/* A preview leaves the dice unrolled, so it tells what is needed and gives no verdict. */
#include "support/adept.h"

static void start(void)
{
    campaign_start_with_party();
    add_adept(9);
    run("add Orc --npc --hd 1 --hp 30 --morale 11 --attacks 1 --special 'hit: save poison or die'");
    run("add Lich --npc --undead --hd 12 --hp 50");
}

FIXTURE(start, campaign_finish)

static const char *previewed(const char *command)
{
    Outcome outcome = {0};
    Error error = {0};
    ck_assert(command_preview(campaign_console(), &test_arena, words_cut(&test_arena, command, ' '),
                              &outcome, &error));
    const char *told = "";
    for (int i = 0; i < outcome.entries.count; i++) {
        ck_assert_int_eq(outcome.entries.items[i].verdict, VERDICT_NONE);
        told = FORMAT("%s%s\n", told, outcome.entries.items[i].text);
    }
    return told;
}

static const struct {
    const char *before, *command, *told;
} PREVIEWS[] = {
    {"fight start", "morale Orc", "checks morale (needs 11 or less"},
    {"shield equip Brom buckler", "shield roll Brom", "shield needs 4 on d4"},
    {"damage Sana 1", "adept sink Sana 2", "or to -2 on a pass"},
    {"rules game falgorna; rules set parts.adept on", "adept heal Sana Lich", "tries to disrupt"},
    {"rules set luck.system labyrinth; save Brom spell --roll 2", "luck spend Brom reroll",
     "once more"},
    {"attack Orc Brom --roll 19,2", "luck spend Brom reroll-save", "once more"},
    {"skill set Mira climb-walls 40; check Mira climb-walls --roll 90",
     "luck spend Mira reroll-check", "once more"},
};

TEST_EACH(a_preview_gives_no_verdict_on_a_die_that_is_not_rolled, PREVIEWS)
{
    run_each(PREVIEWS[_i].before);
    assert_contains(previewed(PREVIEWS[_i].command), PREVIEWS[_i].told);
}
