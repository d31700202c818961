/* The steps of creation that say who he is: each question is an option of `add`. */
#include "interview.h"
#include "luckbook/base/limits.h"
#include "luckbook/model/games.h"

void ask_name(Interview *interview)
{
    interview->name =
        ask(interview, (Query){"Name", .hint = "Nothing is recorded until the last step."});
    ask(interview, (Query){"Player", "Who plays him; may be left empty.", .option = "--player"});
}

bool has_methods(const Interview *interview)
{
    return view_methods(interview->arena, interview->tables).count > 1;
}

void ask_method(Interview *interview)
{
    CreationOptions methods = view_methods(interview->arena, interview->tables);
    const char *chosen = ask_choice(
        interview, (Query){"Method", .hint = "Up and Down choose how his scores are rolled."},
        methods);
    for (int i = 0; i < methods.count; i++) {
        const CreationOption *method = &methods.items[i];
        if (!text_equal(method->name, chosen))
            continue;
        if (text_equal(method->option, "--lineage"))
            interview->lineage = tables_lineage(interview->tables, chosen);
        interview->profile = interview->lineage ? interview->lineage->profile : method->value;
    }
}

bool shares_pool(const Interview *interview)
{
    return field_in_play(interview->tables, "pool") && !interview->profile;
}

void ask_pool(Interview *interview)
{
    Arena *arena = interview->arena;
    const Tables *tables = interview->tables;
    const char *hint = arena_printf(
        arena, "Share out %d dice, %d to %d each, by Left and Right. The best %d count (S1).",
        tables->ability.pool, tables->ability.least_dice, tables->ability.most_dice,
        tables->ability.kept_dice);
    for (Score score = 0; score < SCORE_COUNT; score++) {
        const char *share =
            ask(interview,
                (Query){SCORE_LABELS[score], hint, "--pool", .counts_by = 1,
                        .initial = arena_printf(arena, "%d", view_even_share(tables, score))});
        if (!failed(&interview->error))
            text_to_int(share, SCORE_LABELS[score], 0, LIMIT_DICE, &interview->pool[score],
                        &interview->error);
    }
}

static void ask_totals(Interview *interview, CreationRolls rolls)
{
    for (int i = 0; i < rolls.count; i++)
        ask(interview,
            (Query){rolls.items[i].label,
                    "Type what the bare dice show. Space rolls these, and Enter all the rest.",
                    rolls.items[i].option, .dice = rolls.items[i].dice});
}

void ask_scores(Interview *interview)
{
    if (!failed(&interview->error))
        ask_totals(interview,
                   view_score_rolls(interview->arena, interview->tables, interview->profile,
                                    interview->pool, &interview->error));
}

bool lacks_race(const Interview *interview)
{
    const Lineage *lineage = interview->lineage;
    return !lineage || !(lineage->race || tables_race(interview->tables, lineage->name));
}

void ask_race(Interview *interview)
{
    ask_choice(interview,
               (Query){"Race", "Up and Down choose a race, or type its first letters.",
                       .option = "--race"},
               view_races(interview->arena, interview->tables));
}

void ask_class(Interview *interview)
{
    const char *classes =
        ask_choice(interview,
                   (Query){"Class", "Up and Down choose; or type, as in fighter 3 or wizard/thief.",
                           .option = "--class"},
                   view_classes(interview->arena, interview->tables, interview->seen.score));
    if (buys_with_luck(interview))
        view_shortfall(interview->arena, interview->tables, classes, interview->seen.score,
                       interview->shortfall);
}

void ask_rolls(Interview *interview)
{
    ask_totals(interview, interview->seen.open_rolls);
    ask(interview, (Query){"Aura", "His Aura score, if he has one; it adds to what he starts with.",
                           .option = "--aura"});
    if (interview->tables->luck.system == LUCK_FALGORNA)
        ask(interview, (Query){"Kit Luck", "The Luck that his kit gives, if any.", "--kit-luck",
                               .counts_by = 1});
}

bool buys_with_luck(const Interview *interview)
{
    return interview->tables->luck.system == LUCK_LABYRINTH;
}

void ask_purchases(Interview *interview)
{
    Arena *arena = interview->arena;
    const Tables *tables = interview->tables;
    const char *hint =
        arena_printf(arena, "Right buys a point for %d Luck, up to %d (B2). Left gives it back.",
                     tables->labyrinth.score_cost, tables->labyrinth.highest_bought);
    for (Score score = 0; score < SCORE_COUNT; score++) {
        int needed = interview->shortfall[score];
        if (field_in_play(tables, SCORE_WORDS[score]))
            ask(interview,
                (Query){SCORE_LABELS[score], hint, "--buy",
                        arena_printf(arena, "%s:", SCORE_WORDS[score]),
                        needed ? arena_printf(arena, "%d", needed) : NULL, .counts_by = 1});
    }
    ask(interview, (Query){"Feats",
                           arena_printf(arena, "With commas between them, at %d Luck each (B2).",
                                        tables->labyrinth.feat_cost),
                           .option = "--buy-feats"});
    ask(interview,
        (Query){"Background", "His first background (B2).", .option = "--buy-background"});
    ask(interview, (Query){"Its cost", "The Luck that the DM asks for that background.",
                           "--background-cost", .counts_by = 1});
}

void ask_age(Interview *interview)
{
    ask(interview,
        (Query){"Age", "In years; empty if he has just matured. Ctrl-R records him as he is.",
                .option = "--age"});
    ask(interview,
        (Query){"Dies at", "The DM's secret; empty to roll it unseen.", .option = "--death-age"});
}
