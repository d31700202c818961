/* Looking back. Like all else from a book, it is only what the seat may see. */
#ifndef LUCKBOOK_BOOK_HISTORY_H
#define LUCKBOOK_BOOK_HISTORY_H

#include "luckbook/book/reading.h"

/* As it stood after that entry, under the house rules of the time. */
State *book_state_at(Book *book, Arena *arena, EntryId entry, Error *error);
/* Likewise, but good only for how each character stood, and not for prose or the order of a fight.
 * A seat pays nothing for those who are hidden from it. */
State *book_characters_at(Book *book, Arena *arena, EntryId entry, Error *error);
/* None for a seat. */
FieldChanges book_changes(Book *book, Arena *arena, EntryId entry, Error *error);

/* A death, a raising or a new level. */
typedef struct {
    EntryKind kind;
    const char *text;
} Headline;

/* One session of play. */
typedef struct {
    int number;
    const char *title, *summary; /* either may be NULL */
    bool open;
    EntryId first, last; /* its start, and its end or the newest entry */
    int64_t started_at;  /* real time */
    Minute start, end;
    VEC(Headline) headlines;
} Session;

typedef VEC(Session) Sessions;

/* All of them, oldest first. */
Sessions book_sessions(Book *book, Arena *arena, Error *error);
/* Takes up where the last call stopped. A zeroed one starts with the first session. */
typedef struct {
    int after;
    bool finished;
} SessionCursor;

/* The next stretch; it may be empty before the cursor is finished. */
Sessions book_next_sessions(Book *book, Arena *arena, SessionCursor *cursor, Error *error);
/* Fails if there has been no such session. */
bool book_session(Book *book, Arena *arena, int number, Session *session, Error *error);

typedef enum {
    MEASURE_LIFE,
    MEASURE_LUCK,
    MEASURE_HP,
    MEASURE_XP,
    MEASURE_GOLD, /* from here on they are coins */
    MEASURE_PP,
    MEASURE_EP,
    MEASURE_SP,
    MEASURE_CP,
    MEASURE_COUNT
} Measure;

extern const char *const MEASURE_WORDS[];

int measure_of(const Character *character, Measure measure);

/* One step of a balance. */
typedef struct {
    Entry entry;
    int change, balance;
    int lost[CAUSE_COUNT]; /* Life that it took for each cause or, below 0, gave back */
    bool stands;           /* it is neither undone, nor an undo or a redo */
} Movement;

/* Takes up where the last call stopped. */
typedef struct {
    EntityId character;
    Measure measure;
    EntryId after;  /* 0 is from the start; it moves on with each call */
    EntryId before; /* 0 is no bound */
    bool finished;
} MovementCursor;

typedef VEC(Movement) Movements;

/* The next stretch, oldest first; it may be empty before the cursor is finished. Undone entries and
 * their undoing both count, so the last balance is the sheet's. A seat gets none of an NPC's. */
Movements book_movements(Book *book, Arena *arena, MovementCursor *cursor, Error *error);

/* A gain in an entry of such a kind takes a blow back, where healing only mends it. */
bool takes_blows_back(EntryKind kind);
/* Whether it is a death or a drain that Luck answered, and so did not happen as the story goes. */
bool book_was_taken_back(Book *book, const Entry *event, Error *error);

#endif
