/* Rules and views work on a character's `gear` as a plain list. This keeps that list and the
 * entities behind it the same. */
#include "luckbook/model/catalogue.h"

Character *entity_holder(const Entity *entity)
{
    return entity->shape == &CHARACTER_SHAPE || entity->shape == &STASH_SHAPE ? entity->now : NULL;
}

static bool is_owned_by(const Entity *entity, EntityId owner)
{
    return entity->shape == &ITEM_SHAPE && ((const Item *)entity->now)->owner == owner;
}

/* Format 1 kept only its name. The figures are stored with the first change to his gear. */
static Item recognized(Arena *arena, Item item)
{
    item.figures = figures_from(arena, built_in_kind(arena, item.name), item.name);
    return item;
}

void state_gather_gear(State *state, Character *owner)
{
    int count = owner->format_1_gear.count;
    for (int i = 0; i < state->entities.count; i++)
        count += is_owned_by(&state->entities.items[i], owner->id);
    Item *gear = count > 0 ? arena_alloc(state->arena, (size_t)count * sizeof *gear) : NULL;
    int gathered = 0;
    for (; gear && gathered < owner->format_1_gear.count; gathered++)
        gear[gathered] = recognized(state->arena, owner->format_1_gear.items[gathered]);
    for (int i = 0; gear && gathered < count; i++) {
        const Entity *entity = &state->entities.items[i];
        if (is_owned_by(entity, owner->id)) {
            gear[gathered] = *(const Item *)entity->now;
            gear[gathered++].id = entity->id;
        }
    }
    owner->gear = (Items){gear, count};
    state_entity(state, owner->id)->gathered = gear;
}

void state_scatter_gear(State *state, Character *owner)
{
    if (owner->gear.items == state_entity(state, owner->id)->gathered)
        return;
    for (int i = 0; i < state->entities.count; i++) {
        Entity *entity = &state->entities.items[i];
        if (is_owned_by(entity, owner->id))
            *(Item *)state_to_change(state, entity) = (Item){0};
    }
    for (int i = 0; i < owner->gear.count; i++) {
        const Item *listed = &owner->gear.items[i];
        /* A seat's state, on which a deed may be tried, has the list without the entities. */
        Entity *kept = listed->id ? state_entity(state, listed->id) : NULL;
        Item *item = kept ? state_to_change(state, kept) : state_make(state, &ITEM_SHAPE);
        *item = *listed;
        item->owner = owner->id;
        item->id = 0;
    }
    LIST_CLEAR(&owner->format_1_gear);
    state_gather_gear(state, owner);
}

static bool protects_by_plus(const Figures *figures)
{
    return figures->protects && figures->ac == 0 && figures->saves == 0;
}

int worn_ac(const Figures *figures)
{
    return protects_by_plus(figures) ? figures->plus : figures->ac;
}

int worn_saves(const Figures *figures)
{
    return protects_by_plus(figures) ? figures->plus : figures->saves;
}
