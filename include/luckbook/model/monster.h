/* The bestiary: the built-in monsters of data/monsters.tsv, and a campaign's own, which are a
 * library (N1). */
#ifndef LUCKBOOK_MODEL_MONSTER_H
#define LUCKBOOK_MODEL_MONSTER_H

#include "luckbook/model/state.h"
#include "luckbook/model/traits.h"

typedef struct {
    const char *text;
} Unread;

/* Any text but the name may be NULL. */
typedef struct {
    const char *name; /* of one of them: "Bone hound" */
    const char *key;  /* see monster_key; NULL in a built-in one */
    int count;        /* how many its block told of, or 0 */
    Numbers hp;       /* theirs, if it gave them */
    bool has_ac, has_thac0;
    int ac, thac0;        /* descending */
    const char *hit_dice; /* as printed_hit_dice takes them: "4+3", "1-1", "1/2" */
    const char *attacks;  /* the dice of each, with commas between */
    Size size;
    bool undead;
    int luck; /* K10 */
    Traits traits;
    const char *notes;
    LIST(Unread) unread; /* what its block had besides (N2) */
} Monster;

extern const Shape MONSTER_SHAPE;

typedef VEC(const Monster *) Monsters;

Words monster_unread(Arena *arena, const Monster *monster);
void monster_set_unread(Arena *arena, Monster *monster, Words unread);

/* Finding one. A campaign's own are seen only once they are loaded: see book/bestiary.h. */

/* A name as it is spoken: "Bear, Black" is "Black Bear". */
const char *monster_spoken_name(Arena *arena, const char *name);
/* What two spellings of one name have in common. */
const char *monster_key(Arena *arena, const char *name);
/* The keys that `text` could name, likeliest first: its own, then those of its singulars. */
Words monster_keys_for(Arena *arena, const char *text);
/* NULL if there is none. A campaign's own comes before a built-in one of its name. */
const Monster *monster_find(const State *state, const char *text);
/* The built-in one that has this key, or NULL. */
const Monster *built_in_monster(const char *key);
/* All of them, by name. */
Monsters monsters_of(const State *state);
/* As they are spoken. */
Words monster_names(const State *state);

#endif
