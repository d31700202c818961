/* Things. Each that is owned is an entity, so a change to one writes nothing of the others. */
#ifndef LUCKBOOK_MODEL_ITEM_H
#define LUCKBOOK_MODEL_ITEM_H

#include "luckbook/model/base_game.h"
#include "luckbook/model/moment.h"

typedef enum {
    CATEGORY_GEAR,
    CATEGORY_WEAPON, /* for melee, or for throwing too if it has shots */
    CATEGORY_LAUNCHER,
    CATEGORY_AMMUNITION,
    CATEGORY_ARMOR,
    CATEGORY_SHIELD,
    CATEGORY_HELM,
    CATEGORY_CLOTHING, /* no part of the load (I6) */
} Category;

extern const char *const CATEGORY_WORDS[];

enum { WEIGHT_PER_POUND = 100, LIMIT_ITEMS = 1000 /* for one holder */ };

/* An item takes these from its kind and keeps them, so no rule has to look anything up. */
typedef struct {
    const char *kind; /* its name in the catalogue, which a proficiency goes by; NULL if plain */
    int weight;       /* of one */
    int cost, bundle; /* copper pieces for that many; a bundle of 0 is one */
    Category category;
    bool stays; /* on the sheet when it is used up (I9) */
    int plus;
    int ac, missile_ac, saves; /* what wearing it adds; of armor, over having none */
    bool protects;             /* its plus stands for ac and saves, if it has neither */
    const char *hampers;       /* armor's row of skills (P3); NULL if it changes none */
    const char *shield;        /* its kind for shield rolls (W1) */
    const char *damage, *damage_large;
    Size size;
    const char *type; /* B, P or S */
    int speed;
    int shots;              /* in two rounds, if it shoots or can be thrown */
    bool thrown;            /* and never wielded in melee */
    const char *range;      /* in yards */
    const char *ammunition; /* the kinds that it shoots, with commas between */
    const char *rate;       /* a specialist's row of attack rates, for shooting or throwing it */
    const char *family;     /* weapons of one family are related (P1) */
} Figures;

/* What wearing it adds to Armor Class, but for the plus of armor or a shield; and to saves. */
int worn_ac(const Figures *figures);
int worn_saves(const Figures *figures);

typedef struct {
    const char *name;
    int count;
    bool secret;
    EntityId owner;
    EntityId id; /* never stored; 0 until it has been recorded */
    Figures figures;
    bool equipped, stowed;
    bool charged;
    int charges;
    const char *spell;
    int caster_level;       /* at which its spell works; 0 for its user's own */
    const char *false_name; /* while it is unidentified (I8) */
    int stops;              /* a shield's wear (W2, W3), kept here while it is not borne */
    bool shattered;
} Item;

typedef LIST(Item) Items;

/* An entry of the catalogue (I1): built in, or a campaign's own, which is a library's entity. */
typedef struct {
    const char *name, *key; /* a built-in one has no key */
    const char *aliases;    /* with commas between */
    Figures figures;
} ItemKind;

typedef LIST(ItemKind) ItemKinds;

extern const ItemKinds BUILT_IN_ITEMS;

extern const Shape ITEM_SHAPE, FIGURES_SHAPE, ITEM_KIND_SHAPE;
/* As a member of a list on the sheet: a feat, or gear as format 1 kept it. */
extern const Shape LISTED_ITEM_SHAPE;

#endif
