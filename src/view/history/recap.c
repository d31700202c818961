/* Gathering a recap. Each read is bounded by the recap's first and last entry. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "luckbook/rules/sheet.h"
#include "luckbook/view/recap.h"

typedef struct {
    Arena *arena;
    Book *book;
    Recap *recap;
    Error *error;
} Gathering;

static EntryFilter filter_for(const Recap *recap, const EntryKind *kind)
{
    return (EntryFilter){
        .after = recap->first, .before = recap->last + 1, .kind = kind, .standing = true};
}

static Entries entries_of_kind(const Gathering *from, EntryKind kind)
{
    Entries entries;
    EntryFilter filter = filter_for(from->recap, &kind);
    book_entries(from->book, from->arena, &filter, OLDEST, INT_MAX, &entries, from->error);
    return entries;
}

static RecapRow *row_of(const Recap *recap, EntityId character)
{
    for (int i = 0; i < recap->rows.count; i++)
        if (recap->rows.items[i].head.id == character)
            return &recap->rows.items[i];
    return NULL;
}

/* It outlasts the state. */
static PartyRow head_of(Arena *arena, const State *state, const Character *character)
{
    PartyRow head = view_party_row(arena, state, character);
    head.name = arena_text(arena, head.name);
    return head;
}

/* Opens a row for each player character who is in play after that entry, and has none yet. */
static void open_rows(const Gathering *from, EntryId entry)
{
    Recap *recap = from->recap;
    Arena scratch = {0};
    const State *state = book_state_at(from->book, &scratch, entry, from->error);
    for (int i = 0; state && i < state->characters.count; i++) {
        const Character *character = state->characters.items[i];
        if (character->npc || row_of(recap, character->id))
            continue;
        RecapRow row = {head_of(from->arena, state, character), entry, recap->last,
                        .joined = entry > recap->first, .loot = ""};
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
            row.opening[measure] = row.closing[measure] = measure_of(character, measure);
        VEC_PUSH(from->arena, &recap->rows, row);
    }
    arena_free(&scratch);
}

static void close_row(Arena *arena, RecapRow *row, const State *state)
{
    const Character *character = state ? state_character(state, row->head.id) : NULL;
    if (!character)
        return;
    row->head = head_of(arena, state, character);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        row->closing[measure] = measure_of(character, measure);
}

static void gather_rows(const Gathering *from)
{
    static const EntryKind ARRIVALS[] = {ENTRY_ADD, ENTRY_RECALL};
    Recap *recap = from->recap;
    open_rows(from, recap->first);
    for (int kind = 0; kind < COUNT_OF(ARRIVALS); kind++) {
        EntryWalk walk = {from->book, .filter = filter_for(recap, &ARRIVALS[kind])};
        for (const Entry *arrival; (arrival = walk_next(&walk, from->error));)
            if (!arrival->about_npc)
                open_rows(from, arrival->id);
        walk_end(&walk);
    }
    for (int i = 0; i < recap->rows.count; i++) {
        RecapRow *row = &recap->rows.items[i];
        row->retired = !characters_include(recap->state->characters,
                                           state_character(recap->state, row->head.id));
        close_row(from->arena, row, recap->state);
    }
    EntryWalk walk = {from->book, .filter = filter_for(recap, &(EntryKind){ENTRY_RETIRE})};
    for (const Entry *departure; (departure = walk_next(&walk, from->error));) {
        RecapRow *row = row_of(recap, departure->subject);
        if (!row || !row->retired)
            continue;
        Arena scratch = {0};
        row->last = departure->id - 1;
        close_row(from->arena, row, book_state_at(from->book, &scratch, row->last, from->error));
        arena_free(&scratch);
    }
    walk_end(&walk);
}

static LuckTally *tally_of(const Gathering *from, const char *use)
{
    Recap *recap = from->recap;
    int at = 0;
    while (at < recap->luck_uses.count && !text_equal(recap->luck_uses.items[at].use, use))
        at++;
    if (at == recap->luck_uses.count)
        VEC_PUSH(from->arena, &recap->luck_uses, (LuckTally){.use = arena_text(from->arena, use)});
    return &recap->luck_uses.items[at];
}

/* From the entries, because a use that cost nothing moves no Luck. */
static void count_luck_uses(const Gathering *from)
{
    EntryWalk walk = {from->book,
                      .filter = filter_for(from->recap, &(EntryKind){ENTRY_LUCK_SPEND})};
    for (const Entry *use; (use = walk_next(&walk, from->error));)
        if (use->topic && row_of(from->recap, use->subject))
            tally_of(from, use->topic)->times++;
    walk_end(&walk);
}

static void gather_luck(const Gathering *from, RecapRow *row)
{
    MovementCursor cursor = {row->head.id, MEASURE_LUCK, row->first, .before = row->last + 1};
    while (!cursor.finished) {
        Arena scratch = {0};
        Movements movements = book_movements(from->book, &scratch, &cursor, from->error);
        for (int i = 0; i < movements.count; i++) {
            const Entry *entry = &movements.items[i].entry;
            if (entry->kind != ENTRY_LUCK_SPEND || entry->undone || !entry->topic)
                continue;
            row->luck_spent -= movements.items[i].change;
            tally_of(from, entry->topic)->points -= movements.items[i].change;
        }
        arena_free(&scratch);
    }
}

static int by_points(const void *one, const void *other)
{
    const LuckTally *a = one;
    const LuckTally *b = other;
    return a->points != b->points ? b->points - a->points : strcmp(a->use, b->use);
}

static int by_id(const void *one, const void *other)
{
    const Entry *a = one;
    const Entry *b = other;
    return (a->id > b->id) - (a->id < b->id);
}

static void gather_loot(const Gathering *from, EntryKind kind)
{
    Entries items = entries_of_kind(from, kind);
    for (int i = 0; i < items.count; i++) {
        RecapRow *row = row_of(from->recap, items.items[i].subject);
        if (row && items.items[i].topic)
            row->loot = arena_printf(from->arena, "%s%s%s", row->loot, *row->loot ? ", " : "",
                                     items.items[i].topic);
    }
}

FightCursor recap_fight_cursor(Arena *arena, const Recap *recap)
{
    Comrades party = {0};
    for (int i = 0; i < recap->rows.count; i++)
        VEC_PUSH(arena, &party,
                 (Comrade){recap->rows.items[i].head.id, recap->rows.items[i].head.name});
    return (FightCursor){party, .after = recap->first - 1, .last = recap->last};
}

static void gather_story(const Gathering *from)
{
    static const EntryKind EVENTS[] = {ENTRY_DEATH, ENTRY_RAISE,   ENTRY_LEVEL,       ENTRY_DRAIN,
                                       ENTRY_AGE,   ENTRY_RESTORE, ENTRY_LUCK_CONVERT};
    Recap *recap = from->recap;
    for (int kind = 0; kind < COUNT_OF(EVENTS); kind++) {
        Entries events = entries_of_kind(from, EVENTS[kind]);
        for (int i = 0; i < events.count; i++)
            if (!events.items[i].about_npc &&
                !book_was_taken_back(from->book, &events.items[i], from->error))
                VEC_PUSH(from->arena, &recap->events, events.items[i]);
    }
    if (recap->events.count > 0)
        qsort(recap->events.items, (size_t)recap->events.count, sizeof(Entry), by_id);
    Entries notes = entries_of_kind(from, ENTRY_NOTE);
    for (int i = 0; i < notes.count; i++)
        VEC_PUSH(from->arena, &recap->notes,
                 arena_printf(from->arena, "%s%s",
                              notes.items[i].secret ? DIM "(secret) " PLAIN : "",
                              notes.items[i].text));
    gather_loot(from, ENTRY_ITEM);
    gather_loot(from, ENTRY_GIVE);
    FightCursor fights = recap_fight_cursor(from->arena, recap);
    recap->fights = view_next_fights(from->arena, from->book, &fights, from->error);
}

static const char *stopped_text(Arena *arena, const State *state)
{
    enum { FOES_NAMED = 3 };
    Text text = {.arena = arena};
    text_add(&text, "%s", clock_text(arena, &state->tables, state->campaign.minute));
    if (state->campaign.fight.round)
        text_add(&text, ", in round %d of a fight", state->campaign.fight.round);
    int foes = 0;
    for (int i = 0; state->campaign.fight.round && i < state->characters.count; i++) {
        const Character *foe = state->characters.items[i];
        if (foe->npc && foe->fight.joined && !foe->dead && ++foes <= FOES_NAMED)
            text_add(&text, "%s%s", foes == 1 ? " with " : ", ", foe->name);
    }
    if (foes > FOES_NAMED)
        text_add(&text, " and %d more", foes - FOES_NAMED);
    return text_string(&text);
}

static bool frame_session(const Gathering *from, int number)
{
    Arena *arena = from->arena;
    Session session;
    if (!book_session(from->book, arena, number, &session, from->error))
        return false;
    const State *state = book_state_at(from->book, arena, session.last, from->error);
    if (!state)
        return false;
    *from->recap = (Recap){
        .session = number,
        .heading = arena_printf(arena, "Session %d%s%s", number, session.title ? ": " : "",
                                session.title ? session.title : ""),
        .title = session.title,
        .summary = session.summary,
        .when = arena_printf(arena, "%s · %s to %s", recap_date(arena, session.started_at),
                             clock_text(arena, &state->tables, session.start),
                             clock_text(arena, &state->tables, session.end)),
        .open = session.open,
        .first = session.first,
        .last = session.last,
        .state = state,
    };
    return true;
}

static bool frame_campaign(const Gathering *from)
{
    Arena *arena = from->arena;
    Entries newest;
    const State *state = book_state(from->book, arena, from->error);
    if (!state ||
        !book_entries(from->book, arena, &(EntryFilter){0}, NEWEST, 1, &newest, from->error))
        return false;
    Sessions sessions = book_sessions(from->book, arena, from->error);
    int days = time_of_day(&state->tables, state->campaign.minute).day;
    Text when = {.arena = arena};
    text_add(&when, "%d session%s", sessions.count, plural(sessions.count));
    if (sessions.count > 0)
        text_add(&when, " since %s", recap_date(arena, sessions.items[0].started_at));
    text_add(&when, " · %d game day%s", days, plural(days));
    *from->recap = (Recap){.heading = "The campaign so far",
                           .when = text_string(&when),
                           .open = state->campaign.session != 0,
                           .first = 1,
                           .last = newest.count > 0 ? newest.items[0].id : 1,
                           .state = state,
                           .sessions = sessions};
    return true;
}

bool view_recap(Arena *arena, Book *book, int number, Recap *recap, Error *error)
{
    const Gathering from = {arena, book, recap, error};
    if (!(number ? frame_session(&from, number) : frame_campaign(&from)))
        return false;
    recap->campaign = recap->state->campaign.name;
    recap->timers = view_upcoming(arena, recap->state, NULL);
    recap->stopped = stopped_text(arena, recap->state);
    gather_rows(&from);
    count_luck_uses(&from);
    for (int i = 0; i < recap->rows.count; i++)
        gather_luck(&from, &recap->rows.items[i]);
    if (recap->luck_uses.count > 0)
        qsort(recap->luck_uses.items, (size_t)recap->luck_uses.count, sizeof(LuckTally), by_points);
    if (number)
        gather_story(&from);
    return !failed(error);
}
