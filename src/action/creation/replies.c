/* Answering, rolling and picking. */
#include <errno.h>
#include <string.h>

#include "action/answers.h"
#include "action/making.h"
#include "luckbook/action/creation.h"
#include "luckbook/base/limits.h"
#include "luckbook/io/system.h"

void query_answer(const Query *query, const char *typed)
{
    retype(&query->reply->typed, typed);
    query->reply->given = true;
    query->reply->counted = false;
    query->reply->faces = NULL;
}

/* Not with the campaign's dice, since nothing is recorded until the last step. */
bool query_roll(Arena *arena, const Query *query, Error *error)
{
    Random random = {0};
    if (!system_entropy(&random.seed, sizeof random.seed))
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
        query_answer(query,
                     arena_printf(arena, "%d", max_int(0, number + change * query->counts_by)));
}

void query_move_choice(Arena *arena, const Query *query, int places)
{
    int choice = clamp_int(query_choice(arena, query) + places, 0, query->choices.count - 1);
    query_answer(query, query->choices.items[choice].name);
}

static int place_of_pick(const Reply *reply, const char *name)
{
    int place = reply->picks.count - 1;
    while (place >= 0 && !text_equal(reply->picks.items[place].name, name))
        place--;
    return place;
}

int query_picks(const Query *query, const char *name)
{
    int place = place_of_pick(query->reply, name);
    return place < 0 ? 0 : query->reply->picks.items[place].count;
}

static void set_picks(Reply *reply, const char *name, int count)
{
    Arena *lasting = reply->typed.arena;
    int place = place_of_pick(reply, name);
    if (place < 0 && count > 0)
        VEC_PUSH(lasting, &reply->picks, (Pick){arena_text(lasting, name), count});
    else if (count > 0)
        reply->picks.items[place].count = count;
    else if (place >= 0)
        memmove(&reply->picks.items[place], &reply->picks.items[place + 1],
                (size_t)(--reply->picks.count - place) * sizeof(Pick));
}

Action questionnaire_pick(const Actor *actor, Arena *arena, Questionnaire *questionnaire,
                          int change)
{
    const Query *query = &questionnaire->queries.items[questionnaire->first];
    const char *name = arena_text(arena, query_value(arena, query));
    if (!*name)
        return to_refuse("Choose one first: type its name, or use Up and Down.");
    if (query_choice(arena, query) < 0)
        return to_refuse(arena_printf(
            arena, "\"%s\" is not on the list. It can be added to his sheet afterwards.",
            text_excerpt(arena, name)));
    Reply *reply = query->reply;
    int before = query_picks(query, name);
    set_picks(reply, name, clamp_int(before + change, 0, query->most_picks));
    questionnaire_refresh(actor, questionnaire);
    reply->counted = true;
    if (change < 0 || !questionnaire->failure)
        return (Action){.kind = ACTION_NONE};
    set_picks(reply, name, before);
    return to_refuse(arena_text(arena, questionnaire->failure));
}
