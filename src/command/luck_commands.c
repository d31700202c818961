/* Spending and gaining Luck. */
#include "call.h"

static bool run_uses(Call *call)
{
    print_luck_menu(call->output, call->arena,
                    view_luck_menu(call->arena, call->session, call->state, NULL, call->error));
    return true;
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
    return arg_int(call, "--cost", 0, LIMIT_NUMBER, &spending->cost);
}

static bool run_spend(Call *call)
{
    Character *character = NULL;
    LuckSpending spending = {.burn = arg(call, "--burn") != NULL};
    return arg_character(call, "NAME", &character) && read_use(call, &spending) &&
           read_cost(call, &spending) && luck_spend(call->play, character, &spending);
}

static bool run_award(Call *call)
{
    return call_with_amount(call, "AMOUNT", "award", luck_award);
}

static bool run_convert(Call *call)
{
    Character *character = NULL;
    int life = 0;
    return arg_character(call, "NAME", &character) &&
           arg_amount(call, "AMOUNT", "Life to burn", &life) &&
           luck_convert(call->play, character, life);
}

static bool run_give(Call *call)
{
    return luck_give(call->play);
}

static const Command COMMANDS[] = {
    {"luck uses", "", READS, run_uses, "K5", "List the uses of Luck, with their costs and timing."},
    {"luck spend", "NAME USE [TEXT] [--burn] [--cost N]", CHANGES, run_spend, "K5",
     "Spend Luck. --burn pays what is lacking in Life, for good. The use `other` takes a --cost, "
     "and TEXT to say what it was."},
    {"luck award", "NAMES AMOUNT", CHANGES, run_award, "K2", "Award Luck."},
    {"luck convert", "NAME AMOUNT", CHANGES, run_convert, "K9", "Turn Life into Luck, for good."},
    {"luck give", "[TEXT]", CHANGES, run_give, "K8",
     "Always refused: Luck never passes to anyone else."},
};

const CommandGroup LUCK_COMMANDS = {"Luck", LIST_OF(COMMANDS)};
