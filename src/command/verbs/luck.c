/* Spending and gaining Luck. */
#include "command/call.h"
#include "command/parse/arguments.h"
#include "luckbook/base/limits.h"
#include "luckbook/rules/answers.h"

#define PURCHASES "score|feat|background"

static bool run_uses(Call *call)
{
    Character *character = NULL;
    if (!arg_character(call, "NAME", &character))
        return false;
    if (character && character->veiled)
        return refuse(call->error, NULL, "%s's Luck is for the DM to know. Name one of the party.",
                      character->name);
    LuckMenu menu = view_luck_menu(call->arena, call->book, call->state, character, call->error);
    if (!failed(call->error))
        print_luck_menu(call->output, call->arena, menu);
    return !failed(call->error);
}

/* `critical spell`, unquoted, is the use critical-spell, and not a critical described as "spell".
 */
static bool read_use(Call *call, LuckSpending *spending)
{
    const Tables *tables = &call->state->tables;
    const char *typed = arg(call, "USE");
    const char *text = arg_text(call, "TEXT");
    const LuckUse *alone = tables_use(tables, text_slug(call->arena, typed));
    if (text && alone && alone->cost == 0)
        spending->description = text;
    else if (text)
        typed = arena_printf(call->arena, "%s %s", typed, text);
    return tables_choose_use(call->arena, tables, typed, &spending->use, call->error);
}

static bool read_cost(Call *call, LuckSpending *spending)
{
    const LuckUse *use = spending->use;
    spending->cost = use->cost;
    if (use->cost > 0 && arg(call, "--cost"))
        return bad_input(call->error,
                         "%s always costs %d. For another price, spend on `other` with --cost N "
                         "and a description.",
                         use->name, use->cost);
    if (use->cost == 0 && !arg(call, "--cost"))
        return bad_input(call->error, "%s has no set cost. Give one with --cost N.", use->name);
    return arg_int(call, "--cost", 0, LIMIT_NUMBER, &spending->cost) &&
           arg_int(call, "--price", 0, LIMIT_NUMBER, &spending->cost);
}

static bool require_option_fits(Call *call, const char *key, bool fits, const LuckUse *use)
{
    return fits || !arg(call, key) ||
           bad_input(call->error, "%s means nothing to %s. Leave it out.", key, use->name);
}

static bool read_aim(Call *call, LuckSpending *spending)
{
    const LuckUse *use = spending->use;
    Character *against = NULL;
    bool read =
        require_option_fits(call, "--damage",
                            use->works == WORKS_DEFLECT || use->works == WORKS_REROLL_DAMAGE,
                            use) &&
        require_option_fits(call, "--against",
                            use->works == WORKS_NEGATE || use->works == WORKS_FORCE_REROLL, use) &&
        require_option_fits(call, "--phase", use->works == WORKS_GO_FIRST, use) &&
        arg_dice(call, "--damage", "damage", &spending->damage) &&
        arg_character(call, "--against", &against);
    spending->against = against;
    spending->by_phase = arg(call, "--phase") != NULL;
    return read;
}

static bool run_spend(Call *call)
{
    Characters spenders = {0};
    LuckSpending spending = {.burn = arg(call, "--burn") != NULL};
    bool going = arg_living(call, "NAMES", &spenders) && read_use(call, &spending) &&
                 read_cost(call, &spending) && read_aim(call, &spending);
    for (int i = 0; going && i < spenders.count; i++)
        going = luck_spend(call->play, spenders.items[i], &spending);
    return going;
}

static bool run_award(Call *call)
{
    return call_with_amount(call, "AMOUNT", "award", luck_award);
}

static bool run_convert(Call *call)
{
    return call_with_amount(call, "AMOUNT", "Life to burn", luck_convert);
}

static bool run_give(Call *call)
{
    return luck_give(call->play);
}

static bool buy_points(Call *call, Character *character)
{
    Words words = words_cut(call->arena, arg(call, "TEXT"), ' ');
    Score score = SCORE_STR;
    int points = 0;
    if (words.count != 2 || arg(call, "--cost"))
        return bad_input(call->error, "Give the score and how many points to buy, and no cost, as "
                                      "in: luck buy NAME score str 2.");
    return read_ability(call, words.items[0], &score) &&
           text_to_int(words.items[1], "The points", 1, LIMIT_NUMBER, &points, call->error) &&
           buy_score(call->play, character, score, points);
}

static bool run_buy(Call *call)
{
    enum { BUY_SCORE, BUY_FEAT, BUY_BACKGROUND };
    Character *character = NULL;
    int what = BUY_SCORE;
    Maybe cost = {0};
    if (!arg_character(call, "NAME", &character) || !arg_choice(call, PURCHASES, &what) ||
        !arg_maybe(call, "--cost", 0, LIMIT_NUMBER, &cost))
        return false;
    if (what == BUY_SCORE)
        return buy_points(call, character);
    if (what == BUY_FEAT)
        return buy_feat(call->play, character, arg_text(call, "TEXT"), cost);
    return cost.given
               ? buy_background(call->play, character, arg_text(call, "TEXT"), cost.value)
               : bad_input(call->error,
                           "A background has no set cost. Give one with --cost, 0 to 3 as a rule.");
}

static bool run_natural_20(Call *call)
{
    return call_for_each(call, arg_living, luck_for_natural_20);
}

static const Command COMMANDS[] = {
    {"luck uses", "[NAME]", READS, OPEN_TO(ANY_SEAT), run_uses, "K5",
     "List the uses of Luck, with their costs and timing. With NAME, each that would change "
     "nothing for him now says why."},
    {"luck spend",
     "NAMES USE [TEXT] [--burn] [--cost N] [--damage N] [--against NAME] [--phase] [--price N]",
     CHANGES, OPEN_TO(OWN_CHARACTER, .but = "--price", .deed = DEED_LUCK), run_spend, "K5",
     "Spend Luck. --burn pays what is lacking in Life, for good. The use `other` takes a --cost, "
     "and TEXT to say what it was. --damage is what a blow comes to now, for deflect or "
     "reroll-damage. --against names whose Luck to negate. --phase buys a phase of initiative, not "
     "first place. --price is the DM's, in place of the usual cost."},
    {"luck award", "NAMES AMOUNT", CHANGES, DM_ONLY, run_award, "K2", "Award Luck."},
    {"luck convert", "NAMES AMOUNT", CHANGES, OPEN_TO(OWN_CHARACTER), run_convert, "K9",
     "Turn Life into Luck, for good."},
    {"luck buy", "NAME " PURCHASES " TEXT [--cost N]", CHANGES, DM_ONLY, run_buy, "B2",
     "Buy a score, a feat or a background with Luck. It works under labyrinth, during creation. "
     "For a score, TEXT is the score and the points, as in str 2."},
    {"luck nat20", "NAMES", CHANGES, DM_ONLY, run_natural_20, "B5",
     "Regain Luck for a natural 20 on real dice, under labyrinth."},
    {"luck give", "[TEXT]", CHANGES, DM_ONLY, run_give, "K8",
     "Always refused: Luck never passes to anyone else."},
};

const CommandGroup LUCK_COMMANDS = {"Luck", LIST_OF(COMMANDS)};
