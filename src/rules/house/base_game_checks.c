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

/* A row that is never read is no fault, since a new one starts as a copy and is then put right. */
static bool is_touched(Proposal *proposal, const char *kind, const char *name)
{
    return is_amended(proposal, FORMAT("%s.%s", kind, name)) ||
           !row_of(list_named(kind), proposal->play->tables, name);
}

static void remark_on_twins(Proposal *proposal, const char *kind, const char *read,
                            const char *unread)
{
    if (is_touched(proposal, kind, read) || is_touched(proposal, kind, unread))
        remark(proposal->play,
               "%s.%s starts at the same score as %s.%s, and is never read until it has its own.",
               kind, unread, kind, read);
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
    if (row->load.count > 0 && is_amended(proposal, key))
        check_count(proposal, key, row->load.count, "band", tables->bands.count);
    const StrengthRow *read = tables_strength(tables, row->score, row->percent);
    if (row->score > 0 && read != row)
        remark_on_twins(proposal, "strength", read->name, row->name);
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
    if (is_touched(proposal, "ageing", row->name) &&
        words_index(words_from(proposal->arena, AGE_CATEGORY_WORDS + AGE_MIDDLE), row->name) < 0)
        remark(proposal->play,
               "Scores change only at middle, old or venerable age, so ageing.%s is never read.",
               row->name);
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

static void check_casters(Proposal *proposal)
{
    const Tables *tables = &proposal->tables;
    for (int i = 0; i < tables->classes.count; i++) {
        const Class *class = &tables->classes.items[i];
        if (class->casts && !tables_caster(tables, class->casts))
            fault(proposal, FORMAT("class.%s.casts", class->name),
                  FORMAT("There is no row slots.%s, by which a %s would cast. Name one that there "
                         "is, or add it.",
                         text_excerpt(proposal->arena, class->casts), class->name));
    }
}

void check_base_game(Proposal *proposal)
{
    const Tables *tables = &proposal->tables;
    check_kept_rules(proposal);
    check_casters(proposal);
    if (tables->bands.count != proposal->play->tables->bands.count)
        remark(proposal->play, "Each strength.NAME.load gives one weight for each band, in order.");
    check_levels(proposal, "arms.rate_levels", tables->arms.rate_levels);
    check_levels(proposal, "turning.levels", tables->turning.levels);
    check_rising(proposal, "arms.backstab_levels", tables->arms.backstab_levels);
    check_above(proposal, "turning.affected", tables->turning.affected, 0, "0");
    for (int i = 0; i < tables->strengths.count; i++)
        check_strength(proposal, &tables->strengths.items[i]);
    for (const ScoreRow *row = tables->scores.items;
         row < tables->scores.items + tables->scores.count; row++)
        if (row->score > 0 && tables_score(tables, row->score) != row)
            remark_on_twins(proposal, "score", tables_score(tables, row->score)->name, row->name);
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
