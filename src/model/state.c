#include "luckbook/model/state.h"

#include <string.h>

#include "fields.h"

#define RECORD Reminder
static const Field REMINDER_FIELDS[] = {{MINUTE("due", due)}, {NAME("text", text)}};
static const Shape REMINDER_SHAPE = SHAPE("reminder", REMINDER_FIELDS);
#undef RECORD

#define RECORD Campaign
static const Field CAMPAIGN_FIELDS[] = {
    {NAME("name", name)},
    {MINUTE("minute", minute)},
    {COUNT("session", session)},
    {COUNT("sessions", sessions_started)},
    {TEXT("session.title", session_title)},
    {NUMBERS("in_play", in_play, FIRST_FREE_ENTITY, LIMIT_TOTAL)},
    {COUNT("fight.round", fight.round)},
    {COUNT("fight.turn", fight.turn)},
    {COUNT("fight.joins", fight.joins)},
    {BOOL("fight.by_sides", fight.by_sides)},
    {COUNT("fight.party_roll", fight.side_roll[0])},
    {COUNT("fight.foes_roll", fight.side_roll[1])},
    {COUNT("fight.xp", fight.xp)},
    {TEXT("fight.treasure", fight.treasure)},
    {COUNT("dungeon.turns", exploration.turns)},
    {LIST_FIELD("lights", exploration.lights, LIGHT_SHAPE)},
    {TEXT("wandering.table", exploration.wandering.table)},
    {COUNT("wandering.chance", exploration.wandering.chance)},
    {COUNT("wandering.die", exploration.wandering.die)},
    {COUNT("wandering.every", exploration.wandering.every)},
    {COUNT("wandering.next_in", exploration.wandering.next_in)},
    {TEXT("wandering.found", exploration.wandering.found)},
    {MINUTE("next_meal", exploration.meal)},
    {LIST_FIELD("reminders", reminders, REMINDER_SHAPE)},
};
const Shape CAMPAIGN_SHAPE = SHAPE("campaign", CAMPAIGN_FIELDS);

#undef RECORD

#define RECORD Request
static const Field REQUEST_FIELDS[] = {
    {COUNT("id", id)},          {COUNT("character", character)},
    {NAME("use", use)},         {TEXT("description", description)},
    {COUNT("cost", cost)},      {COUNT("burn", burn)},
    {NAME("words", words)},     {BOOL("secret", secret)},
    {MINUTE("minute", minute)}, {COUNT("round", round)},
    {TEXT("deed", deed)},       {TEXT("details", details)},
};
static const Shape REQUEST_SHAPE = SHAPE("request", REQUEST_FIELDS);
#undef RECORD

#define RECORD Requests
static const Field REQUESTS_FIELDS[] = {
    {COUNT("made", made)},
    {LIST_FIELD("waiting", waiting, REQUEST_SHAPE)},
};
const Shape REQUESTS_SHAPE = SHAPE("requests", REQUESTS_FIELDS);

#undef RECORD

#define RECORD Character
static const Field STASH_FIELDS[] = {
    {COUNT("pp", coins[COIN_PP])}, {COUNT("gold", coins[COIN_GP])}, {COUNT("ep", coins[COIN_EP])},
    {COUNT("sp", coins[COIN_SP])}, {COUNT("cp", coins[COIN_CP])},
};
const Shape STASH_SHAPE = SHAPE("stash", STASH_FIELDS);

State *state_new(Arena *arena)
{
    State *state = arena_alloc(arena, sizeof *state);
    state->arena = arena;
    state->tables = DEFAULT_TABLES;
    state->stash = (Character){.id = ENTITY_STASH, .name = "The stash", .key = "stash"};
    state->next_id = FIRST_FREE_ENTITY;
    for (const Kind *kind = ENTITY_KINDS.items; kind < ENTITY_KINDS.items + ENTITY_KINDS.count;
         kind++)
        if (kind->loading == LOADED_ALWAYS)
            VEC_PUSH(arena, &state->entities,
                     (Entity){kind->id, kind->shape, .now = (char *)state + kind->member});
    return state;
}

State *state_copy(const State *state)
{
    state_read_gear(state);
    State *copy = state_new(state->arena);
    copy->next_id = state->next_id;
    for (int i = 0; i < state->entities.count; i++) {
        const Entity *original = &state->entities.items[i];
        Entity *entity = original->id < FIRST_FREE_ENTITY
                             ? state_entity(copy, original->id)
                             : state_add_entity(copy, original->id, original->shape);
        memcpy(entity->now, original->now, original->shape->size);
        entity->recorded = original->recorded;
        entity->gathered = original->gathered;
    }
    state_list_characters(copy);
    return copy;
}

/* Where the entity is, or would go. */
static int position_of(const State *state, EntityId id)
{
    int low = 0;
    int high = state->entities.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (state->entities.items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Entity *state_entity(const State *state, EntityId id)
{
    int at = position_of(state, id);
    return at < state->entities.count && state->entities.items[at].id == id
               ? &state->entities.items[at]
               : NULL;
}

Entity *state_add_entity(State *state, EntityId id, const Shape *shape)
{
    Entity entity = {id, shape, .now = arena_alloc(state->arena, shape->size)};
    if (shape == &CHARACTER_SHAPE)
        ((Character *)entity.now)->id = id;

    int at = position_of(state, id);
    VEC_PUSH(state->arena, &state->entities, entity);
    Entity *place = &state->entities.items[at];
    memmove(place + 1, place, (size_t)(state->entities.count - 1 - at) * sizeof entity);
    *place = entity;
    return place;
}

void *state_make(State *state, const Shape *shape)
{
    return state_add_entity(state, state->next_id++, shape)->now;
}

void state_unload_libraries(State *state)
{
    int kept = 0;
    for (int i = 0; i < state->entities.count; i++)
        if (kind_of(state->entities.items[i].shape)->loading != LOADED_ON_DEMAND)
            state->entities.items[kept++] = state->entities.items[i];
    state->entities.count = kept;
}

void *state_look_up(const State *state, const Shape *shape, const char *key)
{
    const Field *field = shape_field(shape, "key");
    for (int i = 0; i < state->entities.count; i++) {
        const Entity *entity = &state->entities.items[i];
        if (entity->shape == shape && text_equal(field_text(field, entity->now), key))
            return entity->now;
    }
    return NULL;
}

Character *state_character(const State *state, EntityId id)
{
    const Entity *entity = state_entity(state, id);
    return entity && entity->shape == &CHARACTER_SHAPE ? entity->now : NULL;
}

void state_list_characters(State *state)
{
    state->characters.count = 0;
    for (int i = 0; i < state->entities.count; i++) {
        const Entity *entity = &state->entities.items[i];
        Character *character = entity->shape == &CHARACTER_SHAPE ? entity->now : NULL;
        if (character && character->presence == PRESENCE_PRESENT)
            VEC_PUSH(state->arena, &state->characters, character);
    }
    int *ids = arena_alloc(state->arena, (size_t)state->characters.count * sizeof *ids);
    for (int i = 0; i < state->characters.count; i++)
        ids[i] = state->characters.items[i]->id;
    state->campaign.in_play = (Numbers){ids, state->characters.count};
}

/* Items are many, and no rule writes to one, so they are copied only to change. */
void state_mark_recorded(State *state, Entity *entity)
{
    entity->recorded = entity->shape == &ITEM_SHAPE
                           ? entity->now
                           : arena_copy(state->arena, entity->now, entity->shape->size);
}

void *state_to_change(State *state, Entity *entity)
{
    if (entity->now == entity->recorded)
        entity->now = arena_copy(state->arena, entity->now, entity->shape->size);
    return entity->now;
}

const Request *request_numbered(const State *state, int id)
{
    for (int i = 0; i < state->requests.waiting.count; i++)
        if (state->requests.waiting.items[i].id == id)
            return &state->requests.waiting.items[i];
    return NULL;
}

Character *character_in_play(const State *state, EntityId id)
{
    Character *character = id >= FIRST_FREE_ENTITY ? state_character(state, id) : NULL;
    return character && character->presence == PRESENCE_PRESENT ? character : NULL;
}

bool characters_include(Characters characters, const Character *character)
{
    for (int i = 0; i < characters.count; i++)
        if (characters.items[i] == character)
            return true;
    return false;
}
