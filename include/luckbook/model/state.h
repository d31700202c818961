/* A campaign at one moment: a set of entities, each a struct that a Shape describes. */
#ifndef LUCKBOOK_MODEL_STATE_H
#define LUCKBOOK_MODEL_STATE_H

#include "luckbook/model/character.h"
#include "luckbook/model/dungeon.h"
#include "luckbook/model/figure.h"
#include "luckbook/model/kind.h"

/* Something that the DM has asked to be told at a game time (D6). */
typedef struct {
    Minute due;
    const char *text;
} Reminder;

typedef struct {
    const char *name;
    Minute minute;
    int session; /* the open one, or 0 */
    int sessions_started;
    const char *session_title;
    Numbers in_play; /* ids, so that a past state needn't search all who ever were */
    struct {
        int round;     /* 0 if there is no fight */
        EntityId turn; /* 0 until the round's first turn has ended */
        int joins;
        bool by_sides;
        int side_roll[2];     /* the party's and the foes', if this round goes by sides */
        int xp;               /* for the defeated who were retired before its end (N7) */
        const char *treasure; /* of the encounters in it; may be NULL */
    } fight;
    Exploration exploration;
    LIST(Reminder) reminders; /* in the order in which they were set */
} Campaign;

extern const Shape CAMPAIGN_SHAPE;

/* A player's deed or use of Luck that waits for the DM (K3). */
typedef struct {
    int id;
    EntityId character;
    const char *use, *description; /* the second may be NULL */
    const char *deed;              /* "attack Orc"; NULL for Luck alone */
    const char *details; /* its options and typed dice: "damage 1d8, rolled 15,5"; may be NULL */
    int cost;
    int burn;          /* the Life that he has agreed to burn for it */
    const char *words; /* the command that allowing it runs */
    bool secret;
    Minute minute; /* it lapses with this minute, or this round of a fight */
    int round;
} Request;

typedef struct {
    int made;
    LIST(Request) waiting; /* oldest first */
} Requests;

extern const Shape REQUESTS_SHAPE, STASH_SHAPE;

typedef struct {
    EntityId id;
    const Shape *shape;
    void *now;
    const void *recorded; /* as the ledger last had it; NULL if it is new to the ledger */
    Gear gathered;        /* a character's gear, as it last was when it matched his items */
} Entity;

/* The retired are left out until something asks for one. */
typedef struct {
    Arena *arena;
    Campaign campaign;
    Tables tables;
    Requests requests;
    Skirmish skirmish;
    /* The party's (I7). It owns coins and gear as a character does, so that one rule serves both,
     * and has nothing else of one but an id and a name. */
    Character stash;
    Characters characters; /* those in play, in the order in which they were added */
    VEC(Entity) entities;  /* all that is loaded, by rising id */
    EntityId next_id;
    int64_t as_of; /* the entry after which it stood so; 0 is the present */
    bool veiled;   /* it holds only what a seat may see */
    bool outdated; /* its tables were given settings or rows that the file lacks */
} State;

/* A blank campaign with the default tables, all of it in `arena`. */
State *state_new(Arena *arena);
/* One that can be changed without touching the original, whose texts and lists it shares. */
State *state_copy(const State *state);
/* The pointer holds until another entity is added. */
Entity *state_entity(const State *state, EntityId id);
Entity *state_add_entity(State *state, EntityId id, const Shape *shape);
/* A blank record under a new id. To drop an entity, make it blank again. */
void *state_make(State *state, const Shape *shape);
/* The loaded record of a library that has that key, or NULL. */
void *state_look_up(const State *state, const Shape *shape, const char *key);
/* Every entry looks over all that is loaded, so a long import must not let its rows pile up. */
void state_unload_libraries(State *state);
/* NULL unless he is loaded. */
Character *state_character(const State *state, EntityId id);
static inline bool fight_is_on(const State *state)
{
    return state->campaign.fight.round > 0;
}

static inline bool is_current(const State *state, Stamp stamp)
{
    return stamp.at == state->campaign.minute;
}

/* NULL if he is not in play. */
Character *character_in_play(const State *state, EntityId id);
/* NULL unless it waits. */
const Request *request_numbered(const State *state, int id);
bool characters_include(Characters characters, const Character *character);
/* Brings `characters` up to date after somebody's presence has changed. */
void state_list_characters(State *state);
/* Takes the entity as it is now to be what the ledger has. */
void state_mark_recorded(State *state, Entity *entity);
/* Its record, which may then be written to without changing what the ledger has. */
void *state_to_change(State *state, Entity *entity);
/* The character or the stash that the entity is, or NULL. */
Character *entity_holder(const Entity *entity);
/* Makes his `gear` the list of the items that he owns. */
void state_gather_gear(State *state, Character *owner);

/* Adds the items of `owner` to the state. */
typedef struct {
    void (*load)(void *source, State *state, EntityId owner);
    void *source;
} ItemLoader;

/* Leaves his gear to be loaded and gathered when it is first asked for. */
void state_defer_gear(State *state, Character *owner, ItemLoader loader);
/* Reads all that was left so, which must be done while the loader's source still holds. */
void state_read_gear(const State *state);
/* Makes the items that he owns what a rule has made of his `gear`. */
void state_scatter_gear(State *state, Character *owner);

#endif
