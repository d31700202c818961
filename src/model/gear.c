/* Rules and views work on a character's gear as a plain list. This keeps that list and the
 * entities behind it the same. */
#include "luckbook/model/catalogue.h"

typedef struct UnreadGear {
    State *state;
    EntityId owner;
    ItemLoader loader; /* blank once it has been called */
    Items items;
} UnreadGear;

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

static Items gathered_for(const State *state, const Character *owner)
{
    int count = owner->format_1_gear.count;
    for (int i = 0; i < state->entities.count; i++)
        count += is_owned_by(&state->entities.items[i], owner->id);
    if (count == 0)
        return (Items){0};
    Item *gear = arena_alloc(state->arena, (size_t)count * sizeof *gear);
    int gathered = 0;
    for (; gathered < owner->format_1_gear.count; gathered++)
        gear[gathered] = recognized(state->arena, owner->format_1_gear.items[gathered]);
    for (int i = 0; gathered < count; i++) {
        const Entity *entity = &state->entities.items[i];
        if (is_owned_by(entity, owner->id)) {
            gear[gathered] = *(const Item *)entity->now;
            gear[gathered++].id = entity->id;
        }
    }
    return (Items){gear, count};
}

void state_gather_gear(State *state, Character *owner)
{
    set_gear(owner, gathered_for(state, owner));
    state_entity(state, owner->id)->gathered = owner->gear;
}

void state_defer_gear(State *state, Character *owner, ItemLoader loader)
{
    UnreadGear unread = {state, owner->id, .loader = loader};
    owner->gear = (Gear){.unread = arena_copy(state->arena, &unread, sizeof unread)};
    state_entity(state, owner->id)->gathered = owner->gear;
}

static Items items_in(Gear gear)
{
    UnreadGear *unread = gear.unread;
    if (unread && unread->loader.load) {
        unread->loader.load(unread->loader.source, unread->state, unread->owner);
        unread->loader = (ItemLoader){0};
        const Entity *owner = state_entity(unread->state, unread->owner);
        unread->items = gathered_for(unread->state, entity_holder(owner));
    }
    return unread ? unread->items : gear.listed;
}

/* Reading adds entities, which can bring one of them up twice, but passes none over. */
void state_read_gear(const State *state)
{
    for (int i = 0; i < state->entities.count; i++)
        items_in(state->entities.items[i].gathered);
}

Items gear_of(const Character *holder)
{
    return items_in(holder->gear);
}

void set_gear(Character *holder, Items gear)
{
    holder->gear = (Gear){.listed = gear};
}

Items *gear_to_change(Character *holder)
{
    set_gear(holder, gear_of(holder));
    return &holder->gear.listed;
}

bool is_same_gear(Gear a, Gear b)
{
    return a.unread == b.unread && a.listed.items == b.listed.items;
}

void state_scatter_gear(State *state, Character *owner)
{
    Gear before = state_entity(state, owner->id)->gathered;
    if (is_same_gear(owner->gear, before))
        return;
    items_in(before); /* so that what he has lost is there to be blanked */
    Items gear = gear_of(owner);
    for (int i = 0; i < state->entities.count; i++) {
        Entity *entity = &state->entities.items[i];
        if (is_owned_by(entity, owner->id))
            *(Item *)state_to_change(state, entity) = (Item){0};
    }
    for (int i = 0; i < gear.count; i++) {
        const Item *listed = &gear.items[i];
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
