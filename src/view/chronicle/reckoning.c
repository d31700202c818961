/* What each fight cost and brought. Each balance is followed once, through all the fights. */
#include "luckbook/base/limits.h"
#include "luckbook/rules/coins.h"
#include "parts.h"

/* What one command did to the party's purses together, so that a gift between them comes to none.
 */
typedef struct {
    CommandId command;
    Coins coins;
} Haul;

typedef VEC(Haul) Hauls;

typedef struct {
    Arena *arena;
    Book *book;
    PastFights fights;
    Hauls *hauls; /* for each fight */
    Error *error;
} Reckoning;

Toll *toll_of(Arena *arena, PastFight *fight, Comrade who)
{
    int at = 0;
    while (at < fight->tolls.count && fight->tolls.items[at].id != who.id)
        at++;
    if (at == fight->tolls.count)
        VEC_PUSH(arena, &fight->tolls, (Toll){.id = who.id, .name = who.name});
    return &fight->tolls.items[at];
}

static void add_to(int *total, int change)
{
    int64_t sum = (int64_t)*total + change;
    *total = sum > LIMIT_TOTAL ? LIMIT_TOTAL : (int)(sum < -LIMIT_TOTAL ? -LIMIT_TOTAL : sum);
}

static void take_cost(Toll *toll, Measure measure, const Movement *movement)
{
    EntryKind kind = movement->entry.kind;
    bool lost = movement->change < 0;
    if (measure == MEASURE_HP) {
        if (lost && movement->balance <= 0)
            toll->fell = true;
        else if (takes_blows_back(kind) && movement->balance > 0 &&
                 movement->balance <= movement->change)
            toll->fell = false;
    } else if (kind != ENTRY_UNEXPLAINED && kind != ENTRY_SET && (lost || takes_blows_back(kind))) {
        add_to(measure == MEASURE_LIFE ? &toll->life : &toll->luck, -movement->change);
    }
}

static Coins *haul_of(Arena *arena, Hauls *hauls, CommandId command)
{
    for (int i = hauls->count - 1; i >= 0; i--)
        if (hauls->items[i].command == command)
            return &hauls->items[i].coins;
    VEC_PUSH(arena, hauls, (Haul){.command = command});
    return &hauls->items[hauls->count - 1].coins;
}

static void take_movement(const Reckoning *all, int index, Comrade who, Measure measure,
                          const Movement *movement)
{
    static const Coin COINS[MEASURE_COUNT] = {[MEASURE_GOLD] = COIN_GP,
                                              [MEASURE_PP] = COIN_PP,
                                              [MEASURE_EP] = COIN_EP,
                                              [MEASURE_SP] = COIN_SP,
                                              [MEASURE_CP] = COIN_CP};
    PastFight *fight = &all->fights.items[index];
    const Entry *entry = &movement->entry;
    if (measure >= MEASURE_GOLD && entry->kind == ENTRY_GOLD)
        add_to(&haul_of(all->arena, &all->hauls[index], entry->command)->count[COINS[measure]],
               movement->change);
    else if (measure == MEASURE_XP && entry->kind == ENTRY_XP)
        add_to(&fight->xp, movement->change);
    else if (measure < MEASURE_XP && entry->id <= fight->last)
        take_cost(toll_of(all->arena, fight, who), measure, movement);
}

static void follow_balance(const Reckoning *all, Comrade who, Measure measure)
{
    const PastFight *fights = all->fights.items;
    MovementCursor cursor = {who.id, measure, fights[0].first - 1,
                             .before = fights[all->fights.count - 1].spoils_until + 1};
    for (int at = 0; !cursor.finished;) {
        Arena scratch = {0};
        Movements movements = book_movements(all->book, &scratch, &cursor, all->error);
        for (int i = 0; i < movements.count; i++) {
            const Movement *movement = &movements.items[i];
            while (fights[at].spoils_until < movement->entry.id)
                at++;
            if (movement->stands && movement->entry.id >= fights[at].first)
                take_movement(all, at, who, measure, movement);
        }
        arena_free(&scratch);
    }
}

/* A payment may bring coins too, as change. */
static bool is_gain(Coins coins)
{
    for (Coin coin = 0; coin < COIN_COUNT; coin++)
        if (coins.count[coin] < 0)
            return false;
    return true;
}

static void total_up(PastFight *fight, Hauls hauls)
{
    for (int i = 0; i < hauls.count; i++)
        for (Coin coin = 0; coin < COIN_COUNT && is_gain(hauls.items[i].coins); coin++)
            add_to(&fight->coins[coin], hauls.items[i].coins.count[coin]);
    int kept = 0;
    for (int i = 0; i < fight->tolls.count; i++) {
        Toll toll = fight->tolls.items[i];
        toll.fell |= toll.died;
        toll.life = max_int(toll.life, 0);
        toll.luck = max_int(toll.luck, 0);
        if (toll.fell || toll.life > 0 || toll.luck > 0)
            fight->tolls.items[kept++] = toll;
    }
    fight->tolls.count = kept;
}

void reckon_fights(Arena *arena, Book *book, PastFights fights, Comrades party, Error *error)
{
    if (fights.count == 0)
        return;
    const Reckoning all = {arena, book, fights,
                           arena_alloc(arena, (size_t)fights.count * sizeof(Hauls)), error};
    for (int i = 0; i < party.count; i++)
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
            follow_balance(&all, party.items[i], measure);
    for (Measure coin = MEASURE_GOLD; coin < MEASURE_COUNT; coin++)
        follow_balance(&all, (Comrade){.id = ENTITY_STASH}, coin);
    for (int i = 0; i < fights.count; i++)
        total_up(&fights.items[i], all.hauls[i]);
}
