/* D6: surprise and reaction. */
#include "luckbook/rules/dungeon.h"
#include "luckbook/rules/sheet.h"

/* Blank where the base game's tables aren't played, or his score is unknown. */
static ScoreRow figures_for(const Tables *tables, const Character *character, Score score)
{
    int value = character && tables->parts.abilities ? ability_now(tables, character, score) : 0;
    return *tables_score(tables, value);
}

/* "9", or "11 (9, CHA +2)". */
static const char *total_text(Arena *arena, int shown, Sum bonus)
{
    return bonus.parts.count > 0
               ? arena_printf(arena, "%d (%d, %s)", shown + bonus.total, shown, sum_text(bonus))
               : arena_printf(arena, "%d", shown);
}

bool roll_surprise(Play *play, const Character *character, int bonus)
{
    const Tables *tables = play->tables;
    Sum sum = {.words = play->arena};
    sum_add(&sum, "DEX", figures_for(tables, character, SCORE_DEX).dex_missile);
    sum_add(&sum, "bonus", bonus);
    int shown = roll(play, tables->dungeon.surprise_dice, "surprise");
    const char *outcome =
        left_unrolled(play)
            ? tables->dungeon.surprise_dice
            : arena_printf(play->arena, "%s, %s", total_text(play->arena, shown, sum),
                           shown + sum.total <= tables->dungeon.surprised_on ? "surprised"
                                                                             : "not surprised");
    record(play, ENTRY_SURPRISE, character, "D6", "%s: %s",
           character ? "rolls for surprise" : "Surprise", outcome);
    return !failed(play->error);
}

static const char *attitude_at(const Tables *tables, int total)
{
    static const char *const ATTITUDES[] = {"hostile", "threatening", "cautious", "indifferent",
                                            "friendly"};
    Numbers steps = tables->dungeon.reaction_steps;
    int attitude = 0;
    for (int i = 0; i < steps.count; i++)
        attitude += total >= steps.items[i];
    return ATTITUDES[min_int(attitude, COUNT_OF(ATTITUDES) - 1)];
}

bool roll_reaction(Play *play, const Character *speaker, int bonus)
{
    const Tables *tables = play->tables;
    bool speaks = speaker && is_with_the_party(speaker);
    Sum sum = {.words = play->arena};
    sum_add(&sum, "CHA", figures_for(tables, speaks ? speaker : NULL, SCORE_CHA).cha_reaction);
    sum_add(&sum, "bonus", bonus);
    int shown = roll(play, tables->dungeon.reaction_dice, "reaction");
    const char *whose =
        speaker ? arena_printf(play->arena, " %s %s", speaks ? "to" : "of", speaker->name) : "";
    const char *outcome =
        left_unrolled(play)
            ? tables->dungeon.reaction_dice
            : arena_printf(play->arena, "%s, %s", total_text(play->arena, shown, sum),
                           attitude_at(tables, shown + sum.total));
    record(play, ENTRY_REACTION, NULL, "D6", "Reaction%s: %s", whose, outcome)->concealed = true;
    return !failed(play->error);
}
