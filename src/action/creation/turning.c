/* Going from step to step of creation. */
#include "action/making.h"
#include "interview.h"

static const Action NOTHING = {.kind = ACTION_NONE};

static Action roll_the_rest(Arena *arena, const Questionnaire *questionnaire)
{
    Error error = {0};
    for (int i = questionnaire->first; i < questionnaire->queries.count; i++) {
        const Query *query = &questionnaire->queries.items[i];
        if (query->dice && !*query_value(arena, query) && !query_roll(arena, query, &error))
            return to_refuse(arena_text(arena, error.message));
    }
    return NOTHING;
}

/* False if no step lies that way. */
static bool turn_page(Questionnaire *questionnaire, int direction)
{
    for (int step = (int)questionnaire->step + direction; step >= 0 && step < STEP_COUNT;
         step += direction)
        if (!questionnaire->skipped[step]) {
            questionnaire->step = (Step)step;
            return true;
        }
    return false;
}

static Action to_record(Arena *arena, const Questionnaire *questionnaire)
{
    Action action = {.kind = ACTION_RUN_ALL};
    for (int i = 0; i < questionnaire->lines.count; i++)
        VEC_PUSH(arena, &action.lines, words_copy(arena, questionnaire->lines.items[i]));
    return action;
}

static Action leave_step(Arena *arena, Questionnaire *questionnaire, bool finishing)
{
    if (questionnaire->failure)
        return to_refuse(arena_text(arena, questionnaire->failure));
    return !finishing && turn_page(questionnaire, 1) ? NOTHING : to_record(arena, questionnaire);
}

Action questionnaire_go_on(const Actor *actor, Arena *arena, Questionnaire *questionnaire)
{
    const Query *query = &questionnaire->queries.items[questionnaire->first];
    if (query->most_picks > 0 && !query->reply->counted && *query_value(arena, query)) {
        Reply *reply = query->reply;
        Action picked =
            questionnaire_pick(actor, arena, questionnaire, query_quantity(arena, query));
        reply->given = picked.kind != ACTION_NONE;
        return picked;
    }
    if (questionnaire_unrolled(arena, questionnaire) > 0)
        return roll_the_rest(arena, questionnaire);
    return leave_step(arena, questionnaire, false);
}

bool questionnaire_go_back(Questionnaire *questionnaire)
{
    return turn_page(questionnaire, -1);
}

Action questionnaire_skip(const Actor *actor, Arena *arena, Questionnaire *questionnaire)
{
    if (questionnaire->step < STEP_GOLD)
        return to_refuse("He can't do without this step. Enter goes on, and rolls what is left.");
    for (int i = questionnaire->first; i < questionnaire->queries.count; i++) {
        const Query *query = &questionnaire->queries.items[i];
        query_answer(query, query->dice ? "0" : "");
        query->reply->picks.count = 0;
    }
    questionnaire_refresh(actor, questionnaire);
    return leave_step(arena, questionnaire, false);
}

Action questionnaire_finish(const Actor *actor, Arena *arena, Questionnaire *questionnaire)
{
    if (questionnaire->step < STEP_CLASS)
        return to_refuse("He needs scores, a race and a class first. Enter goes on.");
    while (questionnaire->step < STEP_AGE) {
        Step step = questionnaire->step;
        bool rolls = questionnaire_unrolled(arena, questionnaire) > 0;
        Action action = questionnaire_go_on(actor, arena, questionnaire);
        questionnaire_refresh(actor, questionnaire);
        if (action.kind != ACTION_NONE || (questionnaire->step <= step && !rolls))
            return action;
    }
    return leave_step(arena, questionnaire, true);
}
