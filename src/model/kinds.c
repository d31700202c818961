#include "luckbook/base/limits.h"
#include "luckbook/model/encounter.h"
#include "luckbook/model/spell.h"

#define ONLY(entity, name) .loading = LOADED_ALWAYS, .id = (entity), .member = offsetof(State, name)

static const Kind ROWS[] = {
    {.shape = &CAMPAIGN_SHAPE, ONLY(ENTITY_CAMPAIGN, campaign), .showing = SHOWN_TO_SEATS},
    {.shape = &TABLES_SHAPE, ONLY(ENTITY_TABLES, tables), .showing = SHOWN_TO_SEATS},
    {.shape = &SKIRMISH_SHAPE, ONLY(ENTITY_SKIRMISH, skirmish), .showing = SHOWN_TO_SEATS},
    {.shape = &REQUESTS_SHAPE, ONLY(ENTITY_REQUESTS, requests), .showing = SHOWN_TO_SEATS},
    {.shape = &STASH_SHAPE, ONLY(ENTITY_STASH, stash), .showing = SHOWN_TO_SEATS},
    {.shape = &CHARACTER_SHAPE, .loading = LOADED_IN_PLAY, .showing = SHOWN_TO_SEATS},
    /* Seats see an item only in its owner's gear, once that has been veiled. */
    {.shape = &ITEM_SHAPE, .loading = LOADED_WITH_OWNER},
    {.shape = &RANDOM_TABLE_SHAPE},
    {.shape = &ITEM_KIND_SHAPE},
    {.shape = &MONSTER_SHAPE},
    {.shape = &ENCOUNTER_SHAPE},
    {.shape = &SPELL_SHAPE, .showing = SHOWN_TO_SEATS},
};

const Kinds ENTITY_KINDS = LIST_OF(ROWS);

const Kind *kind_of(const Shape *shape)
{
    const Kind *kind = ROWS;
    while (kind->shape != shape)
        kind++;
    return kind;
}

const Kind *kind_named(const char *name, int64_t id)
{
    for (const Kind *kind = ROWS; kind < ROWS + COUNT_OF(ROWS); kind++)
        if (text_equal(kind->shape->name, name) &&
            (kind->id ? id == kind->id : id >= FIRST_FREE_ENTITY && id <= LIMIT_TOTAL))
            return kind;
    return NULL;
}

bool entity_is_sound(const Shape *shape, const void *record, const Field **wrong)
{
    if (shape == &CHARACTER_SHAPE && ((const Character *)record)->presence == PRESENCE_ABSENT)
        return true;
    return shape_is_sound(shape, record, wrong) ||
           (kind_of(shape)->loading != LOADED_ALWAYS && record_is_blank(shape, record));
}
