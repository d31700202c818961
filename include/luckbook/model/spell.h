/* Spells: the built-in ones of data/spells.tsv, and a campaign's own, which are a library. */
#ifndef LUCKBOOK_MODEL_SPELL_H
#define LUCKBOOK_MODEL_SPELL_H

#include "luckbook/model/spell_list.h"
#include "luckbook/model/state.h"

/* What a successful save does. */
typedef enum {
    SPELL_SAVE_NONE,
    SPELL_SAVE_HALF,
    SPELL_SAVE_NEGATES,
    SPELL_SAVE_SPECIAL /* the table's to judge */
} SpellSave;

/* What a spell does that its figures can't say (M6, M7). */
typedef enum {
    SPELL_PLAIN,
    SPELL_BLESS,
    SPELL_CURSE,
    SPELL_PRAYER,
    SPELL_PROTECTION,
    SPELL_ARMOR,
    SPELL_SHIELD,
    SPELL_HASTE,
    SPELL_HELPLESS, /* sleep, and the holds */
    SPELL_MAGIC_MISSILE,
    SPELL_VAMPIRIC_TOUCH,
    SPELL_ENERVATION,
    SPELL_ENERGY_DRAIN,
    SPELL_DEATH,
    SPELL_HEAL,
    SPELL_RESTORATION,
    SPELL_RAISE_DEAD,
    SPELL_RESURRECTION
} SpellWorking;

extern const char *const SPELL_SAVE_WORDS[], *const SPELL_WORKING_WORDS[];

/* Figures are kept as they are printed. Any text but the name may be NULL. */
typedef struct {
    const char *name; /* in lower case */
    const char *key;  /* of a campaign's own; NULL in a built-in one */
    SpellList list;
    int level;
    const char *school, *sphere;
    const char *casting_time, *duration;
    SpellSave save;
    const char *damage, *healing;
    const char *reverses; /* the spell whose reversed form it is */
    SpellWorking working;
    const char *aliases; /* other names, separated by semicolons */
    const char *notes;
} Spell;

extern const Shape SPELL_SHAPE;

typedef VEC(const Spell *) Spells;

/* Finding one. A campaign's own are seen only once they are loaded: see book_spell. */

/* What two spellings of one name have in common: its letters and digits, folded. */
const char *spell_letters(Arena *arena, const char *name);
const char *spell_key(Arena *arena, SpellList list, const char *name);
/* The keys of the campaign's own spells that `text` could name outright. */
Words spell_keys_for(Arena *arena, const char *text);
/* NULL if there is none. Of two with one name, it gives that of the `preferred` list. */
const Spell *spell_find(const State *state, const char *text, SpellList preferred);
/* The same, or an error with "did you mean". */
const Spell *spell_require(const State *state, const char *text, SpellList preferred, Error *error);
/* The built-in one that has just this list and name, or NULL. */
const Spell *built_in_spell(Arena *arena, SpellList list, const char *name);
bool is_copy_of(const SpellCopy *copy, const Spell *spell);
/* All of them, by list, level and name. */
Spells spells_of(const State *state);
/* In alphabetical order, and each once. */
Words spell_names(const State *state);
/* " Did you mean fireball?", or "". */
const char *spell_suggestion(const State *state, const char *text, SpellList preferred);

/* Working out its figures. */

typedef enum {
    LASTS_NO_TIME,
    LASTS_A_WHILE,
    LASTS_FOR_GOOD,
    LASTS_AS_THE_TABLE_SAYS /* "special" */
} Lasting;

typedef struct {
    const char *damage;  /* dice that dice_roll takes, or NULL: "7d6" */
    int missiles;        /* how many equal parts the damage is made of, or 0 */
    const char *missile; /* the dice of one of them */
    int rounds;          /* if the damage is dealt each round, for how many; or 0 */
    const char *healing; /* dice, or NULL */
    bool heals_all;
    bool temporary; /* the healing is temporary hit points */
    Lasting lasting;
    const char *duration; /* with LASTS_A_WHILE, as duration_parse takes it: "1d4+7 rounds" */
    int initiative;       /* what its casting time adds (I10), or 0 */
    bool slow;            /* it takes a round or more to cast */
} SpellFigures;

/* At that caster level. What can't be read, and so never passed spell_check, is left blank. */
SpellFigures spell_figures(Arena *arena, const Spell *spell, int level);
/* The damage of that many of its missiles. */
const char *missile_dice(Arena *arena, const SpellFigures *figures, int count);
/* Whether each of its figures can be worked out; if not, the error names it. */
bool spell_check(Arena *arena, const Spell *spell, Error *error);

#endif
