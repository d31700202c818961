/* Exploring: the count of turns, light, wandering monsters and random tables (part D). */
#ifndef LUCKBOOK_MODEL_DUNGEON_H
#define LUCKBOOK_MODEL_DUNGEON_H

#include "luckbook/model/character.h"

/* Something that has been lit and is not used up. One of `ends` and `left` is set, unless it shines
 * for ever. */
typedef struct {
    EntityId bearer;
    const char *source; /* "torch" */
    Minute ends;
    Minute left; /* while it is put out */
    bool secret;
} Light;

/* D3. All of it is the DM's secret. */
typedef struct {
    const char *table; /* NULL while there are no checks */
    int chance, die;   /* 1 in 6 */
    int every;         /* turns */
    int next_in;       /* turns; 1 is at the end of the next */
    const char *found; /* by the last turn's check, until it is met: "7 giant rats" */
} Wandering;

typedef struct {
    int turns; /* since the party last travelled or slept */
    LIST(Light) lights;
    Wandering wandering;
    Minute meal; /* when the present day away from town ends (D5) */
} Exploration;

typedef struct {
    int least, most;
    const char *text;
} TableRow;

/* An entry of a library (D4). Its rows rise, and cover all that its dice can show. */
typedef struct {
    const char *name, *key;
    const char *dice;
    LIST(TableRow) rows;
} RandomTable;

enum { LIMIT_TABLE_ROWS = 1000 };

extern const Shape LIGHT_SHAPE, RANDOM_TABLE_SHAPE;

/* Whether a spell or an effect of that name is a light (D2). */
bool gives_light(const char *name);

#endif
