/* A recap as JSON, with nothing cut short. */
#include "json.h"
#include "view/report/document.h"

static json_t *row_json(const RecapRow *row)
{
    json_t *json = json_pack("{ss sb sb sb si ss}", "name", row->head.name, "joined", row->joined,
                             "retired", row->retired, "dead", row->head.dead, "luck_spent",
                             row->luck_spent, "loot", row->loot);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        json_object_set_new(json, MEASURE_WORDS[measure],
                            measure == MEASURE_LIFE && !row->head.has_life
                                ? json_null()
                                : json_pack("{si si si}", "start", row->opening[measure], "end",
                                            row->closing[measure], "change",
                                            row->closing[measure] - row->opening[measure]));
    return json;
}

static json_t *foes_json(FoeGroups foes)
{
    json_t *all = json_array();
    for (int i = 0; i < foes.count; i++) {
        const FoeGroup *group = &foes.items[i];
        json_t *json = json_pack("{ss si}", "name", group->name, "count", group->count);
        for (FoeFate fate = 0; fate < FOE_FATE_COUNT; fate++)
            json_object_set_new(json, FOE_FATE_WORDS[fate], json_integer(group->fates[fate]));
        json_array_append_new(all, json);
    }
    return all;
}

static json_t *past_fight_json(const PastFight *fight)
{
    json_t *tolls = json_array();
    json_t *coins = json_object();
    for (int i = 0; i < fight->tolls.count; i++) {
        const Toll *toll = &fight->tolls.items[i];
        json_array_append_new(tolls, json_pack("{ss si si sb sb}", "name", toll->name, "life",
                                               toll->life, "luck", toll->luck, "fell", toll->fell,
                                               "died", toll->died));
    }
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        json_object_set_new(coins, COIN_WORDS[coin], json_integer(fight->coins[coin]));
    return json_pack("{sI sI si sb sb so so si so so}", "start", (json_int_t)fight->start, "end",
                     (json_int_t)fight->end, "rounds", fight->rounds, "resumed", fight->resumed,
                     "unfinished", fight->unfinished, "foes", foes_json(fight->foes), "cost", tolls,
                     "xp", fight->xp, "coins", coins, "items", lines_json(fight->items));
}

json_t *recap_json(Arena *arena, const Recap *recap)
{
    json_t *characters = json_array();
    json_t *events = json_array();
    json_t *uses = json_array();
    json_t *fights = json_array();
    Words notes = {0};
    for (int i = 0; i < recap->fights.count; i++)
        json_array_append_new(fights, past_fight_json(&recap->fights.items[i]));
    for (int i = 0; i < recap->notes.count; i++)
        VEC_PUSH(arena, &notes, ink_strip(arena, recap->notes.items[i]));
    for (int i = 0; i < recap->rows.count; i++)
        json_array_append_new(characters, row_json(&recap->rows.items[i]));
    for (int i = 0; i < recap->events.count; i++)
        json_array_append_new(events, entry_json(arena, &recap->events.items[i]));
    for (int i = 0; i < recap->luck_uses.count; i++) {
        const LuckTally *tally = &recap->luck_uses.items[i];
        json_array_append_new(uses, json_pack("{ss si si}", "use", tally->use, "times",
                                              tally->times, "points", tally->points));
    }
    return json_pack("{si ss? ss? sb so so so so so so ss}", "number", recap->session, "title",
                     recap->title, "summary", recap->summary, "open", recap->open, "notes",
                     lines_json(notes), "characters", characters, "events", events, "fights",
                     fights, "luck_uses", uses, "timers", timers_json(arena, recap->timers),
                     "stopped", recap->stopped);
}
