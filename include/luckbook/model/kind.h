/* The kinds of entity. The store, undo, --at, verify, export and the veil know a kind by its row
 * alone. */
#ifndef LUCKBOOK_MODEL_KIND_H
#define LUCKBOOK_MODEL_KIND_H

#include "luckbook/model/moment.h"
#include "luckbook/model/shape.h"

/* The entities that every campaign has exactly one of have fixed ids below FIRST_FREE_ENTITY. */
enum {
    ENTITY_CAMPAIGN = 1,
    ENTITY_TABLES = 2,
    ENTITY_SKIRMISH = 3,
    ENTITY_REQUESTS = 4,
    ENTITY_STASH = 5,
    FIRST_FREE_ENTITY = 10
};

typedef enum {
    LOADED_ON_DEMAND,  /* a library's, by its field "key" or all at once */
    LOADED_WITH_OWNER, /* along with the entity that its field "owner" names */
    LOADED_IN_PLAY,    /* while the campaign lists it, and otherwise on demand */
    LOADED_ALWAYS,     /* the only one of its kind, and a member of State */
} Loading;

typedef enum { KEPT_FROM_SEATS, SHOWN_TO_SEATS } Showing;

/* A row that gives only the shape is a library which the DM alone sees. */
typedef struct {
    const Shape *shape;
    Loading loading;
    Showing showing;
    EntityId id;   /* if it is always loaded */
    size_t member; /* likewise: its offset in State */
} Kind;

typedef LIST(Kind) Kinds;

extern const Kinds ENTITY_KINDS;

const Kind *kind_of(const Shape *shape);
/* The kind that the file calls `name`, if an entity of it may have that id; else NULL. */
const Kind *kind_named(const char *name, int64_t id);
/* As shape_is_sound. An entity that was dropped, or whose making was undone, is sound too. */
bool entity_is_sound(const Shape *shape, const void *record, const Field **wrong);

#endif
