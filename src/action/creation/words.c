/* From the answers about a new character to the words of `add`. */
#include "action/answers.h"
#include "luckbook/action/creation.h"
#include "luckbook/view/creation.h"

static const char *read_as(Arena *arena, const Query *query, Asking asks)
{
    Words choices = {0};
    for (int i = 0; i < query->choices.count; i++)
        VEC_PUSH(arena, &choices, query->choices.items[i].name);
    return typed_value(arena, &query->reply->typed, asks, choices);
}

int query_choice(Arena *arena, const Query *query)
{
    const char *value = read_as(arena, query, ASK_CHOICE);
    for (int i = 0; i < query->choices.count; i++)
        if (text_equal(query->choices.items[i].name, value))
            return i;
    return -1;
}

const char *query_value(Arena *arena, const Query *query)
{
    int choice = query_choice(arena, query);
    if (choice >= 0)
        return query->choices.items[choice].name;
    return read_as(arena, query, query->step == STEP_CLASS ? ASK_CLASSES : ASK_TEXT);
}

int questionnaire_unrolled(Arena *arena, const Questionnaire *questionnaire)
{
    int count = 0;
    for (int i = questionnaire->first; i < questionnaire->queries.count; i++) {
        const Query *query = &questionnaire->queries.items[i];
        count += query->dice && !*query_value(arena, query);
    }
    return count;
}

/* The totals of dice that the words give. The rules roll in the order in which these are asked. */
typedef struct {
    int count;
    Text by_program; /* the places of those that the program rolled, as --program-rolled takes them
                      */
} Totals;

static void count_total(Totals *totals, const Query *query)
{
    totals->count++;
    if (query->reply->faces)
        text_join(&totals->by_program, ",", "%d", totals->count);
}

/* The value of an option that `count` questions share. */
static const char *joined(Arena *arena, const Query *queries, int count, Totals *totals)
{
    bool takes_gaps = queries->step == STEP_SCORES;
    Words parts = {0};
    for (int i = 0; i < count; i++) {
        const char *value = query_value(arena, &queries[i]);
        if (queries[i].prefix) {
            if (*value && !text_equal(value, "0"))
                VEC_PUSH(arena, &parts, arena_printf(arena, "%s%s", queries[i].prefix, value));
        } else if (*value || takes_gaps) {
            VEC_PUSH(arena, &parts, value);
            if (*value && queries[i].dice)
                count_total(totals, &queries[i]);
        } else {
            break; /* a later total would be taken for this one */
        }
    }
    return words_join(arena, parts, ",");
}

static void add_option(Arena *arena, Words *words, const char *option, const char *value)
{
    if (!*value)
        return;
    VEC_PUSH(arena, words, option);
    VEC_PUSH(arena, words, value);
}

static const char *even_pool(Arena *arena, const Tables *tables)
{
    Text pool = {.arena = arena};
    for (Score score = 0; score < SCORE_COUNT; score++)
        text_join(&pool, ",", "%d", view_even_share(tables, score));
    return text_string(&pool);
}

Words questionnaire_words(Arena *arena, const Questionnaire *questionnaire, const Tables *tables)
{
    const Query *queries = questionnaire->queries.items;
    Totals totals = {.by_program.arena = arena};
    Words words = {0};
    VEC_PUSH(arena, &words, "add");
    for (int i = 1, run = 1; i < questionnaire->queries.count; i += run) {
        run = 1;
        while (i + run < questionnaire->queries.count &&
               text_equal(queries[i].option, queries[i + run].option))
            run++;
        int choice = query_choice(arena, &queries[i]);
        add_option(arena, &words,
                   choice >= 0 ? queries[i].choices.items[choice].option : queries[i].option,
                   joined(arena, &queries[i], run, &totals));
    }
    add_option(arena, &words, "--program-rolled", text_string(&totals.by_program));
    /* Stand-ins for what is yet to be asked, so that the answers so far can be checked. */
    if (questionnaire->step < STEP_CLASS) {
        VEC_PUSH(arena, &words, "--npc");
        add_option(arena, &words, "--hp", "1");
    } else if (questionnaire->step < STEP_POOL && !questionnaire->skipped[STEP_POOL]) {
        add_option(arena, &words, "--pool", even_pool(arena, tables));
    }
    VEC_PUSH(arena, &words, "--");
    VEC_PUSH(arena, &words, query_value(arena, &queries[0]));
    return words;
}
