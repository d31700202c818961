/* One line of the ledger. */
#ifndef LUCKBOOK_MODEL_ENTRY_H
#define LUCKBOOK_MODEL_ENTRY_H

#include "luckbook/dice/dice.h"
#include "luckbook/model/state.h"

typedef int64_t EntryId;
typedef int64_t CommandId;

typedef enum {
    ENTRY_INIT,
    ENTRY_ADD,
    ENTRY_SET,
    ENTRY_RETIRE,
    ENTRY_RECALL,
    ENTRY_SESSION_START,
    ENTRY_SESSION_END,
    ENTRY_NOTE,
    ENTRY_DAMAGE,
    ENTRY_HEAL,
    ENTRY_STABILIZE,
    ENTRY_BLEED,
    ENTRY_DEATH,
    ENTRY_DRAIN,
    ENTRY_LEVEL_RETURN,
    ENTRY_FADE,
    ENTRY_AGE,
    ENTRY_BIRTHDAY,
    ENTRY_CAST,
    ENTRY_RESTORE,
    ENTRY_RAISE,
    ENTRY_LEVEL,
    ENTRY_LUCK_SPEND,
    ENTRY_LUCK_AWARD,
    ENTRY_LUCK_CONVERT,
    ENTRY_EFFECT_END,
    ENTRY_TIME,
    ENTRY_REST,
    ENTRY_UNDO,
    ENTRY_REDO,
    ENTRY_ABILITY,
    ENTRY_MANA,
    ENTRY_XP,
    ENTRY_GOLD,
    ENTRY_ITEM,
    ENTRY_FEAT,
    ENTRY_LUCK_BUY,
    ENTRY_LUCK_REGAIN,
    ENTRY_RULES,
    ENTRY_HIDE,
    ENTRY_REVEAL,
    ENTRY_FIGHT_START,
    ENTRY_FIGHT_END,
    ENTRY_FIGHT_JOIN,
    ENTRY_FIGHT_LEAVE,
    ENTRY_INITIATIVE,
    ENTRY_TURN,
    ENTRY_ROUND,
    ENTRY_ATTACK,
    ENTRY_SAVE,
    ENTRY_CHECK,
    ENTRY_REROLL,
    ENTRY_NEGATE,
    ENTRY_EFFECT,
    ENTRY_SHIELD,
    ENTRY_FIELD,
    ENTRY_ADEPT,
    ENTRY_CHARM,
    ENTRY_SKIRMISH,
    ENTRY_REQUEST,
    ENTRY_ALLOW,
    ENTRY_DENY,
    ENTRY_WITHDRAW,
    ENTRY_LAPSE,
    ENTRY_REMIND,
    ENTRY_REMINDER,
    ENTRY_LIGHT,
    ENTRY_LIGHT_FAILS,
    ENTRY_REST_DUE,
    ENTRY_WANDER,
    ENTRY_WANDERERS,
    ENTRY_TABLE,
    ENTRY_TABLE_ROLL,
    ENTRY_RATIONS,
    ENTRY_SURPRISE,
    ENTRY_REACTION,
    ENTRY_UPGRADE,
    ENTRY_EQUIP,
    ENTRY_GIVE,
    ENTRY_SKILL,
    ENTRY_TURN_UNDEAD,
    ENTRY_BESTIARY,
    ENTRY_SPELLS,
    ENTRY_MORALE,
    ENTRY_ROLL,
    ENTRY_UNEXPLAINED, /* never stored: what a seat sees of a secret */
    ENTRY_KIND_COUNT,
} EntryKind;

extern const char *const ENTRY_KIND_WORDS[];

typedef enum { VERDICT_NONE, VERDICT_FAILURE, VERDICT_SUCCESS } Verdict;

static inline Verdict verdict_of(bool success)
{
    return success ? VERDICT_SUCCESS : VERDICT_FAILURE;
}

/* An entity before and after an entry. The store keeps the fields that differ. */
typedef struct {
    EntityId entity;
    const Shape *shape;
    const void *before; /* NULL if the entry made it */
    const void *after;
} Revision;

typedef struct {
    EntryId id;
    EntryKind kind;
    Minute minute;
    int session;           /* 0 between sessions */
    EntityId subject;      /* the character, or 0 */
    const char *character; /* his name at the time */
    EntityId object;       /* another character whom it names or who did it, or 0 */
    bool about_npc;
    bool concealed;  /* somebody in it was hidden at the time, or it tells of a secret */
    int round;       /* of the fight, or 0 */
    Verdict verdict; /* of a roll that can fail; a command's first entry has that of its first */
    const char *rule;
    const char *text;        /* "Brom takes 6 damage" */
    const char *public_text; /* what players may read instead, where `text` holds a secret */
    const char *delta;       /* "hp 40 → 34", or NULL */
    const char *topic;       /* the use of Luck, spell or session title that it is about */

    /* What it shares with the other entries of its command. */
    CommandId command;
    int64_t at;       /* real time, in seconds since 1970 */
    const char *seat; /* NULL for the DM */
    const char *words;
    const char *note, *by;
    bool secret, undone;
    bool first;  /* of its command */
    Rolls rolls; /* only on the first */

    VEC(Revision) revisions; /* only until it is stored */
} Entry;

typedef VEC(Entry) Entries;

/* Which entries to read. A zeroed filter matches all of them. */
typedef struct {
    EntryId after, before; /* both exclusive; 0 is no bound */
    EntityId subject;
    int session;
    const EntryKind *kind;
    const char *search; /* in its text, note or doer, whatever the letter case */
    bool standing;      /* leaves out what was undone, and the undoing */
    Numbers among;      /* several subjects, of whom any will do */
} EntryFilter;

/* One field that an entry changed, as the file holds it. */
typedef struct {
    EntityId entity;
    const Shape *shape;
    const char *owner; /* a character's name, or "campaign" and the like */
    const char *thing; /* its own name, if the entity is something that `owner` owns */
    const char *field;
    const char *before, *after; /* NULL is zero, no or none */
} FieldChange;

typedef VEC(FieldChange) FieldChanges;

typedef enum { OLDEST, NEWEST } LedgerEnd;

typedef struct {
    int64_t commands, entries, changes;
} LedgerCounts;

#endif
