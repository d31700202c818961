/* How much of each harm on a sheet came of secret entries. The sheet doesn't say, but the ledger
 * does, and so it holds after an undo, in the past, and for an NPC who was hidden afterwards. */
#include "luckbook/rules/sheet.h"
#include "luckbook/store/withheld.h"
#include "veil.h"

/* The wait for a drained level, while it is one that an untold drain began. */
typedef struct {
    bool untold;
    Minute began, told_after; /* how much later the first drain that he knows of came */
} DrainWait;

typedef struct {
    EntryId entry;
    Harms whole, untold; /* after it */
    bool ends_untold;    /* all that it lessened was untold */
    Numbers untold_spells;
    DrainWait wait;
} TraceStep;

struct Trace {
    EntityId character;
    Arena arena;
    int64_t last_use;     /* 0 until it is read */
    VEC(TraceStep) steps; /* the first is how he stood before any secret */
};

static Words fields_of_harms(Arena *arena)
{
    Words fields = words_cut(
        arena, "drained.undead drained.permanent drained.spells age.unnatural hp.temp harm", ' ');
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        VEC_PUSH(arena, &fields, arena_printf(arena, "lost.%s", CAUSE_WORDS[cause]));
    return fields;
}

static Harms harms_of(const Character *character)
{
    Harms harms = {{
        [HARM_UNDEAD_DRAIN] = character->drained.undead,
        [HARM_PERMANENT_DRAIN] = character->drained.permanent,
        [HARM_SPELLS] = character->drained.spells.count,
        [HARM_YEARS] = character->age.unnatural,
        [HARM_TEMP_HP] = character->hp.temp,
    }};
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        harms.of[HARM_LIFE + cause] = character->life.lost[cause];
    for (Score ability = 0; ability < ABILITY_COUNT; ability++)
        harms.of[HARM_ABILITY + ability] = ability_harm(character, ability).points;
    return harms;
}

/* Where the untold ones are in his list now. New spells go last, and the rest keep their order. */
static Numbers follow_spells(Arena *arena, Numbers untold, const Character *before,
                             const Character *after, bool withheld)
{
    int had = before->drained.spells.count;
    int has = after->drained.spells.count;
    Numbers places = {0};
    for (int old = 0, place = 0, next = 0; place < has && old < max_int(had, has); old++) {
        bool was_untold = next < untold.count && untold.items[next] == old;
        next += was_untold;
        if (has < had &&
            before->drained.spells.items[old].ends != after->drained.spells.items[place].ends)
            continue;
        if (old < had ? was_untold : withheld)
            LIST_APPEND(arena, &places, &place);
        place++;
    }
    return places;
}

/* Ruling: what mends a harm mends first the part that the player knows of. */
static void follow_change(TraceStep *step, const TraceStep *last, bool withheld)
{
    bool secret_spell_ends = step->untold_spells.count < last->untold_spells.count;
    bool told_fell = false;
    for (int harm = 0; harm < HARM_COUNT; harm++) {
        int change = step->whole.of[harm] - last->whole.of[harm];
        int was = last->untold.of[harm];
        bool is_untold =
            change > 0 ? withheld : secret_spell_ends && harm == HARM_LIFE + CAUSE_ENERVATION;
        int untold =
            harm == HARM_SPELLS ? step->untold_spells.count : was + (is_untold ? change : 0);
        step->untold.of[harm] = clamp_int(untold, 0, step->whole.of[harm]);
        step->ends_untold |= step->untold.of[harm] < was;
        told_fell |= change < step->untold.of[harm] - was;
    }
    step->ends_untold &= !told_fell;
}

static DrainWait follow_wait(const TraceStep *step, const TraceStep *last, Minute minute)
{
    int had = last->whole.of[HARM_UNDEAD_DRAIN];
    int has = step->whole.of[HARM_UNDEAD_DRAIN];
    int untold = step->untold.of[HARM_UNDEAD_DRAIN];
    if (has < had || had == 0)
        return (DrainWait){.untold = has > 0 && untold == has, .began = minute};
    DrainWait wait = last->wait;
    if (wait.untold && had == last->untold.of[HARM_UNDEAD_DRAIN] && untold < has)
        wait.told_after = minute - wait.began;
    return wait;
}

/* An undo or a redo puts a harm back as it once was, and so as untold as it was then. What
 * the trace doesn't reach back to was before any secret. */
static void follow_reversal(TraceStep *step, const Trace *trace)
{
    for (int harm = 0; harm < HARM_COUNT; harm++) {
        int then = trace->steps.count - 1;
        while (then >= 0 && trace->steps.items[then].whole.of[harm] != step->whole.of[harm])
            then--;
        const TraceStep *was = then < 0 ? &(TraceStep){0} : &trace->steps.items[then];
        step->untold.of[harm] = was->untold.of[harm];
        if (harm == HARM_SPELLS)
            step->untold_spells = was->untold_spells;
        if (harm == HARM_UNDEAD_DRAIN)
            step->wait = was->wait;
    }
}

/* `passing` holds one entry at a time. */
static void read_trace(const Veil *veil, Trace *trace, Arena *scratch, Arena *passing)
{
    Store *store = veil->book->store;
    Arena *arena = &trace->arena;
    Words fields = fields_of_harms(scratch);
    EntryId first =
        store_first_withheld_change(store, trace->character, fields, veil->any_hidden, veil->error);
    if (first <= 1)
        return;
    State *past = state_new(scratch);
    past->as_of = first - 1;
    const Entity *entity = store_load_entity(store, past, trace->character, veil->error);
    if (!entity || entity->shape != &CHARACTER_SHAPE)
        return;
    VEC_PUSH(arena, &trace->steps, (TraceStep){first - 1, .whole = harms_of(entity->now)});
    Veil own = *veil;
    own.arena = passing;
    for (;;) {
        arena_free(passing);
        const TraceStep last = trace->steps.items[trace->steps.count - 1];
        const Character before = *(const Character *)entity->now;
        EntryId id = store_next_change(store, past, entity, fields, last.entry, veil->error);
        Entries one;
        if (!id ||
            !store_entries(store, passing, &(EntryFilter){.after = id - 1}, OLDEST, 1, &one,
                           veil->error) ||
            one.count == 0)
            return;
        bool withheld = is_withheld(&own, &one.items[0]);
        TraceStep step = {id, harms_of(entity->now),
                          .untold_spells = follow_spells(arena, last.untold_spells, &before,
                                                         entity->now, withheld)};
        follow_change(&step, &last, withheld);
        step.wait = follow_wait(&step, &last, one.items[0].minute);
        if (one.items[0].kind == ENTRY_UNDO || one.items[0].kind == ENTRY_REDO)
            follow_reversal(&step, trace);
        VEC_PUSH(arena, &trace->steps, step);
    }
}

static void trace_free(Trace *trace)
{
    arena_free(&trace->arena);
    trace->steps = (Trace){0}.steps;
    trace->last_use = 0;
}

void secrets_forget(Secrets *secrets)
{
    for (int i = 0; i < secrets->traces.count; i++)
        trace_free(secrets->traces.items[i]);
    arena_free(&secrets->arena);
    *secrets = (Secrets){0};
}

void traces_thin(Secrets *secrets)
{
    enum { ROOM = 1024 * 1024, LATELY = 16 };
    size_t taken = 0;
    secrets->uses++;
    for (int i = 0; i < secrets->traces.count; i++)
        taken += secrets->traces.items[i]->arena.total;
    for (int i = 0; taken > ROOM && i < secrets->traces.count; i++)
        if (secrets->uses - secrets->traces.items[i]->last_use > LATELY)
            trace_free(secrets->traces.items[i]);
}

static Trace *place_of_trace(Secrets *secrets, EntityId character)
{
    for (int i = 0; i < secrets->traces.count; i++)
        if (secrets->traces.items[i]->character == character)
            return secrets->traces.items[i];
    Trace *trace = arena_alloc(&secrets->arena, sizeof *trace);
    trace->character = character;
    VEC_PUSH(&secrets->arena, &secrets->traces, trace);
    return trace;
}

static const Trace *trace_of(const Veil *veil, EntityId character)
{
    Secrets *secrets = &veil->book->secrets;
    Trace *trace = place_of_trace(secrets, character);
    if (!trace->last_use) {
        Arena scratch = {0};
        Arena passing = {0};
        read_trace(veil, trace, &scratch, &passing);
        arena_free(&scratch);
        arena_free(&passing);
    }
    trace->last_use = secrets->uses;
    if (failed(veil->error))
        trace_free(trace); /* it may be only a part */
    return trace;
}

Untold untold_after(const Veil *veil, EntityId character, EntryId entry)
{
    if (veil->seat.kind == SEAT_DM)
        return (Untold){0};
    const Trace *trace = trace_of(veil, character);
    int low = 0;
    for (int high = trace->steps.count; low < high;) {
        int middle = low + ((high - low) / 2);
        if (!entry || trace->steps.items[middle].entry <= entry)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0)
        return (Untold){0};
    const TraceStep *step = &trace->steps.items[low - 1];
    return (Untold){step->untold, step->untold_spells, step->entry == entry && step->ends_untold,
                    step->wait.told_after};
}

bool is_harmed(const Character *character)
{
    Harms harms = harms_of(character);
    for (int harm = 0; harm < HARM_COUNT; harm++)
        if (harms.of[harm] > 0)
            return true;
    return false;
}
