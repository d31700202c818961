/* Whether the base game's tables in a proposal agree with themselves and with each other. */

#include "luckbook/base/limits.h"
#include "parts.h"

#define FORMAT(...) arena_printf(proposal->arena, __VA_ARGS__)

/* The fault is laid to `key`, unless it is only `other` that was amended. */
static void check_count(Proposal *proposal, const char *key, int count, const char *other,
                        int wanted)
{
    if (count != wanted)
        fault(proposal, is_amended(proposal, other) && !is_amended(proposal, key) ? other : key,
              FORMAT("%s has %d entries and %s has %d; they must match. %s", key, count, other,
                     wanted, TOGETHER));
}

/* Of two rows that start at one score, only the first would ever be read. */
static void fault_twins(Proposal *proposal, const char *kind, const char *first, const char *second)
{
    const char *row =
        FORMAT("%s.%s", kind, is_amended(proposal, FORMAT("%s.%s", kind, first)) ? first : second);
    fault(proposal, FORMAT("%s.score", row),
          FORMAT("The rows %s and %s start at the same score. Give a new row its own, as in `rules "
                 "change \"%s.NEW.like=%s; %s.NEW.score=N\"`.",
                 first, second, kind, first, kind));
}

static void check_strength(Proposal *proposal, const StrengthRow *row)
{
    const Tables *tables = &proposal->tables;
    const char *key = FORMAT("strength.%s.load", row->name);
    for (int i = 1; i < row->load.count; i++)
        if (row->load.items[i] < row->load.items[i - 1])
            fault(proposal, key,
                  FORMAT("No weight may be below the last, and %d follows %d.", row->load.items[i],
                         row->load.items[i - 1]));
    if (row->load.count > 0)
        check_count(proposal, key, row->load.count, "band", tables->bands.count);
    const StrengthRow *read = tables_strength(tables, row->score, row->percent);
    if (row->score > 0 && read != row)
        fault_twins(proposal, "strength", read->name, row->name);
}

static bool is_turning_result(const char *word)
{
    static const char *const LETTERS[] = {"T", "D", "D*", "-"};
    for (int i = 0; i < COUNT_OF(LETTERS); i++)
        if (text_equal(word, LETTERS[i]))
            return true;
    return text_to_int(word, "It", 1, LIMIT_NUMBER, &(int){0}, &(Error){0});
}

static void check_undead(Proposal *proposal, const TurningRow *row)
{
    if (!row->results)
        return;
    const char *key = FORMAT("undead.%s.results", row->name);
    Words results = words_cut(proposal->arena, row->results, ' ');
    for (int i = 0; i < results.count; i++)
        if (!is_turning_result(results.items[i]))
            fault(proposal, key,
                  FORMAT("Each result is a number, T, D, D* or -, with one space between, and "
                         "\"%s\" is not.",
                         text_excerpt(proposal->arena, results.items[i])));
    check_count(proposal, key, results.count, "turning.levels",
                proposal->tables.turning.levels.count);
}

static void check_ageing(Proposal *proposal, const AgeingRow *row)
{
    if (words_index(words_from(proposal->arena, AGE_CATEGORY_WORDS + AGE_MIDDLE), row->name) < 0)
        fault(proposal, FORMAT("ageing.%s", row->name),
              "Scores change at middle, old or venerable. Name one of those.");
}

/* Change is made from the dearest coin down. */
static void check_coins(Proposal *proposal)
{
    const int *value = proposal->tables.coin_value;
    for (Coin coin = COIN_PP; coin < COIN_SP; coin++) {
        const char *key = FORMAT("coin.%s", COIN_WORDS[coin]);
        const char *next = FORMAT("coin.%s", COIN_WORDS[coin + 1]);
        if (value[coin] <= value[coin + 1])
            fault(
                proposal, is_amended(proposal, key) ? key : next,
                FORMAT("%s is %d and %s is %d, but each coin must be worth more than the next. %s",
                       key, value[coin], next, value[coin + 1], TOGETHER));
    }
}

static void check_kept_rules(Proposal *proposal)
{
    const char *kept = proposal->tables.kept_rules;
    Words keys = kept ? words_cut(proposal->arena, kept, ' ') : (Words){0};
    for (int i = 0; i < keys.count; i++)
        if (!shape_field(&TABLES_SHAPE, keys.items[i]))
            fault(proposal, "game.kept",
                  FORMAT("It lists keys with one space between, and \"%s\" is none.",
                         text_excerpt(proposal->arena, keys.items[i])));
}

void check_base_game(Proposal *proposal)
{
    const Tables *tables = &proposal->tables;
    check_kept_rules(proposal);
    check_coins(proposal);
    check_levels(proposal, "arms.rate_levels", tables->arms.rate_levels);
    check_levels(proposal, "turning.levels", tables->turning.levels);
    check_rising(proposal, "arms.backstab_levels", tables->arms.backstab_levels);
    check_above(proposal, "turning.affected", tables->turning.affected, 0, "0");
    for (int i = 0; i < tables->strengths.count; i++)
        check_strength(proposal, &tables->strengths.items[i]);
    for (const ScoreRow *row = tables->scores.items;
         row < tables->scores.items + tables->scores.count; row++)
        if (row->score > 0 && tables_score(tables, row->score) != row)
            fault_twins(proposal, "score", tables_score(tables, row->score)->name, row->name);
    for (int i = 0; i < tables->ageings.count; i++)
        check_ageing(proposal, &tables->ageings.items[i]);
    for (const AttackRate *rate = tables->rates.items;
         rate < tables->rates.items + tables->rates.count; rate++)
        if (rate->attacks.count > 0)
            check_count(proposal, FORMAT("rate.%s.attacks", rate->name), rate->attacks.count,
                        "arms.rate_levels", tables->arms.rate_levels.count);
    for (int i = 0; i < tables->undead.count; i++)
        check_undead(proposal, &tables->undead.items[i]);
}
