/* Every built-in spell is cast at a low, a middling and a high level, and undone. */
#include "luckbook/rules/magic.h"
#include "support/campaign.h"

FIXTURE(campaign_start, campaign_finish)

static const int LEVELS[] = {1, 9, 20};

TEST_EACH(M6_every_spell_is_cast_and_undone, LEVELS)
{
    run("rules game falgorna");
    run("add Wizard" HUMAN "--class wizard:%d --hp 40 --life 20", LEVELS[_i]);
    run("add Priest" HUMAN "--class cleric:%d --hp 40 --life 20", LEVELS[_i]);
    run("add Target" HUMAN "--class fighter:9 --hp 200 --life 20");
    run("add Corpse" HUMAN "--class fighter:1 --hp 8 --life 20");
    run("kill Corpse");
    const char *before = FORMAT("%s", run("show"));
    Spells spells = spells_of(state_new(&test_arena));
    ck_assert_int_ge(spells.count, 486);
    for (int i = 0; i < spells.count; i++) {
        const Spell *spell = spells.items[i];
        const char *told = printed("cast %s %s --on %s", SPELL_LIST_WORDS[spell->list],
                                   word_quote(&test_arena, spell->name),
                                   spell_raises(spell) ? "Corpse" : "Target");
        assert_contains(told, FORMAT("casts %s", spell->name));
        run("undo");
    }
    ck_assert_str_eq(run("show"), before);
}
