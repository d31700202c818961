/* What each step of creation asks, and what follows from the answers. */
#include "action/answers.h"
#include "luckbook/action/creation.h"
#include "luckbook/base/limits.h"
#include "luckbook/view/creation.h"

const char *const STEP_TITLES[STEP_COUNT] = {"Name",   "Race",  "Class", "Dice",
                                             "Scores", "Rolls", "Buy",   "Age"};

/* One pass over the steps. Each may depend on the answers to those before it. */
typedef struct {
    const Actor *actor;
    Questionnaire *questionnaire;
    Arena *arena;
    const Tables *tables;
    Step step;
    const Lineage *lineage;
    int pool[SCORE_COUNT];
    CreationRolls score_rolls;
    Error error;
} Interview;

/* A total belongs to its dice, so other dice start with none. */
static Reply *reply_to(Interview *interview, const Query *query)
{
    Questionnaire *questionnaire = interview->questionnaire;
    const char *key = arena_printf(interview->arena, "%s %s %s", STEP_TITLES[query->step],
                                   query->label, query->dice ? query->dice : "");
    for (int i = 0; i < questionnaire->replies.count; i++)
        if (text_equal(questionnaire->replies.items[i]->key, key))
            return questionnaire->replies.items[i];
    Arena *lasting = questionnaire->arena;
    Reply *reply = arena_alloc(lasting, sizeof *reply);
    *reply = (Reply){.key = arena_text(lasting, key), .typed.arena = lasting};
    retype(&reply->typed, query->initial ? query->initial : "");
    VEC_PUSH(lasting, &questionnaire->replies, reply);
    return reply;
}

/* Gives the answer so far. */
static const char *ask(Interview *interview, Query query)
{
    query.step = interview->step;
    query.reply = reply_to(interview, &query);
    VEC_PUSH(interview->arena, &interview->questionnaire->queries, query);
    return query_value(interview->arena, &query);
}

static bool preview(Interview *interview, Outcome *outcome)
{
    return command_preview(
        interview->actor->console, interview->arena,
        questionnaire_words(interview->arena, interview->questionnaire, interview->tables), outcome,
        &interview->error);
}

static void ask_name(Interview *interview)
{
    ask(interview, (Query){"Name", .hint = "Nothing is recorded until the last step."});
    ask(interview, (Query){"Player", "Who plays him; may be left empty.", .option = "--player"});
}

static QueryChoices choices_of(Arena *arena, CreationOptions options)
{
    QueryChoices choices = {0};
    for (int i = 0; i < options.count; i++) {
        const CreationOption *option = &options.items[i];
        Words lines = words_cut(arena, option->about, '\n');
        lines.count--; /* nothing follows the last line feed */
        VEC_PUSH(arena, &choices,
                 (QueryChoice){option->name, option->option, phrases_of(arena, lines)});
    }
    return choices;
}

static const char *ask_choice(Interview *interview, Query query, CreationOptions options)
{
    query.choices = choices_of(interview->arena, options);
    query.initial = query.choices.count > 0 ? query.choices.items[0].name : NULL;
    const char *chosen = ask(interview, query);
    if (!*chosen)
        bad_input(&interview->error, "Choose one, with Up and Down.");
    return chosen;
}

static void ask_origin(Interview *interview)
{
    const char *origin = ask_choice(
        interview,
        (Query){"Race", "Up and Down choose a race or lineage, or type its first letters.",
                .option = "--race"},
        view_origins(interview->arena, interview->tables));
    interview->lineage = tables_lineage(interview->tables, origin);
    interview->questionnaire->skipped[STEP_POOL] =
        interview->lineage && interview->lineage->profile;
}

static void ask_class(Interview *interview)
{
    ask_choice(interview,
               (Query){"Class", "Up and Down choose; or type, as in fighter 3 or wizard/thief.",
                       .option = "--class"},
               view_classes(interview->arena, interview->tables));
}

static void ask_pool(Interview *interview)
{
    Arena *arena = interview->arena;
    const Tables *tables = interview->tables;
    bool shares = !interview->questionnaire->skipped[STEP_POOL];
    const char *hint = arena_printf(
        arena, "Share out %d dice, %d to %d each, by Left and Right. The best %d count (S1).",
        tables->ability.pool, tables->ability.least_dice, tables->ability.most_dice,
        tables->ability.kept_dice);
    for (Score score = 0; shares && score < SCORE_COUNT; score++) {
        const char *share =
            ask(interview,
                (Query){SCORE_LABELS[score], hint, "--pool", .counts = true,
                        .initial = arena_printf(arena, "%d", view_even_share(tables, score))});
        if (!failed(&interview->error))
            text_to_int(share, SCORE_LABELS[score], 0, LIMIT_DICE, &interview->pool[score],
                        &interview->error);
    }
    if (!failed(&interview->error))
        interview->score_rolls =
            view_score_rolls(arena, tables, shares ? NULL : interview->lineage->profile,
                             interview->pool, &interview->error);
}

static void ask_totals(Interview *interview, CreationRolls rolls)
{
    for (int i = 0; i < rolls.count; i++)
        ask(interview,
            (Query){rolls.items[i].label,
                    "Type what the bare dice show. Space rolls these, and Enter all the rest.",
                    rolls.items[i].option, .dice = rolls.items[i].dice});
}

static void ask_scores(Interview *interview)
{
    ask_totals(interview, interview->score_rolls);
}

static void ask_rolls(Interview *interview)
{
    Outcome outcome = {0};
    if (preview(interview, &outcome))
        ask_totals(interview, view_open_rolls(interview->arena, &outcome));
    ask(interview, (Query){"Aura", "His Aura score, if he has one; it adds to what he starts with.",
                           .option = "--aura"});
    if (interview->tables->luck.system == LUCK_FALGORNA)
        ask(interview, (Query){"Kit Luck", "The Luck that his kit gives, if any.", "--kit-luck",
                               .counts = true});
}

static void ask_purchases(Interview *interview)
{
    Arena *arena = interview->arena;
    const Tables *tables = interview->tables;
    if (interview->questionnaire->skipped[STEP_PURCHASES])
        return;
    const char *hint =
        arena_printf(arena, "Right buys a point for %d Luck, up to %d (B2). Left gives it back.",
                     tables->labyrinth.score_cost, tables->labyrinth.highest_bought);
    for (Score score = 0; score < SCORE_COUNT; score++)
        ask(interview, (Query){SCORE_LABELS[score], hint, "--buy",
                               arena_printf(arena, "%s:", SCORE_WORDS[score]), .counts = true});
    ask(interview, (Query){"Feats",
                           arena_printf(arena, "With commas between them, at %d Luck each (B2).",
                                        tables->labyrinth.feat_cost),
                           .option = "--buy-feats"});
    ask(interview,
        (Query){"Background", "His first background (B2).", .option = "--buy-background"});
    ask(interview, (Query){"Its cost", "The Luck that the DM asks for that background.",
                           "--background-cost", .counts = true});
}

static void ask_age(Interview *interview)
{
    ask(interview, (Query){"Age", "In years; empty if he has just matured. Enter records him.",
                           .option = "--age"});
    ask(interview,
        (Query){"Dies at", "The DM's secret; empty to roll it unseen. Enter records him.",
                .option = "--death-age"});
}

static Likeness likeness_of(Arena *arena, const Questionnaire *questionnaire, const Outcome *added)
{
    CreationView view = view_creation(arena, added);
    Words notes = questionnaire->step >= STEP_SCORES ? view.notes : (Words){0};
    if (view.cap && !questionnaire->averaged)
        VEC_PUSH(arena, &notes, view.cap);
    return (Likeness){
        .title = phrase_of(arena, INK_PLAIN, view.title),
        .points = phrase_of(arena, INK_PLAIN, view.points),
        .scores = phrases_of(arena, view.scores),
        .derived = phrases_of(arena, view.derived),
        .notes = phrases_of(arena, notes),
    };
}

static const char *failure_of(const Interview *interview)
{
    Arena *arena = interview->arena;
    AskedList asked = {0};
    for (int i = 0; i < interview->questionnaire->queries.count; i++) {
        const Query *query = &interview->questionnaire->queries.items[i];
        VEC_PUSH(arena, &asked,
                 (Asked){query->label, query->option, .value = query_value(arena, query)});
    }
    return failure_among(arena, asked, interview->error.message).text;
}

static void work_out(Interview *interview)
{
    Questionnaire *questionnaire = interview->questionnaire;
    bool unasked = failed(&interview->error);
    Outcome outcome = {0};
    questionnaire->averaged = questionnaire->step < STEP_ROLLS ||
                              questionnaire_unrolled(interview->arena, questionnaire) > 0;
    if (!unasked && preview(interview, &outcome)) {
        if (questionnaire->step >= STEP_CLASS)
            questionnaire->likeness = likeness_of(interview->arena, questionnaire, &outcome);
        return;
    }
    /* A rule that average scores break may well be met by those that he rolls. */
    bool scores_open = questionnaire->step < STEP_SCORES ||
                       (questionnaire->step == STEP_SCORES &&
                        questionnaire_unrolled(interview->arena, questionnaire) > 0);
    questionnaire->blocked = unasked || !scores_open || interview->error.kind != ERROR_REFUSED;
    questionnaire->failure =
        arena_printf(interview->arena, "%s%s",
                     questionnaire->blocked ? "" : "With average dice: ", failure_of(interview));
}

/* False if the present step has nothing to ask. */
static bool interview_afresh(const Actor *actor, Questionnaire *questionnaire)
{
    static void (*const ASK[STEP_COUNT])(Interview *) = {
        ask_name, ask_origin, ask_class, ask_pool, ask_scores, ask_rolls, ask_purchases, ask_age};
    arena_free(questionnaire->cache);
    *questionnaire = (Questionnaire){.arena = questionnaire->arena,
                                     .cache = questionnaire->cache,
                                     .step = questionnaire->step,
                                     .replies = questionnaire->replies};
    Interview interview = {actor, questionnaire, questionnaire->cache,
                           .tables = &actor->state->tables};
    questionnaire->skipped[STEP_PURCHASES] = interview.tables->luck.system != LUCK_LABYRINTH;
    for (; interview.step <= questionnaire->step; interview.step++) {
        questionnaire->first = questionnaire->queries.count;
        ASK[interview.step](&interview);
    }
    if (questionnaire->first == questionnaire->queries.count)
        return false;
    work_out(&interview);
    return true;
}

void questionnaire_refresh(const Actor *actor, Questionnaire *questionnaire)
{
    while (!interview_afresh(actor, questionnaire)) /* as when the rules have changed meanwhile */
        questionnaire->step--;
}
