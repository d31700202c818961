/* The steps of creation, and what follows from the answers. */
#include "action/answers.h"
#include "interview.h"

typedef struct {
    const char *title;
    void (*ask)(Interview *);
    bool (*applies)(const Interview *); /* NULL if it always does */
    Tally tally;                        /* shown in place of his scores; may be NULL */
    bool looks;                         /* it depends on a preview of the steps before it */
} StepRow;

/* clang-format off */
static const StepRow STEPS[STEP_COUNT] = {
    [STEP_NAME]      = {"Name",    .ask = ask_name},
    [STEP_METHOD]    = {"Method",  ask_method,    .applies = has_methods},
    [STEP_POOL]      = {"Dice",    ask_pool,      .applies = shares_pool},
    [STEP_SCORES]    = {"Scores",  .ask = ask_scores},
    [STEP_RACE]      = {"Race",    ask_race,      .applies = lacks_race},
    [STEP_CLASS]     = {"Class",   ask_class,     .looks = true},
    [STEP_ROLLS]     = {"Rolls",   ask_rolls,     .looks = true},
    [STEP_PURCHASES] = {"Buy",     ask_purchases, .applies = buys_with_luck},
    [STEP_AGE]       = {"Age",     .ask = ask_age},
    [STEP_GOLD]      = {"Gold",    ask_gold,      starts_with_gold, .looks = true},
    [STEP_WEAPONS]   = {"Weapons", ask_weapons,   learns_weapons,   .tally = tally_weapons},
    [STEP_SKILLS]    = {"Skills",  ask_skills,    learns_skills,    .tally = tally_skills},
    [STEP_POINTS]    = {"Points",  ask_points,    has_points,       .tally = tally_points},
    [STEP_SPELLBOOK] = {"Book",    ask_spellbook, keeps_spellbook,  .tally = tally_spellbook},
    [STEP_SPELLS]    = {"Spells",  ask_spells,    prepares_spells,  .tally = tally_spells},
    [STEP_SHOP]      = {"Shop",    ask_shop,      can_shop,         .tally = tally_shopping},
};
/* clang-format on */

const char *step_title(Step step)
{
    return STEPS[step].title;
}

/* A total belongs to its dice, so other dice start with none. */
static Reply *reply_to(Interview *interview, const Query *query)
{
    Questionnaire *questionnaire = interview->questionnaire;
    const char *key = arena_printf(interview->arena, "%s %s %s", step_title(query->step),
                                   query->label, query->dice ? query->dice : "");
    for (int i = 0; i < questionnaire->replies.count; i++)
        if (text_equal(questionnaire->replies.items[i]->key, key))
            return questionnaire->replies.items[i];
    Arena *lasting = questionnaire->arena;
    Reply *reply = arena_alloc(lasting, sizeof *reply);
    *reply = (Reply){.key = arena_text(lasting, key), .typed.arena = lasting};
    VEC_PUSH(lasting, &questionnaire->replies, reply);
    return reply;
}

const char *ask(Interview *interview, Query query)
{
    query.step = interview->step;
    query.reply = reply_to(interview, &query);
    if (!query.reply->given)
        retype(&query.reply->typed, query.initial ? query.initial : "");
    VEC_PUSH(interview->arena, &interview->questionnaire->queries, query);
    return query_value(interview->arena, &query);
}

const Query *last_query(const Interview *interview)
{
    const Questionnaire *questionnaire = interview->questionnaire;
    return &questionnaire->queries.items[questionnaire->queries.count - 1];
}

const char *ask_choice(Interview *interview, Query query, CreationOptions options)
{
    Arena *arena = interview->arena;
    for (int i = 0; i < options.count; i++) {
        const CreationOption *option = &options.items[i];
        Words lines = words_cut(arena, option->about, '\n');
        lines.count--; /* nothing follows the last line feed */
        VEC_PUSH(arena, &query.choices,
                 (QueryChoice){option->name, option->option, option->value,
                               phrase_of(arena, INK_DIM, option->aside), phrases_of(arena, lines)});
    }
    if (query.most_picks > 0)
        return ask(interview, query);
    query.initial = options.count > 0 ? options.items[0].name : NULL;
    const char *chosen = ask(interview, query);
    if (!*chosen || (!query.option && query_choice(arena, last_query(interview)) < 0))
        bad_input(&interview->error, "Choose one, with Up and Down.");
    return chosen;
}

/* Previews all that has been asked. */
static bool look(Interview *interview, Tally tally)
{
    Outcome outcome = {0};
    if (failed(&interview->error) ||
        !commands_preview(interview->actor->console, interview->arena, interview_lines(interview),
                          &outcome, &interview->error))
        return false;
    interview->seen = view_creation(interview->arena, &outcome, tally);
    return true;
}

static Likeness likeness_of(Arena *arena, const Questionnaire *questionnaire,
                            const CreationView *view)
{
    Likeness likeness = {0};
    if (questionnaire->step >= STEP_SCORES) {
        likeness.scores = phrases_of(arena, view->scores);
        likeness.derived = phrases_of(arena, view->derived);
        likeness.tally = phrases_of(arena, view->tally);
    }
    if (questionnaire->step >= STEP_CLASS) {
        likeness.title = phrase_of(arena, INK_PLAIN, view->title);
        likeness.points = phrase_of(arena, INK_PLAIN, view->points);
    }
    return likeness;
}

/* A later step tells only the remarks that it has itself brought about. */
static Words notes_of(const Interview *interview, Words remarks_before)
{
    const Questionnaire *questionnaire = interview->questionnaire;
    const CreationView *view = &interview->seen;
    Words notes = {0};
    if (questionnaire->step > STEP_AGE) {
        for (int i = view->remarks.count - 1; i >= 0; i--)
            if (words_index(remarks_before, view->remarks.items[i]) < 0)
                VEC_PUSH(interview->arena, &notes, view->remarks.items[i]);
    } else if (questionnaire->step >= STEP_SCORES) {
        notes = view->notes;
        if (view->cap && !questionnaire->averaged)
            VEC_PUSH(interview->arena, &notes, view->cap);
    }
    return notes;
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
    Arena *arena = interview->arena;
    Questionnaire *questionnaire = interview->questionnaire;
    Step step = questionnaire->step;
    Words remarks_before = interview->seen.remarks;
    bool unrolled = questionnaire_unrolled(arena, questionnaire) > 0;
    questionnaire->averaged = step == STEP_CLASS || (unrolled && step < STEP_GOLD);
    questionnaire->lines = interview_lines(interview);
    if (look(interview, STEPS[step].tally)) {
        questionnaire->likeness = likeness_of(arena, questionnaire, &interview->seen);
        questionnaire->likeness.notes = phrases_of(arena, notes_of(interview, remarks_before));
        return;
    }
    if (step >= STEP_CLASS && interview->seen.title)
        questionnaire->likeness.scores = phrases_of(arena, interview->seen.scores);
    questionnaire->failure = failure_of(interview);
}

static bool applies(const Interview *interview, Step step)
{
    return !STEPS[step].applies || STEPS[step].applies(interview);
}

/* False if the present step has nothing to ask. */
static bool interview_afresh(const Actor *actor, Questionnaire *questionnaire)
{
    arena_free(questionnaire->cache);
    *questionnaire = (Questionnaire){.arena = questionnaire->arena,
                                     .cache = questionnaire->cache,
                                     .step = questionnaire->step,
                                     .replies = questionnaire->replies};
    Interview interview = {actor, questionnaire, questionnaire->cache,
                           .tables = &actor->state->tables};
    for (; interview.step <= questionnaire->step; interview.step++) {
        const StepRow *row = &STEPS[interview.step];
        if (row->looks || (row->tally && interview.step == questionnaire->step))
            look(&interview, NULL);
        questionnaire->first = questionnaire->queries.count;
        questionnaire->skipped[interview.step] = !applies(&interview, interview.step);
        if (!questionnaire->skipped[interview.step])
            row->ask(&interview);
    }
    if (questionnaire->first == questionnaire->queries.count)
        return false;
    work_out(&interview);
    for (Step step = questionnaire->step + 1; step < STEP_COUNT; step++)
        questionnaire->skipped[step] = !applies(&interview, step);
    return true;
}

void questionnaire_refresh(const Actor *actor, Questionnaire *questionnaire)
{
    while (!interview_afresh(actor, questionnaire)) /* as when the rules have changed meanwhile */
        questionnaire->step--;
}
