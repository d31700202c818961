#include "summary.h"

static const char *figures_of(const Monster *monster)
{
    Text text = {.arena = &test_arena};
    if (monster->has_ac)
        text_join(&text, ", ", "AC %d", monster->ac);
    if (monster->hit_dice)
        text_join(&text, ", ", "HD %s", monster->hit_dice);
    if (monster->has_thac0)
        text_join(&text, ", ", "THAC0 %d", monster->thac0);
    if (monster->attacks)
        text_join(&text, ", ", "%s",
                  words_join(&test_arena, words_cut(&test_arena, monster->attacks, ','), "/"));
    if (monster->traits.morale)
        text_join(&text, ", ", "ML %d", monster->traits.morale);
    if (monster->traits.has_xp)
        text_join(&text, ", ", "XP %d", monster->traits.xp);
    return text_string(&text);
}

const char *summary_of(const char *text)
{
    StatBlocks blocks = stat_blocks_read(&test_arena, text, false);
    Text all = {.arena = &test_arena};
    for (int i = 0; i < blocks.count; i++) {
        const StatBlock *block = &blocks.items[i];
        text_add(&all, "%s", i > 0 ? " | " : "");
        if (block->number)
            text_add(&all, "%s ", block->number);
        else if (block->monster.count)
            text_add(&all, "%d ", block->monster.count);
        text_add(&all, "%s: %s", block->monster.name, figures_of(&block->monster));
    }
    return text_string(&all);
}

Monster monster_in(const char *text)
{
    StatBlocks blocks = stat_blocks_read(&test_arena, text, false);
    ck_assert_int_eq(blocks.count, 1);
    return blocks.items[0].monster;
}
