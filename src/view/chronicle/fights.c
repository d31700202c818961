/* Finding the fights, in one pass over the ledger. */
#include "parts.h"

/* Ruling: what is gained within an hour of a fight is its loot. */
enum { MINUTES_TO_LOOT = 60 };

typedef enum { AT_PEACE, FIGHTING, LOOTING } Phase;

typedef struct {
    Arena *arena;
    Book *book;
    Comrades party;
    Error *error;
    PastFights fights;
    Phase phase;
    PastFight fight; /* the one that the phase is of */
    Foes foes;
    Arena scratch; /* lasts until the fighting is over */
} Chronicler;

static void begin_fighting(Chronicler *at, const Entry *entry)
{
    at->phase = FIGHTING;
    at->fight = (PastFight){.first = entry->id,
                            .start = entry->minute,
                            .session = entry->session,
                            .resumed = entry->kind != ENTRY_FIGHT_START,
                            .unfinished = true};
}

/* Luck can take a death back, so it is the closing state that says who stayed dead. */
static void settle_deaths(PastFight *fight, const State *closing)
{
    for (int i = 0; i < fight->tolls.count; i++) {
        Toll *toll = &fight->tolls.items[i];
        const Character *character = state_character(closing, toll->id);
        toll->died &= !character || character->dead || toll->fell;
    }
}

static void stop_fighting(Chronicler *at)
{
    PastFight *fight = &at->fight;
    /* The entry that ends a fight takes everyone out of it. */
    EntryId last_blow = fight->unfinished ? fight->last : fight->last - 1;
    const State *closing = book_characters_at(at->book, &at->scratch, last_blow, at->error);
    if (closing) {
        foes_settle(&at->scratch, &at->foes, closing);
        settle_deaths(fight, closing);
    }
    fight->foes = foes_grouped(at->arena, at->foes);
    at->foes = (Foes){0};
    arena_free(&at->scratch);
    at->phase = LOOTING;
}

static void close_fight(Chronicler *at)
{
    if (at->phase == FIGHTING)
        stop_fighting(at);
    if (at->phase == LOOTING)
        VEC_PUSH(at->arena, &at->fights, at->fight);
    at->phase = AT_PEACE;
}

static void notice_death(Chronicler *at, const Entry *entry)
{
    bool raised = entry->kind == ENTRY_RAISE;
    for (int i = 0; (raised || entry->kind == ENTRY_DEATH) && i < at->party.count; i++) {
        if (at->party.items[i].id != entry->subject)
            continue;
        Toll *toll = toll_of(at->arena, &at->fight, at->party.items[i]);
        toll->died |= !raised;
        toll->fell |= raised && toll->died;
    }
}

static void follow_fighting(Chronicler *at, const Entry *entry)
{
    PastFight *fight = &at->fight;
    fight->last = entry->id;
    fight->end = entry->minute;
    fight->rounds = entry->round;
    foes_notice(&at->scratch, &at->foes, entry);
    notice_death(at, entry);
    if (entry->kind == ENTRY_FIGHT_END) {
        fight->unfinished = false;
        stop_fighting(at);
    }
}

/* A gift with no object came out of the stash, and was the party's already. */
static void follow_looting(Chronicler *at, const Entry *entry)
{
    bool found = entry->kind == ENTRY_ITEM || (entry->kind == ENTRY_GIVE && entry->object);
    at->fight.spoils_until = entry->id;
    if (found && entry->topic && !entry->about_npc)
        VEC_PUSH(at->arena, &at->fight.items, arena_text(at->arena, entry->topic));
}

static bool ends_looting(const PastFight *fight, const Entry *entry)
{
    return entry->round > 0 || entry->kind == ENTRY_REST || entry->kind == ENTRY_SESSION_START ||
           entry->kind == ENTRY_SESSION_END || entry->minute > fight->end + MINUTES_TO_LOOT;
}

/* It goes by each entry's round, since a fight's start or end may be out of the stretch, or secret.
 */
static void wind_up(Chronicler *at, const Entry *entry)
{
    if (at->phase == FIGHTING && (entry->kind == ENTRY_FIGHT_START || entry->round == 0))
        stop_fighting(at);
    if (at->phase == LOOTING && ends_looting(&at->fight, entry))
        close_fight(at);
}

static void follow(Chronicler *at, const Entry *entry)
{
    if (at->phase == AT_PEACE && entry->round > 0)
        begin_fighting(at, entry);
    if (at->phase == FIGHTING)
        follow_fighting(at, entry);
    if (at->phase != AT_PEACE)
        follow_looting(at, entry);
}

PastFights view_next_fights(Arena *arena, Book *book, FightCursor *cursor, Error *error)
{
    Chronicler at = {.arena = arena, .book = book, .party = cursor->party, .error = error};
    EntryWalk walk = {
        book, .filter = {.after = cursor->after, .before = cursor->last + 1, .standing = true}};
    cursor->finished = true;
    for (const Entry *entry; cursor->finished && (entry = walk_next(&walk, error));) {
        wind_up(&at, entry);
        if (cursor->most && at.fights.count == cursor->most) {
            cursor->after = entry->id - 1;
            cursor->finished = false;
        } else {
            follow(&at, entry);
        }
    }
    walk_end(&walk);
    close_fight(&at);
    reckon_fights(arena, book, at.fights, cursor->party, error);
    return at.fights;
}
