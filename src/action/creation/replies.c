/* Answering, rolling, and going from step to step. */
#include <errno.h>
#include <string.h>
#include <sys/random.h>

#include "action/answers.h"
#include "action/making.h"
#include "luckbook/action/creation.h"
#include "luckbook/base/limits.h"

void query_answer(const Query *query, const char *typed)
{
    retype(&query->reply->typed, typed);
    query->reply->faces = NULL;
}

/* Not with the campaign's dice, since nothing is recorded until the last step. */
bool query_roll(Arena *arena, const Query *query, Error *error)
{
    Random random = {0};
    if (getentropy(&random.seed, sizeof random.seed) != 0)
        return bad_input(error, "The system gave no random numbers: %s.", strerror(errno));
    Roller roller = {.arena = arena, .error = error, .random = &random};
    int total = dice_roll(&roller, query->dice, "a roll");
    if (failed(error))
        return false;
    Text faces = {.arena = query->reply->typed.arena};
    for (int i = 0; i < roller.faces.count; i++)
        text_join(&faces, " ", "%d", roller.faces.items[i]);
    query_answer(query, arena_printf(arena, "%d", total));
    query->reply->faces = text_string(&faces);
    return true;
}

void query_count(Arena *arena, const Query *query, int change)
{
    int number = 0;
    const char *value = query_value(arena, query);
    if (!*value || text_to_int(value, query->label, 0, LIMIT_NUMBER, &number, &(Error){0}))
        query_answer(query, arena_printf(arena, "%d", max_int(0, number + change)));
}

void query_move_choice(Arena *arena, const Query *query, int places)
{
    int choice = clamp_int(query_choice(arena, query) + places, 0, query->choices.count - 1);
    query_answer(query, query->choices.items[choice].name);
}

static Action roll_the_rest(Arena *arena, const Questionnaire *questionnaire)
{
    Error error = {0};
    for (int i = questionnaire->first; i < questionnaire->queries.count; i++) {
        const Query *query = &questionnaire->queries.items[i];
        if (query->dice && !*query_value(arena, query) && !query_roll(arena, query, &error))
            return to_refuse(arena_text(arena, error.message));
    }
    return (Action){.kind = ACTION_NONE};
}

static void turn_page(Questionnaire *questionnaire, int direction)
{
    int step = (int)questionnaire->step + direction;
    while (questionnaire->skipped[step])
        step += direction;
    questionnaire->step = (Step)step;
}

Action questionnaire_go_on(const Actor *actor, Arena *arena, Questionnaire *questionnaire)
{
    if (questionnaire_unrolled(arena, questionnaire) > 0)
        return roll_the_rest(arena, questionnaire);
    if (questionnaire->blocked)
        return to_refuse(arena_text(arena, questionnaire->failure));
    if (questionnaire->step == STEP_AGE)
        return to_run(
            words_copy(arena, questionnaire_words(arena, questionnaire, &actor->state->tables)));
    turn_page(questionnaire, 1);
    return (Action){.kind = ACTION_NONE};
}

bool questionnaire_go_back(Questionnaire *questionnaire)
{
    if (questionnaire->step == STEP_NAME)
        return false;
    turn_page(questionnaire, -1);
    return true;
}
