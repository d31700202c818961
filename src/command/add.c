/* `add`: from its many options to a new character. */
#include "call.h"

#include <string.h>

static bool read_lineage(Call *call, NewCharacter *sheet)
{
    return (!arg(call, "--race") ||
            tables_choose_race(call->arena, &call->state->tables, arg(call, "--race"), &sheet->race,
                               call->error)) &&
           (!arg(call, "--class") || read_classes(call, arg(call, "--class"), &sheet->classes));
}

static bool read_hit_dice(Call *call, NewCharacter *sheet)
{
    const char *text = arg(call, "--hd");
    if (!text)
        return true;
    size_t length = *text ? 1 + strcspn(text + 1, "+-") : 0;
    return text_to_int(arena_slice(call->arena, text, length), "--hd", 1, LIMIT_DICE,
                       &sheet->hit_dice, call->error) &&
           (!text[length] || text_to_int(text + length, "The bonus of --hd", -LIMIT_NUMBER,
                                         LIMIT_NUMBER, &sheet->hit_dice_bonus, call->error));
}

static bool read_hit_points(Call *call, NewCharacter *sheet)
{
    const char *text = arg(call, "--hp");
    if (!text)
        return true;
    if (strchr(text, '/'))
        return read_hp(call, text, &sheet->hp, &sheet->hp_max);
    sheet->hp_max.given = true;
    if (!strpbrk(text, "dD"))
        return arg_int(call, "--hp", 1, LIMIT_NUMBER, &sheet->hp_max.value);
    bool rolled = read_amount(call, text, "hit points", &sheet->hp_max.value);
    sheet->hp_max.value = max_int(1, sheet->hp_max.value);
    return rolled;
}

static bool read_scores(Call *call, NewCharacter *sheet)
{
    for (Score score = 0; score < SCORE_COUNT; score++) {
        const char *text = arg(call, arena_printf(call->arena, "--%s", SCORE_WORDS[score]));
        if (text && !read_score(call, text, score, &sheet->score[score], &sheet->strength_percent))
            return false;
    }
    return arg_int(call, "--aura", 1, HIGHEST_SCORE, &sheet->aura);
}

static bool read_losses(Call *call, NewCharacter *sheet)
{
    Words losses =
        arg(call, "--lost") ? words_cut(call->arena, arg(call, "--lost"), ',') : (Words){0};
    for (int i = 0; i < losses.count; i++) {
        Words parts = words_cut(call->arena, losses.items[i], ':');
        Cause cause = CAUSE_DRAIN;
        if (parts.count != 2)
            return bad_input(call->error, "--lost takes CAUSE:N, as in --lost drain:2,revival:1.");
        if (!read_cause(call, parts.items[0], &cause))
            return false;
        if (sheet->lost[cause] > 0)
            return bad_input(call->error, "--lost names %s twice. Give its total once.",
                             CAUSE_WORDS[cause]);
        if (!text_to_int(parts.items[1], "A loss", 0, LIMIT_NUMBER, &sheet->lost[cause],
                         call->error))
            return false;
    }
    return true;
}

static bool read_numbers(Call *call, NewCharacter *sheet)
{
    return arg_maybe(call, "--age", 0, LIMIT_NUMBER, &sheet->age) &&
           arg_maybe(call, "--death-age", 1, LIMIT_NUMBER, &sheet->death_age) &&
           arg_int(call, "--unnatural-years", 0, LIMIT_NUMBER, &sheet->unnatural_years) &&
           arg_maybe(call, "--life", 0, LIMIT_NUMBER, &sheet->life) &&
           arg_maybe(call, "--luck", 0, LIMIT_NUMBER, &sheet->luck) &&
           arg_int(call, "--kit-luck", 0, LIMIT_NUMBER, &sheet->kit_luck) &&
           arg_maybe(call, "--life-roll", 0, LIMIT_NUMBER, &sheet->life_roll) &&
           arg_maybe(call, "--luck-roll", 0, LIMIT_NUMBER, &sheet->luck_roll);
}

bool run_add(Call *call)
{
    NewCharacter sheet = {.name = arg(call, "NEW-NAME"),
                          .npc = arg(call, "--npc") != NULL,
                          .undead = arg(call, "--undead") != NULL};
    return read_lineage(call, &sheet) && read_hit_dice(call, &sheet) && read_scores(call, &sheet) &&
           read_losses(call, &sheet) && read_numbers(call, &sheet) &&
           read_hit_points(call, &sheet) && add_character(call->play, &sheet);
}
