/* Stat blocks and sheets of monsters: whatever the text, what is read from it can be played. */
#include "fuzz.h"

#include "luckbook/base/limits.h"
#include "luckbook/dice/printed.h"
#include "luckbook/statblock/statblock.h"

static void check_text(const char *text)
{
    promise(!text || (text_is_utf8(text) && !text_has_controls(text)), text);
}

static void check_monster(Arena *arena, const Monster *monster)
{
    check_text(monster->name);
    check_text(monster->notes);
    check_text(monster->traits.attack_names);
    check_text(monster->traits.movement);
    check_text(monster->traits.special);
    check_text(monster->traits.defence);
    for (int i = 0; i < monster->unread.count; i++)
        check_text(monster->unread.items[i].text);
    promise(text_code_points(monster->name) <= LIMIT_NAME, monster->name);
    promise(monster->traits.morale <= HIGHEST_MORALE, monster->name);
    promise(!monster->hit_dice ||
                printed_hit_dice(arena, monster->hit_dice, &(PrintedHitDice){0}, &(Error){0}),
            monster->hit_dice);
    Words attacks = monster->attacks ? words_cut(arena, monster->attacks, ',') : (Words){0};
    for (int i = 0; i < attacks.count; i++)
        promise(dice_check(attacks.items[i], NULL, &(Error){0}), attacks.items[i]);
    specials_of(arena, &monster->traits);
}

void fuzz_one(Arena *arena, const char *text, size_t size)
{
    char *valid = arena_text(arena, text);
    text_scrub(valid);
    StatBlocks blocks = stat_blocks_read(arena, valid, size % 2 == 0);
    for (int i = 0; i < blocks.count; i++) {
        promise(blocks.items[i].line <= blocks.items[i].last_line, valid);
        check_monster(arena, &blocks.items[i].monster);
    }
    Error error = {0};
    bool sound = stat_blocks_check(arena, blocks, &error);
    promise(sound != failed(&error) && text_is_utf8(error.message), valid);
}
