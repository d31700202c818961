/* N7: the end of a fight, with its experience and treasure. */
#include <string.h>

#include "luckbook/base/limits.h"
#include "luckbook/rules/character.h"
#include "luckbook/rules/coins.h"
#include "luckbook/rules/fight.h"
#include "rules/life/steps.h"

/* A comma with no space after it is a number's, as in 1,200 gp. */
static Words pieces_of(Arena *arena, const char *treasure)
{
    char *text = arena_text(arena, treasure);
    for (char *at = text; *at; at++) {
        if (*at == '\n' || ((*at == ',' || *at == '.') && (at[1] == ' ' || !at[1])))
            *at = ';';
        else if (text_starts_with(at, " and "))
            memset(at, ';', strlen(" and"));
    }
    return words_cut(arena, text, ';');
}

/* "300 gp" or "2d6 sp", and not "a gem worth 50 gp". It rolls nothing. */
static bool is_coins(const Play *play, const char *piece)
{
    Play trial = play_begin(play->state, NULL, &(Error){0});
    return strchr("0123456789", piece[strlen(piece) - 1]) == NULL &&
           coins_read(&trial, piece, "treasure", &(Coins){0});
}

static bool share_treasure(Play *play, const Spoils *spoils)
{
    Words pieces = pieces_of(play->arena, spoils->treasure);
    Words others = {0};
    Coins hoard = {0};
    for (int i = 0; i < pieces.count; i++) {
        const char *piece = pieces.items[i];
        Coins coins = {0};
        if (*piece && !is_coins(play, piece))
            VEC_PUSH(play->arena, &others, piece);
        else if (*piece && !coins_read(play, piece, "treasure", &coins))
            return false;
        for (Coin coin = 0; coin < COIN_COUNT; coin++)
            hoard.count[coin] += min_int(coins.count[coin], LIMIT_TOTAL - hoard.count[coin]);
    }
    if (others.count > 0)
        remark(play, "Still to hand out, with item add: %s.",
               words_join(play->arena, others, ", "));
    return coins_are_none(hoard) || split_coins(play, NULL, spoils->victors, hoard);
}

/* Those of them who have a class to gain experience in. */
static Characters learners_among(Arena *arena, Characters victors)
{
    Characters learners = {0};
    for (int i = 0; i < victors.count; i++)
        if (classes_advancing(victors.items[i]) > 0)
            VEC_PUSH(arena, &learners, victors.items[i]);
    return learners;
}

static const char *as_argument(Arena *arena, Characters characters)
{
    Words names = {0};
    for (int i = 0; i < characters.count; i++)
        VEC_PUSH(arena, &names, characters.items[i]->name);
    return word_quote(arena, words_join(arena, names, ","));
}

static bool settle_experience(Play *play, const Spoils *spoils, bool award)
{
    Characters learners = learners_among(play->arena, spoils->victors);
    if (spoils->xp == 0) {
        if (award)
            remark(play, "Nobody who is worth experience was defeated (N7).");
        return true;
    }
    remark(play, "The defeated are worth %d experience (N7).", spoils->xp);
    if (learners.count == 0)
        return true;
    if (!award)
        remark(play, "To share it: xp %s %d --split.", as_argument(play->arena, learners),
               spoils->xp);
    return !award || split_xp(play, learners, spoils->xp);
}

static void remark_on_belongings(Play *play, Characters defeated)
{
    Characters laden = {0};
    for (int i = 0; i < defeated.count; i++) {
        Character *foe = defeated.items[i];
        bool has_any = gear_of(foe).count > 0 || !coins_are_none(coins_of(foe));
        if (has_any && !character_in_play(play->state, foe->id))
            VEC_PUSH(play->arena, &laden, foe);
    }
    if (laden.count > 0)
        remark(
            play,
            "Some of the retired still have gear or coins. To hand those over, first: recall %s.",
            as_argument(play->arena, laden));
}

bool conclude_fight(Play *play, Aftermath aftermath)
{
    Spoils spoils = {0};
    if (!end_fight(play, aftermath.retires_beaten, &spoils) ||
        !settle_experience(play, &spoils, aftermath.shares_experience))
        return false;
    remark_on_belongings(play, spoils.defeated);
    if (spoils.treasure && aftermath.shares_treasure && spoils.victors.count > 0)
        return share_treasure(play, &spoils);
    if (spoils.treasure)
        remark(play, "The treasure: %s%s Coins are shared with gold NAMES COINS --split.",
               spoils.treasure, text_equal(strrchr(spoils.treasure, '.'), ".") ? "" : ".");
    return true;
}
