/* The part of a glance that every seat shares: the party, the fight, the light and the timers. */
#include "glance.h"
#include "luckbook/view/exploration.h"
#include "luckbook/view/fight.h"
#include "luckbook/view/skirmish.h"

static json_t *figure_if(bool known, int figure)
{
    return known ? json_integer(figure) : json_null();
}

json_t *who_json(Arena *arena, const PartyRow *row)
{
    bool seen = !row->condition;
    return json_pack(
        "{ss sb sb ss ss? so so so so ss so so so so}", "name", row->name, "npc", row->npc, "dead",
        row->dead, "classes", row->classes ? ink_strip(arena, row->classes) : "", "condition",
        seen ? NULL : ink_strip(arena, row->condition), "hp", figure_if(seen, row->hp), "hp_max",
        figure_if(seen, row->hp_max), "hp_temp", figure_if(seen, row->hp_temp), "hp_drained",
        figure_if(seen, row->hp_drained), "hp_tone", tone_word(row->hp_ink), "life",
        figure_if(seen && row->has_life, row->life), "life_max",
        figure_if(seen && row->has_life, row->life_earned), "luck",
        figure_if(seen && row->has_luck, row->luck), "tags", inked_json(arena, row->tags));
}

static json_t *party_rows_json(const PartyView *party, Arena *arena)
{
    json_t *rows = json_array();
    for (int i = 0; i < party->rows.count; i++)
        if (!party->rows.items[i].npc)
            json_array_append_new(rows, who_json(arena, &party->rows.items[i]));
    return rows;
}

static json_t *order_json(const Actor *actor, Arena *arena)
{
    static const char *const TURNS[] = {[TURN_TO_COME] = "to_come",
                                        [TURN_NOW] = "now",
                                        [TURN_OVER] = "over",
                                        [TURN_PASSED_OVER] = "passed_over",
                                        [TURN_NONE] = "passed_over"};
    if (actor->party->round == 0)
        return json_null();
    FightView fight = view_fight(arena, actor->state);
    json_t *order = json_array();
    for (int i = 0; i < fight.active_count; i++) {
        const FightRow *row = &fight.rows.items[i];
        json_t *who = who_json(arena, &row->who);
        json_object_update_new(who, json_pack("{ss ss}", "turn", TURNS[row->turn], "initiative",
                                              ink_strip(arena, row->initiative)));
        json_array_append_new(order, who);
    }
    return json_pack("{si so so sb so}", "round", fight.round, "headline",
                     inked_json(arena, fight.headline), "standing",
                     inked_json(arena, fight.standing), "my_turn",
                     actor->selected && fight.turn == actor->selected->id, "order", order);
}

static json_t *figures_json(const State *state, Arena *arena)
{
    if (state->skirmish.round == 0)
        return json_null();
    SkirmishView view = view_skirmish(arena, state);
    json_t *figures = json_array();
    for (int i = 0; i < view.rows.count; i++) {
        const FigureRow *row = &view.rows.items[i];
        json_array_append_new(
            figures,
            json_pack("{ss ss sb ss ss ss}", "name", row->figure->name, "side",
                      ink_strip(arena, view.sides.items[row->side].name), "stands", row->stands,
                      "kills", ink_strip(arena, row->kills), "where", ink_strip(arena, row->where),
                      "counters", ink_strip(arena, row->counters)));
    }
    return json_pack("{so so so}", "title", inked_json(arena, view.title), "holding",
                     inked_json(arena, view.holding), "figures", figures);
}

static json_t *light_json(const State *state, Arena *arena)
{
    ExplorationView view = view_exploration(arena, state);
    if (!view.exploring)
        return json_null();
    return json_pack("{sb so}", "dark", view.dark, "line",
                     inked_json(arena, exploration_line(arena, &view)));
}

static json_t *upcoming_json(Upcomings upcoming, Arena *arena)
{
    json_t *timers = json_array();
    for (int i = 0; i < upcoming.count; i++)
        json_array_append_new(timers,
                              json_pack("{ss so}", "when", ink_strip(arena, upcoming.items[i].when),
                                        "what", inked_json(arena, upcoming.items[i].what)));
    return timers;
}

json_t *table_json(const Actor *actor, Arena *arena)
{
    const PartyView *party = actor->party;
    return json_pack("{ss ss si so so so so so}", "campaign", ink_strip(arena, party->campaign),
                     "clock", ink_strip(arena, party->clock), "session", party->session, "party",
                     party_rows_json(party, arena), "fight", order_json(actor, arena), "skirmish",
                     figures_json(actor->state, arena), "light", light_json(actor->state, arena),
                     "timers", upcoming_json(party->upcoming, arena));
}
