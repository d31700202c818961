/* From the answers about a new character to the words of its commands. */
#include <string.h>

#include "action/answers.h"
#include "interview.h"
#include "luckbook/base/limits.h"
#include "luckbook/model/catalogue.h"

static const char DIGITS[] = "0123456789";

Pick pick_as_typed(Arena *arena, const char *typed)
{
    Pick pick = {text_trim(arena, typed), 1};
    size_t leading = strspn(pick.name, DIGITS);
    const char *last = strrchr(pick.name, ' ');
    const char *digits = NULL;
    if (leading > 0 && pick.name[leading] == ' ') {
        digits = arena_slice(arena, pick.name, leading);
        pick.name = text_trim(arena, pick.name + leading);
    } else if (last && last[1] == 'x' && !last[2 + strspn(last + 2, DIGITS)]) {
        digits = last + 2;
        pick.name = arena_slice(arena, pick.name, (size_t)(last - pick.name));
    }
    if (digits && *digits &&
        !text_to_int(digits, "A count", 0, LIMIT_NUMBER, &pick.count, &(Error){0}))
        pick.count = LIMIT_NUMBER;
    return pick;
}

static Pick typed_pick(Arena *arena, const Query *query)
{
    const char *typed = text_string(&query->reply->typed);
    return query->most_picks > 0 ? pick_as_typed(arena, typed) : (Pick){text_trim(arena, typed), 1};
}

int query_quantity(Arena *arena, const Query *query)
{
    return typed_pick(arena, query).count;
}

int query_choice(Arena *arena, const Query *query)
{
    Text typed = {.arena = arena};
    retype(&typed, typed_pick(arena, query).name);
    Words names = {0};
    for (int i = 0; i < query->choices.count; i++)
        VEC_PUSH(arena, &names, query->choices.items[i].name);
    const char *text = text_string(&typed);
    if (query->names_things && words_index(names, text) < 0) {
        const ItemKind *kind = built_in_kind(arena, text);
        if (kind) /* and nobody sells a sword +1 */
            return item_text(arena, text).plus == 0 ? words_index(names, kind->name) : -1;
    }
    return words_index(names, typed_value(arena, &typed, ASK_CHOICE, names));
}

const char *query_value(Arena *arena, const Query *query)
{
    int choice = query_choice(arena, query);
    if (choice >= 0)
        return query->choices.items[choice].name;
    return typed_value(arena, &query->reply->typed,
                       query->step == STEP_CLASS ? ASK_CLASSES : ASK_TEXT, (Words){0});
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

/* Stand-ins for what is yet to be asked, so that the answers so far can be checked. */
static void add_stand_ins(const Interview *interview, Words *words)
{
    Arena *arena = interview->arena;
    Step asked = last_query(interview)->step;
    if (asked < STEP_CLASS) {
        VEC_PUSH(arena, words, "--npc");
        add_option(arena, words, "--hp", "1");
    } else if (asked < STEP_PURCHASES) {
        Text needed = {.arena = arena};
        for (Score score = 0; score < SCORE_COUNT; score++)
            if (interview->shortfall[score] > 0)
                text_join(&needed, ",", "%s:%d", SCORE_WORDS[score], interview->shortfall[score]);
        add_option(arena, words, "--buy", text_string(&needed));
    }
}

static Words add_words(const Interview *interview)
{
    Arena *arena = interview->arena;
    const Query *queries = interview->questionnaire->queries.items;
    int count = interview->questionnaire->queries.count;
    Totals totals = {.by_program.arena = arena};
    Words words = {0};
    VEC_PUSH(arena, &words, "add");
    for (int i = 0, run = 1; i < count; i += run) {
        const Query *query = &queries[i];
        run = 1;
        while (query->option && i + run < count &&
               text_equal(query->option, queries[i + run].option))
            run++;
        int choice = query_choice(arena, query);
        if (choice >= 0 && query->choices.items[choice].option)
            add_option(arena, &words, query->choices.items[choice].option,
                       query->choices.items[choice].value);
        else if (query->option)
            add_option(arena, &words, query->option, joined(arena, query, run, &totals));
    }
    add_option(arena, &words, "--program-rolled", text_string(&totals.by_program));
    add_stand_ins(interview, &words);
    VEC_PUSH(arena, &words, "--");
    VEC_PUSH(arena, &words, interview->name);
    return words;
}

CommandLines interview_lines(const Interview *interview)
{
    CommandLines lines = {0};
    VEC_PUSH(interview->arena, &lines, add_words(interview));
    for (int i = 0; i < interview->outfit.count; i++)
        VEC_PUSH(interview->arena, &lines, interview->outfit.items[i]);
    return lines;
}
